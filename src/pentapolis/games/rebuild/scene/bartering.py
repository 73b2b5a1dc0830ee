"""The choices of Barter, and the pledges that have been made and broken."""

from collections.abc import Iterator

from markupsafe import Markup

from pentapolis.core.scene import Panel
from pentapolis.drawing import icons, panels
from pentapolis.drawing.theme import seat_colour
from pentapolis.games.rebuild.phases import ANSWERING, DRAFTING
from pentapolis.games.rebuild.scene.board import At
from pentapolis.games.rebuild.scene.composing import deal_composer
from pentapolis.games.rebuild.scene.offer import offer_card
from pentapolis.games.rebuild.words import say
from pentapolis.kit import sets

_OFFER = "offer"


def offer_barter(at: At) -> None:
    city, verbs = at.position, at.position.verbs
    if city.step == DRAFTING:
        at.offer((), say("finish-deal"), composer=deal_composer(at))
    elif city.step == ANSWERING:
        at.offer(verbs.accept.action, say("accept"))
    if city.offer:
        at.offer(verbs.decline.action, say("decline"))
    else:
        at.offer(verbs.pass_turn.action, say("pass"))
    if at.can(verbs.propose):
        at.offer(verbs.propose.action, say("propose"), composer=deal_composer(at))
    # The offer's card is itself a target, which keeps it in sight.
    if at.can(verbs.counter):
        at.offer(verbs.counter.action, say("counter"), _OFFER, composer=deal_composer(at))
    elif at.can(verbs.accept):
        at.offer(verbs.accept.action, say("accept"), _OFFER, preview=say("no-more-counters"))
    for action, ally, _ in at.legal_for(verbs.renounce):
        label, preview = say.titled("renounce", rival=at.names[ally])
        at.offer(action, label, city.zone(ally).key, preview=preview, badge=say("renounce.badge"))


def trays(at: At) -> Iterator[Panel]:
    city = at.position
    if city.offer:
        picture, words = offer_card(at)
        card = panels.item(_OFFER, picture, name=words, note="deal")
        yield Panel("deal", say("tray-offer", counter=city.counters > 0), "side", panels.row(card))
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
