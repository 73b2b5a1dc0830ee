"""A game in progress: the public methods, and the few that each game's rules fill in."""

from __future__ import annotations

import operator
import random
from typing import Any, Final, SupportsIndex, cast

from librt.random import Random
from mypy_extensions import i64, mypyc_attr

from pentapolis.core.actions import MOST_ACTIONS, Actions
from pentapolis.core.errors import IllegalAction, UnknownAction, quoted
from pentapolis.core.events import Event
from pentapolis.core.freezing import freeze, thaw
from pentapolis.core.outcome import Outcome

CHANCE: Final = -1
OVER: Final = -4
SPECTATOR: Final = -1
"""The viewer that the rules are given where the public methods take `None`."""


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class State:
    """Plain data: no random generator, no shuffled deck and no callback."""

    def __init__(self, game: Any, player: i64) -> None:
        self.game = game
        """Its `Game`, which is built on this module."""
        self.player = player
        self.round: i64 = 0
        self.events: list[Event] | None = None
        self._legal: Actions | None = None
        self._legal_is_stale = True

    # What users call

    def legal_actions(self) -> list[int]:
        """The actions open to `player`, chance included, in ascending order."""
        return cast("list[int]", self.legal().as_list())

    def chance_outcomes(self) -> list[tuple[int, int]]:
        """Each result with its weight, or nothing unless it is chance's move."""
        if self.player != CHANCE:
            return []
        legal = self.legal()
        return [(legal.items[index], legal.weights[index]) for index in range(legal.count)]

    def sample_chance(self, rng: random.Random) -> int:
        """One of `chance_outcomes()`, drawn by weight. It is not applied."""
        if self.player != CHANCE:
            raise IllegalAction(f"It is not chance's move: {self._whose_move()}.")
        return self.legal().by_weight(rng.random())

    def apply(self, action: SupportsIndex) -> None:
        """Take a legal action, or raise `IllegalAction` and change nothing."""
        number = _action_number(action)
        if not self.legal().has(number):
            text = self.action_text(number)
            raise IllegalAction(f"{text!r} is not legal now: {self._whose_move()}.")
        self.advance(number)

    def action_text(self, action: SupportsIndex) -> str:
        """The action in words. This sees secrets: `text_for` is what a seat may read."""
        number = _action_number(action)
        texts: list[str] = self.game.action_texts
        if number >= len(texts):
            raise UnknownAction(f"{number} is not an action: they run from 0 to {len(texts) - 1}.")
        return texts[number]

    def parse_action(self, text: object) -> int:
        """The action with this text, whether or not it is legal now."""
        action: int = self.game.parse_action(text)
        return action

    def view(self, seat: object) -> dict[str, Any]:
        """What the seat knows, as JSON data. `None` is a spectator."""
        viewer = self.game.viewer(seat)
        acts = viewer >= 0 and viewer == self.player
        view: dict[str, Any] = {
            "seat": None if viewer == SPECTATOR else viewer,
            "player": self.player,
            "legal": self.legal_actions() if acts else [],
            "round": self.round,
        }
        view.update(self.game.write_view(self, viewer))
        return view

    def outcome(self) -> Outcome | None:
        return self.result() if self.player == OVER else None

    # What each game fills in

    def copy(self) -> State:
        """An independent state. Start from `cls.__new__(cls)` and `copy_base`."""
        raise NotImplementedError

    def list_actions(self, out: Actions) -> None:
        """Add the legal actions of `player`, a seat or chance, in ascending order."""
        raise NotImplementedError

    def perform(self, action: i64) -> None:
        """Carry out a legal action, and every step after it that public facts force."""
        raise NotImplementedError

    def score(self, seat: i64) -> i64:
        """The seat's public score so far."""
        raise NotImplementedError

    def result(self) -> Outcome:
        """The outcome of a game that is over."""
        raise NotImplementedError

    def deal_secrets(self, viewer: i64, rng: Random) -> None:
        """Deal afresh all that `viewer` cannot see, without regard to what it was."""

    def text_for(self, action: i64, viewer: i64) -> str:
        """What `viewer` reads when this legal action is taken now."""
        return self.action_text(action)

    # What the rules and the bots work with

    def legal(self) -> Actions:
        """The legal actions, worked out once. The next action overwrites them."""
        legal = self._legal
        if legal is None:
            legal = self._legal = Actions()
        if self._legal_is_stale:
            legal.clear()
            if self.player != OVER:
                self.list_actions(legal)
            self._legal_is_stale = False
        return legal

    def advance(self, action: i64) -> None:
        """Take an action that is known to be legal."""
        self.perform(action)
        self._legal_is_stale = True

    def roll(self, rng: Random) -> None:
        """Play chance's moves until a seat acts or the game is over."""
        while self.player == CHANCE:
            self.advance(self.legal().by_weight(rng.random()))

    def imagine(self, viewer: i64, rng: Random) -> State:
        """A copy that depends only on what `viewer` knows."""
        twin = self.copy()
        twin.deal_secrets(viewer, rng)
        return twin

    def copy_base(self, other: State) -> None:
        """Take this class's fields from `other`. Nobody listens to a copy."""
        self.game = other.game
        self.player = other.player
        self.round = other.round
        self.events = None
        self._legal = None
        self._legal_is_stale = True

    @property
    def listening(self) -> bool:
        """Test this before `tell`, so that events cost nothing in search and simulation."""
        return self.events is not None

    def tell(
        self,
        kind: str,
        seat: i64,
        phrase: str,
        cover: str = "",
        reveals: bool = False,
        **facts: object,
    ) -> None:
        """Announce an `Event`."""
        if self.events is not None:
            self.events.append(Event(kind, seat, phrase, facts, cover, reveals, self.game.words))

    def _whose_move(self) -> str:
        if self.player == OVER:
            return "the game is over"
        return "it is chance's move" if self.player == CHANCE else f"seat {self.player} is to act"

    def __copy__(self) -> State:
        return self.copy()

    def __deepcopy__(self, memo: object) -> State:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return thaw, (self.game, freeze(self.copy()))

    def _repr_html_(self) -> str:
        return str(self.game.draw(self).html)

    def __repr__(self) -> str:
        return f"<{self.game.id} state, round {self.round}: {self._whose_move()}>"


def _action_number(action: object) -> i64:
    if isinstance(action, bool):
        raise UnknownAction(f"An action is an integer, not {action}.")
    number = action if isinstance(action, int) else _index(action)
    if number < 0 or number >= MOST_ACTIONS:
        raise UnknownAction(f"{quoted(number)} is not an action: it is out of range.")
    return number


def _index(action: Any) -> int:
    try:
        return operator.index(action)
    except TypeError:
        raise UnknownAction(f"An action is an integer, not {quoted(action)}.") from None
