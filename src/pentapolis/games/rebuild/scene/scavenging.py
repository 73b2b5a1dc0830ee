"""The choices before Barter: where to go, which die to reroll, and how to meet a threat."""

from collections.abc import Iterator

from pentapolis.core.scene import Panel
from pentapolis.drawing import icons, panels
from pentapolis.drawing.svg import svg
from pentapolis.games.rebuild.board import BLANK, CAMP, FACES, THREAT, named
from pentapolis.games.rebuild.components.zones import Zone
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.rules import dice, threats
from pentapolis.games.rebuild.scene import captions, parts
from pentapolis.games.rebuild.scene.board import At
from pentapolis.games.rebuild.words import say
from pentapolis.kit import piles
from pentapolis.kit.scenes import sentences
from pentapolis.kit.sets import NONE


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
            at.offer(verbs.stay.action, label, zone.key, preview=_prospect(city, zone))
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
        at.offer(verbs.stay.action, say("stay-here"))


def _prospect(city: City, zone: Zone) -> str:
    if zone.number == CAMP:
        return say("camp-is-idle")
    stock, holdings = city.stock[zone.number], city.holdings_in(zone.number, city.turn)
    return sentences(
        stock != 0 and say("zone-has", goods=named(stock)),
        captions.power(zone),
        not threats.can_pay_for_all(city.setup, holdings) and say("could-not-hold"),
    )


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
        preview = sentences(takes, effect, _odds(city, die))
        for target in (key, zone.key):
            at.offer(action, label, target, preview=preview, marks=(f"die-{die + 1}",))
    at.offer(city.verbs.keep_dice.action, say("keep-dice"))


def _odds(city: City, die: int) -> str:
    here = city.zone_of[city.turn]
    tokens = [face.token for face in city.setup.dice[die].faces if face.zone == here]
    if not tokens or tokens[0] == BLANK:
        return ""
    return say(
        "reroll-odds", count=tokens.count(tokens[0]), faces=FACES, token=captions.symbol(tokens[0])
    )


def offer_defences(at: At) -> None:
    """Each choice is in a panel, and on the board too: pay in the zone, or go to the camp."""
    city = at.position
    for action, _, _ in at.legal_for(city.verbs.retreat):
        label, effect = say.titled("retreat")
        flag, caption = icons.small("flag", 44), say("retreat.caption")
        at.choices.append(panels.item("retreat", flag, name=label, caption=caption))
        preview, camp = sentences(effect, _left_behind(city)), city.setup.zones[CAMP].key
        at.offer(action, label, "retreat", preview=preview)
        at.offer(action, label, camp, preview=preview, ghost=at.art.ghost(city, CAMP), badge=label)
    for action, defence, _ in at.legal_for(city.verbs.defend):
        cost = city.setup.defences[defence]
        key, label = f"defence-{action}", say("pay", cost=named(cost))
        picture = parts.pile_picture(cost)
        at.choices.append(panels.item(key, picture, name=label, caption=say("pay.caption")))
        rest = city.holdings(city.turn) - cost
        goods, more = named(piles.without(rest, THREAT)), piles.count(rest, THREAT) - 1
        for target in (key, city.zone(city.turn).key):
            at.offer(action, label, target, preview=say("drives-off", goods=goods, more=more))
