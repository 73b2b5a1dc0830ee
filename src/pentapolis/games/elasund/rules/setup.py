"""All that stays the same during a game, in the form that the rules read fastest.

Squares are numbered row by row from the north-west corner. A tile's *corner* is its north-west
square. A *kind* is a position in `Setup.buildings`.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.actions import Actions

NONE: Final = -1

ROWS: Final = 10
ROW_NAMES: Final = ("2", "3", "4", "5", "6", "8", "9", "10", "11", "12")
COLUMN_NAMES: Final = "ABCDEFGHI"
HALF_ROWS: Final = 5
"""Masks of squares come in a north and a south half: see `layers.py`."""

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
EAST_SPACES: Final = 8


@final
class Building:
    def __init__(self, kind: i64, name: str, supply: i64, width: i64, height: i64) -> None:
        self.kind = kind
        self.name = name
        self.supply = supply
        self.width = width
        self.height = height
        self.size: i64 = UNCOVERABLE if supply == FIXED else width * height
        self.copies: i64 = 0
        self.gold: i64 = 0
        self.permits: i64 = 0
        self.produces: i64 = NONE
        self.cubes: i64 = 0
        self.offsets = vec[i64]()
        """Add these to a corner to get the squares under the tile."""
        self.corners = vec[i64]()
        """For each half of the city, a mask of the corners that keep the tile inside it."""

    def measure(self, columns: i64) -> None:
        """Work out how the tile lies in a city of this width."""
        self.offsets = vec[i64](
            [row * columns + column for row in range(self.height) for column in range(self.width)]
        )
        self.corners = vec[i64]([0, 0])
        one: i64 = 1
        for row in range(ROWS - self.height + 1):
            for column in range(columns - self.width + 1):
                self.corners[row // HALF_ROWS] |= one << (row % HALF_ROWS * columns + column)


@final
class Setup:
    """`tables.read_setup` fills this in from the content."""

    def __init__(self, players: i64, columns: i64, numbers: dict[str, int]) -> None:
        self.players = players
        self.columns = columns
        self.squares: i64 = columns * ROWS
        self.half: i64 = columns * HALF_ROWS
        self.square_names = [
            letter + row for row in ROW_NAMES for letter in COLUMN_NAMES[: int(columns)]
        ]
        self.windmills = vec[i64]()
        self.windmill_squares = vec[i64]()
        """For each half, a mask of the squares that have any."""
        self.foundation: i64 = NONE
        self.buildings: list[Building] = []
        self.for_sale: list[Building] = []
        self.huts: list[Building] = []
        self.products = vec[i64]()
        """What each kind produces."""
        self.starting_huts: list[tuple[int, int, int]] = []
        """Each hut's kind, seat and corner."""
        self.rolls = Actions()
        self.row_weights = vec[i64]()
        """How often each row is rolled, on the scale of the weights in `rolls`."""

        self.side_spaces: i64 = columns - 3
        self.wall_names = _wall_names(columns)
        self.wall_towers = vec[i64]()
        self.wall_influence = vec[i64]()
        self.trade_steps = vec[i64]()
        self.trade_places = vec[i64]()

        self.pirates_count_cubes = False
        self.east_wall_waits = True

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

    def seat_after(self, seat: i64, steps: i64) -> i64:
        later = seat + steps
        return later if later < self.players else later - self.players

    def chance_of_row(self, row: i64) -> float:
        return float(self.row_weights[row]) / float(self.rolls.total_weight)

    def windmills_under(self, building: Building, corner: i64) -> i64:
        count: i64 = 0
        for offset in building.offsets:
            count += self.windmills[corner + offset]
        return count

    def fits(self, building: Building, corner: i64) -> bool:
        """Whether the tile lies inside the city."""
        return (
            corner % self.columns + building.width <= self.columns
            and corner // self.columns + building.height <= ROWS
        )


def _wall_names(columns: int) -> list[str]:
    """The north and the south spaces from their gates westward, then the east from the north."""
    letters = COLUMN_NAMES[2 : columns - 1][::-1]
    sides = [f"{side}-{letter}" for side in ("north", "south") for letter in letters]
    return sides + [f"east-{ROW_NAMES[row]}" for row in range(1, ROWS - 1)]
