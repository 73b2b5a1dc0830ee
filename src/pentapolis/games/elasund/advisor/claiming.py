"""Advice on permits, and on the special actions that bend their rules."""

from typing import Final

from mypy_extensions import i64

from pentapolis.core.advisor import Advice
from pentapolis.games.elasund.advisor.outlook import Outlook
from pentapolis.games.elasund.advisor.plans import Plans, longest_suit
from pentapolis.games.elasund.rules import actions, permits
from pentapolis.games.elasund.rules.cards import RED
from pentapolis.games.elasund.rules.setup import NONE

_GOLD: Final = "Gold is worth more to you than a permit just now."


def offer_placements(outlook: Outlook, plans: Plans, start: i64, stop: i64, out: Advice) -> None:
    city = outlook.city
    for square in range(start, stop):
        value = plans.best_value(square) if city.is_empty(square) else NONE
        if value != NONE:
            reason = "This permit claims a good site for a building."
            out.offer(city.layout.place_permit(value, square), plans.placing(value, square), reason)


def offer_permit_step(outlook: Outlook, plans: Plans, out: Advice) -> float:
    """The answer is the worth of the best offer."""
    city = outlook.city
    setup = city.setup
    start, stop = permits.ships_squares(city)
    gold = outlook.more_gold(setup.gold_instead_of_permit)
    out.offer(actions.TAKE_GOLD, gold, _GOLD)
    offer_placements(outlook, plans, start, stop, out)
    best = max(gold, plans.best_placing(start, stop))
    payment = actions.PAY_FOR_ANY_ROW + longest_suit(city, city.turn) - RED
    if city.legal().has(payment):
        cost = outlook.card() * float(setup.influence_for_permit)
        worth = plans.best_placing(0, setup.squares) - cost
        out.offer(payment, worth, "The best site for a permit is away from the ship.")
        best = max(best, worth)
    return best


def offer_bonus(outlook: Outlook, plans: Plans, out: Advice) -> None:
    setup = outlook.city.setup
    out.offer(actions.TAKE_GOLD, outlook.more_gold(setup.gold_for_influence), _GOLD)
    offer_placements(outlook, plans, 0, setup.squares, out)


def offer_special_actions(outlook: Outlook, out: Advice) -> None:
    city = outlook.city
    setup = city.setup
    out.offer(actions.END_TURN, 0.0, "Your influence is better kept for later.")
    if city.legal().has(actions.PAY_ONE_OF_EACH):
        permit = Plans(outlook).best_placing(0, setup.squares)
        gold = outlook.more_gold(setup.gold_for_influence)
        worth = max(gold, permit) - 3.0 * outlook.card()
        out.offer(actions.PAY_ONE_OF_EACH, worth, "It buys gold or a second permit.")
    payment = actions.PAY_TO_CHANGE + longest_suit(city, city.turn) - RED
    if city.legal().has(payment):
        changes = Advice()
        offer_changes(outlook, changes)
        best = changes.worths[0]
        for index in range(changes.count):
            best = max(best, changes.worths[index])
        worth = best - outlook.card() * float(setup.influence_for_permit)
        out.offer(payment, worth, "One of your permits would do more if moved or raised.")


def offer_changes(outlook: Outlook, out: Advice) -> None:
    """Each permit is lifted in thought, to compare where it lies with where it could."""
    city = outlook.city
    setup = city.setup
    for value in range(setup.permits):
        home = city.permit_square(city.turn, value)
        if home == NONE:
            continue
        lifted = city.copy()
        permits.send_home(lifted, home)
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
            out.offer(city.layout.move_permit(value, best), worth, "It claims a better site there.")
        for high in range(value + 1, setup.permits):
            if permits.can_upgrade(city, value, high):
                worth = plans.placing(high, home) - plans.placing(value, home)
                out.offer(city.layout.upgrade(value, high), worth, "It outbids the rival permits.")
