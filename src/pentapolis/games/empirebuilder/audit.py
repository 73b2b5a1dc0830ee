"""What must hold in every state, for tests."""

from collections.abc import Iterator

from pentapolis.games.empirebuilder.rules.cards import PUBLIC_DECKS
from pentapolis.games.empirebuilder.rules.hexes import bits_of, listed, some, without
from pentapolis.games.empirebuilder.rules.phases import CALLING, DEALING
from pentapolis.games.empirebuilder.rules.state import EmpireState


def faults(state: EmpireState) -> Iterator[str]:
    setup, empires = state.setup, state.empires
    built = sorted(place for empire in empires for place in listed(empire.buildings))
    if built != listed(state.occupied) or some(without(state.occupied, setup.board.land)):
        yield "buildings do not stand one to a hex of land"
    piles = [state.public, *(p for e in empires for p in (e.hand, e.face_up, e.finished))]
    if _overlap(piles):
        yield "a mission is in two places"
    piles = [state.top_row, state.bottom_row, *(e.underlings & ~setup.basics for e in empires)]
    if _overlap(piles) or any(pile & ~(state.offered | setup.builders) for pile in piles):
        yield "an underling is in two places"
    for seat, empire in enumerate(empires):
        yield from (f"seat {seat} {fault}" for fault in _empire_faults(state, seat))
        if min(empire.wood, empire.stone, empire.gold) < 0:
            yield f"seat {seat} owes cubes"


def _empire_faults(state: EmpireState, seat: int) -> Iterator[str]:
    setup, empire = state.setup, state.empires[seat]
    if some(without(empire.cities, empire.buildings)):
        yield "has a city that is no building"
    if empire.reach != setup.board.beside(empire.buildings):
        yield "has a stale reach"
    if empire.hand_size != len(bits_of(empire.hand)):
        yield "has a hand of the wrong size"
    had = empire.hand | empire.face_up | empire.finished
    if state.phase != DEALING and not all(had & deck for deck in list(setup.decks)[PUBLIC_DECKS:]):
        yield "lacks a mission of some deck"
    council = setup.council - (state.phase == CALLING and seat == state.seat)
    if state.round and len(bits_of(empire.active)) != council:
        yield "has a council of the wrong size"
    if empire.active & ~empire.underlings or empire.used & ~empire.active:
        yield "uses an underling that is not on the council"


def _overlap(piles: list[int]) -> bool:
    cards = [card for pile in piles for card in bits_of(pile)]
    return len(cards) != len(set(cards))
