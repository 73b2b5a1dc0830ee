"""The deal on offer as one card, from its reader's side. A counter marks what it changed."""

from dataclasses import dataclass, replace

from markupsafe import Markup

from pentapolis.core.wording import listed
from pentapolis.drawing import icons, pieces
from pentapolis.drawing.lettering import text
from pentapolis.drawing.svg import group, join, line, rect, svg
from pentapolis.drawing.theme import DANGER, GOLD, INK, MUTED, PAPER, PARCHMENT
from pentapolis.games.rebuild.rules import deals
from pentapolis.games.rebuild.rules.tokens import GOODS, count
from pentapolis.games.rebuild.scene import parts
from pentapolis.games.rebuild.scene.composing import leg_title
from pentapolis.games.rebuild.scene.controls import Controls
from pentapolis.games.rebuild.words import legs, seats_in, tokens_of

_WIDTH = 268
_LINE = 30
_BUTTON = 58
_LEAST_TITLE = 86
_LONGEST_NAME = 10


@dataclass(frozen=True)
class _Term:
    art: Markup
    words: str
    now: int
    before: int

    @property
    def width(self) -> int:
        return 44 if self.now == self.before else 60


def offer_card(controls: Controls, button: str) -> tuple[Markup, str]:
    """The picture, and the same in words. `button` is what a tap on it does, if anything."""
    clauses = _clauses(replace(controls, names=[_clipped(name) for name in controls.names]))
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
            group(_clause(title, terms, room), at=(0, top + _LINE * at))
            for at, (title, terms) in enumerate(clauses)
        ),
        bool(button) and group(_button(button, height), at=(room, 4)),
    )
    spoken = (f"{title} {listed([_said(t) for t in terms])}" for title, terms in _clauses(controls))
    words = "; ".join(spoken)
    return picture, f"{words}. {button}" if button else words


def _clipped(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1].rstrip()}…"


def _clauses(controls: Controls) -> list[tuple[str, list[_Term]]]:
    """What the reader gives, then gets, then the rest."""
    city = controls.city
    earlier = city.earlier_offer if city.counters else city.offer
    now, before = legs(city.offer), legs(earlier)
    clauses = []
    for pair in sorted({*now, *before}, key=lambda p: ([seat != controls.viewer for seat in p], p)):
        goods = (
            (g, count(now.get(pair, 0), g), count(before.get(pair, 0), g)) for g in range(GOODS)
        )
        terms = [_Term(parts.token(g), tokens_of(n, g), n, was) for g, n, was in goods if n or was]
        clauses.append((leg_title(controls, *pair), terms))
    pledgers, pledged_before = deals.pledgers(city.offer), deals.pledgers(earlier)
    if pledgers or pledged_before:
        who = listed([controls.name(seat) for seat in seats_in(pledgers)]) or "nobody"
        flag = icons.icon("flag", colour=GOLD)
        pledge = _Term(flag, f"of {who}", min(pledgers, 1), min(pledged_before, 1))
        clauses.append(("Pledge of alliance", [pledge]))
    return clauses


def _said(term: _Term) -> str:
    return term.words if term.now == term.before else f"{term.words} (was {term.before})"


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


def _button(label: str, height: float) -> Markup:
    middle = (height - 8) / 2
    return join(
        pieces.raised(rect(0, 0, _BUTTON, height - 11, 7), PARCHMENT, 1.6),
        icons.icon("swap" if label == "Counter" else "check", _BUTTON / 2, middle - 10),
        text(_BUTTON / 2, middle + 13, label, 13, fill=INK, bold=True, fit=_BUTTON - 6),
    )
