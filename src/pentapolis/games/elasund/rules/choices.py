"""The legal actions in each phase."""

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.core.state import CHANCE
from pentapolis.games.elasund import phases
from pentapolis.games.elasund.board import GOLD, GOODS, RED, ROWS
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules import (
    abilities,
    cards,
    church,
    huts,
    permits,
    ship,
    sites,
    walls,
)
from pentapolis.kit import cells, piles, sets
from pentapolis.kit.sets import NONE


def list_actions(city: City, out: Actions) -> None:
    phase, verbs = city.phase, city.verbs
    if city.player == CHANCE:
        _list_chances(city, out)
    elif phase == phases.BUILD:
        _list_builds_and_permits(city, out)
    elif phase == phases.SPECIAL:
        _list_special_actions(city, out)
    elif phase == phases.RAID:
        for row in range(i64(ROWS)):
            out.add_if(verbs.sail.on(row), row != city.ship)
    elif phase == phases.STEER:
        out.add(verbs.sail.on(city.ship - ship.DETOUR))
        out.add(verbs.sail.on(city.ship + ship.DETOUR))
    elif phase == phases.TRIBUTE or phase == phases.SHORTAGE:
        for good in range(i64(GOLD if phase == phases.TRIBUTE else RED), GOODS):
            out.add_if(verbs.give_up.on(good), city.held(city.player, good) > 0)
    elif phase == phases.ANY_ROW or phase == phases.BONUS:
        if phase == phases.BONUS:
            out.add(verbs.take_gold.action)
        permits.list_placements(city, out, city.empty_squares())
        out.add_if(verbs.decline.action, city.resume != NONE)
    elif phase == phases.CHANGE:
        permits.list_changes(city, out)
        out.add_if(verbs.decline.action, city.resume != NONE)
    elif phase == phases.REHOUSE:
        huts.list_homes(city, out)
    elif phase == phases.REPLACE:
        sites.list_sites(city, out, True)
    else:
        out.add_each(verbs.lay.action, city.peeked)


def _list_chances(city: City, out: Actions) -> None:
    """But for the dice, whose list `City.legal` has ready."""
    phase, verbs = city.phase, city.verbs
    if phase == phases.DRAW:
        piles.add_draws(out, verbs.draw.on(0), city.deck)
    elif phase == phases.TRIBUTE:
        piles.add_draws(out, verbs.lose.on(0), city.hands[cards.next_to_settle(city)])
    elif phase == phases.LOOT:
        piles.add_draws(out, verbs.loot.on(0), city.plunder)
    else:
        verb = verbs.peek if phase == phases.PEEK else verbs.turn_up
        sets.add_draws(out, verb.action, church.top_of_stack(city))


def _list_builds_and_permits(city: City, out: Actions) -> None:
    """There is no action to stop building: the permit, or the gold instead of it, does that."""
    setup, verbs, seat = city.setup, city.verbs, city.turn
    may_build = city.builds_left > 0
    out.add(verbs.take_gold.action)
    if may_build:
        out.add_each(verbs.build_wall.action, walls.buildable_ends(city, seat))
        out.add_if(verbs.build_church.action, church.can_buy(city, seat))
    if permits.can_place_anywhere(city):
        cards.list_sets(city, out, verbs.pay_for_any_row, setup.influence_for_permit)
        permits.list_placements(city, out, permits.room_by_row(city, city.ship))
    if may_build and sites.list_sites(city, out, False):
        cards.list_sets(city, out, verbs.pay_to_replace, setup.influence_to_replace)


def _list_special_actions(city: City, out: Actions) -> None:
    out.add(city.verbs.end_turn.action)
    if permits.can_change_one(city):
        cards.list_sets(city, out, city.verbs.pay_to_change, city.setup.influence_for_permit)
    out.add_if(city.verbs.pay_one_of_each.action, cards.holds_one_of_each(city, city.turn))
    for use in range(city.verbs.use.count):
        out.add_if(city.verbs.use.on(use), abilities.user(city, use) != NONE)


# Whether a seat is asked must not give its colours away, so these go by its hand size alone.


def may_do_more_than_take_gold(city: City) -> bool:
    seat = city.turn
    if permits.can_place_anywhere(city) and (
        city.influence(seat) >= city.setup.influence_for_permit
        or cells.some(permits.room_by_row(city, city.ship))
    ):
        return True
    return city.builds_left > 0 and (
        walls.buildable_ends(city, seat) != 0
        or church.can_buy(city, seat)
        or sites.may_have_a_site(city)
    )


def may_have_a_special_action(city: City) -> bool:
    hand = city.influence(city.turn)
    return (
        hand >= 3
        or (hand >= city.setup.influence_for_permit and permits.can_change_one(city))
        or abilities.can_use_one(city)
    )
