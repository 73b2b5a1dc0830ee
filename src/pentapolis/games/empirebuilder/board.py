"""The map: which hexes there are, what they are made of and which touch."""

from typing import Final, final

from mypy_extensions import i64

from pentapolis.core.content.words import Phrase
from pentapolis.kit import cells
from pentapolis.kit.cells import Cells

LAND: Final = ("plains", "forest", "mountain", "desert")
TERRAINS: Final = (*LAND, "lake", "citadel")
COLUMNS: Final = "ABCDEFGHIJKLMN"

Spot = tuple[int, int]
"""A hex's axial coordinates."""

_DIRECTIONS: Final = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]
SHAPES: Final[dict[str, list[Spot]]] = {
    "line": [(0, 0), (1, 0), (2, 0), (3, 0)],
    "triangle": [(0, 1), (1, 0), (1, 1)],
    "bend": [(0, 1), (1, 0), (2, 0)],
    "diamond": [(0, 1), (1, 0), (1, 1), (2, 0)],
    "arc": [(0, 1), (1, 0), (2, 0), (2, 1)],
    "star": [(1, 1), (0, 1), (2, 0), (1, 2)],
}
"""Each is its own mirror image, so turning it gives every form."""


@final
class Board:
    """Hexes are numbered in reading order."""

    def __init__(self, names: list[str], terrains: list[str], spots: list[Spot]) -> None:
        self.names = names
        self.terrains = terrains
        self.spots = spots
        self.at_spot = {spot: place for place, spot in enumerate(spots)}
        self._rings = cells.row_of(len(spots))
        for place, spot in enumerate(spots):
            ring = [self.at_spot[near] for near in spots_around(spot) if near in self.at_spot]
            cells.put(self._rings, place, cells.gathered(ring))
        self.land = _made_of(terrains, LAND)
        self.citadels = _made_of(terrains, ("citadel",))
        self.by_citadel = cells.both(self.land, self.beside(self.citadels))

    def around(self, place: i64) -> Cells:
        return cells.at(self._rings, place)

    def beside(self, hexes: Cells) -> Cells:
        """Every hex that touches one of these."""
        found = cells.nowhere()
        while cells.some(hexes):
            found = cells.either(found, self.around(cells.first(hexes)))
            hexes = cells.rest(hexes)
        return found

    def made_of(self, terrains: tuple[str, ...]) -> Cells:
        return _made_of(self.terrains, terrains)


@final
class Ground:
    """Where a phrase means: perhaps `on forest/desert`, and then perhaps `beside lake`.

    `neighbours` are the players that may follow `beside` in place of terrain.
    """

    def __init__(self, phrase: Phrase, board: Board, neighbours: tuple[str, ...] = ()) -> None:
        self.on: tuple[str, ...] = read_terrains(phrase, LAND) if phrase.accept("on") else ()
        self.hexes = board.made_of(self.on) if self.on else board.land
        self.beside: tuple[str, ...] = ()
        self.neighbour = ""
        if phrase.accept("beside", "next to", "adjacent to"):
            phrase.skip("a")
            self.neighbour = phrase.accept(*neighbours)
            if self.neighbour:
                self.beside = (self.neighbour,)
            else:
                self.beside = read_terrains(phrase, TERRAINS)
                self.hexes = cells.both(self.hexes, board.beside(board.made_of(self.beside)))

    def facts(self) -> dict[str, object]:
        return {"on": self.on, "beside": self.beside}

    def signs(self) -> list[tuple[str, int]]:
        return [(name, 0) for name in ((*self.on, "by", *self.beside) if self.beside else self.on)]


def spots_around(spot: Spot) -> list[Spot]:
    return [(spot[0] + across, spot[1] + down) for across, down in _DIRECTIONS]


def read_terrains(phrase: Phrase, allowed: tuple[str, ...]) -> tuple[str, ...]:
    """One terrain, or alternatives such as `forest/desert` and `a forest or a desert`."""
    wordings = [f"{one}|{one}s|a {one}|the {one}|the {one}s" for one in allowed]
    found = [phrase.expect(*wordings)]
    while _has_another(phrase, wordings):
        found.append(phrase.expect(*wordings))
    return tuple(dict.fromkeys(found))


def _has_another(phrase: Phrase, terrains: list[str]) -> bool:
    """In an ability, "or" may begin the next option."""
    start, joint = phrase.at, phrase.accept("/", "or")
    if joint == "or" and not phrase.sees(*terrains):
        phrase.at = start
    return phrase.at > start


def _made_of(terrains: list[str], wanted: tuple[str, ...]) -> Cells:
    return cells.gathered([place for place, terrain in enumerate(terrains) if terrain in wanted])
