"""Every event, in words. The rules call these only while somebody listens."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from pentapolis.core.wording import counted
from pentapolis.games.lineage.rules.board import around, both, has, size
from pentapolis.games.lineage.rules.piles import height
from pentapolis.games.lineage.texts import CELL_NAMES, SQUARE_NAMES, pile_words

if TYPE_CHECKING:
    from pentapolis.games.lineage.rules.state import LineageState


def _tell(state: LineageState, kind: str, phrase: str, **facts: Any) -> None:
    state.tell(kind, state.turn, phrase, **facts)


def _resource(state: LineageState, square: int) -> dict[str, str]:
    return {"card": state.setup.names[state.past[square]], "place": SQUARE_NAMES[square]}


# The Past and the Present


def sown(state: LineageState, square: int) -> None:
    _tell(state, "resource", "{who} rolls {card} onto square {place}", **_resource(state, square))


def settled(state: LineageState) -> None:
    place = SQUARE_NAMES[state.mine.village]
    _tell(state, "village", "{who} founds a village on square {place}", place=place)


def present_begun(state: LineageState) -> None:
    phrase = "The Present begins: the resources have flourished into {tokens} tokens"
    state.tell("age", -1, phrase, tokens=size(state.tokens))


def started(state: LineageState) -> None:
    _tell(state, "start", "{who} sets out from {place}", place=CELL_NAMES[state.mine.walker])


def rolled_to_walk(state: LineageState, pips: int) -> None:
    _tell(state, "roll", "{who} rolls {moves}", moves=counted(pips, "move"), dice=[pips])


def walked(state: LineageState, steps: int) -> None:
    place = CELL_NAMES[state.mine.walker]
    _tell(
        state, "walk", "{who} walks {steps} to {place}", steps=counted(steps, "step"), place=place
    )


def stopped_walking(state: LineageState) -> None:
    _tell(state, "stop", "{who} stops with {moves} unused", moves=counted(state.allowance, "move"))


def extracted(state: LineageState) -> None:
    cell, owed = state.mine.walker, state.mine.owed
    facts = {"card": state.setup.names[state.kind_at(cell)], "place": CELL_NAMES[cell]}
    if owed:
        phrase = "{who} works on the {card} at {place}, with {moves} still to pay"
        _tell(state, "extract", phrase, moves=counted(owed, "move"), **facts)
    else:
        _tell(state, "collect", "{who} collects {card} at {place}", **facts)


# Building


def future_begun(state: LineageState) -> None:
    if lost := size(state.tokens):
        phrase = "The Present runs out, with {tokens} lost"
        state.tell("age", -1, phrase, tokens=counted(lost, "token"))
    _tell(state, "age", "The Future begins, and {who} goes first")
    for seat in range(2):
        family = state.family(seat)
        phrase = "{who}’s haul of {haul} becomes a stockpile of {tokens}"
        haul, tokens = height(family.haul), height(family.stockpile)
        state.tell("stockpile", seat, phrase, haul=haul, tokens=tokens)


def idled(state: LineageState) -> None:
    _tell(state, "pass", "{who} cannot build and has no drone")


def rolled_to_build(state: LineageState, pips: int) -> None:
    _tell(state, "roll", "{who} may build {builds}", builds=counted(pips, "expansion"), dice=[pips])


def built(state: LineageState, cell: int) -> None:
    _tell(
        state,
        "build",
        "{who} builds on {place} with {tokens}",
        place=CELL_NAMES[cell],
        tokens=pile_words(state.setup, state.stacks[cell]),
        points=height(state.stacks[cell]),
        source="built",
    )


def stopped_building(state: LineageState) -> None:
    _tell(state, "stop", "{who} stops building")


def launched(state: LineageState, cell: int) -> None:
    phrase = "{who} has built {built} expansions, and launches a drone at {place}"
    _tell(state, "launch", phrase, built=state.mine.built, place=CELL_NAMES[cell])


# Drones


def must_recharge(state: LineageState) -> None:
    _tell(state, "recharge", "{who}’s drones must recharge, and cannot guard this turn")


def rolled_to_fly(state: LineageState, pips: int) -> None:
    phrase = "{who}’s drone {drone} may fly {cells}"
    cells = counted(state.allowance, "cell")
    _tell(state, "roll", phrase, drone=state.drone + 1, cells=cells, dice=[pips])


def flew(state: LineageState, cell: int) -> None:
    theirs = state.theirs
    stays = cell == state.flying_from()
    phrase = "{who}’s drone {drone} " + ("stays on {place}" if stays else "flies to {place}")
    if has(both(theirs.expansions, around(theirs.drone_cells())), cell):
        phrase += ", which is guarded"
    _tell(state, "fly", phrase, drone=state.drone + 1, place=CELL_NAMES[cell])


def guarded(state: LineageState) -> None:
    shielded = size(both(state.mine.expansions, around(state.mine.drone_cells())))
    _tell(state, "guard", "{who} guards {shielded}", shielded=counted(shielded, "expansion"))


def attacked(state: LineageState, cell: int, pips: int) -> None:
    result = "hits" if pips >= state.setup.steal_roll else "misses"
    phrase = "{who} attacks {place}, rolls {pips} and " + result
    _tell(state, "attack", phrase, place=CELL_NAMES[cell], pips=pips, dice=[pips])


def plundered(state: LineageState, cell: int, loot: int) -> None:
    phrase = "{who} loses {tokens} to {rival} at {place}"
    if not state.stacks[cell]:
        phrase += ", which is left a ruin"
    _tell_loss(state, "raid", phrase, cell, loot, "raided")


def fell(state: LineageState, cell: int) -> None:
    phrase = "{who}’s expansion on {place} is cut off and falls: {rival} takes {tokens}"
    _tell_loss(state, "fall", phrase, cell, state.stacks[cell], "cut off")


def _tell_loss(
    state: LineageState, kind: str, phrase: str, cell: int, loot: int, source: str
) -> None:
    state.tell(
        kind,
        1 - state.turn,
        phrase,
        rival=state.turn,
        place=CELL_NAMES[cell],
        tokens=pile_words(state.setup, loot),
        points=-height(loot),
        source=source,
    )


# Time travel and the end


def time_stack_placed(state: LineageState, cell: int) -> None:
    phrase = "{who} raises a time stack of {tokens} on {place}"
    tokens = pile_words(state.setup, state.stacks[cell])
    _tell(state, "time stack", phrase, tokens=tokens, place=CELL_NAMES[cell])


def time_stacks_returned(state: LineageState) -> None:
    tokens = pile_words(state.setup, state.pile_on(state.mine.time_stacks))
    _tell(state, "return", "{who} takes back time stacks of {tokens}", tokens=tokens)


def added(state: LineageState, square: int) -> None:
    phrase = "{who} travels back, adds {card} to square {place} and gains {tokens}"
    tokens = counted(state.setup.added_tokens, "token")
    _tell(state, "add", phrase, tokens=tokens, **_resource(state, square))


def removed(state: LineageState, square: int, lost: int) -> None:
    phrase = "{who} travels back and removes the {card} on square {place}: {rival} loses {tokens}"
    tokens = counted(lost, "token")
    _tell(state, "remove", phrase, rival=1 - state.turn, tokens=tokens, **_resource(state, square))


def landed(state: LineageState, cell: int) -> None:
    phrase = "{who} lands in {rival}’s city and wins"
    _tell(state, "landing", phrase, rival=1 - state.turn, place=CELL_NAMES[cell])


def ran_out_of_time(state: LineageState) -> None:
    phrase = "The Future ends after {rounds} with no landing"
    state.tell("end", -1, phrase, rounds=counted(state.age_round, "round"))
