"""Why a tap that a player might try is not allowed."""

from collections.abc import Iterable

from pentapolis.games.micro_architects.board import ANY, space_key
from pentapolis.games.micro_architects.components.cards import SERVICES
from pentapolis.games.micro_architects.phases import (
    ACTING,
    BACKING_UP,
    DEMANDING,
    OVERHAULING,
    PLACING,
)
from pentapolis.games.micro_architects.rules import abilities, remodelling, services
from pentapolis.games.micro_architects.rules.building import kinds_on_offer
from pentapolis.games.micro_architects.scene.studio import (
    RESIDENTS_KEY,
    At,
    backup_key,
    offers_to_act,
    plan_key,
    space_keys,
)
from pentapolis.games.micro_architects.words import say
from pentapolis.kit import piles, sets


def add_refusals(at: At) -> None:
    position, seat, setup = at.position, at.position.turn, at.position.setup
    backups = sets.members(piles.kinds(position.backup_plans))
    actions = [*map(backup_key, backups)] + ([] if offers_to_act(at) else [RESIDENTS_KEY])
    on_offer = [card.key for card in setup.cards(SERVICES, position.service_offer)]
    can_afford = services.can_afford(position)
    if position.phase <= PLACING:
        _block_each(at, actions, say("build-before-acting"))
        _block_each(at, on_offer if can_afford else (), say("build-before-buying"))
    if position.phase != ACTING:
        return
    _block_idle_services(at)
    price = abilities.service_price(position, False)
    too_dear = say("needs-boats", price=price, boats=position.unspent_boats(seat))
    plans = map(plan_key, sets.members(kinds_on_offer(position)))
    _block_each(at, plans, say("one-building-a-turn"))
    _block_each(at, () if can_afford else on_offer, too_dear)
    if abilities.can_pay_for(position, OVERHAULING):
        for space in sets.members(position.spaces_with(seat, ANY)):
            partners = remodelling.overhaul_partners(position, space)
            _block_idle_swaps(at, space_key(seat, space), partners)
    for kind in backups:
        if not abilities.can_pay_for(position, BACKING_UP):
            at.block(backup_key(kind), reason=say("needs-token"))
        elif replaceable := remodelling.replaceable_by(position, kind):
            _block_idle_swaps(at, backup_key(kind), replaceable)
        else:
            at.block(backup_key(kind), reason=say("nothing-to-swap"))
    if not abilities.can_pay_for(position, DEMANDING):
        at.block(RESIDENTS_KEY, reason=say("needs-token"))
    elif not services.can_demand(position):
        at.block(RESIDENTS_KEY, reason=say("no-service-left") if can_afford else too_dear)


def _block_idle_services(at: At) -> None:
    position, uses = at.position, at.position.setup.uses
    ready = {uses[number].card for number in abilities.usable(position)}
    for card, use in {use.card: use for use in uses}.items():
        if card not in ready and sets.has(position.services[position.turn], card.number):
            at.block(card.key, reason=say("cannot-use", used=position.is_used(card, use.ability)))


def _block_idle_swaps(at: At, start: str, partners: int) -> None:
    seat, alike = at.position.turn, say("changes-nothing")
    for key in space_keys(seat, sets.without(at.position.spaces_with(seat, ANY), partners)):
        if key != start:
            at.block(start, key, reason=alike)


def _block_each(at: At, keys: Iterable[str], reason: str) -> None:
    for key in keys:
        at.block(key, reason=reason)
