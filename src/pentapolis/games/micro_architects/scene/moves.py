"""Every legal action as a path of taps."""

from functools import reduce

from pentapolis.games.micro_architects.board import OFFER
from pentapolis.games.micro_architects.components.cards import SERVICES, Card, uses_of
from pentapolis.games.micro_architects.phases import (
    BACKING_UP,
    DEMANDING,
    OVERHAULING,
    PLACING,
    RELOCATING,
)
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.rules import abilities, requirements, services
from pentapolis.games.micro_architects.rules.rounds import builds_left
from pentapolis.games.micro_architects.rules.scoring import points_at, points_for
from pentapolis.games.micro_architects.scene import highlights, wording
from pentapolis.games.micro_architects.scene.changes import Changes, add_way_to_act, is_plain_turn
from pentapolis.games.micro_architects.scene.guidance import requirement_move
from pentapolis.games.micro_architects.scene.previews import goods_changed, goods_of
from pentapolis.games.micro_architects.scene.studio import ACT_KEY, RESIDENTS_KEY, At, space_keys
from pentapolis.games.micro_architects.words import say
from pentapolis.kit import sets
from pentapolis.kit.scenes import sentences, signed
from pentapolis.kit.sets import NONE


def add_moves(at: At) -> None:
    changes = Changes(at)
    if at.position.selected != NONE:
        changes.add(at.position.phase, at.position.selected)
    else:
        for action in at.legal:
            _add_action(at, action, changes)
    changes.add_badges()


def _add_action(at: At, action: int, changes: Changes) -> None:
    verbs, setup = at.position.verbs, at.position.setup
    verb, target, _ = verbs.read(action)
    if verb is verbs.take:
        changes.add(PLACING, target, action)
    elif verb is verbs.backup:
        changes.add(BACKING_UP, target, action)
    elif verb is verbs.overhaul:
        changes.add(OVERHAULING, target, action)
    elif verb is verbs.relocate:
        changes.add(RELOCATING, target, action)
    elif verb is verbs.buy:
        _add_purchase(at, action, setup.services[target])
    elif verb is verbs.use:
        _add_use(at, action, target)
    elif verb is verbs.choose:
        _add_choice(at, action, setup.requirements[target])
    elif verb is verbs.demand:
        is_free = not abilities.token_price(at.position, DEMANDING, False)
        preview = say("demand.free" if is_free else "demand.preview", count=setup.services_demanded)
        at.offer(action, say("demand"), RESIDENTS_KEY, preview=preview)
    elif verb is verbs.decline:
        at.offer(action, say("buy-none"), gives_up=True)
    else:
        at.offer(action, say("end-turn"), gives_up=True, warning=_missed_service(at.position))


def _missed_service(position: Cities) -> str:
    """A seat's last turn of a round is its last chance to buy a service for that scoring."""
    if builds_left(position, position.turn) > 0 or not services.can_afford(position):
        return ""
    cards = position.setup.cards(SERVICES, position.service_offer)
    offers = ((points_for(card, position, position.turn), card.name) for card in cards)
    points, card = max(offers, default=(0, ""))
    return say("end-turn.warning", card=card, points=points) if points > 0 else ""


def _add_use(at: At, action: int, number: int) -> None:
    use, after = at.position.setup.uses[number], at.position.copy()
    abilities.use(after, number)
    words = say("ability", **use.ability.option_facts(use.option))
    gains, losses = goods_changed(goods_of(at.position), goods_of(after))
    label = (
        words.removesuffix(".") if len(uses_of(use.card)) > 1 else say("use", card=use.card.name)
    )
    at.offer(action, label, use.card.key, gains=gains, losses=losses)


def _add_purchase(at: At, action: int, card: Card) -> None:
    position, city = at.position, at.position.city(at.position.turn)
    after, price = position.copy(), abilities.service_price(position, False)
    services.buy(after, card.number)
    points = points_for(card, after, position.turn)
    message = "buy.preview" if card.clauses else "buy.ability"
    gains, losses = goods_changed(goods_of(position, boats=-price), goods_of(after))
    at.offer(
        action,
        say("buy", card=card.name),
        card.key,
        preview=say(message, rule=wording.rule(card), points=points, price=price),
        marks=space_keys(position.turn, reduce(sets.either, highlights.lit_for(card, city), 0)),
        badge=signed(points) if card.clauses else "",
        gains=gains,
        losses=losses,
    )


def _add_choice(at: At, action: int, card: Card) -> None:
    position, seat, block = at.position, at.position.turn, at.position.destination
    message, rule, city = requirement_move(position), wording.rule(card), position.city(seat)
    if block == OFFER:
        lost = say("a-requirement", card=card.name, points=points_at(card, city, position.origin))
        preview = say("would-return", rule=rule)
        at.offer(action, say(message), card.key, preview=preview, losses=(lost,))
        return
    points = points_at(card, city, block)
    verdict = say("would-be-met") if points else wording.shortfall(card.pattern, city, block)
    move = at.offer(
        action,
        say(message),
        card.key,
        preview=sentences(say("card-scores", rule=rule), verdict),
        marks=space_keys(seat, card.pattern.areas[block]),
        badge=signed(points) if points else "",
    )
    if position.origin == OFFER and not sets.several(position.latest[seat]):
        after = position.copy()
        requirements.choose(after, card.number)
        if is_plain_turn(after):
            at.steps[ACT_KEY] = say("requirement-after-token")
            add_way_to_act(at, move, say("take-requirement.then-act"), True)
