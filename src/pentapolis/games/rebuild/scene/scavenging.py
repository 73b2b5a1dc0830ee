"""The choices before Barter: where to go, which die to reroll, and how to meet a threat."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pentapolis.core.scene import Move, Panel
from pentapolis.drawing import icons, panels
from pentapolis.drawing.svg import svg
from pentapolis.games.rebuild.board import CAMP, FACES, THREAT, named
from pentapolis.games.rebuild.components.zones import Zone
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.rules import dice, threats
from pentapolis.games.rebuild.scene import captions, parts
from pentapolis.games.rebuild.scene.board import At
from pentapolis.games.rebuild.words import say
from pentapolis.kit import piles
from pentapolis.kit.scenes import sentences
from pentapolis.kit.sets import NONE

_MOST_WHOLE_PAYMENTS = 6


def trays(at: At) -> Iterator[Panel]:
    city = at.position
    if at.can(city.verbs.reroll):
        yield Panel("reroll", say("tray-reroll"), "side", panels.row(at.choices))
    elif at.can(city.verbs.defend):
        title, left = say.titled("tray-threat", count=piles.count(city.holdings(city.turn), THREAT))
        yield Panel("defence", title, "side", panels.row(at.choices, title=left))


def offer_movement(at: At) -> None:
    city, verbs = at.position, at.position.verbs
    here = city.zone_of[city.turn]
    for zone in city.setup.zones:
        if zone.number == here:
            label = say("stay-at", zone=zone.name)
            at.offer(
                verbs.stay.action,
                label,
                zone.key,
                preview=_prospect(city, zone),
                gives_up=here == CAMP,
            )
        elif zone.number == CAMP:
            at.block(zone.key, reason=say("no-way-back"))
        elif (occupant := city.occupant(zone.number)) != NONE:
            at.block(zone.key, reason=say("occupied", who=at.names[occupant]))
        else:
            at.offer(
                verbs.go.on(zone.number),
                say("go-to", zone=zone.name),
                zone.key,
                preview=sentences(_prospect(city, zone), _left_behind(city)),
                ghost=at.art.ghost(city, zone.number),
            )
    if here != CAMP:
        at.offer(verbs.stay.action, say("stay-here"), preview=_doubt(city, city.zone(city.turn)))


def _prospect(city: City, zone: Zone) -> str:
    if zone.number == CAMP:
        return say("camp-is-idle")
    stock = city.stock[zone.number]
    has = stock != 0 and say("zone-has", goods=named(stock))
    return sentences(has, captions.power(zone), _doubt(city, zone))


def _doubt(city: City, zone: Zone) -> str:
    """A power's sure gain comes before the threats must be paid for."""
    gain = zone.power.gain if piles.covers(city.supply, zone.power.gain) else 0
    holdings = city.holdings_in(zone.number, city.turn) + gain
    return "" if threats.can_pay_for_all(city.setup, holdings) else say("could-not-hold")


def _left_behind(city: City) -> str:
    goods = piles.without(city.stock[city.zone_of[city.turn]], THREAT)
    return say("left-behind", goods=named(goods)) if goods else ""


def offer_rerolls(at: At) -> None:
    """On a phone the board's dice are too small to tap: their zones and a panel stand for them."""
    city, setup = at.position, at.position.setup
    for action, die, _ in at.legal_for(city.verbs.reroll):
        face, key = city.shown_by(die), f"reroll-{die + 1}"
        zone, token = setup.zones[face.zone], captions.symbol(face.token)
        picture = svg(50, 54, parts.die(face, 44), origin=(-24, -24))
        at.choices.append(panels.item(key, picture, name=captions.die(setup, die, face)))
        label, effect = say.titled("reroll", die=die + 1, token=token)
        takes = dice.still_there(city, die) and say("reroll-takes", token=token, zone=zone.name)
        preview = sentences(takes, effect, *_odds(at, action))
        for target in (key, zone.key):
            at.offer(action, label, target, preview=preview, marks=(f"die-{die + 1}",))
    at.offer(city.verbs.keep_dice.action, say("keep-dice"), gives_up=True)


def _odds(at: At, reroll: int) -> Iterator[str]:
    city = at.position
    brought = Counter(
        event.facts["token"]
        for face in range(FACES)
        for event in at.after(reroll, city.verbs.roll.on(face)).events or ()
        if event.kind == "distribute" and event.seat == at.seat
    )
    return (say("reroll-odds", count=n, faces=FACES, token=token) for token, n in brought.items())


def offer_defences(at: At) -> None:
    """Each choice is in a panel, and on the board too: pay in the zone, or go to the camp."""
    city = at.position
    here = city.zone(city.turn)
    at.focus.append(here.key)
    for action, _, _ in at.legal_for(city.verbs.retreat):
        label, effect = say.titled("retreat")
        flag, caption = icons.small("flag", 44), say("retreat.caption")
        at.choices.append(panels.item("retreat", flag, name=label, caption=caption))
        offer = partial(
            at.offer, action, label, preview=effect, warning=_left_behind(city), gives_up=True
        )
        offer("retreat")
        offer(city.setup.zones[CAMP].key, ghost=at.art.ghost(city, CAMP), badge=label)
    singles = [action for action, _, _ in at.legal_for(city.verbs.defend)]
    for action in singles:
        move = _offer_payment(at, (action,))
        first = say("pay", cost=named(city.setup.defences[city.verbs.targets[action]]))
        at.moves.append(replace(move, label=first, path=(here.key,)))
        if len(singles) == 1:
            at.offer(action, move.label)
    for actions in _whole_payments(at, singles):
        _offer_payment(at, actions)


def _offer_payment(at: At, actions: tuple[int, ...]) -> Move:
    """It names all that is paid, since the rules add a last payment that leaves no choice."""
    seat = at.position.turn
    rest = at.after(*actions).holdings(seat)
    gone = at.position.holdings(seat) - rest
    cost, count = piles.without(gone, THREAT), piles.count(gone, THREAT)
    key, label = "-".join(["defence", *map(str, actions)]), say("pay", cost=named(cost))
    caption = say("pay.caption", count=count)
    at.choices.append(panels.item(key, parts.pile_picture(cost), name=label, caption=caption))
    goods, more = named(piles.without(rest, THREAT)), piles.count(rest, THREAT)
    return at.offer(
        actions, label, key, preview=say("drives-off", count=count, goods=goods, more=more)
    )


def _whole_payments(at: At, singles: list[int]) -> list[tuple[int, ...]]:
    """Each way to pay off the last two threats at once, unless the tray would overflow."""
    seat = at.position.turn
    ways: dict[int, tuple[int, ...]] = {}
    if piles.count(at.position.holdings(seat), THREAT) == 2:
        for first in singles:
            after = at.after(first)
            if piles.count(after.holdings(seat), THREAT):
                for second in after.legal_actions():
                    ways.setdefault(at.after(first, second).holdings(seat), (first, second))
    return [*ways.values()] if len(ways) <= _MOST_WHOLE_PAYMENTS else []
