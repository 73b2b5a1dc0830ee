"""Buying services with boats, and the Demanding Residents action."""

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.micro_architects.components.cards import SERVICES
from pentapolis.games.micro_architects.phases import ACTING, DEMANDING, PURCHASE, TURN_DONE
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.rules import abilities
from pentapolis.kit import sets
from pentapolis.kit.sets import NONE


def can_afford(position: Cities) -> bool:
    return position.unspent_boats(position.turn) >= abilities.service_price(position, False)


def list_purchases(position: Cities, out: Actions) -> None:
    if can_afford(position):
        out.add_each(position.verbs.buy.action, position.services_on_show())


def buy(position: Cities, card: i64) -> None:
    """The turn's own purchase ends it. One made for Demanding Residents is extra."""
    seat, price = position.turn, abilities.service_price(position, True)
    for _ in range(price):
        position.spend_boat(seat)
    position.add_service(seat, card)
    position.service_offer = sets.dropping(position.service_offer, card)
    position.service_extras = sets.dropping(position.service_extras, card)
    position.phase = ACTING if position.phase == DEMANDING else TURN_DONE
    if position.listening:
        position.tell("buy", seat, "buys", card=position.setup.services[card].name, price=price)
    abilities.fire(position, PURCHASE, seat, card)


def can_demand(position: Cities) -> bool:
    if not abilities.can_pay_for(position, DEMANDING) or not can_afford(position):
        return False
    return bool(position.service_offer or position.service_discards or position.service_deck())


def demand(position: Cities) -> None:
    abilities.pay_for(position, DEMANDING)
    position.phase = DEMANDING
    if position.listening:
        position.tell("demand", position.turn, "demands")
    abilities.after_action(position, DEMANDING)


def can_decline(position: Cities) -> bool:
    """With no extra card to show, only a purchase makes the action change something."""
    return position.service_extras != 0 or not can_afford(position)


def decline(position: Cities) -> None:
    position.phase = ACTING
    if position.listening:
        position.tell("decline", position.turn, "declines")


def discard_extras(position: Cities) -> None:
    if position.listening:
        for card in position.setup.cards(SERVICES, position.service_extras):
            position.tell("discard", NONE, "is-discarded", card=card.name)
    position.service_discards = sets.either(position.service_discards, position.service_extras)
    position.service_extras = 0
