"""Everything on the table."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.elasund import phases
from pentapolis.games.elasund.actions import Verbs
from pentapolis.games.elasund.board import (
    COLOUR_NAMES,
    GOOD_NAMES,
    RED,
    ROW_NAMES,
    corner_of,
    kind_of,
    number_of,
    owner_of,
    piece_of,
    tile_of,
)
from pentapolis.games.elasund.setup import FIXED, SHARED, UNCOVERABLE, Building, Setup
from pentapolis.kit import cells, piles, sets
from pentapolis.kit.cells import Cells
from pentapolis.kit.fields import derived, given, hidden, private, public
from pentapolis.kit.piles import Pile
from pentapolis.kit.position import Position
from pentapolis.kit.sets import NONE, Set
from pentapolis.kit.shapes import (
    FLAG,
    NUMBER,
    Counts,
    Members,
    Name,
    OrNone,
    Places,
    Row,
    Shape,
    seat,
)

_COLOURS = Counts(COLOUR_NAMES, start=RED, zeros=True)
_FAVOURS = Counts([phases.NAMES[phase] for phase in phases.FAVOURS], zeros=True)


def _square(setup: Setup) -> Shape:
    return Name(setup.square_names)


def _by_square(setup: Setup) -> Shape:
    return Row(OrNone(), setup.squares)


@final
class City(Position):
    setup: Setup = given()
    verbs: Verbs = given()

    phase: i64 = public(Name(phases.NAMES), at="stage", start=phases.DRAW)
    turn: i64 = public(seat, start=0)
    builds_left: i64 = public()
    last_roll: i64 = public(OrNone(), at="dice", by_hand=True)
    ship: i64 = public(Name(ROW_NAMES))

    hands: vec[Pile] = private(_COLOURS, at="hand")
    drawn: vec[Pile] = private(_COLOURS)
    """What the seat has drawn since the last shuffle, as an attentive player would remember."""
    cubes: vec[i64] = public(at="players.*.cubes")
    gold: vec[i64] = public(at="players.*.gold")
    shown: vec[Pile] = public(_COLOURS, at="players.*.shown")
    """Influence that all saw the seat take from the pirates, and that it must still hold."""
    owed: Pile = public(at="players.*.owed", by_hand=True)
    """By seat, the cards that it has still to draw, or to give up."""
    trade: vec[i64] = public(at="players.*.trade", shared=True)
    trade_cubes: vec[Set] = public(
        lambda setup: Members(list(setup.trade_steps)), at="players.*.trade_cubes", shared=True
    )
    permits: vec[i64] = public(
        lambda setup: Row(OrNone(), setup.players * setup.permits),
        at="players.*.permits",
        by_hand=True,
    )
    """The square of the seat's permit of each value, or NONE while it is in hand."""
    supply: vec[i64] = public(
        lambda setup: Row(NUMBER, setup.players * len(setup.buildings)),
        at="players.*.supply",
        by_hand=True,
    )
    """Tiles waiting to be built, by `supply_slot`. A hut here has just been built over."""

    tiles: vec[i64] = public(_by_square, at="buildings", by_hand=True)

    favours: Pile = public(_FAVOURS, at="abilities.favours")
    """By `phases.FAVOURS`: this turn's extra builds, and the permits and changes still to make."""
    resume: i64 = public(Name(phases.NAMES), at="abilities.resume")
    """The phase that one of those, or cards `due` or `forfeit`, has interrupted."""
    special_is_taken: bool = public(FLAG, at="abilities.special_is_taken")
    spent: Cells = public(lambda setup: Places(setup.square_names), at="abilities.spent")
    """The corners of the tiles that have used an ability that works once a turn or round."""

    walls: vec[i64] = public(
        lambda setup: Row(OrNone(), len(setup.wall_names)), by_hand=True, shared=True
    )
    church_corner: i64 = public(_square, at="church.corner")
    church_pieces: Set = public(at="church.pieces", by_hand=True)
    founder: i64 = public(seat, at="church.founder")
    peeked: Set = hidden()
    """The pieces still in the stack that the founder, and nobody else, has seen."""

    bank_gold: i64 = public(at="bank.gold")
    deck: Pile = hidden()
    shuffled: Pile = public(_COLOURS)
    """The deck as it was when last shuffled."""
    discards: Pile = public(_COLOURS)
    plunder: Pile = public(Counts(GOOD_NAMES, zeros=True))

    # Views have these only if there are abilities.
    due: Pile = hidden()
    """By seat, the influence that abilities have granted, and that is not yet being drawn."""
    forfeit: Pile = hidden()
    """Likewise that which is to be discarded."""
    cubes_gained: Pile = hidden()

    permit_on: vec[i64] = derived(_by_square)
    permit_squares: Cells = derived(start=cells.nowhere())
    permit_squares_by_seat: vec[i64] = derived(lambda setup: Row(NUMBER, 2), per_seat=True)
    values_by_seat: Pile = derived()
    tiles_by_size: vec[i64] = derived(start=lambda setup: cells.row_of(UNCOVERABLE))
    wall_lengths: Pile = derived()
    walls_by_seat: Pile = derived()

    def legal(self) -> Actions:
        return self.verbs.dice if self.phase == phases.ROLL else super().legal()

    # Cards

    def influence(self, seat: i64) -> i64:
        return piles.total(self.hands[seat])

    def owed_by(self, seat: i64) -> i64:
        return piles.count(self.owed, seat)

    def held(self, seat: i64, good: i64) -> i64:
        return piles.count(self.hands[seat], good) if good >= RED else self.gold[seat]

    # Tiles

    def building_of(self, tile: i64) -> Building:
        return self.setup.buildings[kind_of(tile)]

    def standing_tiles(self) -> list[int]:
        """Each tile on the board once, from the north-west."""
        found: list[int] = []
        for square in range(self.setup.squares):
            if corner_of(self.tiles[square]) == square:
                found.append(self.tiles[square])
        return found

    def buildings_on(self, squares: Cells) -> list[int]:
        """Each tile there once, but for the church and its foundation."""
        found: list[int] = []
        for square in cells.members(squares):
            tile = self.tiles[square]
            if tile != NONE and tile not in found and self.building_of(tile).supply != FIXED:
                found.append(tile)
        return found

    def under_tiles_larger_than(self, size: i64) -> Cells:
        return cells.at(self.tiles_by_size, size)

    def empty_squares(self) -> Cells:
        taken = cells.either(self.under_tiles_larger_than(0), self.permit_squares)
        return cells.without(self.setup.everywhere, taken)

    def is_empty(self, square: i64) -> bool:
        return self.tiles[square] == NONE and self.permit_on[square] == NONE

    def lay_tile(self, building: Building, owner: i64, corner: i64) -> None:
        for offset in building.offsets:
            self.tiles[corner + offset] = tile_of(owner, building.kind, corner)
        under = building.squares(corner)
        for size in range(building.size):
            larger = self.under_tiles_larger_than(size)
            cells.put(self.tiles_by_size, size, cells.either(larger, under))

    def lift_tile(self, tile: i64) -> None:
        building, corner = self.building_of(tile), corner_of(tile)
        for offset in building.offsets:
            self.tiles[corner + offset] = NONE
        self.spent = cells.dropping(self.spent, corner)
        under = building.squares(corner)
        for size in range(building.size):
            larger = self.under_tiles_larger_than(size)
            cells.put(self.tiles_by_size, size, cells.without(larger, under))

    def supply_slot(self, building: Building, seat: i64) -> i64:
        return building.kind * self.setup.players + seat * i64(building.supply != SHARED)

    def in_supply(self, building: Building, seat: i64) -> i64:
        return self.supply[self.supply_slot(building, seat)]

    def move_on_track(self, seat: i64, trade: i64) -> None:
        """Copies share the track until then, so call this before changing its cubes too."""
        self.trade, self.trade_cubes = self.trade[:], self.trade_cubes[:]
        self.trade[seat] = trade

    # Permits and walls

    def permit_square(self, seat: i64, value: i64) -> i64:
        return self.permits[seat * self.setup.permits + value]

    def permits_of(self, seat: i64) -> Cells:
        return cells.at(self.permit_squares_by_seat, seat)

    def values_placed(self, seat: i64) -> Set:
        return piles.count(self.values_by_seat, seat)

    def lay_permit(self, seat: i64, value: i64, square: i64) -> None:
        self.permits[seat * self.setup.permits + value] = square
        self.permit_on[square] = piece_of(seat, value)
        self.values_by_seat += piles.of(seat, sets.only(value))
        self.permit_squares = cells.adding(self.permit_squares, square)
        cells.put(self.permit_squares_by_seat, seat, cells.adding(self.permits_of(seat), square))

    def lift_permit(self, square: i64) -> None:
        seat, value = owner_of(self.permit_on[square]), number_of(self.permit_on[square])
        self.permits[seat * self.setup.permits + value] = NONE
        self.permit_on[square] = NONE
        self.values_by_seat -= piles.of(seat, sets.only(value))
        self.permit_squares = cells.dropping(self.permit_squares, square)
        cells.put(self.permit_squares_by_seat, seat, cells.dropping(self.permits_of(seat), square))

    def wall_length(self, end: i64) -> i64:
        return piles.count(self.wall_lengths, end)

    def walls_built(self, seat: i64) -> i64:
        return piles.count(self.walls_by_seat, seat)

    def next_wall_space(self, end: i64) -> i64:
        return self.setup.wall_space(end, self.wall_length(end))

    def lay_wall(self, seat: i64, number: i64, end: i64) -> None:
        self.walls = self.walls[:]
        self.walls[self.next_wall_space(end)] = piece_of(seat, number)
        self.wall_lengths += piles.one(end)
        self.walls_by_seat += piles.one(seat)
