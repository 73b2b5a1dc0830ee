"""The order of play: roll, build, permit, special action."""

from typing import Final

from mypy_extensions import i64

from pentapolis.core.state import CHANCE, OVER
from pentapolis.games.elasund import phases
from pentapolis.games.elasund.board import GOODS, RED
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules import cards, choices, cubes, huts, permits, pirates
from pentapolis.games.elasund.setup import FOUNDATION, HUT
from pentapolis.kit import piles, seats
from pentapolis.kit.sets import NONE

_NOBODY_YET: Final = -2


def set_up(city: City) -> None:
    setup = city.setup
    city.round = 1
    city.builds_left = setup.builds_per_turn
    city.lay_tile(setup.buildings[FOUNDATION], 0, setup.foundation)
    city.bank_gold = setup.bank_gold
    city.deck = city.shuffled = piles.gathered(range(RED, GOODS)) * setup.influence_per_colour
    for seat in range(setup.players):
        cards.receive(city, seat, setup.starting_gold)
        city.owed += piles.of(seat, setup.starting_influence)
        for building in setup.buildings:
            if building.supply != HUT:
                city.supply[city.supply_slot(building, seat)] = building.copies
    for seat, gold in enumerate(setup.head_start):
        cards.take_gold(city, seat, gold)
    for kind, owner, corner in setup.starting_huts:
        city.lay_tile(setup.buildings[kind], owner, corner)
    carry_on(city)


def take_gold(city: City) -> None:
    setup = city.setup
    bonus = city.phase == phases.BONUS
    gold = setup.gold_for_influence if bonus else setup.gold_instead_of_permit
    cards.take_gold(city, city.turn, gold)
    finish_step(city)


def finish_build(city: City, aftermath: i64) -> None:
    city.builds_left -= 1
    city.phase = aftermath
    if cubes.has_placed_all(city, city.turn):
        city.phase = phases.ENDED
        city.owed = 0
        if city.listening:
            city.tell("win", city.turn, "wins")


def finish_step(city: City) -> None:
    """The permit step is followed by the special action, and that by the next turn."""
    if city.phase == phases.BUILD or city.phase == phases.ANY_ROW:
        city.builds_left = 0
        city.phase = phases.SPECIAL
    else:
        end_turn(city)


def end_turn(city: City) -> None:
    setup = city.setup
    following = seats.after(city.turn, 1, setup.players)
    if following == 0 and city.round == setup.round_limit:
        city.phase = phases.ENDED
        if city.listening:
            city.tell("end", NONE, "last-round-is-over")
        return
    if following == 0:
        city.round += 1
    city.turn = following
    city.builds_left = setup.builds_per_turn
    city.phase = phases.ROLL


def carry_on(city: City) -> None:
    """Play the steps that public facts force, until a seat or chance has something to decide."""
    player: i64 = _NOBODY_YET
    while player == _NOBODY_YET:
        player = _who_decides(city)
    city.player = player


def _who_decides(city: City) -> i64:
    """If nobody does in this phase, it is played out and the answer is `_NOBODY_YET`."""
    phase = city.phase
    if phase == phases.ROLL or phase == phases.PEEK or phase == phases.TURN_UP:
        return CHANCE
    if phase == phases.DRAW:
        if cards.prepare_draw(city):
            return CHANCE
        city.phase = phases.ROLL if city.ship == NONE else phases.BUILD
    elif phase == phases.BUILD:
        if choices.may_do_more_than_take_gold(city):
            return city.turn
        take_gold(city)
    elif phase == phases.SPECIAL:
        if choices.may_have_a_special_action(city):
            return city.turn
        end_turn(city)
    elif phase == phases.TRIBUTE:
        victim = pirates.next_victim(city)
        if victim != NONE:
            # With nothing to choose, chance turns the cards over one by one.
            return i64(CHANCE) if pirates.loses_all(city, victim) else victim
        pirates.prepare_loot(city)
    elif phase == phases.LOOT:
        if city.owed != 0:
            return CHANCE
        pirates.sail_away(city)
        city.phase = phases.BUILD
    elif phase == phases.REHOUSE or phase == phases.SHORTAGE:
        seat = huts.next_to_rehouse(city) if phase == phases.REHOUSE else cards.next_to_settle(city)
        if seat != NONE:
            return seat
        city.phase = phases.BUILD
    elif phase == phases.BONUS:
        if permits.can_place_anywhere(city):
            return city.turn
        take_gold(city)
    else:
        return i64(OVER) if phase == phases.ENDED else city.turn
    return _NOBODY_YET
