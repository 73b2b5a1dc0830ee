"""The choices before Barter: where to go, which die to reroll, and how to meet a threat."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from pentapolis.core.scene import Move, Panel
from pentapolis.drawing import icons, panels
from pentapolis.drawing.svg import svg
from pentapolis.games.rebuild.board import CAMP, FACES, THREAT
from pentapolis.games.rebuild.components.zones import Zone
from pentapolis.games.rebuild.phases import CHOOSING, PAYING
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.rules import dice, powers, threats
from pentapolis.games.rebuild.scene import captions, parts
from pentapolis.games.rebuild.scene.board import At
from pentapolis.games.rebuild.words import say
from pentapolis.kit import heaps
from pentapolis.kit.scenes import sentences
from pentapolis.kit.sets import NONE

_MOST_WHOLE_PAYMENTS = 6


def trays(at: At) -> Iterator[Panel]:
    city = at.position
    if at.can(city.verbs.reroll):
        yield Panel("reroll", say("tray-reroll"), "side", panels.row(at.choices))
    elif at.can(city.verbs.power):
        title = say.name(city.zone(city.turn).power_name)
        yield Panel("power", title, "side", panels.row(at.choices))
    elif at.can(city.verbs.defend):
        title, left = say.titled("tray-threat", count=_threats(city, city.holdings(city.turn)))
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
    has = stock != 0 and say("zone-has", goods=city.setup.named(stock))
    return sentences(has, captions.power(city.setup, zone), _doubt(city, zone))


def _doubt(city: City, zone: Zone) -> str:
    """A power's sure gain comes before the threats must be paid for."""
    gain = zone.power.gain if heaps.covers(city.supply, zone.power.gain) else 0
    holdings = city.holdings_in(zone.number, city.turn) + gain
    return "" if threats.can_pay_for_all(city.setup, holdings) else say("could-not-hold")


def _left_behind(city: City) -> str:
    goods = city.setup.but_threats(city.stock[city.zone_of[city.turn]])
    return say("left-behind", goods=city.setup.named(goods)) if goods else ""


def offer_power(at: At) -> None:
    if at.position.step == CHOOSING:
        _offer_options(at)
    else:
        _offer_rerolls(at)


def _offer_options(at: At) -> None:
    """Each is in a panel, and in the zone too."""
    city, here = at.position, at.position.zone(at.position.turn)
    assert here.power.ability is not None
    at.focus.append(here.key)
    for action, _, _ in at.legal_for(city.verbs.power):
        option, resource = city.verbs.option_of(action)
        chosen = city.setup.tokens[resource] if resource != NONE else None
        key, label = f"power-{action}", captions.option(here.power.ability, option, chosen)
        icon = icons.small(chosen.picture if chosen else "bolt")
        at.choices.append(panels.choice(key, label, icon))
        for target in (key, here.key):
            at.offer(action, label, target, preview=_outcome(at, action))
    if at.can(city.verbs.pass_turn):
        at.offer(city.verbs.pass_turn.action, say("pass"), gives_up=True)


def _outcome(at: At, action: int) -> str:
    """What the power itself would bring about, and not whatever the rules play after it."""
    after = at.position.copy()
    after.events = []
    powers.choose(after, action)
    return sentences(*(f"{event.text(at.names, at.seat)}." for event in after.events))


def _offer_rerolls(at: At) -> None:
    """On a phone the board's dice are too small to tap: their zones and a panel stand for them."""
    city, setup = at.position, at.position.setup
    for action, die, _ in at.legal_for(city.verbs.reroll):
        face, key = city.shown_by(die), f"reroll-{die + 1}"
        zone, token = setup.zones[face.zone], face.symbol.name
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
        first = _payment(city, city.setup.defences[city.verbs.targets[action]])
        at.moves.append(replace(move, label=first, path=(here.key,)))
        if len(singles) == 1:
            at.offer(action, move.label)
    for actions in _whole_payments(at, singles):
        _offer_payment(at, actions)


def _offer_payment(at: At, actions: tuple[int, ...]) -> Move:
    """It names all that is paid, since the rules add a last payment that leaves no choice."""
    city, setup = at.position, at.position.setup
    rest, gone = _paid(city, actions)
    key, label = "-".join(["defence", *map(str, actions)]), _payment(city, gone)
    count, picture = _threats(city, gone), parts.heap_picture(setup, setup.but_threats(gone))
    caption = say("pay.caption", count=count)
    if setup.threats_in(gone) != heaps.of(THREAT, count):
        caption = say("pay-for.caption", goods=setup.named(setup.threats_in(gone)))
    at.choices.append(panels.item(key, picture, name=label, caption=caption))
    goods, more = setup.named(setup.but_threats(rest)), _threats(city, rest)
    return at.offer(
        actions, label, key, preview=say("drives-off", count=count, goods=goods, more=more)
    )


def _paid(city: City, actions: tuple[int, ...]) -> tuple[int, int]:
    """What is left after these defences and any that they force, and what has gone for them."""
    after, setup = city.copy(), city.setup
    after.events = []
    for action in actions:
        threats.defend(after, setup.defences[city.verbs.targets[action]])
    kinds = {token.name: token.kind for token in setup.tokens}
    paid = (event.facts for event in after.events if event.kind == "defend")
    gone = sum(
        heaps.of(kinds[name], count)
        for facts in paid
        for name, count in {**facts["cost"], facts.get("card", "threat"): 1}.items()
    )
    return after.holdings(city.turn), gone


def _payment(city: City, gone: int) -> str:
    setup = city.setup
    cost, against = setup.named(setup.but_threats(gone)), setup.named(setup.threats_in(gone))
    return (
        say("pay", cost=cost)
        if [*against] == ["threat"]
        else say("pay-for", cost=cost, goods=against)
    )


def _threats(city: City, heap: int) -> int:
    return heaps.total(city.setup.threats_in(heap))


def _whole_payments(at: At, singles: list[int]) -> list[tuple[int, ...]]:
    """Each way to pay off the last two threats at once, unless the tray would overflow."""
    city = at.position
    ways: dict[int, tuple[int, ...]] = {}
    if _threats(city, city.holdings(city.turn)) == 2:
        for first in singles:
            after = at.after(first)
            if (after.player, after.step) == (city.turn, PAYING):
                for second in after.legal_actions():
                    ways.setdefault(_paid(city, (first, second))[1], (first, second))
    return [*ways.values()] if len(ways) <= _MOST_WHOLE_PAYMENTS else []
