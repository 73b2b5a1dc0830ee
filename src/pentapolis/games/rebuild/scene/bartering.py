"""The choices of Barter, and the pledges that have been made and broken."""

from collections.abc import Iterator

from markupsafe import Markup

from pentapolis.core.scene import Panel
from pentapolis.drawing import icons, panels
from pentapolis.drawing.theme import seat_colour
from pentapolis.games.rebuild.board import given_by, taken_by
from pentapolis.games.rebuild.phases import ANSWERING, DRAFTING
from pentapolis.games.rebuild.scene.board import At
from pentapolis.games.rebuild.scene.composing import deal_composer
from pentapolis.games.rebuild.scene.dangers import could_win
from pentapolis.games.rebuild.scene.offer import OFFER, terms
from pentapolis.games.rebuild.words import say
from pentapolis.kit import sets


def offer_barter(at: At) -> None:
    city, verbs = at.position, at.position.verbs
    if city.step == DRAFTING:
        at.offer((), say("finish-deal"), composer=deal_composer(at))
    elif city.step == ANSWERING:
        at.offer(verbs.accept.action, say("accept"), warning=_risk_of_accepting(at))
    if city.offer:
        at.offer(verbs.decline.action, say("decline"), gives_up=True)
    else:
        at.offer(verbs.pass_turn.action, say("pass"), gives_up=True)
    if at.can(verbs.propose):
        at.offer(verbs.propose.action, say("propose"), composer=deal_composer(at))
    if at.can(verbs.counter):
        at.offer(verbs.counter.action, say("counter"), "counter", composer=deal_composer(at))
        at.choices.append(
            panels.choice("counter", say("counter"), icons.small("swap"), note="deal")
        )
    for action, ally, _ in at.legal_for(verbs.renounce):
        label, preview = say.titled("renounce", rival=at.names[ally])
        stakes = {"warning": say("renounce.warning"), "badge": say("renounce.badge")}
        at.offer(action, label, city.zone(ally).key, preview=preview, **stakes)


def _risk_of_accepting(at: At) -> str:
    city, after = at.position, at.position.copy()
    winners = []
    for seat, zone in enumerate(city.zone_of):
        after.stock[zone] += taken_by(city.offer, seat) - given_by(city.offer, seat)
        if seat != at.seat and could_win(after, seat, zone) and not could_win(city, seat, zone):
            winners.append(at.names[seat])
    return say("deal-could-win", rivals=winners) if winners else ""


def trays(at: At) -> Iterator[Panel]:
    city = at.position
    if city.offer:
        at.focus.append(OFFER)
        row = panels.row(terms(at), at.choices)
        yield Panel("deal", say("tray-offer", counter=city.counters > 0), "side", row)
    if pledges := list(_pledges(at)):
        chips = (panels.chip(icon, words, name=words, note="pledge") for icon, words in pledges)
        yield Panel("pledges", say("tray-pledges"), "side", panels.row(chips))


def _pledges(at: At) -> Iterator[tuple[Markup, str]]:
    for seat, allies in enumerate(at.position.allies):
        for ally in sets.members(sets.without(allies, sets.below(seat))):
            flag = icons.small("flag", 20, seat_colour(ally).fill)
            yield flag, say("are-allies", who=at.names[seat], rival=at.names[ally])
    for seat, traitors in enumerate(at.position.betrayed_by):
        for traitor in sets.members(traitors):
            yield icons.small("cross"), say("broke-pledge", rival=at.names[traitor], **at.who(seat))
