"""The map: which hexes there are, what they are made of and which touch."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.empirebuilder.rules.hexes import (
    Hexes,
    both,
    either,
    first,
    gathered,
    nowhere,
    rest,
    some,
)

LAND: Final = ("plains", "forest", "mountain", "desert")
TERRAINS: Final = (*LAND, "lake", "citadel")
DIRECTIONS: Final = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


@final
class Board:
    """Hexes are numbered in reading order. A spot is a hex's axial coordinates."""

    def __init__(self, names: list[str], terrains: list[str], spots: list[tuple[int, int]]) -> None:
        self.names = names
        self.terrains = terrains
        self.spots = spots
        self.at_spot = {spot: place for place, spot in enumerate(spots)}
        self.neighbours = [_neighbours(self.at_spot, spot) for spot in spots]
        words: list[int] = []
        for places in self.neighbours:
            ring = gathered(places)
            words += [ring[0], ring[1]]
        self.rings = vec[i64](words)
        self.land = _made_of(terrains, LAND)
        self.citadels = _made_of(terrains, ("citadel",))
        self.by_citadel = both(self.land, self.beside(self.citadels))

    def around(self, place: i64) -> Hexes:
        return self.rings[2 * place], self.rings[2 * place + 1]

    def beside(self, hexes: Hexes) -> Hexes:
        """Every hex that touches one of these."""
        found = nowhere()
        while some(hexes):
            found = either(found, self.around(first(hexes)))
            hexes = rest(hexes)
        return found

    def made_of(self, terrains: tuple[str, ...]) -> Hexes:
        return _made_of(self.terrains, terrains)


def _neighbours(at_spot: dict[tuple[int, int], int], spot: tuple[int, int]) -> list[int]:
    near = [(spot[0] + across, spot[1] + down) for across, down in list(DIRECTIONS)]
    return [at_spot[other] for other in near if other in at_spot]


def _made_of(terrains: list[str], wanted: tuple[str, ...]) -> Hexes:
    return gathered([place for place, terrain in enumerate(terrains) if terrain in wanted])
