"""The position as numbers, from one seat's side."""

from mypy_extensions import i64

from pentapolis.core.features import Features
from pentapolis.games.lineage import phases
from pentapolis.games.lineage.board import CELLS, FARTHEST
from pentapolis.games.lineage.position import Family, Land
from pentapolis.games.lineage.rules.time_travel import changed
from pentapolis.games.lineage.setup import TOKENS_OF_A_KIND
from pentapolis.kit import cells, piles, sets
from pentapolis.kit.cells import Cells
from pentapolis.kit.sets import NONE


def observe(land: Land, seat: i64, out: Features) -> None:
    _turn(land, seat, out)
    _land(land, out)
    _family(land, land.families[seat], "your", out)
    _family(land, land.families[1 - seat], "rival", out)


def _cells(area: Cells, out: Features) -> None:
    for cell in range(i64(CELLS)):
        out.flag(cells.has(area, cell))


def _pile(land: Land, pile: i64, most: i64, out: Features) -> None:
    for kind in range(land.setup.kinds):
        out.amount(piles.count(pile, kind), most)


def _turn(land: Land, seat: i64, out: Features) -> None:
    setup = land.setup
    out.block("step", "Which step the game is at.")
    out.one_hot(land.phase, len(phases.NAMES))
    out.block("turn", "Whether you have the turn, begin each round, and collected last.")
    out.flag(land.turn == seat)
    out.flag(land.opener == seat)
    out.flag(land.last_collector == seat)
    out.block("round", "The round of this age, out of its limit.")
    in_future = land.age == phases.FUTURE
    out.amount(land.age_round, setup.future_rounds if in_future else setup.present_rounds)
    out.block("allowance", "The moves, expansions or cells of flight left, out of 18.")
    out.amount(land.allowance, FARTHEST)
    out.block("focus", "The cell of the drone that is flying, or of the expansion being built.")
    if land.phase == phases.STACKING:
        out.one_hot(land.site, CELLS)
    else:
        out.one_hot(NONE if land.drone == NONE else land.flying_from(), CELLS)
    out.block("waiting drones", "The cells of the drones that have yet to fly this turn.")
    for cell in range(i64(CELLS)):
        out.amount(_drones_on(land.mine, cell, land.drone + 1), 4)


def _land(land: Land, out: Features) -> None:
    setup = land.setup
    out.block("past", "For each square, its kind of resource.")
    for kind in land.past:
        out.one_hot(kind, setup.kinds)
    out.block("tokens", "The cells with a token still to collect.")
    _cells(land.tokens, out)
    out.block("stacks", "For each cell, its tokens of each kind, out of the tallest stack.")
    tallest = max(setup.expansion_tokens, setup.time_stack_tokens)
    for pile in land.stacks:
        _pile(land, pile, tallest, out)
    out.block("ruins", "The cells that are ruins.")
    _cells(land.ruins, out)


def _family(land: Land, family: Family, whose: str, out: Features) -> None:
    setup = land.setup
    out.block(whose + " home", "The cells of the village, settlement or city.")
    _cells(family.home, out)
    out.block(whose + " walker", "The walker's cell, and the moves that it owes, out of 20.")
    out.one_hot(family.walker, CELLS)
    out.amount(family.owed, 20)
    out.block(whose + " goods", "The haul and the stockpile by kind, out of all that there can be.")
    _pile(land, family.haul, TOKENS_OF_A_KIND, out)
    _pile(land, family.stockpile, setup.most_of_a_kind(), out)
    out.block(whose + " expansions", "Their cells, and the progress towards the next drone.")
    _cells(family.expansions, out)
    out.amount(family.built % setup.expansions_per_drone, setup.expansions_per_drone)
    out.block(whose + " drones", "Those on each cell, out of 4, and whether they must recharge.")
    for cell in range(i64(CELLS)):
        out.amount(_drones_on(family, cell, 0), 4)
    out.flag(family.guarded_last_turn)
    out.block(whose + " time travel", "The time stacks' cells, and the kinds already changed.")
    _cells(family.time_stacks, out)
    for kind in range(setup.kinds):
        out.flag(sets.has(changed(family), kind))


def _drones_on(family: Family, cell: i64, oldest: i64) -> i64:
    drones: i64 = 0
    for drone in range(oldest, len(family.drones)):
        if family.drones[drone] == cell:
            drones += 1
    return drones
