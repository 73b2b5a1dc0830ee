"""The deal on offer, from its reader's side, and the answers to it. A counter marks its changes."""

from collections.abc import Iterator

from markupsafe import Markup

from pentapolis.core.advisor import Advice
from pentapolis.core.events import Event
from pentapolis.drawing import icons, panels
from pentapolis.drawing.svg import Child, join, tag
from pentapolis.drawing.theme import GOLD
from pentapolis.games.rebuild.board import legs_of, pledgers_of
from pentapolis.games.rebuild.phases import ANSWERING
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.rules import barter
from pentapolis.games.rebuild.scene.board import At
from pentapolis.games.rebuild.scene.composing import leg_title
from pentapolis.games.rebuild.words import say
from pentapolis.kit import heaps, sets
from pentapolis.kit.scenes import sentences

OFFER = "offer"
ANSWERS = ("accept", "decline", "counter")
"""The kinds of event that answer an offer."""
_LINES = 3
"""So many fit a phone's strip. Any more stand beside them."""


def terms(at: At) -> Iterator[Markup]:
    lines = [*_legs(at), *_pledge(at)]
    for start in range(0, len(lines), _LINES):
        block = [join(line, Markup("<br/>")) for line in lines[start : start + _LINES]]
        yield panels.remark(block, key=None if start else OFFER, name=say("terms"), note="deal")


def _legs(at: At) -> Iterator[Markup]:
    """What the reader gives, then gets, then the rest."""
    city = at.position
    now, before = legs_of(city.offer), legs_of(city.earlier_offer or city.offer)
    for pair in sorted({*now, *before}, key=lambda p: ([seat != at.seat for seat in p], p)):
        goods = []
        for good in city.setup.goods:
            count, was = (heaps.count(legs.get(pair, 0), good) for legs in (now, before))
            if count or was:
                message = "tokens" if count == was else "tokens-changed"
                token = city.setup.tokens[good]
                words = say(message, item=token.name, count=count, was=was)
                goods.append(_term(icons.small(token.picture, 16), words, count != was))
        yield join(tag("strong", leg_title(at, *pair)), goods)


def _pledge(at: At) -> Iterator[Markup]:
    city = at.position
    now, before = pledgers_of(city.offer), pledgers_of(city.earlier_offer or city.offer)
    if now or before:
        words = say("pledge-terms", seats=[at.who(seat) for seat in sets.members(now)])
        yield _term(icons.small("flag", 16, GOLD), words, now != before)


def _term(icon: Child, words: str, changed: bool) -> Markup:
    return join(" ", icon, " ", tag("mark" if changed else "span", words))


def answer(at: At, event: Event, by_bot: bool) -> str:
    """For the deal's parties, who saw `at` just before it. A bot adds its advisor's reason."""
    city = at.position
    if at.seat is None or not sets.has(barter.parties(city, city.offer, city.author), at.seat):
        return ""
    reason = _reason(city, event.kind) if by_bot else ""
    return sentences(
        say(f"answer-{event.kind}", who=at.names[event.seat]), reason and say(f"{reason}.said")
    )


def _reason(city: City, kind: str) -> str:
    """The offer is judged as it was before any counter was drafted."""
    city.step, city.draft = ANSWERING, 0
    advice = Advice()
    city.game.make_advisor().advise(city, advice)
    reasons = {city.verbs.texts[advice.actions[n]]: advice.reasons[n] for n in range(advice.count)}
    if kind == "counter" and "accept" not in reasons:
        kind = "decline"
    return reasons.get(kind, "")
