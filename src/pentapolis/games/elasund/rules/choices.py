"""The legal actions at each stage."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.core.state import CHANCE
from pentapolis.games.elasund.rules import (
    actions,
    cards,
    church,
    huts,
    permits,
    pirates,
    ship,
    sites,
    stages,
    walls,
)
from pentapolis.games.elasund.rules.cards import BANK, GOLD, GOODS, PLUNDER, RED

if TYPE_CHECKING:
    from pentapolis.games.elasund.rules.state import City


def list_actions(city: City, out: Actions) -> None:
    stage = city.stage
    if city.player == CHANCE:
        _list_chances(city, out)
    elif stage == stages.BUILD:
        _list_builds_and_permits(city, out)
    elif stage == stages.SPECIAL:
        _list_special_actions(city, out)
    elif stage == stages.RAID:
        pirates.list_rows(city, out)
    elif stage == stages.STEER:
        ship.list_detours(city, out)
    elif stage == stages.TRIBUTE or stage == stages.SHORTAGE:
        for good in range(GOLD if stage == stages.TRIBUTE else RED, GOODS):
            if city.held(city.player, good) > 0:
                out.add(actions.GIVE_UP + good)
    elif stage == stages.ANY_ROW or stage == stages.BONUS:
        if stage == stages.BONUS:
            out.add(actions.TAKE_GOLD)
        permits.list_placements(city, out, 0, city.setup.squares)
    elif stage == stages.CHANGE:
        permits.list_changes(city, out)
    elif stage == stages.REHOUSE:
        huts.list_homes(city, out)
    elif stage == stages.REPLACE:
        sites.list_replacements(city, out)
    else:
        church.list_peeked(city, out)


def _list_chances(city: City, out: Actions) -> None:
    stage = city.stage
    if stage == stages.ROLL:
        rolls = city.setup.rolls
        for index in range(rolls.count):
            out.add_chance(rolls.at(index), rolls.weights[index])
    elif stage == stages.DRAW:
        _list_pile(city, out, BANK, RED, actions.DRAW)
    elif stage == stages.TRIBUTE:
        _list_pile(city, out, cards.next_to_settle(city), RED, actions.LOSE)
    elif stage == stages.LOOT:
        _list_pile(city, out, PLUNDER, GOLD, actions.LOOT)
    else:
        church.list_stack(city, out, actions.PEEK if stage == stages.PEEK else actions.TURN_UP)


def _list_pile(city: City, out: Actions, pile: i64, first_good: i64, first: i64) -> None:
    for good in range(first_good, GOODS):
        out.add_chance(first + good - first_good, city.held(pile, good))


def _list_builds_and_permits(city: City, out: Actions) -> None:
    """There is no action to stop building: the permit, or the gold instead of it, does that."""
    setup = city.setup
    seat = city.turn
    may_build = city.builds_left > 0
    out.add(actions.TAKE_GOLD)
    if may_build:
        for end in range(walls.ENDS):
            if walls.can_build(city, seat, end):
                out.add(actions.BUILD_WALL + end)
        if church.can_buy(city, seat):
            out.add(actions.BUILD_CHURCH)
    if permits.can_place_anywhere(city):
        cards.list_sets(city, out, actions.PAY_FOR_ANY_ROW, setup.influence_for_permit)
        start, stop = permits.ships_squares(city)
        permits.list_placements(city, out, start, stop)
    if may_build and sites.list_sites(city, out):
        cards.list_sets(city, out, city.layout.pay_to_replace, setup.influence_to_replace)


def _list_special_actions(city: City, out: Actions) -> None:
    out.add(actions.END_TURN)
    if permits.can_change_one(city):
        cards.list_sets(city, out, actions.PAY_TO_CHANGE, city.setup.influence_for_permit)
    if cards.holds_one_of_each(city, city.turn):
        out.add(actions.PAY_ONE_OF_EACH)


# Whether a seat is asked must not give its colours away, so these go by its hand size alone.


def may_do_more_than_take_gold(city: City) -> bool:
    setup = city.setup
    seat = city.turn
    if permits.can_place_anywhere(city) and (
        city.influence(seat) >= setup.influence_for_permit or permits.has_room_by_the_ship(city)
    ):
        return True
    if city.builds_left == 0:
        return False
    for end in range(walls.ENDS):
        if walls.can_build(city, seat, end):
            return True
    return church.can_buy(city, seat) or sites.may_have_a_site(city)


def may_have_a_special_action(city: City) -> bool:
    hand = city.influence(city.turn)
    return hand >= 3 or (hand >= city.setup.influence_for_permit and permits.can_change_one(city))
