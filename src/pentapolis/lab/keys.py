"""The kinds of figure that the lab measures, each declared once."""

from collections.abc import Iterable
from typing import Any, Generic, Literal, NamedTuple, TypeVarTuple, cast

Parts = TypeVarTuple("Parts")

_KINDS: dict[str, "Kind[*tuple[Any, ...]]"] = {}


class Key(NamedTuple):
    """One figure, such as `PICKED("Age I", "Spy")`."""

    name: str
    of: tuple[Any, ...]

    @property
    def kind(self) -> "Kind[*tuple[Any, ...]]":
        return _KINDS[self.name]

    def as_json(self) -> dict[str, Any]:
        return {"figure": self.name, "of": [str(part) for part in self.of]}


class Kind(Generic[*Parts]):
    """Call it with its parts to name one figure.

    `label` is a format string over the parts, or "" if a figure is too fine to stand alone.
    A `sparse` kind is noted only when it happens, yet is averaged over all games.
    """

    def __init__(
        self,
        name: str,
        label: str = "",
        unit: Literal["amount", "rate", "wins gained", "points gained"] = "amount",
        sparse: bool = False,
    ) -> None:
        self.name, self.label, self.unit, self.sparse = name, label, unit, sparse
        _KINDS[name] = cast(Any, self)

    def __call__(self, *of: *Parts) -> Key:
        return Key(self.name, of)

    def among(self, keys: Iterable[Key]) -> list[tuple[*Parts]]:
        """The parts of each key that is of this kind."""
        return [cast("tuple[*Parts]", key.of) for key in keys if key.name == self.name]


SEAT = Kind[int]("seat", "Wins by the {0}", "rate")
"""By place in the turn order, counted from whoever makes the game's first decision."""
BOT = Kind[str]("bot", "Wins by {0} bots", "rate")
"""By all seats of that name together, where different bots play."""
ROUNDS = Kind[()]("rounds", "Rounds in a game")
LENGTH = Kind[int]("length", unit="rate", sparse=True)
DECISIONS = Kind[()]("decisions", "Decisions in a game")
ENDING = Kind[str]("ending", "Games that end by {0}", "rate", sparse=True)
WINNING_SCORE = Kind[()]("winning score", "The winner's score")
MARGIN = Kind[()]("margin", "Winning margin")
SHARED = Kind[()]("shared", "Games with a shared win", "rate")

LEAD_CHANGES = Kind[()]("lead changes", "Lead changes in a game")
LEADER = Kind[int]("leader", "Wins by the leader after about {0}% of the rounds", "rate")
ROUND_LEADER = Kind[int]("round leader", unit="rate")
"""Wins by whoever led after this round. It says something only where all games are of a length."""
CARELESS = Kind[int]("careless", "Wins by a player who makes {0}% of moves at random", "rate")

SOURCE = Kind[str]("source", "A player's points from {0}", sparse=True)
WINNER_SOURCE = Kind[str]("winner source", sparse=True)
PLACE = Kind[str, str]("place", sparse=True)
"""By kind of event, and place."""
USED = Kind[str]("used", "Games that use “{0}” when they could", "rate")
STYLE = Kind[str, str]("style", unit="rate")
"""Wins by the seat that leaned most on a "source" of points or on an "action", and its name."""

HOLDER = Kind[()]("holder", unit="rate")
"""Wins by a seat that had certain cards."""
SEEN = Kind[str]("seen", unit="rate", sparse=True)
REACHED = Kind[str]("reached", unit="rate")
"""Of the games in which a card came up, those in which it came into play or could be taken."""
PICKED = Kind[str, str]("picked", "Pick rate of {1} ({0})", "rate")
SCORED = Kind[str, str]("scored", "A player's points from {1} ({0})")
EFFECT = Kind[str, str, str]("effect", "Wins gained by {0} {2} ({1})", "wins gained")
"""By how the card came (dealt, forced or alone), deck and card."""
GAIN = Kind[str, str, str]("gain", unit="points gained")
