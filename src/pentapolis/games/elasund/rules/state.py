"""Everything on the table. The rules that change it are in the other modules."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from pentapolis.core.actions import Actions
from pentapolis.core.outcome import ROUND_LIMIT, Outcome, ranked
from pentapolis.core.state import CHANCE, State
from pentapolis.games.elasund.rules import cards, choices, layers, secrets, stages, turn
from pentapolis.games.elasund.rules.actions import Layout
from pentapolis.games.elasund.rules.cards import BLUE, GOLD, GOODS, GREEN, PILES, RED
from pentapolis.games.elasund.rules.setup import NONE, SHARED, Building, Setup
from pentapolis.games.elasund.rules.tiles import kind_of

if TYPE_CHECKING:
    from pentapolis.core.game import Game

LAST_CUBE: Final = "last cube"


def _filled(size: i64, value: i64) -> vec[i64]:
    return vec[i64]([value] * size)


@final
@mypyc_attr(serializable=True)
class City(State):
    def __init__(self, game: Game, setup: Setup, layout: Layout) -> None:
        """A bare table: `turn.set_up` lays out the game."""
        super().__init__(game, CHANCE)
        self.setup = setup
        self.layout = layout
        self.stage: i64 = stages.DRAW
        self.turn: i64 = 0
        self.builds_left: i64 = 0
        self.last_roll: i64 = NONE
        self.ship: i64 = NONE

        self.cards = _filled(PILES * GOODS, 0)
        """How many of each good are in each pile. See `cards.py`."""
        self.owed = _filled(setup.players, 0)
        """The cards that each seat has still to draw, or to give up."""
        self.cubes = _filled(setup.players, 0)
        self.trade = _filled(setup.players, 0)
        self.trade_cubes = _filled(setup.players, 0)
        """For each seat, a bit for each step of the trade track that it has a cube on."""

        self.tiles = _filled(setup.squares, NONE)
        self.supply = _filled(len(setup.buildings) * setup.players, 0)
        """Tiles waiting to be built, by `supply_slot`. A hut here has just been built over."""
        self.permits = _filled(setup.players * setup.permits, NONE)
        """The square of each seat's permit of each value, or NONE while it is in hand."""
        self.permit_on = _filled(setup.squares, NONE)
        """The same by square, as `value << 2 | seat`."""
        self.layers = _filled(layers.LAYERS * layers.HALVES, 0)
        """The tiles and the permits once more, as masks. See `layers.py`."""

        self.walls = _filled(len(setup.wall_names), NONE)
        """For each wall space, `number << 2 | seat`, where a seat's first wall is number 0."""
        self.wall_lengths = _filled(4, 0)
        self.walls_built = _filled(setup.players, 0)

        self.church_corner: i64 = NONE
        self.church_pieces: i64 = 0
        """A bit for each piece that stands, counted row by row through the picture."""
        self.founder: i64 = NONE
        self.peeked: i64 = 0
        """The pieces still in the stack that the founder, and nobody else, has seen."""

    def copy(self) -> City:
        twin = City.__new__(City)
        twin.copy_base(self)
        twin.setup = self.setup
        twin.layout = self.layout
        twin.stage = self.stage
        twin.turn = self.turn
        twin.builds_left = self.builds_left
        twin.last_roll = self.last_roll
        twin.ship = self.ship
        twin.cards = self.cards[:]
        twin.owed = self.owed[:]
        twin.cubes = self.cubes[:]
        twin.trade = self.trade[:]
        twin.trade_cubes = self.trade_cubes[:]
        twin.tiles = self.tiles[:]
        twin.supply = self.supply[:]
        twin.permits = self.permits[:]
        twin.permit_on = self.permit_on[:]
        twin.layers = self.layers[:]
        twin.walls = self.walls[:]
        twin.wall_lengths = self.wall_lengths[:]
        twin.walls_built = self.walls_built[:]
        twin.church_corner = self.church_corner
        twin.church_pieces = self.church_pieces
        twin.founder = self.founder
        twin.peeked = self.peeked
        return twin

    def legal(self) -> Actions:
        """The dice never change, so every game shares one list of them."""
        return self.setup.rolls if self.stage == stages.ROLL else super().legal()

    def list_actions(self, out: Actions) -> None:
        choices.list_actions(self, out)

    def perform(self, action: i64) -> None:
        turn.perform(self, action)

    def score(self, seat: i64) -> i64:
        return self.cubes[seat]

    def result(self) -> Outcome:
        seats = range(self.setup.players)
        standings = [[self.cubes[seat], self.trade[seat], self.gold(seat)] for seat in seats]
        won = self.cubes[self.turn] == self.setup.cubes
        return ranked(standings, LAST_CUBE if won else ROUND_LIMIT)

    def deal_secrets(self, viewer: i64, rng: Random) -> None:
        secrets.deal_influence(self, viewer, rng)
        secrets.deal_peek(self, viewer, rng)

    def text_for(self, action: i64, viewer: i64) -> str:
        if self.stage == stages.DRAW and viewer != cards.next_to_settle(self):
            return "draw a card"
        if self.stage == stages.PEEK and viewer != self.founder:
            return "peek at a piece"
        return self.action_text(action)

    # Small facts that many rules ask for

    def held(self, pile: i64, good: i64) -> i64:
        return self.cards[pile * GOODS + good]

    def gold(self, pile: i64) -> i64:
        return self.cards[pile * GOODS + GOLD]

    def influence(self, pile: i64) -> i64:
        return self.held(pile, RED) + self.held(pile, BLUE) + self.held(pile, GREEN)

    def building_of(self, tile: i64) -> Building:
        return self.setup.buildings[kind_of(tile)]

    def is_empty(self, square: i64) -> bool:
        return self.tiles[square] == NONE and self.permit_on[square] == NONE

    def permit_square(self, seat: i64, value: i64) -> i64:
        return self.permits[seat * self.setup.permits + value]

    def supply_slot(self, building: Building, seat: i64) -> i64:
        return building.kind * self.setup.players + seat * i64(building.supply != SHARED)

    def in_supply(self, building: Building, seat: i64) -> i64:
        return self.supply[self.supply_slot(building, seat)]

    def add_cubes(self, seat: i64, count: i64) -> i64:
        """Place cubes as far as the seat has any, and say how many that was."""
        left = self.setup.cubes - self.cubes[seat]
        placed = count if count < left else left
        self.cubes[seat] += placed
        return placed
