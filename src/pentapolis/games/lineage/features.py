"""The position as numbers, from one seat's side."""

from mypy_extensions import i64

from pentapolis.core.features import Features
from pentapolis.games.lineage.rules import steps
from pentapolis.games.lineage.rules.board import CELLS, FARTHEST, NONE, Cells, has
from pentapolis.games.lineage.rules.family import Family
from pentapolis.games.lineage.rules.piles import count
from pentapolis.games.lineage.rules.state import LineageState


def observe(state: LineageState, seat: i64, out: Features) -> None:
    _turn(state, seat, out)
    _land(state, out)
    _family(state, state.family(seat), "your", out)
    _family(state, state.family(1 - seat), "rival", out)


def _cells(cells: Cells, out: Features) -> None:
    for cell in range(i64(CELLS)):
        out.flag(has(cells, cell))


def _pile(state: LineageState, pile: i64, most: i64, out: Features) -> None:
    for kind in range(state.setup.kinds):
        out.amount(count(pile, kind), most)


def _turn(state: LineageState, seat: i64, out: Features) -> None:
    setup = state.setup
    out.block("step", "Which step the game is at.")
    out.one_hot(state.step, steps.OUT_OF_TIME + 1)
    out.block("turn", "Whether you have the turn, begin each round, and collected last.")
    out.flag(state.turn == seat)
    out.flag(state.opener == seat)
    out.flag(state.last_collector == seat)
    out.block("round", "The round of this age, out of its limit.")
    in_future = steps.age_of(state.step) == steps.FUTURE
    out.amount(state.age_round, setup.future_rounds if in_future else setup.present_rounds)
    out.block("allowance", "The moves, expansions or cells of flight left, out of 18.")
    out.amount(state.allowance, FARTHEST)
    out.block("focus", "The cell of the drone that is flying, or of the expansion being built.")
    if state.step == steps.STACKING:
        out.one_hot(state.chosen, CELLS)
    else:
        out.one_hot(NONE if state.drone == NONE else state.flying_from(), CELLS)
    out.block("waiting drones", "The cells of the drones that have yet to fly this turn.")
    for cell in range(i64(CELLS)):
        out.amount(_drones_on(state.mine, cell, state.drone + 1), 4)


def _land(state: LineageState, out: Features) -> None:
    setup = state.setup
    out.block("past", "For each square, its kind of resource.")
    for kind in state.past:
        out.one_hot(kind, setup.kinds)
    out.block("tokens", "The cells with a token still to collect.")
    _cells(state.tokens, out)
    out.block("stacks", "For each cell, its tokens of each kind, out of the tallest stack.")
    tallest = max(setup.expansion_tokens, setup.time_stack_tokens)
    for pile in state.stacks:
        _pile(state, pile, tallest, out)
    out.block("ruins", "The cells that are ruins.")
    _cells(state.ruins, out)


def _family(state: LineageState, family: Family, whose: str, out: Features) -> None:
    setup = state.setup
    out.block(whose + " home", "The cells of the village, settlement or city.")
    _cells(family.home, out)
    out.block(whose + " walker", "The walker's cell, and the moves that it owes, out of 20.")
    out.one_hot(family.walker, CELLS)
    out.amount(family.owed, 20)
    out.block(whose + " goods", "The haul and the stockpile by kind, out of all that there can be.")
    _pile(state, family.haul, 8, out)
    _pile(state, family.stockpile, 8 * setup.multiplier + 2 * setup.added_tokens, out)
    out.block(whose + " expansions", "Their cells, and the progress towards the next drone.")
    _cells(family.expansions, out)
    out.amount(family.built % setup.expansions_per_drone, setup.expansions_per_drone)
    out.block(whose + " drones", "Those on each cell, out of 4, and whether they must recharge.")
    for cell in range(i64(CELLS)):
        out.amount(_drones_on(family, cell, 0), 4)
    out.flag(family.guarded_last_turn)
    out.block(whose + " time travel", "The time stacks' cells, and the kinds already changed.")
    _cells(family.time_stacks, out)
    _pile(state, family.added + family.removed, 1, out)


def _drones_on(family: Family, cell: i64, oldest: i64) -> i64:
    drones: i64 = 0
    for drone in range(oldest, len(family.drones)):
        if family.drones[drone] == cell:
            drones += 1
    return drones
