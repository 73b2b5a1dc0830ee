"""All that one player owns, through the three ages."""

from __future__ import annotations

from typing import final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from pentapolis.games.lineage.rules.board import (
    NONE,
    Cells,
    cells_of,
    either,
    ground_of,
    nowhere,
    only,
)


@final
@mypyc_attr(serializable=True)
class Family:
    def __init__(self) -> None:
        self.village: i64 = NONE
        self.home: Cells = nowhere()
        """The village's cells: the settlement of the Present and the city of the Future."""
        self.ground: Cells = nowhere()

        self.walker: i64 = NONE
        self.owed: i64 = 0
        """The moves that the token under the walker still costs."""
        self.haul: i64 = 0

        self.stockpile: i64 = 0
        self.expansions: Cells = nowhere()
        self.built: i64 = 0
        self.drones = vec[i64]()
        """Their cells, oldest first, which is the order in which they fly."""
        self.guarded_last_turn = False
        self.time_stacks: Cells = nowhere()
        self.added: i64 = 0
        """A pile with one token for each resource added to the Past; `removed` is alike."""
        self.removed: i64 = 0

    def copy(self) -> Family:
        twin = Family.__new__(Family)
        twin.village = self.village
        twin.home = self.home
        twin.ground = self.ground
        twin.walker = self.walker
        twin.owed = self.owed
        twin.haul = self.haul
        twin.stockpile = self.stockpile
        twin.expansions = self.expansions
        twin.built = self.built
        twin.drones = self.drones[:]
        twin.guarded_last_turn = self.guarded_last_turn
        twin.time_stacks = self.time_stacks
        twin.added = self.added
        twin.removed = self.removed
        return twin

    def settle(self, square: i64) -> None:
        self.village = square
        self.home = cells_of(square)
        self.ground = ground_of(square)

    def drone_cells(self) -> Cells:
        cells = nowhere()
        for cell in self.drones:
            cells = either(cells, only(cell))
        return cells
