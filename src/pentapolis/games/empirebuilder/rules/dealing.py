"""Dealing missions, and imagining the hands that a player cannot see."""

from __future__ import annotations

from typing import TYPE_CHECKING

from librt.random import Random
from mypy_extensions import i64

from pentapolis.games.empirebuilder.rules.cards import PRIVATE_DECKS, PUBLIC_DECKS
from pentapolis.games.empirebuilder.rules.hexes import bit, count_bits, lowest_bit
from pentapolis.games.empirebuilder.rules.phases import DEALING, ROUND_ZERO
from pentapolis.games.empirebuilder.rules.setup import NONE

if TYPE_CHECKING:
    from pentapolis.games.empirebuilder.rules.state import EmpireState


def undealt(state: EmpireState) -> i64:
    """The private missions that nobody has had. After set-up they are the draw pile."""
    missions = state.setup.private_missions
    for empire in state.empires:
        missions &= ~(empire.hand | empire.face_up | empire.finished)
    return missions


def pile_size(state: EmpireState) -> i64:
    """Counted from public facts alone."""
    cards = count_bits(state.setup.private_missions)
    for empire in state.empires:
        cards -= empire.hand_size + count_bits(empire.face_up | empire.finished)
    return cards


def receiver(state: EmpireState) -> i64:
    """The seat that gets the next mission, or `NONE` if it is a public one."""
    return NONE if count_bits(state.public) < PUBLIC_DECKS else state.seat


def dealable(state: EmpireState) -> i64:
    """Set-up deals one of each public deck, then to each seat one of each private deck."""
    if state.phase != DEALING:
        return undealt(state)
    if receiver(state) == NONE:
        return state.setup.decks[count_bits(state.public)]
    return undealt(state) & state.setup.decks[PUBLIC_DECKS + state.acting().hand_size]


def deal_at_set_up(state: EmpireState, mission: i64) -> None:
    if receiver(state) == NONE:
        state.public |= bit(mission)
        if state.listening:
            name = state.setup.missions[mission].name
            state.tell("public mission", NONE, "{card} is a public mission", card=name)
        return
    give_mission(state, mission)
    if state.acting().hand_size == PRIVATE_DECKS:
        state.seat = state.after(state.seat)
        if state.seat == 0:
            state.phase = ROUND_ZERO


def give_mission(state: EmpireState, mission: i64) -> None:
    empire = state.acting()
    empire.hand |= bit(mission)
    empire.hand_size += 1
    if state.listening:
        state.tell(
            "draw",
            state.seat,
            "{who} draws the mission {card}",
            cover="{who} draws a mission",
            card=state.setup.missions[mission].name,
        )


def redeal_hands(state: EmpireState, viewer: i64, rng: Random) -> None:
    """Each rival holds a mission of every deck that they have shown none of; the rest are draws."""
    setup = state.setup
    for seat in range(setup.players):
        if seat != viewer:
            state.empires[seat].hand = 0
    unseen = undealt(state)
    for seat in range(setup.players):
        if seat != viewer:
            empire = state.empires[seat]
            decks = empire.hand_size if state.phase == DEALING else PRIVATE_DECKS
            for deck in range(PUBLIC_DECKS, PUBLIC_DECKS + decks):
                if not setup.decks[deck] & (empire.face_up | empire.finished):
                    empire.hand |= _any_of(unseen & setup.decks[deck], rng)
            unseen &= ~empire.hand
    for empire in state.empires:
        for _ in range(empire.hand_size - count_bits(empire.hand)):
            empire.hand |= _any_of(unseen, rng)
            unseen &= ~empire.hand


def _any_of(cards: i64, rng: Random) -> i64:
    if not cards:
        return 0
    for _ in range(rng.randrange(count_bits(cards))):
        cards &= cards - 1
    return bit(lowest_bit(cards))
