"""A mission asks for one or more separated groupings, each of some pattern."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.kit import cells

DECKS: Final = (
    *("Public Geography", "Public Politics", "Geography Connected", "Geography Separated"),
    *("Geometry Connected", "Geometry Separated", "Politics"),
)
PUBLIC_DECKS: Final = 2
PRIVATE_DECKS: Final = 5

ALL: Final = -1
"""In place of a number of buildings: every building of the grouping."""


@final
class Need:
    """At least so many buildings, or `ALL`, are "on", "beside", "city", "rival" or "rival city"."""

    def __init__(self, least: int, kind: str, terrains: tuple[str, ...] = ()) -> None:
        self.least = least
        self.kind = kind
        self.terrains = terrains


@final
class Pattern:
    """One grouping, or single building, that a mission asks for.

    Shape, terrain and citadels never change, so every place where they fit is listed in advance.
    Only cities and rivals are left to check in play.
    """

    def __init__(self, shape: str, smallest: i64, largest: i64) -> None:
        self.shape = shape
        self.smallest = smallest
        self.largest = largest
        self.copies: i64 = 1
        self.value: i64 = 0
        self.citadels: i64 = 0
        self.needs: list[Need] = []
        self.cities: i64 = 0
        self.by_rival: i64 = 0
        self.by_rival_city: i64 = 0
        self.placements = cells.row_of(0)
        self.count: i64 = 0
        self.starts = vec[i64]()
        """Placements are sorted by their first hex. Those of hex N begin at `starts[N]`."""
        self.ground = cells.nowhere()
        """Every hex of any placement."""

    def require(self, need: Need) -> None:
        self.needs.append(need)
        if need.kind == "city":
            self.cities = need.least
        elif need.kind == "rival":
            self.by_rival = need.least
        elif need.kind == "rival city":
            self.by_rival_city = need.least

    def fits_on(self, placements: list[frozenset[int]], starts: list[int]) -> None:
        self.count = len(placements)
        self.placements = cells.row_of(self.count)
        self.starts = vec[i64](starts)
        for index, places in enumerate(placements):
            hexes = cells.gathered(places)
            cells.put(self.placements, index, hexes)
            self.ground = cells.either(self.ground, hexes)

    def cities_among(self, buildings: i64) -> i64:
        """How many must be cities in a grouping of so many buildings."""
        return max(buildings if self.cities == ALL else self.cities, self.value - buildings)


@final
class Mission:
    def __init__(self, name: str, deck: i64, patterns: list[Pattern]) -> None:
        self.name = name
        self.deck = deck
        self.patterns = vec[Pattern](patterns)
        self.groupings: i64 = sum([int(pattern.copies) for pattern in patterns])
        """How many separated groupings make a set."""
        self.is_geometry = DECKS[deck].startswith("Geometry")
