"""The order of play: roll, build, permit, special action."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from pentapolis.core.state import CHANCE, OVER
from pentapolis.games.elasund.rules import (
    actions,
    buildings,
    cards,
    choices,
    church,
    huts,
    permits,
    pirates,
    ship,
    stages,
    walls,
)
from pentapolis.games.elasund.rules.cards import BANK, GOLD, GOODS, RED, SHUFFLED
from pentapolis.games.elasund.rules.setup import FOUNDATION, HUT, NONE
from pentapolis.games.elasund.rules.tiles import tile_of

if TYPE_CHECKING:
    from pentapolis.games.elasund.rules.state import City

_NOBODY_YET: Final = -2


def set_up(city: City) -> None:
    setup = city.setup
    city.round = 1
    city.builds_left = setup.builds_per_turn
    buildings.fix(city, FOUNDATION, 0, setup.foundation)
    city.cards[BANK * GOODS + GOLD] = setup.bank_gold
    for colour in range(RED, GOODS):
        city.cards[BANK * GOODS + colour] = setup.influence_per_colour
        city.cards[SHUFFLED * GOODS + colour] = setup.influence_per_colour
    for seat in range(setup.players):
        cards.move(city, BANK, seat, GOLD, setup.starting_gold)
        city.owed[seat] = setup.starting_influence
        for building in setup.buildings:
            if building.supply != HUT:
                city.supply[city.supply_slot(building, seat)] = building.copies
    for kind, owner, corner in setup.starting_huts:
        buildings.cover(city, setup.buildings[kind], corner, tile_of(kind, owner, corner))
    carry_on(city)


def perform(city: City, action: i64) -> None:
    if action < actions.SAIL:
        _perform_chance(city, action)
    elif action < actions.END_TURN:
        _perform_answer(city, action)
    elif action < actions.PLACE_PERMIT:
        _perform_plain(city, action)
    elif action < city.layout.first_build:
        _perform_permit(city, action)
    else:
        _perform_build(city, action)
    carry_on(city)


def _perform_chance(city: City, action: i64) -> None:
    if action < actions.DRAW:
        ship.roll(city, action)
    elif action < actions.LOSE:
        cards.draw(city, action - actions.DRAW + RED)
    elif action < actions.LOOT:
        pirates.give_up(city, action - actions.LOSE + RED)
    elif action < actions.PEEK:
        pirates.loot(city, action - actions.LOOT)
    elif action < actions.TURN_UP:
        church.peek(city, action - actions.PEEK)
    else:
        church.lay(city, action - actions.TURN_UP)
        _finish_build(city, stages.REHOUSE)


def _perform_answer(city: City, action: i64) -> None:
    """The choices that a roll or the church stack calls for."""
    if city.stage == stages.RAID:
        pirates.raid(city, action - actions.SAIL)
    elif city.stage == stages.STEER:
        ship.dock(city, action - actions.SAIL)
    elif city.stage == stages.TRIBUTE:
        pirates.give_up(city, action - actions.GIVE_UP)
    elif city.stage == stages.SHORTAGE:
        ship.return_influence(city, action - actions.GIVE_UP)
    else:
        church.found(city, action - actions.LAY)
        _finish_build(city, stages.REHOUSE)


def _perform_plain(city: City, action: i64) -> None:
    pair = city.setup.influence_for_permit
    if action == actions.END_TURN:
        _end_turn(city)
    elif action == actions.TAKE_GOLD:
        _take_gold(city)
    elif action < actions.BUILD_CHURCH:
        walls.build(city, action - actions.BUILD_WALL)
        _finish_build(city, stages.DRAW)
    elif action == actions.BUILD_CHURCH:
        church.buy(city)
    elif action < actions.PAY_TO_CHANGE:
        cards.spend_set(city, action - actions.PAY_FOR_ANY_ROW + RED, pair)
        city.stage = stages.ANY_ROW
    elif action < actions.PAY_ONE_OF_EACH:
        cards.spend_set(city, action - actions.PAY_TO_CHANGE + RED, pair)
        city.stage = stages.CHANGE
    else:
        cards.spend_one_of_each(city)
        city.stage = stages.BONUS


def _perform_permit(city: City, action: i64) -> None:
    layout = city.layout
    if action >= layout.first_upgrade:
        low, high = layout.low_and_high(action)
        permits.upgrade(city, low, high)
    else:
        value, square = layout.value_and_square(action)
        if action < layout.first_move:
            permits.place(city, value, square)
        else:
            permits.move(city, value, square)
    _finish_step(city)


def _perform_build(city: City, action: i64) -> None:
    layout = city.layout
    if action >= layout.pay_to_replace:
        colour = action - layout.pay_to_replace + RED
        cards.spend_set(city, colour, city.setup.influence_to_replace)
        city.stage = stages.REPLACE
        return
    kind, corner = layout.kind_and_corner(action)
    if city.stage == stages.REHOUSE:
        huts.rehouse(city, city.setup.buildings[kind], city.player, corner)
    else:
        buildings.build(city, city.setup.buildings[kind], corner)
        _finish_build(city, stages.REHOUSE)


def _take_gold(city: City) -> None:
    setup = city.setup
    bonus = city.stage == stages.BONUS
    gold = setup.gold_for_influence if bonus else setup.gold_instead_of_permit
    cards.take_gold(city, city.turn, gold)
    _finish_step(city)


def _finish_build(city: City, aftermath: i64) -> None:
    city.builds_left -= 1
    city.stage = aftermath
    if city.cubes[city.turn] == city.setup.cubes:
        city.stage = stages.ENDED
        city.owed[city.turn] = 0
        if city.listening:
            city.tell("win", city.turn, "{who} has placed every cube and wins")


def _finish_step(city: City) -> None:
    """The permit step is followed by the special action, and that by the next turn."""
    if city.stage == stages.BUILD or city.stage == stages.ANY_ROW:
        city.builds_left = 0
        city.stage = stages.SPECIAL
    else:
        _end_turn(city)


def _end_turn(city: City) -> None:
    setup = city.setup
    following = setup.seat_after(city.turn, 1)
    if following == 0 and city.round == setup.round_limit:
        city.stage = stages.ENDED
        if city.listening:
            city.tell("end", NONE, "The last round is over")
        return
    if following == 0:
        city.round += 1
    city.turn = following
    city.builds_left = setup.builds_per_turn
    city.stage = stages.ROLL


def carry_on(city: City) -> None:
    """Play the steps that public facts force, until a seat or chance has something to decide."""
    player: i64 = _NOBODY_YET
    while player == _NOBODY_YET:
        player = _who_decides(city)
    city.player = player


def _who_decides(city: City) -> i64:
    """If nobody does at this stage, it is played out and the answer is `_NOBODY_YET`."""
    stage = city.stage
    if stage == stages.ROLL or stage == stages.PEEK or stage == stages.TURN_UP:
        return CHANCE
    if stage == stages.DRAW:
        if cards.prepare_draw(city):
            return CHANCE
        city.stage = stages.ROLL if city.ship == NONE else stages.BUILD
    elif stage == stages.BUILD:
        if choices.may_do_more_than_take_gold(city):
            return city.turn
        _take_gold(city)
    elif stage == stages.SPECIAL:
        if choices.may_have_a_special_action(city):
            return city.turn
        _end_turn(city)
    elif stage == stages.TRIBUTE:
        victim = pirates.next_victim(city)
        if victim != NONE:
            # With nothing to choose, chance turns the cards over one by one.
            return CHANCE if pirates.loses_all(city, victim) else victim
        pirates.prepare_loot(city)
    elif stage == stages.LOOT:
        if city.owed[city.turn] > 0:
            return CHANCE
        pirates.sail_away(city)
        city.stage = stages.BUILD
    elif stage == stages.REHOUSE or stage == stages.SHORTAGE:
        seat = huts.next_to_rehouse(city) if stage == stages.REHOUSE else cards.next_to_settle(city)
        if seat != NONE:
            return seat
        city.stage = stages.BUILD
    elif stage == stages.BONUS:
        if permits.can_place_anywhere(city):
            return city.turn
        _take_gold(city)
    else:
        return i64(OVER) if stage == stages.ENDED else city.turn
    return _NOBODY_YET
