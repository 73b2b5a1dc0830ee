"""Underlings and missions, as the rules read them."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.empirebuilder.rules.hexes import Hexes, either, nowhere

CUBES: Final = ("wood", "stone", "gold")

# What a step of an ability does
GAIN: Final = 0
GAIN_ANY: Final = 1
GAIN_POINTS: Final = 2
BUILD: Final = 3
UPGRADE: Final = 4
MOVE: Final = 5
DRAW: Final = 6

# Mission decks: the two public ones, then the private ones
DECKS: Final = (
    "Public Geography",
    "Public Politics",
    "Geography Connected",
    "Geography Separated",
    "Geometry Connected",
    "Geometry Separated",
    "Politics",
)
PUBLIC_DECKS: Final = 2
PRIVATE_DECKS: Final = 5

ALL: Final = -1
"""In place of a number of buildings: every building of the grouping."""


@final
class Cubes:
    def __init__(self, wood: i64 = 0, stone: i64 = 0, gold: i64 = 0) -> None:
        self.wood = wood
        self.stone = stone
        self.gold = gold
        self.total = wood + stone + gold

    def counts(self) -> list[int]:
        return [self.wood, self.stone, self.gold]

    def text(self, times: i64 = 1) -> str:
        """Such as "2 wood + 1 stone"."""
        counts = self.counts()
        return " + ".join(f"{counts[at] * times} {CUBES[at]}" for at in range(3) if counts[at])


@final
class Step:
    """One thing that an ability does, and its price."""

    def __init__(self, cost: Cubes, effect: i64, amount: i64 = 1) -> None:
        self.cost = cost
        self.effect = effect
        self.amount = amount
        self.cubes = Cubes()
        self.city = False
        self.anywhere = False
        """Whether a building need not be beside one of the player's own or a citadel."""
        self.on: tuple[str, ...] = ()
        self.beside: tuple[str, ...] = ()
        self.where = nowhere()
        """The hexes that `on` and `beside` allow."""
        self.number: i64 = 0
        self.following: i64 = -1
        """The number of the step after this one, if there is one."""


@final
class Underling:
    def __init__(
        self,
        name: str,
        age: str,
        price: i64,
        coins: i64,
        options: list[list[Step]],
        on_buy: list[Step],
    ) -> None:
        self.name = name
        self.age = age
        self.price = price
        self.coins = coins
        self.options = options
        """The alternatives of its up ability, each a run of steps."""
        self.on_buy = on_buy
        self.first_option: i64 = 0
        self.end_option: i64 = 0
        """Its options' numbers among those of all underlings."""


@final
class Part:
    """One grouping, or single building, that a mission asks for.

    Shape, terrain and citadels never change, so every place where they fit is listed in advance.
    Only cities and rivals are left to check in play.
    """

    def __init__(self, copies: i64, placements: list[Hexes], starts: list[int]) -> None:
        self.copies = copies
        self.lows = vec[i64]([hexes[0] for hexes in placements])
        self.highs = vec[i64]([hexes[1] for hexes in placements])
        self.starts = vec[i64](starts)
        """Placements are sorted by their first hex. Those of hex N begin at `starts[N]`."""
        self.ground = nowhere()
        """Every hex of any placement."""
        for hexes in placements:
            self.ground = either(self.ground, hexes)
        self.smallest: i64 = 1
        self.largest: i64 = 1
        self.value: i64 = 0
        self.cities: i64 = 0
        self.by_rival: i64 = 0
        self.by_rival_city: i64 = 0

    def placement(self, index: i64) -> Hexes:
        return self.lows[index], self.highs[index]

    def cities_among(self, buildings: i64) -> i64:
        """How many must be cities in a grouping of so many buildings."""
        return max(buildings if self.cities == ALL else self.cities, self.value - buildings)


@final
class Mission:
    def __init__(self, name: str, deck: i64, parts: list[Part]) -> None:
        self.name = name
        self.deck = deck
        self.parts = parts
        self.groupings: i64 = sum([int(part.copies) for part in parts])
        """How many separated groupings make a set."""
        self.is_geometry = DECKS[deck].startswith("Geometry")
