"""A turn: use an underling (A), pass and buy (B), or exchange an underling (C)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.games.empirebuilder.rules.abilities import begin, can_do
from pentapolis.games.empirebuilder.rules.cards import CUBES
from pentapolis.games.empirebuilder.rules.empire import Empire
from pentapolis.games.empirebuilder.rules.hexes import bit, lowest_bit
from pentapolis.games.empirebuilder.rules.phases import (
    ABILITY_DONE,
    BUYING,
    CALLING,
    COUNCIL,
    PURCHASE_DONE,
    TURN_DONE,
    WELCOMING,
)
from pentapolis.games.empirebuilder.rules.setup import NONE, Setup

if TYPE_CHECKING:
    from pentapolis.games.empirebuilder.rules.state import EmpireState


def can_use_any(state: EmpireState, underlings: i64) -> bool:
    setup = state.setup
    while underlings:
        underling = setup.underlings[lowest_bit(underlings)]
        underlings &= underlings - 1
        for option in range(underling.first_option, underling.end_option):
            if can_do(state, setup.openings[option]):
                return True
    return False


def use(state: EmpireState, option: i64) -> None:
    underling = state.setup.option_owners[option]
    if state.phase == WELCOMING:
        state.hired = NONE
    else:
        state.acting().used |= bit(underling)
    if state.listening:
        name = state.setup.underlings[underling].name
        state.tell("use", state.seat, "{who} uses the {card}", card=name)
    begin(state, state.setup.openings[option], False)


def after_ability(state: EmpireState) -> None:
    """An on-buy effect is followed by the newcomer's up ability, if that can be used."""
    if state.hired != NONE and can_use_any(state, bit(state.hired)):
        state.phase = WELCOMING
    else:
        state.phase = PURCHASE_DONE if state.acting().passed else TURN_DONE


def coins_of(setup: Setup, underlings: i64) -> i64:
    coins: i64 = 0
    while underlings:
        coins += setup.underlings[lowest_bit(underlings)].coins
        underlings &= underlings - 1
    return coins


def pass_round(state: EmpireState) -> None:
    empire = state.acting()
    empire.passed = True
    state.coins = coins_of(state.setup, empire.unused())
    if state.listening:
        phrase = (
            "{who} passes with 1 coin" if state.coins == 1 else "{who} passes with {coins} coins"
        )
        state.tell("pass", state.seat, phrase, coins=state.coins)
    state.phase = BUYING if affordable_cubes(state) or affordable(state) else PURCHASE_DONE


def affordable(state: EmpireState) -> i64:
    """The underlings in either row that the coins would buy."""
    found: i64 = 0
    market = state.top_row | state.bottom_row
    while market:
        index = lowest_bit(market)
        market &= market - 1
        if state.setup.underlings[index].price <= state.coins:
            found |= bit(index)
    return found


def affordable_cubes(state: EmpireState) -> i64:
    found: i64 = 0
    for cube in range(i64(3)):
        if state.setup.cube_prices[cube] <= state.coins:
            found |= bit(cube)
    return found


def buy_cube(state: EmpireState, cube: i64) -> None:
    state.acting().gain_one(cube)
    if state.listening:
        state.tell("buy", state.seat, "{who} buys {cubes}", cubes=f"1 {CUBES[cube]}")
    state.phase = PURCHASE_DONE


def hire(state: EmpireState, index: i64) -> None:
    underling = state.setup.underlings[index]
    state.acting().underlings |= bit(index)
    state.top_row &= ~bit(index)
    state.bottom_row &= ~bit(index)
    state.coins = 0
    state.hired = index
    if state.listening:
        state.tell("hire", state.seat, "{who} hires the {card}", card=underling.name)
    if underling.on_buy:
        begin(state, underling.on_buy[0], True)
    else:
        state.phase = ABILITY_DONE


def after_purchase(state: EmpireState) -> None:
    """The player chooses next round's council by exchanges, which can reach any five."""
    empire = state.acting()
    state.coins = 0
    state.hired = NONE
    empire.exchanged = 0
    has_choice = empire.inactive() != 0 and state.round < state.setup.last_round
    state.phase = COUNCIL if has_choice else TURN_DONE


def benchable(empire: Empire) -> i64:
    """Active underlings that may be exchanged: after passing, the used ones too."""
    if not callable_up(empire):
        return 0
    return (empire.active if empire.passed else empire.unused()) & ~empire.exchanged


def callable_up(empire: Empire) -> i64:
    return empire.inactive() & ~empire.exchanged


def bench(state: EmpireState, underling: i64) -> None:
    empire = state.acting()
    empire.active &= ~bit(underling)
    empire.used &= ~bit(underling)
    empire.exchanged |= bit(underling)
    if state.listening:
        name = state.setup.underlings[underling].name
        state.tell("bench", state.seat, "{who} sends the {card} to the bench", card=name)
    state.phase = CALLING


def call(state: EmpireState, underling: i64) -> None:
    empire = state.acting()
    empire.active |= bit(underling)
    empire.exchanged |= bit(underling)
    if state.listening:
        name = state.setup.underlings[underling].name
        state.tell("call", state.seat, "{who} calls the {card} to the council", card=name)
    state.phase = COUNCIL if empire.passed and benchable(empire) else TURN_DONE
