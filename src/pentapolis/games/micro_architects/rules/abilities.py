"""What services do: at a moment, to a price, or when their owner chooses."""

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.micro_architects.components.cards import Card, Use
from pentapolis.games.micro_architects.phases import ANY_ACTION, PURCHASE
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.rules.nouns import BOATS, TOKENS
from pentapolis.kit import seats, sets
from pentapolis.kit.effects.abilities import Ability
from pentapolis.kit.effects.parts import Good, Occasion
from pentapolis.kit.sets import NONE


def fire(position: Cities, moment: i64, actor: i64, detail: i64) -> None:
    if position.setup.watchers.watch(moment):
        _set_off(position, moment, actor, detail)


def _set_off(position: Cities, moment: i64, actor: i64, detail: i64) -> None:
    """Clockwise from the actor, or else from the First Player."""
    first = position.first_player() if actor == NONE else actor
    for seat in seats.clockwise(first, position.setup.players):
        for card, ability in _ready(position, seat, moment):
            at = Occasion(card.name, seat, actor, detail, card.number)
            if ability.fire(position, at) and ability.once:
                position.set_used(card, ability, True)


def _ready(position: Cities, seat: i64, moment: i64) -> list[tuple[Card, Ability]]:
    cards = position.setup.services
    return [
        (cards[card], ability)
        for card, ability in position.setup.watchers.of(moment)
        if sets.has(position.services[seat], card) and not position.is_used(cards[card], ability)
    ]


def after_action(position: Cities, action: i64) -> None:
    """An `action` is named by its phase, here and below."""
    fire(position, action, position.turn, NONE)
    fire(position, ANY_ACTION, position.turn, NONE)


def renew(position: Cities, period: str) -> None:
    """A new turn or round begins. What is used by choice can be used once a round."""
    for card in position.setup.services:
        for ability in card.abilities:
            if (ability.once or "round") == period and position.is_used(card, ability):
                position.set_used(card, ability, False)


# Prices


def can_pay_for(position: Cities, action: i64) -> bool:
    return position.tokens[position.turn] > 0 or token_price(position, action, False) == 0


def token_price(position: Cities, action: i64, paying: bool) -> i64:
    """With `paying`, the discounts that count are used up, and logged."""
    if not position.setup.has_abilities:
        return 1
    price = _discounted(position, action, TOKENS, 1, paying)
    return _discounted(position, ANY_ACTION, TOKENS, price, paying)


def pay_for(position: Cities, action: i64) -> None:
    price = token_price(position, action, True)
    position.tokens[position.turn] -= price


def service_price(position: Cities, paying: bool) -> i64:
    price = position.setup.service_price
    if not position.setup.has_abilities:
        return price
    return _discounted(position, PURCHASE, BOATS, price, paying)


def _discounted(position: Cities, moment: i64, good: Good, price: i64, paying: bool) -> i64:
    seat = position.turn
    for card, ability in _ready(position, seat, moment):
        at = Occasion(card.name, seat, seat, NONE, card.number)
        saved = min(ability.discount(position, at, good), price)
        price -= saved
        if saved and paying:
            position.set_used(card, ability, ability.once != "")
            position.tell("ability", seat, "saves", card=card.name, goods=good.facts(saved))
    return price


# By choice


def usable(position: Cities) -> list[int]:
    """The numbers of the uses that would do something now."""
    return [number for number, use in enumerate(position.setup.uses) if _can_use(position, use)]


def _can_use(position: Cities, use: Use) -> bool:
    if not sets.has(position.services[position.turn], use.card.number):
        return False
    at = Occasion(use.card.name, position.turn)
    is_ready = not position.is_used(use.card, use.ability)
    return is_ready and use.ability.possible(position, at, use.option)


def list_uses(position: Cities, out: Actions) -> None:
    for number in usable(position):
        out.add(position.verbs.use.on(number))


def use(position: Cities, number: i64) -> None:
    chosen = position.setup.uses[number]
    position.set_used(chosen.card, chosen.ability, True)
    position.tell("use", position.turn, "uses", card=chosen.card.name)
    chosen.ability.use(position, Occasion(chosen.card.name, position.turn), chosen.option)
