"""All that stays the same during a game. A *kind* is a position in `Setup.buildings`."""

import re
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.elasund.board import (
    CHURCH_SIDE,
    COLUMN_NAMES,
    EAST_FROM_SOUTH,
    EAST_SPACES,
    ROW_NAMES,
    ROWS,
)
from pentapolis.kit import cells
from pentapolis.kit.cells import Cells
from pentapolis.kit.effects.abilities import Ability, Watchers
from pentapolis.kit.sets import NONE

SHARED: Final = 0
OWN: Final = 1
HUT: Final = 2
FIXED: Final = 3
"""The supplies that a building may come from. The church and its foundation are `FIXED`."""

CHURCH: Final = 0
FOUNDATION: Final = 1
FIRST_BUILDING: Final = 2
"""The church and its foundation stand on squares as buildings do, so they are kinds too."""

UNCOVERABLE: Final = 10
"""The size of a `FIXED` tile, which is more than that of the largest building."""


@final
class Building:
    def __init__(
        self, kind: i64, name: str, supply: i64, width: i64, height: i64, columns: i64
    ) -> None:
        self.kind = kind
        self.name = name
        self.slug = "-".join(re.findall(r"\w+", re.sub("['’]", "", name.casefold())))
        """Its name as one word, for actions: "Count's estate" is `counts-estate`."""
        self.supply = supply
        self.width = width
        self.height = height
        self._columns = columns
        self.size: i64 = UNCOVERABLE if supply == FIXED else width * height
        self.copies: i64 = 0
        self.gold: i64 = 0
        self.permits: i64 = 0
        self.produces: i64 = NONE
        self.cubes: i64 = 0
        self.abilities: list[Ability] = []
        self.like = kind
        """The first kind with the same size, permits and price, and so with the same sites."""
        self.offsets = vec[i64](_block(width, height, columns))
        """Add these to a corner to get the squares under the tile."""
        self.corners = cells.gathered(_block(columns - width + 1, ROWS - height + 1, columns))
        """Those that keep the tile inside the city."""

    def squares(self, corner: i64) -> Cells:
        under = cells.nowhere()
        for offset in self.offsets:
            under = cells.adding(under, corner + offset)
        return under

    def corners_over(self, squares: Cells) -> Cells:
        """Where the tile would cover any of these."""
        wide = _spread(squares, self.width, 1)
        return cells.both(_spread(wide, self.height, self._columns), self.corners)

    def corners_over_several(self, squares: Cells, least: i64) -> Cells:
        """Where it would cover at least so many of these, which is two or more."""
        one = two = three = cells.nowhere()
        for offset in self.offsets:
            over = cells.back(squares, offset)
            three = cells.either(three, cells.both(two, over))
            two = cells.either(two, cells.both(one, over))
            one = cells.either(one, over)
        found = cells.both(two if least == 2 else three, self.corners)
        if least > 3:
            for corner in cells.members(found):
                if cells.size(cells.both(self.squares(corner), squares)) < least:
                    found = cells.dropping(found, corner)
        return found


@final
class Setup:
    """`reading/setup.py` fills this in from the content."""

    def __init__(self, players: i64, columns: i64, numbers: dict[str, int]) -> None:
        self.players = players
        self.columns = columns
        self.squares: i64 = columns * ROWS
        self.everywhere = cells.below(self.squares)
        self.square_names = [
            letter + row for row in ROW_NAMES for letter in COLUMN_NAMES[: int(columns)]
        ]
        self.windmills = vec[i64]()
        self.windmill_squares = cells.nowhere()
        self.foundation: i64 = NONE
        self.buildings = vec[Building]()
        self.by_name: dict[str, Building] = {}
        self.for_sale = vec[Building]()
        self.huts = vec[Building]()
        self.products = vec[i64]()
        """What each kind produces."""
        self.starting_huts: list[tuple[int, int, int]] = []
        """Each hut's kind, seat and corner."""
        self.roll_weights: list[int] = []
        self.total_weight: i64 = 0
        self.row_weights = vec[i64]()
        """How often each row is rolled, on the same scale."""

        self.has_abilities = False
        self.has_discounts = False
        self.watchers = Watchers([])
        self.uses: list[tuple[Building, Ability, int]] = []
        """Each option of each ability that is used by choice."""

        self.side_spaces: i64 = columns - 3
        self.wall_names = _wall_names(columns)
        self.wall_towers = vec[i64]()
        self.wall_influence = vec[i64]()
        self.trade_steps = vec[i64]()
        self.trade_places = vec[i64]()

        self.pirates_count_cubes = False
        self.east_wall_waits = True
        self.fair_start = False

        self.cubes: i64 = numbers["cubes"]
        self.starting_gold: i64 = numbers["starting_gold"]
        self.starting_influence: i64 = numbers["starting_influence"]
        self.bank_gold: i64 = numbers["bank_gold"]
        self.influence_per_colour: i64 = numbers["influence_per_colour"]
        self.builds_per_turn: i64 = numbers["builds_per_turn"]
        self.church_gold: i64 = numbers["church_gold"]
        self.side_wall_gold: i64 = numbers["side_wall_gold"]
        self.east_wall_gold: i64 = numbers["east_wall_gold"]
        self.permits: i64 = numbers["highest_permit"] + 1
        self.gold_instead_of_permit: i64 = numbers["gold_instead_of_permit"]
        self.gold_for_influence: i64 = numbers["gold_for_influence"]
        self.influence_for_permit: i64 = numbers["influence_for_permit"]
        self.influence_to_replace: i64 = numbers["influence_to_replace"]
        self.round_limit: i64 = numbers["round_limit"]

    def chance_of_row(self, row: i64) -> float:
        return float(self.row_weights[row]) / float(self.total_weight)

    def rows(self, first: i64, last: i64) -> Cells:
        """Their squares, as far as there are such rows."""
        return cells.between(max(first, 0) * self.columns, min(last + 1, ROWS) * self.columns)

    def around(self, building: Building, corner: i64) -> Cells:
        """The squares that share an edge with a tile."""
        under = near = building.squares(corner)
        for square in cells.members(under):
            row = square // self.columns
            near = cells.either(near, cells.both(_line(square, 1), self.rows(row, row)))
            near = cells.either(near, cells.both(_line(square, self.columns), self.everywhere))
        return cells.without(near, under)

    def windmills_under(self, building: Building, corner: i64) -> i64:
        count: i64 = 0
        for offset in building.offsets:
            count += self.windmills[corner + offset]
        return count

    def piece_offset(self, piece: i64) -> i64:
        """From the church's corner to a piece's square."""
        return piece // CHURCH_SIDE * self.columns + piece % CHURCH_SIDE

    def wall_space(self, end: i64, length: i64) -> i64:
        """The space that follows `length` walls from a gate."""
        if end == EAST_FROM_SOUTH:
            return 2 * self.side_spaces + EAST_SPACES - 1 - length
        return end * self.side_spaces + length


def _line(square: i64, step: i64) -> Cells:
    return cells.either(cells.back(cells.only(square), step), cells.only(square + step))


def _spread(squares: Cells, length: i64, step: i64) -> Cells:
    """Where a line of up to three squares would start, to have its first, middle or last here."""
    middle, last = cells.back(squares, length // 2 * step), cells.back(squares, (length - 1) * step)
    return cells.either(squares, cells.either(middle, last))


def _block(width: i64, height: i64, columns: i64) -> list[int]:
    return [row * columns + column for row in range(height) for column in range(width)]


def _wall_names(columns: int) -> list[str]:
    """The north and the south spaces from their gates westward, then the east from the north."""
    letters = COLUMN_NAMES[2 : columns - 1][::-1]
    sides = [f"{side}-{letter}" for side in ("north", "south") for letter in letters]
    return sides + [f"east-{ROW_NAMES[row]}" for row in range(1, ROWS - 1)]
