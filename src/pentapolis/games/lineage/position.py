"""Everything on the table. None of it is secret.

A *piece* is an expansion, numbered by its cell, or a drone, numbered by `drone_piece`.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.core.state import CHANCE, OVER
from pentapolis.games.lineage import phases
from pentapolis.games.lineage.actions import Verbs
from pentapolis.games.lineage.board import (
    CELL_NAMES,
    CELLS,
    SQUARE_NAMES,
    around,
    cells_of,
    off_the_edge,
    square_of,
)
from pentapolis.games.lineage.setup import BOOSTS, MOST_DRONES, Setup
from pentapolis.kit import cells, piles
from pentapolis.kit.cells import Cells
from pentapolis.kit.fields import derived, given, parts, public
from pentapolis.kit.piles import Pile
from pentapolis.kit.position import Part, Position
from pentapolis.kit.sets import NONE, Set
from pentapolis.kit.shapes import (
    FLAG,
    NUMBER,
    Counts,
    Keyed,
    Members,
    Name,
    OrNone,
    Places,
    Row,
    Shape,
    seat,
)

PIECES: Final = CELLS + 2 * MOST_DRONES
_CELL = Name(CELL_NAMES)
_CELLS = Places(CELL_NAMES)


def drone_piece(seat: i64, drone: i64) -> i64:
    return CELLS + seat * MOST_DRONES + drone


def _changed(row: vec[i64], index: i64, value: i64) -> vec[i64]:
    """Copies of a position share some rows, which are replaced and never changed."""
    row = row[:]
    row[index] = value
    return row


def _pile(setup: Setup) -> Shape:
    return Counts(setup.names)


@final
class Family(Part):
    """All that one player owns, through the three ages."""

    village: i64 = public(Name(SQUARE_NAMES), by_hand=True)
    settlement: Cells = derived(_CELLS)
    city: Cells = derived(_CELLS)
    inner_ring: Cells = derived(_CELLS)
    """The cells adjacent to the city. With the last expansion on them, all the others fall."""
    ground: Cells = derived(_CELLS)

    walker: i64 = public(_CELL)
    owed: i64 = public()
    """The moves that the token under the walker still costs."""
    haul: Pile = public(_pile)

    stockpile: Pile = public(_pile)
    expansions: Cells = public(_CELLS, by_hand=True)
    built: i64 = public()
    drones: vec[i64] = public(Row(_CELL))
    """Their cells, oldest first, which is the order in which they fly."""
    guarded_last_turn: bool = public(FLAG)
    time_stacks: Cells = public(_CELLS, by_hand=True)
    added: Set = public(lambda setup: Members(setup.names))
    removed: Set = public(lambda setup: Members(setup.names))

    def drone_cells(self) -> Cells:
        found = cells.nowhere()
        for cell in self.drones:
            found = cells.adding(found, cell)
        return found


@final
class Land(Position):
    setup: Setup = given()
    verbs: Verbs = given()

    age_round: i64 = public(start=1)
    opener: i64 = public(seat, start=0)
    """The seat that begins each round of this age."""
    turn: i64 = public(seat, start=0)
    """The seat whose turn it is, while its dice roll too. `mine` is its family."""
    phase: i64 = public(Name(phases.NAMES), at="step", start=phases.SOWING)
    pips: i64 = public(OrNone(0), at="roll")
    """The last roll to walk, build or fly."""
    allowance: i64 = public()
    """What is left of it: moves, expansions or cells of flight."""
    drone: i64 = public(OrNone())
    """Which of the player's drones is flying or attacking."""
    site: i64 = public(_CELL)
    """The cell that awaits its stack."""
    adding: i64 = public(lambda setup: Name(setup.names))
    """The kind that awaits its square in the Past."""
    attacked: i64 = public(_CELL)
    attack_roll: i64 = public(OrNone(0))
    """The last attack's cell and roll stay on show until play has moved on."""

    past: vec[i64] = public(lambda setup: Keyed(SQUARE_NAMES, Name(setup.names)), shared=True)
    tokens: Cells = public(_CELLS)
    last_collector: i64 = public(seat)
    ruins: Cells = public(_CELLS)
    erased: Pile = public(_pile)
    """The tokens that changes to the Past have taken out of the game."""
    families: list[Family] = parts(Family)
    stacks: vec[Pile] = derived(Row(NUMBER, CELLS))
    """The pile on each cell. A view has them with each family's expansions and time stacks."""

    # A view has these only if the content has designs.
    designs: vec[i64] = derived(Row(OrNone(), PIECES), shared=True)
    """Each piece's design, or NONE for a plain one. A ruin keeps its expansion's."""
    spent: vec[Set] = derived(Row(NUMBER, PIECES), shared=True)
    """Each piece's abilities that work only once, and have."""
    boosts: vec[i64] = derived(Row(NUMBER, 2 * BOOSTS), shared=True)
    attack_bonus: i64 = derived()
    """What the boosts add to the roll of the attack that is being made, or was made last."""

    def legal(self) -> Actions:
        if self.phase == phases.ROLLING_TO_FLY:
            return self.verbs.flight_die
        return self.verbs.walk_die if self.phase == phases.ROLLING_TO_WALK else super().legal()

    @property
    def mine(self) -> Family:
        return self.families[self.turn]

    @property
    def theirs(self) -> Family:
        return self.families[1 - self.turn]

    @property
    def age(self) -> i64:
        return phases.age_of(self.phase)

    def found_village(self, seat: i64, square: i64) -> None:
        """From rules version 2, the edge cuts off neither a city's inner ring nor its ground."""
        family, rival = self.families[seat], self.families[1 - seat]
        margin = i64(self.setup.rules > 1)
        family.village = square
        family.settlement = cells_of(square)
        family.city = off_the_edge(square, margin)
        family.inner_ring = cells.without(around(family.city), family.city)
        ground = around(around(off_the_edge(square, 2 * margin)))
        family.ground = cells.without(ground, cells.either(family.city, rival.city))
        rival.ground = cells.without(rival.ground, family.city)

    def home(self, family: Family) -> Cells:
        return family.city if self.age == phases.FUTURE else family.settlement

    def kind_at(self, cell: i64) -> i64:
        return self.past[square_of(cell)]

    def resources(self) -> i64:
        """How many squares of the Past have one."""
        found: i64 = 0
        for kind in self.past:
            found += i64(kind != NONE)
        return found

    def put_in_past(self, square: i64, kind: i64) -> None:
        self.past = _changed(self.past, square, kind)

    def height(self, cell: i64) -> i64:
        return piles.total(self.stacks[cell])

    def pile_on(self, area: Cells) -> Pile:
        pile: Pile = 0
        while cells.some(area):
            pile += self.stacks[cells.first(area)]
            area = cells.rest(area)
        return pile

    def reserve(self, family: Family) -> Pile:
        """The stockpile, with the time stacks that will return to it."""
        return family.stockpile + self.pile_on(family.time_stacks)

    def flying_from(self) -> i64:
        """The cell of the drone whose move it is."""
        return self.mine.drones[self.drone]

    def flying_piece(self) -> i64:
        return drone_piece(self.turn, self.drone)

    def attack_total(self) -> i64:
        return self.attack_roll + self.attack_bonus

    # Designs

    def cell_of(self, piece: i64) -> i64:
        if piece < CELLS:
            return piece
        return self.families[(piece - CELLS) // MOST_DRONES].drones[(piece - CELLS) % MOST_DRONES]

    def special_pieces(self, seat: i64) -> list[int]:
        """The seat's expansions and drones that have a design."""
        family = self.families[seat]
        pieces = cells.members(family.expansions)
        pieces.extend([drone_piece(seat, drone) for drone in range(len(family.drones))])
        return [piece for piece in pieces if self.designs[piece] != NONE]

    def copies(self, seat: i64, design: i64) -> i64:
        return len([piece for piece in self.special_pieces(seat) if self.designs[piece] == design])

    def full_height(self, cell: i64) -> i64:
        if self.designs[cell] == NONE:
            return self.setup.expansion_tokens
        return piles.total(self.setup.designs[self.designs[cell]].cost)

    def set_design(self, piece: i64, design: i64) -> None:
        self.designs = _changed(self.designs, piece, design)

    def set_spent(self, piece: i64, abilities: Set) -> None:
        self.spent = _changed(self.spent, piece, abilities)

    def boost(self, seat: i64, boost: i64) -> i64:
        return self.boosts[seat * BOOSTS + boost]

    def set_boost(self, seat: i64, boost: i64, number: i64) -> None:
        self.boosts = _changed(self.boosts, seat * BOOSTS + boost, number)

    def use_boost(self, seat: i64, boost: i64) -> i64:
        number = self.boost(seat, boost)
        if number != 0:
            self.set_boost(seat, boost, 0)
        return number

    # Whose move it is

    def ask(self, phase: i64) -> None:
        self.phase = phase
        self.player = self.turn

    def roll_for(self, phase: i64) -> None:
        self.phase = phase
        self.player = CHANCE

    def finish(self, phase: i64) -> None:
        self.phase = phase
        self.player = OVER

    def give_turn(self, seat: i64) -> None:
        self.allowance = 0
        self.turn = seat

    def begin_age(self, opener: i64) -> None:
        self.give_turn(opener)
        self.opener = opener
        self.round += 1
        self.age_round = 1

    def pass_turn(self, rounds: i64) -> bool:
        """Go on to the other player, unless the last of the age's rounds is over."""
        self.give_turn(1 - self.turn)
        if self.turn == self.opener:
            if self.age_round == rounds:
                return False
            self.round += 1
            self.age_round += 1
        return True
