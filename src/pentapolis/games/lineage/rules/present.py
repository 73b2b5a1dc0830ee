"""The Present: each player walks the land, and extracts the tokens on it."""

from mypy_extensions import i64

from pentapolis.games.lineage import phases
from pentapolis.games.lineage.board import CELL_NAMES, around, cells_of, one_step, square_of
from pentapolis.games.lineage.position import Land
from pentapolis.games.lineage.rules import future
from pentapolis.kit import cells, piles
from pentapolis.kit.cells import Cells
from pentapolis.kit.sets import NONE


def begin(land: Land, tokens: Cells) -> None:
    """The player who placed the second village goes on to move first."""
    land.tokens = tokens
    land.begin_age(land.turn)
    land.tell("age", NONE, "present-begins", tokens=cells.size(tokens))
    if land.setup.rules > 1:
        for seat in range(i64(2)):
            _bring_in(land, seat)
    land.ask(phases.STARTING)


def _bring_in(land: Land, seat: i64) -> None:
    """A settlement begins with one token from each resource that is adjacent to it."""
    family = land.families[seat]
    near = cells.both(land.tokens, around(family.settlement))
    while cells.some(near):
        token = cells.first(near)
        near = cells.without(near, cells_of(square_of(token)))
        land.tokens = cells.dropping(land.tokens, token)
        family.haul += piles.one(land.kind_at(token))
        if land.listening:
            card = land.setup.names[land.kind_at(token)]
            land.tell("collect", seat, "collects", card=card, place=CELL_NAMES[token], moves=0)


def start(land: Land, cell: i64) -> None:
    land.mine.walker = cell
    land.tell("start", land.turn, "sets-out", place=CELL_NAMES[cell])
    land.give_turn(1 - land.turn)
    if land.mine.walker == NONE:
        land.ask(phases.STARTING)
    else:
        land.roll_for(phases.ROLLING_TO_WALK)


def obstacles(land: Land) -> Cells:
    settlement, walker = land.theirs.settlement, land.theirs.walker
    return settlement if walker == NONE else cells.adding(settlement, walker)


def in_reach(land: Land) -> Cells:
    """The other cells that the moves left reach, going round the obstacles."""
    barred, here = obstacles(land), land.mine.walker
    reached = cells.only(here)
    for _ in range(land.allowance):
        reached = cells.without(one_step(reached), barred)
    return cells.dropping(reached, here)


def steps_to(land: Land, cell: i64) -> i64:
    """The length of the shortest way to a cell, or NONE if there is no way."""
    barred, reached = obstacles(land), cells.only(land.mine.walker)
    steps: i64 = 0
    while not cells.has(reached, cell):
        further = cells.without(one_step(reached), barred)
        if cells.within(further, reached):
            return NONE
        reached = further
        steps += 1
    return steps


def extraction(land: Land, token: i64) -> i64:
    """The moves that the token on this cell costs, once a walker is on it."""
    return land.setup.extraction[land.kind_at(token)]


def roll_moves(land: Land, pips: i64) -> None:
    land.pips = land.allowance = pips
    if land.listening:
        land.tell("roll", land.turn, "rolls-to-walk", moves=pips, dice=[pips])
    if land.mine.owed > 0:
        _extract(land)
    _carry_on(land)


def walk(land: Land, cell: i64) -> None:
    """Only the cell landed on is extracted, never one that is passed over."""
    steps = steps_to(land, cell)
    land.allowance -= steps
    land.mine.walker = cell
    if land.listening:
        land.tell("walk", land.turn, "walks", steps=steps, place=CELL_NAMES[cell])
    if cells.has(land.tokens, cell):
        land.mine.owed = extraction(land, cell)
        _extract(land)
    _carry_on(land)


def stop(land: Land) -> None:
    if land.listening:
        land.tell("stop", land.turn, "stops-walking", moves=land.allowance)
    _end_turn(land)


def _extract(land: Land) -> None:
    """Pay what can be paid. The rest comes out of the next rolls."""
    mine = land.mine
    kind, paid = land.kind_at(mine.walker), min(mine.owed, land.allowance)
    mine.owed -= paid
    land.allowance -= paid
    if mine.owed == 0:
        land.tokens = cells.dropping(land.tokens, mine.walker)
        mine.haul += piles.one(kind)
        land.last_collector = land.turn
    if land.listening:
        event, message = ("extract", "works") if mine.owed else ("collect", "collects")
        card, place = land.setup.names[kind], CELL_NAMES[mine.walker]
        land.tell(event, land.turn, message, card=card, place=place, moves=mine.owed)


def _carry_on(land: Land) -> None:
    if not cells.some(land.tokens):
        future.begin(land)
    elif land.allowance == 0:
        _end_turn(land)
    else:
        land.ask(phases.WALKING)


def _end_turn(land: Land) -> None:
    if land.pass_turn(land.setup.present_rounds):
        land.roll_for(phases.ROLLING_TO_WALK)
    else:
        future.begin(land)
