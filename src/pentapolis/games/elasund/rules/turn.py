"""The order of play: roll, build, permit, special action."""

from typing import Final

from mypy_extensions import i64

from pentapolis.core.state import CHANCE, OVER
from pentapolis.games.elasund import phases
from pentapolis.games.elasund.board import GOODS, RED
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules import abilities, cards, choices, cubes, huts, permits, pirates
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
    if setup.fair_start:
        _even_out(city)
    for kind, owner, corner in setup.starting_huts:
        city.lay_tile(setup.buildings[kind], owner, corner)
    carry_on(city)


def _even_out(city: City) -> None:
    """What the later seats lack in games between bots. With four, the second lacks nothing."""
    if city.setup.players < 4:
        city.owed += piles.one(1)
    for seat in range(2, city.setup.players):
        cards.take_gold(city, seat, 1)


def take_gold(city: City) -> None:
    setup = city.setup
    bonus = city.phase == phases.BONUS
    gold = setup.gold_for_influence if bonus else setup.gold_instead_of_permit
    cards.take_gold(city, city.turn, gold)
    abilities.fire(city, abilities.TAKE_GOLD, city.turn)
    finish_step(city)


def finish_build(city: City, aftermath: i64) -> None:
    city.builds_left -= 1
    city.phase = aftermath
    if cubes.has_placed_all(city, city.turn):
        _win(city, city.turn)


def _win(city: City, seat: i64) -> None:
    city.phase = phases.ENDED
    city.owed = 0
    if city.listening:
        city.tell("win", seat, "wins")


def finish_step(city: City) -> None:
    """The permit step is followed by the special action, and that by the next turn."""
    if city.resume != NONE:
        _resume(city, city.phase)
        return
    city.special_is_taken = city.phase != phases.BUILD and city.phase != phases.ANY_ROW
    city.builds_left = 0
    city.phase = phases.SPECIAL


def end_turn(city: City) -> None:
    setup = city.setup
    following = seats.after(city.turn, 1, setup.players)
    abilities.fire(city, abilities.TURN_END, city.turn)
    if following == 0:
        abilities.fire(city, abilities.ROUND_END)
    city.special_is_taken = False
    city.favours = 0
    if following == 0 and city.round == setup.round_limit:
        city.phase = phases.ENDED
        if city.listening:
            city.tell("end", NONE, "last-round-is-over")
        return
    if following == 0:
        city.round += 1
    city.turn = following
    _begin_turn(city)


def _begin_turn(city: City) -> None:
    city.builds_left = city.setup.builds_per_turn
    city.phase = phases.ROLL
    if city.setup.has_abilities:
        abilities.begin_turn(city)


def carry_on(city: City) -> None:
    """Play the steps that public facts force, until a seat or chance has something to decide."""
    player: i64 = _NOBODY_YET
    while player == _NOBODY_YET:
        if city.setup.has_abilities and city.phase != phases.ENDED:
            _follow_abilities(city)
        player = _who_decides(city)
    city.player = player


def _follow_abilities(city: City) -> None:
    """Their cubes win at once. Their cards and permits wait until a step of the turn is over."""
    phase = city.phase
    if cubes.winner(city) != NONE:
        _win(city, cubes.winner(city))
    elif phase == phases.ROLL or phase == phases.BUILD or phase == phases.SPECIAL:
        city.phase = _interruption(city)
        if city.phase != phase:
            city.resume = phase


def _interruption(city: City) -> i64:
    """Discards come before draws, which may need them."""
    for seat in range(city.setup.players):
        lost = min(piles.count(city.forfeit, seat), city.influence(seat))
        city.owed += piles.of(seat, lost)
        city.forfeit -= piles.of(seat, lost)
    if city.owed != 0:
        return phases.SHORTAGE
    if city.due != 0:
        city.owed, city.due = city.due, 0
        return phases.DRAW
    city.forfeit = 0
    for kind, phase in enumerate(phases.FAVOURS):
        if phase != phases.BUILD and piles.count(city.favours, kind) > 0:
            can = permits.can_change_one if phase == phases.CHANGE else permits.can_place_anywhere
            if can(city):
                city.favours -= piles.one(kind)
                return phase
            city.favours = piles.without(city.favours, kind)
    return city.phase


def _resume(city: City, otherwise: i64) -> None:
    city.phase = otherwise if city.resume == NONE else city.resume
    city.resume = NONE


def _who_decides(city: City) -> i64:
    """If nobody does in this phase, it is played out and the answer is `_NOBODY_YET`."""
    phase = city.phase
    if phase == phases.ROLL or phase == phases.PEEK or phase == phases.TURN_UP:
        return CHANCE
    if phase == phases.DRAW:
        if cards.prepare_draw(city):
            return CHANCE
        if city.ship == NONE and city.resume == NONE:
            _begin_turn(city)
        else:
            _resume(city, phases.BUILD)
    elif phase == phases.BUILD:
        if choices.may_do_more_than_take_gold(city):
            return city.turn
        take_gold(city)
    elif phase == phases.SPECIAL:
        if not city.special_is_taken and choices.may_have_a_special_action(city):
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
        _resume(city, phases.BUILD)
    elif phase == phases.BONUS:
        if permits.can_place_anywhere(city):
            return city.turn
        take_gold(city)
    else:
        return i64(OVER) if phase == phases.ENDED else city.turn
    return _NOBODY_YET
