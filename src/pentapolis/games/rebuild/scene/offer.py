"""The deal on offer as one card, from its reader's side. A counter marks what it changed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from markupsafe import Markup

from pentapolis.drawing import icons, pieces
from pentapolis.drawing.lettering import text
from pentapolis.drawing.svg import group, join, line, rect, svg
from pentapolis.drawing.theme import DANGER, GOLD, INK, MUTED, PAPER, PARCHMENT
from pentapolis.games.rebuild.board import GOODS, TOKEN_NAMES, legs_of, pledgers_of
from pentapolis.games.rebuild.scene import parts
from pentapolis.games.rebuild.scene.board import At
from pentapolis.games.rebuild.scene.composing import leg_facts
from pentapolis.games.rebuild.words import say
from pentapolis.kit import piles, sets

_WIDTH = 268
_LINE = 30
_BUTTON = 58
_LEAST_TITLE = 86
_LONGEST_NAME = 10


@dataclass(frozen=True)
class _Term:
    art: Markup
    token: str
    now: int
    before: int

    @property
    def width(self) -> int:
        return 44 if self.now == self.before else 60

    @property
    def facts(self) -> dict[str, object]:
        changed = self.now != self.before
        return {"item": self.token, "count": self.now, "was": self.before, "changed": changed}


def offer_card(at: At) -> tuple[Markup, str]:
    """The picture, with a button for what a tap on it does, and the same in words."""
    verbs = at.position.verbs
    button = "counter" if at.can(verbs.counter) else "accept" if at.can(verbs.accept) else ""
    clauses = [
        (title, terms)
        for title, terms, _ in _clauses(replace(at, names=[*map(_clipped, at.names)]))
    ]
    widest = max(sum(term.width for term in terms) for _, terms in clauses)
    aside = _BUTTON + 4 if button else 0
    room = max(_WIDTH - aside, _LEAST_TITLE + widest + 16)
    height = max(2, len(clauses)) * _LINE + 8
    top = (height - _LINE * (len(clauses) - 1)) / 2
    picture = svg(
        room + aside,
        height,
        rect(0.5, 0.5, room + aside - 1, height - 1, 9, fill=PAPER, stroke=MUTED),
        (
            group(_clause(title, terms, room), at=(0, top + _LINE * row))
            for row, (title, terms) in enumerate(clauses)
        ),
        bool(button) and group(_button(button, height), at=(room, 4)),
    )
    terms = [spoken for _, _, spoken in _clauses(at)]
    return picture, say("offer-in-words", terms=terms, button=button or "none")


def _clipped(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1].rstrip()}…"


def _clauses(at: At) -> Iterator[tuple[str, list[_Term], str]]:
    """What the reader gives, then gets, then the rest: each with its title, and in words."""
    city = at.position
    earlier = city.earlier_offer if city.counters else city.offer
    now, before = legs_of(city.offer), legs_of(earlier)
    for pair in sorted({*now, *before}, key=lambda p: ([seat != at.seat for seat in p], p)):
        terms = [
            _Term(parts.token(good), TOKEN_NAMES[good], *counts)
            for good in range(GOODS)
            if any(counts := [piles.count(legs.get(pair, 0), good) for legs in (now, before)])
        ]
        facts, spoken = leg_facts(at, *pair), [term.facts for term in terms]
        yield say("leg", **facts), terms, say("leg.spoken", terms=spoken, **facts)
    if pledgers_of(city.offer) or pledgers_of(earlier):
        counts = [min(pledgers_of(deal), 1) for deal in (city.offer, earlier)]
        pledge = _Term(icons.icon("flag", colour=GOLD), "pledge", *counts)
        seats = [at.who(seat) for seat in sets.members(pledgers_of(city.offer))]
        yield say("pledge"), [pledge], say("pledge.spoken", seats=seats, **pledge.facts)


def _clause(title: str, terms: list[_Term], room: float) -> Markup:
    left = room - 4 - sum(term.width for term in terms)
    drawn = [text(8, 0, title, 14, anchor="start", bold=True, fit=left - 12)]
    for term in terms:
        drawn.append(group(_term(term), at=(left, 0)))
        left += term.width
    return join(drawn)


def _term(term: _Term) -> Markup:
    changed = term.now != term.before
    return join(
        changed and rect(0, -14, term.width - 2, 28, 8, fill="#fde49a", stroke="#8a5a12"),
        group(term.art, at=(14, -1), opacity=None if term.now else 0.4),
        changed and text(34, 0, term.before, 12, fill=MUTED),
        changed and line((29, 4), (39, -4), stroke=DANGER, stroke_width=1.4),
        text(term.width - 11, 0, term.now, 17, bold=True),
    )


def _button(verb: str, height: float) -> Markup:
    middle = (height - 8) / 2
    return join(
        pieces.raised(rect(0, 0, _BUTTON, height - 11, 7), PARCHMENT, 1.6),
        icons.icon("swap" if verb == "counter" else "check", _BUTTON / 2, middle - 10),
        text(_BUTTON / 2, middle + 13, say(verb), 13, fill=INK, bold=True, fit=_BUTTON - 6),
    )
