"""The order of play: each phase goes clockwise from the holder of the turn token.

A phase's `begin` plays what is forced, and says whether somebody must now act. Each function for
an action says, if it may be so, whether the seat's turn of the phase is finished.
"""

from pentapolis.core.state import CHANCE, OVER
from pentapolis.games.rebuild import phases
from pentapolis.games.rebuild.board import CAMP, SURVIVOR
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.rules import abilities, barter, building, powers, threats
from pentapolis.kit import heaps, seats, sets
from pentapolis.kit.sets import NONE


def set_up(city: City) -> None:
    setup = city.setup
    city.round = 1
    city.supply = setup.supply
    city.contenders = sets.below(setup.players)
    for seat in range(setup.players):
        city.convert(seat, 0, heaps.of(SURVIVOR, setup.starting_survivors))


def begin_round(city: City) -> None:
    city.phase = phases.MOVEMENT
    city.turn = city.player = city.token_holder
    if city.listening:
        city.tell("round", city.turn, "round-begins", round=city.round)
    abilities.fire(city, abilities.ROUND_BEGINS, NONE)


def begin_powers(city: City) -> None:
    city.phase = phases.POWER
    if not _begin_turn(city):
        next_turn(city)


def next_turn(city: City) -> None:
    city.step = phases.START
    while True:
        city.turn = seats.after(city.turn, 1, city.setup.players)
        if city.turn == city.token_holder:
            if city.phase == phases.RESOLUTION:
                _end_round(city)
                return
            city.phase += 1
        if _begin_turn(city):
            return


def _begin_turn(city: City) -> bool:
    phase = city.phase
    city.player = CHANCE if phase == phases.ROLL else city.turn
    if phase <= phases.ROLL or abilities.is_decided(city):
        return True
    if city.zone_of[city.turn] == CAMP:
        return False
    if phase == phases.POWER:
        return powers.begin(city)
    if phase == phases.THREATS:
        return threats.begin(city)
    return barter.begin(city) if phase == phases.BARTER else building.begin(city)


def _end_round(city: City) -> None:
    abilities.fire(city, abilities.ROUND_ENDS, NONE)
    threats.spoil(city)
    city.used = 0
    if city.round == city.setup.round_limit or abilities.is_decided(city):
        city.player = OVER
    else:
        city.round += 1
        city.token_holder = seats.after(city.token_holder, 1, city.setup.players)
        begin_round(city)
