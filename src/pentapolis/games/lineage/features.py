"""The position as numbers, from one seat's side."""

from mypy_extensions import i64

from pentapolis.core.features import Features
from pentapolis.games.lineage import phases
from pentapolis.games.lineage.board import CELLS, FARTHEST
from pentapolis.games.lineage.position import Family, Land
from pentapolis.games.lineage.rules.time_travel import changed
from pentapolis.games.lineage.setup import BOOSTS, MOST_BOOST, TOKENS_OF_A_KIND
from pentapolis.kit import cells, piles
from pentapolis.kit.observing import cell_flags, flags
from pentapolis.kit.sets import NONE


def observe(land: Land, seat: i64, out: Features) -> None:
    _turn(land, seat, out)
    _land(land, out)
    _family(land, land.families[seat], "your", out)
    _family(land, land.families[1 - seat], "rival", out)
    if land.setup.designs:
        _designs(land, seat, out)


def _pile(land: Land, pile: i64, most: i64, out: Features) -> None:
    if pile == 0:
        out.skip(land.setup.kinds)
        return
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
    _drones(land.mine, land.drone + 1, out)


def _land(land: Land, out: Features) -> None:
    setup = land.setup
    out.block("past", "For each square, its kind of resource.")
    for kind in land.past:
        out.one_hot(kind, setup.kinds)
    out.block("tokens", "The cells with a token still to collect.")
    cell_flags(out, land.tokens, CELLS)
    out.block("stacks", "For each cell, its tokens of each kind, out of the tallest stack.")
    tallest = max(setup.expansion_tokens, setup.time_stack_tokens)
    for pile in land.stacks:
        _pile(land, pile, tallest, out)
    out.block("ruins", "The cells that are ruins.")
    cell_flags(out, land.ruins, CELLS)


def _family(land: Land, family: Family, whose: str, out: Features) -> None:
    setup = land.setup
    out.block_of(whose, "{} home", "The cells of the village, settlement or city.")
    cell_flags(out, land.home(family), CELLS)
    out.block_of(whose, "{} walker", "The walker's cell, and the moves that it owes, out of 20.")
    out.one_hot(family.walker, CELLS)
    out.amount(family.owed, 20)
    out.block_of(
        whose, "{} goods", "The haul and the stockpile by kind, out of all that there can be."
    )
    _pile(land, family.haul, TOKENS_OF_A_KIND, out)
    _pile(land, family.stockpile, setup.most_of_a_kind(), out)
    out.block_of(whose, "{} expansions", "Their cells, and the progress towards the next drone.")
    cell_flags(out, family.expansions, CELLS)
    out.amount(family.built % setup.expansions_per_drone, setup.expansions_per_drone)
    out.block_of(
        whose, "{} drones", "Those on each cell, out of 4, and whether they must recharge."
    )
    _drones(family, 0, out)
    out.flag(family.guarded_last_turn)
    out.block_of(whose, "{} time travel", "The time stacks' cells, and the kinds already changed.")
    cell_flags(out, family.time_stacks, CELLS)
    flags(out, changed(family), setup.kinds)


def _designs(land: Land, seat: i64, out: Features) -> None:
    out.block(
        "designs", "For you and then the rival: each design's cells, and the boosts from -18."
    )
    for other in range(i64(2)):
        owner = (seat + other) % 2
        pieces = land.special_pieces(owner)
        for design in range(i64(len(land.setup.designs))):
            copies = [land.cell_of(piece) for piece in pieces if land.designs[piece] == design]
            cell_flags(out, cells.gathered(copies), CELLS)
        for boost in range(i64(BOOSTS)):
            out.amount(MOST_BOOST + land.boost(owner, boost), 2 * MOST_BOOST)


def _drones(family: Family, oldest: i64, out: Features) -> None:
    area = cells.nowhere()
    for drone in range(oldest, len(family.drones)):
        if family.drones[drone] != NONE:
            area = cells.adding(area, family.drones[drone])
    written: i64 = 0
    while cells.some(area):
        cell, area = cells.first(area), cells.rest(area)
        out.skip(cell - written)
        out.amount(_drones_on(family, cell, oldest), 4)
        written = cell + 1
    out.skip(CELLS - written)


def _drones_on(family: Family, cell: i64, oldest: i64) -> i64:
    drones: i64 = 0
    for drone in range(oldest, len(family.drones)):
        if family.drones[drone] == cell:
            drones += 1
    return drones
