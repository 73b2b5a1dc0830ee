"""The content, parsed: what the rules, the texts and the pictures are all made from."""

from dataclasses import dataclass
from enum import IntEnum


class Power(IntEnum):
    GAIN = 0
    REROLL = 1
    SEARCH = 2
    ROLL = 3


@dataclass(frozen=True)
class Zone:
    name: str
    picture: str
    power_name: str
    power: Power
    gain: int = 0
    """The bundle that `Power.GAIN` gives."""
    results: tuple[int, ...] = ()
    """The token, or BLANK, that each face gives under `Power.ROLL`."""


@dataclass(frozen=True)
class Face:
    zone: int
    token: int


@dataclass(frozen=True)
class Amount:
    """A bundle, and a number of resources of the player's choice on top of it."""

    fixed: int = 0
    chosen: int = 0


@dataclass(frozen=True)
class Formula:
    """A recipe, an exchange or the price of a threat."""

    name: str
    cost: Amount
    product: Amount = Amount()
    points: int = 0


@dataclass(frozen=True)
class Conversion:
    """A formula with every choice made. Each is one action."""

    formula: Formula
    cost: int
    product: int = 0


@dataclass(frozen=True)
class Design:
    zones: tuple[Zone, ...]
    """The base camp first, so that a zone's index is its number."""
    dice: tuple[tuple[Face, ...], ...]
    supply: int
    recipes: tuple[Formula, ...]
    exchanges: tuple[Formula, ...]
    defences: tuple[Conversion, ...]
    """The ways to pay off one threat."""
    builds: tuple[Conversion, ...]
    scorings: tuple[Conversion, ...]
    points_to_win: int
    starting_survivors: int
    survivors_per_threat: int
    goods_per_threat: int
    scarcity_gap: int
    transfers_per_deal: int
    counters_per_proposal: int
    round_limit: int

    @property
    def victory_tokens(self) -> int:
        """Enough for four players to stand one short of the win, which itself needs none."""
        return 4 * (self.points_to_win - 1)
