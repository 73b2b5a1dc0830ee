"""A real game in which one deck's names are a disguise, and some of those names score a bonus.

Before each game chance turns the names round the deck, so that every name is every card equally
often. The real cards' differences stay, as noise, and a name's true effect is exactly nothing
unless a bonus is planted on it. The bots know nothing of this, and play the real game.

It uses only what release 0.1.0 has too.
"""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import pentapolis
from pentapolis.core.advisor import Advisor
from pentapolis.core.outcome import Outcome, ranked
from pentapolis.core.state import CHANCE, State

ROUNDINGS = 8
"""A bonus may be a fraction of a point, which chance rounds up or down."""


class Plot(NamedTuple):
    game: str
    deck: str
    cards: Sequence[str]
    bonuses: Sequence[float]
    """For each name, the points for each time that it is taken."""

    def name(self, place: int) -> str:
        return f"Card {place % len(self.cards) + 1}"


def with_bonuses(outcome: Outcome, bonuses: Sequence[float], rounding: int) -> Outcome:
    up = (rounding + 0.5) / ROUNDINGS
    standings = [
        (score + math.floor(bonus + up), seat in outcome.winners)
        for seat, (score, bonus) in enumerate(zip(outcome.scores, bonuses, strict=True))
    ]
    return ranked(standings, outcome.reason)


class Planted:
    """Stands in for the game."""

    def __init__(self, plot: Plot) -> None:
        self.plot, self.real = plot, pentapolis.load(plot.game, 2, rules=1)
        self.places = {(plot.deck, card): place for place, card in enumerate(plot.cards)}
        self.players, self.turns = self.real.players, len(plot.cards) * ROUNDINGS
        self.real_card_of, self.real_dealt_to = self.real.card_of, self.real.dealt_to
        turns = [f"turn {turn}" for turn in range(self.turns)]
        self.action_texts = [*self.real.action_texts, *turns]

    def __getattr__(self, name: str) -> Any:
        return getattr(self.real, name)

    def new_state(self) -> "PlantedState":
        return PlantedState(self, self.real.new_state(), -1, [0.0] * self.players)

    def card_of(self, state: "PlantedState", action: int) -> tuple[str, str] | None:
        card = self.real_card_of(state.real, action) if state.turn >= 0 else None
        if card in self.places:
            return card[0], self.plot.name(self.places[card] + state.turn // ROUNDINGS)
        return card

    def dealt_to(self, state: "PlantedState", action: int) -> int | None:
        return self.real_dealt_to(state.real, action) if state.turn >= 0 else None

    def make_advisor(self) -> Advisor:
        return _Unwrapping(self.real.make_advisor())

    def folder(self) -> Any:
        """As for any designer's version, no shipped network fits."""
        return self.real.folder() / "planted"


class PlantedState(State):
    def __init__(self, game: Planted, real: State, turn: int, bonuses: list[float]) -> None:
        super().__init__(game, real.player if turn >= 0 else CHANCE)
        self.real, self.turn, self.bonuses = real, turn, bonuses
        self.round = real.round

    def copy(self) -> "PlantedState":
        return PlantedState(self.game, self.real.copy(), self.turn, self.bonuses[:])

    def legal(self) -> Any:
        return self.real.legal() if self.turn >= 0 else super().legal()

    def list_actions(self, out: Any) -> None:
        for turn in range(self.game.turns):
            out.add_chance(self.game.num_actions + turn, 1)

    def advance(self, action: int) -> None:
        game, real = self.game, self.real
        if self.turn < 0:
            self.turn = action - game.num_actions
        else:
            if self.player >= 0 and (card := game.real_card_of(real, action)) in game.places:
                place = game.places[card] + self.turn // ROUNDINGS
                self.bonuses[self.player] += game.plot.bonuses[place % len(game.places)]
            real.events = self.events
            real.advance(action)
        self.player, self.round = real.player, real.round

    def imagine(self, viewer: int, rng: Any) -> State:
        return self.real.imagine(viewer, rng)

    def score(self, seat: int) -> int:
        return self.real.score(seat)

    def result(self) -> Outcome:
        return with_bonuses(self.real.result(), self.bonuses, self.turn % ROUNDINGS)


class _Unwrapping(Advisor):
    def __init__(self, real: Advisor) -> None:
        super().__init__()
        self._real = real

    def advise(self, state: State, out: Any) -> None:
        self._real.advise(getattr(state, "real", state), out)

    def evaluate(self, state: State, seat: int) -> float:
        return self._real.evaluate(getattr(state, "real", state), seat)
