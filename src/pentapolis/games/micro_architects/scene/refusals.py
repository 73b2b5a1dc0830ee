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
        _block_idle_overhauls(at)
    if abilities.can_pay_for(position, BACKING_UP):
        _block_idle_backups(at, backups)
    else:
        _block_each(at, map(backup_key, backups), say("needs-token"))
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


def _block_idle_overhauls(at: At) -> None:
    position, seat = at.position, at.position.turn
    built, alike = position.spaces_with(seat, ANY), say("changes-nothing")
    for space in sets.members(built):
        idle = sets.without(built, remodelling.overhaul_partners(position, space))
        for key in space_keys(seat, sets.dropping(idle, space)):
            at.block(space_key(seat, space), key, reason=alike)


def _block_idle_backups(at: At, backups: list[int]) -> None:
    position, seat = at.position, at.position.turn
    built, alike = position.spaces_with(seat, ANY), say("changes-nothing")
    for kind in backups:
        if replaceable := remodelling.replaceable_by(position, kind):
            for key in space_keys(seat, sets.without(built, replaceable)):
                at.block(backup_key(kind), key, reason=alike)
        else:
            at.block(backup_key(kind), reason=say("nothing-to-swap"))


def _block_each(at: At, keys: Iterable[str], reason: str) -> None:
    for key in keys:
        at.block(key, reason=reason)
