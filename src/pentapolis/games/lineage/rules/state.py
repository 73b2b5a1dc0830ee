"""The position. Nothing in it is secret."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from pentapolis.core.actions import Actions
from pentapolis.core.outcome import ROUND_LIMIT, Outcome, ranked
from pentapolis.core.state import CHANCE, OVER, State
from pentapolis.games.lineage.rules import choices
from pentapolis.games.lineage.rules.board import (
    CELLS,
    NONE,
    SQUARES,
    Cells,
    but_first,
    first,
    is_empty,
    nowhere,
    square_of,
)
from pentapolis.games.lineage.rules.family import Family
from pentapolis.games.lineage.rules.piles import height
from pentapolis.games.lineage.rules.setup import Setup
from pentapolis.games.lineage.rules.steps import (
    LANDED,
    ROLLING_TO_FLY,
    ROLLING_TO_WALK,
    SOWING,
    STEALING,
)

if TYPE_CHECKING:
    from pentapolis.core.game import Game

LANDING: Final = "landing"


@final
@mypyc_attr(serializable=True)
class LineageState(State):
    def __init__(self, game: Game, setup: Setup) -> None:
        super().__init__(game, CHANCE)
        self.setup = setup
        self.round = 1
        self.age_round: i64 = 1
        self.opener: i64 = 0
        """The seat that begins each round of this age."""
        self.turn: i64 = 0
        """The seat whose turn it is, while its dice roll too. `mine` is its family."""
        self.mine = Family()
        self.theirs = Family()

        self.step: i64 = SOWING
        self.pips: i64 = 0
        """The last roll to walk, build or fly."""
        self.allowance: i64 = 0
        """What is left of it: moves, expansions or cells of flight."""
        self.drone: i64 = NONE
        """Which of the player's drones is flying or attacking."""
        self.chosen: i64 = NONE
        """The cell that awaits its stack, or the kind that awaits its square in the Past."""
        self.attacked: i64 = NONE
        self.attack_pips: i64 = 0
        """The last attack's cell and roll, which stay on show until play has moved on."""

        self.past = vec[i64]([NONE] * SQUARES)
        """The kind of resource on each square."""
        self.tokens: Cells = nowhere()
        self.last_collector: i64 = NONE
        self.stacks = vec[i64]([0] * CELLS)
        """The pile on each cell: an expansion or a time stack."""
        self.ruins: Cells = nowhere()
        self.erased: i64 = 0
        """The tokens that changes to the Past have taken out of the game."""

    def copy(self) -> LineageState:
        twin = LineageState.__new__(LineageState)
        twin.copy_base(self)
        twin.setup = self.setup
        twin.age_round = self.age_round
        twin.opener = self.opener
        twin.turn = self.turn
        twin.mine = self.mine.copy()
        twin.theirs = self.theirs.copy()
        twin.step = self.step
        twin.pips = self.pips
        twin.allowance = self.allowance
        twin.drone = self.drone
        twin.chosen = self.chosen
        twin.attacked = self.attacked
        twin.attack_pips = self.attack_pips
        twin.past = self.past[:]
        twin.tokens = self.tokens
        twin.last_collector = self.last_collector
        twin.stacks = self.stacks[:]
        twin.ruins = self.ruins
        twin.erased = self.erased
        return twin

    def legal(self) -> Actions:
        """The two dice that are rolled most never change, so every game shares their lists."""
        if self.step == ROLLING_TO_FLY:
            return self.setup.flight_rolls
        return self.setup.walk_rolls if self.step == ROLLING_TO_WALK else super().legal()

    def list_actions(self, out: Actions) -> None:
        choices.list_actions(self, out)

    def perform(self, action: i64) -> None:
        if self.player >= 0 and self.step != STEALING:
            self.attacked = NONE
            self.attack_pips = 0
        while action != NONE:
            choices.carry_out(self, action)
            action = choices.forced_action(self) if self.player >= 0 else i64(NONE)

    def score(self, seat: i64) -> i64:
        """The tokens in the seat's expansions, which decide a game that nobody lands."""
        return height(self.pile_on(self.family(seat).expansions))

    def reserve(self, seat: i64) -> i64:
        """The tie-break: the stockpile, with the time stacks."""
        family = self.family(seat)
        return height(family.stockpile + self.pile_on(family.time_stacks))

    def result(self) -> Outcome:
        if self.step == LANDED:
            return Outcome((self.turn,), (self.score(0), self.score(1)), LANDING)
        standings: list[list[int]] = [[self.score(seat), self.reserve(seat)] for seat in range(2)]
        return ranked(standings, ROUND_LIMIT)

    def family(self, seat: i64) -> Family:
        return self.mine if seat == self.turn else self.theirs

    def kind_at(self, cell: i64) -> i64:
        return self.past[square_of(cell)]

    def pile_on(self, cells: Cells) -> i64:
        pile: i64 = 0
        while not is_empty(cells):
            pile += self.stacks[first(cells)]
            cells = but_first(cells)
        return pile

    def flying_from(self) -> i64:
        """The cell of the drone whose move it is."""
        return self.mine.drones[self.drone]

    # Whose move it is

    def ask(self, step: i64) -> None:
        self.step = step
        self.player = self.turn

    def roll_for(self, step: i64) -> None:
        self.step = step
        self.player = CHANCE

    def finish(self, step: i64) -> None:
        self.step = step
        self.player = OVER

    def give_turn(self, seat: i64) -> None:
        self.allowance = 0
        if seat != self.turn:
            self.turn = seat
            self.mine, self.theirs = self.theirs, self.mine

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
