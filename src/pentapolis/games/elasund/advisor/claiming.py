"""Advice on permits, and on the special actions that bend their rules."""

from mypy_extensions import i64

from pentapolis.core.advisor import Advice
from pentapolis.games.elasund import phases
from pentapolis.games.elasund.advisor.outlook import WIN, Outlook
from pentapolis.games.elasund.advisor.plans import Plans, longest_suit
from pentapolis.games.elasund.rules import abilities, cubes, permits
from pentapolis.kit import cells, piles, sets
from pentapolis.kit.cells import Cells
from pentapolis.kit.sets import NONE


def offer_placements(outlook: Outlook, plans: Plans, room: Cells, out: Advice) -> None:
    city = outlook.city
    while cells.some(room):
        square, room = cells.first(room), cells.rest(room)
        value = plans.best_value(square)
        if value != NONE:
            action = city.verbs.place_permit.on(value) + square
            out.offer(action, plans.placing(value, square), "why-permit")


def offer_permit_step(outlook: Outlook, plans: Plans, out: Advice) -> float:
    """The answer is the worth of the best offer."""
    city = outlook.city
    setup = city.setup
    room = permits.room_by_row(city, city.ship)
    gold = outlook.more_gold(setup.gold_instead_of_permit)
    out.offer(city.verbs.take_gold.action, gold, "why-gold")
    offer_placements(outlook, plans, room, out)
    best = max(gold, plans.best_placing(room))
    payment = city.verbs.pay_for_any_row.on(longest_suit(city, city.turn))
    if city.legal().has(payment):
        cost = outlook.card() * float(setup.influence_for_permit)
        worth = plans.best_placing(setup.everywhere) - cost
        out.offer(payment, worth, "why-any-row")
        best = max(best, worth)
    return best


def offer_bonus(outlook: Outlook, plans: Plans, out: Advice) -> None:
    city = outlook.city
    out.offer(
        city.verbs.take_gold.action, outlook.more_gold(city.setup.gold_for_influence), "why-gold"
    )
    offer_placements(outlook, plans, city.empty_squares(), out)


def offer_special_actions(outlook: Outlook, out: Advice) -> None:
    city = outlook.city
    setup = city.setup
    out.offer(city.verbs.end_turn.action, 0.0, "why-keep-influence")
    if city.legal().has(city.verbs.pay_one_of_each.action):
        permit = Plans(outlook).best_placing(setup.everywhere)
        gold = outlook.more_gold(setup.gold_for_influence)
        worth = max(gold, permit) - 3.0 * outlook.card()
        out.offer(city.verbs.pay_one_of_each.action, worth, "why-bonus")
    payment = city.verbs.pay_to_change.on(longest_suit(city, city.turn))
    if city.legal().has(payment):
        worth = _best_change(outlook) - outlook.card() * float(setup.influence_for_permit)
        out.offer(payment, worth, "why-change")
    for use in range(city.verbs.use.count):
        if city.legal().has(city.verbs.use.on(use)):
            out.offer(city.verbs.use.on(use), _worth_of_using(outlook, use), "why-use")


def _worth_of_using(outlook: Outlook, use: i64) -> float:
    after = outlook.city.copy()
    abilities.use_one(after, use)
    if cubes.winner(after) != NONE:
        return WIN if cubes.winner(after) == outlook.seat else -WIN
    worth = outlook.swing(after) + outlook.idle_gold(
        max(0, outlook.city.gold[after.turn] - after.gold[after.turn])
    )
    later = Outlook(after, outlook.weights)
    if piles.count(after.favours, phases.FAVOURS.index(phases.ANY_ROW)) > 0:
        worth += Plans(later).best_placing(after.setup.everywhere)
    if piles.count(
        after.favours, phases.FAVOURS.index(phases.CHANGE)
    ) > 0 and permits.can_change_one(after):
        worth += max(0.0, _best_change(later))
    return worth


def _best_change(outlook: Outlook) -> float:
    changes = Advice()
    offer_changes(outlook, changes)
    best = changes.worths[0]
    for index in range(changes.count):
        best = max(best, changes.worths[index])
    return best


def offer_changes(outlook: Outlook, out: Advice) -> None:
    """Each permit is lifted in thought, to compare where it lies with where it could."""
    city = outlook.city
    setup = city.setup
    for value in range(setup.permits):
        home = city.permit_square(city.turn, value)
        if home == NONE:
            continue
        lifted = city.copy()
        lifted.lift_permit(home)
        plans = Plans(Outlook(lifted, outlook.weights))
        now = plans.gain(value, home)
        best: i64 = NONE
        for square in range(setup.squares):
            if city.is_empty(square) and (
                best == NONE or plans.gain(value, square) > plans.gain(value, best)
            ):
                best = square
        if best != NONE:
            worth = plans.gain(value, best) - now
            out.offer(city.verbs.move_permit.on(value) + best, worth, "why-move")
        for high in range(value + 1, setup.permits):
            if sets.has(permits.upgradable_to(city, high), value):
                worth = plans.placing(high, home) - plans.placing(value, home)
                out.offer(city.verbs.upgrade(value, high), worth, "why-raise")
