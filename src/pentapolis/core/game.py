"""A game as set up for play: its player count, options and content."""

import inspect
import json
import random
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, ClassVar, Generic

from librt.random import Random
from typing_extensions import TypeVar

from pentapolis.core.actions import MOST_ACTIONS
from pentapolis.core.advisor import Advisor
from pentapolis.core.content.schema import Table, sheets_from_json
from pentapolis.core.content.understand import understand
from pentapolis.core.content.values import Content
from pentapolis.core.errors import BadArgument, UnknownAction, quoted
from pentapolis.core.features import Features
from pentapolis.core.language import ENGLISH, language
from pentapolis.core.messages import Catalogue, catalogue
from pentapolis.core.options import Option, whole_number
from pentapolis.core.scene import Artist, Scene
from pentapolis.core.state import SPECTATOR, State
from pentapolis.core.value_marks import unmarked
from pentapolis.core.weights import SHIPPED, Values, WeightsFile

S = TypeVar("S", bound=State, default=Any)
View = Mapping[str, Any]


@dataclass(frozen=True)
class About:
    title: str
    pitch: str
    credit: str
    """Who designed it, such as "Designed by Klaus Teuber"."""
    seats: range
    minutes: int
    has_secrets: bool
    seat_names: tuple[str, ...] = ("Red", "Blue", "Green", "Yellow")


class Game(ABC, Generic[S]):
    """Immutable, and shared by all its states. `pentapolis.load` makes one."""

    id: ClassVar[str]
    about: ClassVar[About]
    tables: ClassVar[Sequence[Table]] = ()
    offered_options: ClassVar[Sequence[Option]] = ()
    latest_rules: ClassVar[int] = 1
    draw: ClassVar[Any]
    """Jupyter asks a state to draw itself, so the package hands `pentapolis.draw` down to here."""

    def __init__(
        self, players: int, options: Mapping[str, str | bool], content: Content, rules: int
    ) -> None:
        self.players = players
        self.options = options
        self.content = content
        self.rules = rules
        self.words = self.catalogue()
        self._artists: dict[str, Artist] = {}
        with content.checking():
            self.prepare()
        self.action_texts = self.name_actions()
        self.num_actions = len(self.action_texts)
        if self.num_actions > MOST_ACTIONS:
            raise BadArgument(
                f"This content needs {self.num_actions} actions; the limit is {MOST_ACTIONS}."
            )

    # What each game fills in

    @abstractmethod
    def prepare(self) -> None:
        """Parse `content` into what the rules read, refusing all that could not be played."""

    @abstractmethod
    def name_actions(self) -> list[str]:
        """The text of every action, chance's too, by number. No two are alike."""

    @abstractmethod
    def new_state(self) -> S:
        """The state before anything is dealt."""

    @abstractmethod
    def write_view(self, state: S, viewer: int) -> dict[str, Any]:
        """An allow-list of what `viewer`, a seat or `SPECTATOR`, sees and remembers."""

    @abstractmethod
    def read_view(self, view: View) -> S:
        """The state that a view shows, ready for `deal_secrets` to fill in the rest."""

    @abstractmethod
    def observe(self, state: S, seat: int, out: Features, /) -> None:
        """Write the seat's view as numbers. Conformance proves that nothing else gets in."""

    @abstractmethod
    def audit(self, state: S) -> Sequence[str]:
        """What is wrong with a state, such as pieces that do not add up. For tests."""

    @abstractmethod
    def longest_game(self) -> int:
        """A bound on the number of actions in a game, chance's included."""

    @abstractmethod
    def make_artist(self) -> Artist:
        """Import the drawing code here, so that a game that is never shown does not load it."""

    def make_advisor(self) -> Advisor:
        return self.weighted_advisor(self.weights_file().values)

    def weighted_advisor(self, weights: Values) -> Advisor:
        """Fill in this and not `make_advisor`, if the advisor has an `advisor/weights.toml`."""
        return Advisor()

    def card_of(self, state: S, action: int) -> tuple[str, str] | None:
        """The deck and the name of the content row that a legal action picks or deals.

        The lab measures a card by forcing such picks at random and by the luck of such deals.
        """
        return None

    def dealt_to(self, state: S, action: int) -> int | None:
        """The seat that gets the card that this chance action deals, if one does."""
        return None

    # What is the same for all

    @classmethod
    def folder(cls) -> Path:
        """Where `content/` and `words/` are."""
        return Path(inspect.getfile(cls)).parent

    @classmethod
    def catalogue(cls) -> Catalogue:
        """The game's own `words/`, or else those of the game that it is a variant of."""
        games = (kind for kind in cls.__mro__ if issubclass(kind, Game))
        return catalogue(next(filter(Path.is_dir, (kind.folder() / "words" for kind in games))))

    @classmethod
    def shown_about(cls) -> About:
        """`about` in the language in force."""
        about, name = cls.about, cls.catalogue().name
        return replace(
            about, title=name(about.title), pitch=name(about.pitch), credit=name(about.credit)
        )

    @classmethod
    def weights_file(cls) -> WeightsFile:
        """The terms of the game's advisor, or else of the game that it is a variant of."""
        return _shipped_weights(cls)

    @classmethod
    def rules_page(cls) -> str:
        """Markdown, in which `![caption](figure:NAME)` shows one of the artist's figures."""
        return unmarked(cls.marked_rules())

    @classmethod
    def marked_rules(cls) -> str:
        """The page as it was written, with the marks that `value_marks` explains."""
        return (cls.folder() / "rules.md").read_text(encoding="utf-8")

    @classmethod
    def marked_paper_rules(cls) -> str:
        """A page like the rules, on setting out the printed box and doing what the screen does."""
        pages = (cls.catalogue().folder / code / "paper.md" for code in (language(), ENGLISH))
        return next((page.read_text(encoding="utf-8") for page in pages if page.exists()), "")

    def sample(self, view: View, rng: random.Random) -> S:
        """A state with this view, its secrets dealt at random."""
        state = self.restore(view)
        state.deal_secrets(self.viewer(view["seat"]), Random(rng.getrandbits(63)))
        return state

    def restore(self, view: View) -> S:
        """`read_view`, with a clear error for what is no view of this game."""
        try:
            state = self.read_view(view)
            state.player = view["player"]
            state.round = view["round"]
            self.viewer(view["seat"])
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
            raise BadArgument(f"This is not a view of {self!r}: {error!r}") from error
        return state

    def scene(self, view: View, names: Sequence[str] | None = None) -> Scene:
        return self.artist.scene(view, names or self.seat_names)

    @property
    def artist(self) -> Artist:
        """One for each language, so that nothing that an artist keeps can mix them."""
        code = language()
        if code not in self._artists:
            self._artists[code] = self.make_artist()
        return self._artists[code]

    @property
    def seat_names(self) -> list[str]:
        return [self.words.name(colour) for colour in self.about.seat_names[: self.players]]

    def viewer(self, seat: object) -> int:
        """A user's seat argument, checked, with `SPECTATOR` for `None`."""
        if seat is None:
            return SPECTATOR
        number = whole_number(seat, range(self.players))
        if number is None:
            raise BadArgument(
                f"There is no seat {quoted(seat)}: seats run from 0 to {self.players - 1}, "
                "and None is a spectator."
            )
        return number

    def parse_action(self, text: object) -> int:
        action = self._actions_by_text.get(_fold(text)) if isinstance(text, str) else None
        if action is None:
            raise UnknownAction(f"{quoted(text)} is not an action of {self.about.title}.")
        return action

    @cached_property
    def _actions_by_text(self) -> dict[str, int]:
        return {_fold(text): action for action, text in enumerate(self.action_texts)}

    def __deepcopy__(self, memo: object) -> "Game[S]":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        options_and_content = json.dumps([dict(self.options), self.content.as_json()])
        return _unpickled, (type(self), self.players, options_and_content, self.rules)

    def __repr__(self) -> str:
        return f"<{self.id} for {self.players} players>"


@lru_cache(maxsize=64)
def _unpickled(kind: type[Game], players: int, options_and_content: str, rules: int) -> Game:
    options, tables = json.loads(options_and_content)
    content = understand(kind.tables, sheets_from_json(tables, kind.tables))
    return kind(players, options, content, rules)


def _fold(text: str) -> str:
    return " ".join(text.split()).casefold()


@cache
def _shipped_weights(game: type[Game]) -> WeightsFile:
    games = (kind for kind in game.__mro__ if issubclass(kind, Game))
    path = next(filter(Path.is_file, (kind.folder() / SHIPPED for kind in games)), None)
    return WeightsFile.read(path) if path else WeightsFile(SHIPPED, "", {}, {})
