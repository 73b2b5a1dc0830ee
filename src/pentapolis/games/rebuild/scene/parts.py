"""Tokens, dice, leaders and formula cards: the small things that every picture is made of."""

from functools import lru_cache

from markupsafe import Markup

from pentapolis.drawing import icons, pieces
from pentapolis.drawing.lettering import text
from pentapolis.drawing.svg import circle, group, join, path, rect, svg
from pentapolis.drawing.theme import GOLD, INK, MUTED, PAPER, darker
from pentapolis.games.rebuild.design import Amount, Face, Formula, Power, Zone
from pentapolis.games.rebuild.rules.tokens import BLANK, RESOURCES, SURVIVOR, THREAT
from pentapolis.games.rebuild.words import spread, tally

ICONS = ("food", "water", "brick", "gear", "house", "person", "skull")
_DISCS = ("#fbe3c8", "#d9edf8", "#ecd9b8", "#33505f", "#cfe3b4", "#fbf0d2", "#8f1f1f")
_RECIPE = "#2f6b66"
_EXCHANGE = "#8a5a12"

CARD_WIDTH = 132
CARD_HEIGHT = 74


@lru_cache(maxsize=2048)
def token(kind: int, x: float = 0, y: float = 0, size: float = 24) -> Markup:
    return pieces.counter(_DISCS[kind], x, y, size, icons.icon(ICONS[kind], size=17))


def victory_token(x: float = 0, y: float = 0, size: float = 24) -> Markup:
    return pieces.counter("#6b3f8f", x, y, size, icons.icon("star", size=17))


def turn_token(x: float = 0, y: float = 0, size: float = 24) -> Markup:
    return pieces.counter(GOLD, x, y, size, icons.icon("hourglass", size=16))


def any_resource(x: float = 0, y: float = 0, size: float = 24) -> Markup:
    spots = ((0, -5.5), (-6, 5), (6, 5))
    three = (icons.icon(ICONS[kind], *spots[kind], 13) for kind in range(RESOURCES))
    return group(three, at=(x, y), scale=size / 24)


def small_token(kind: int, pixels: float = 20) -> Markup:
    return icons.small(ICONS[kind], pixels)


@lru_cache(maxsize=256)
def bundle_picture(bundle: int, size: int = 26) -> Markup:
    kinds = spread(bundle)
    tokens = (token(kind, 14 + 18 * at, 13) for at, kind in enumerate(kinds))
    return svg(11 + 18 * len(kinds), 29, tokens, scale=size / 26)


@lru_cache(maxsize=512)
def die(face: Face, size: float = 40) -> Markup:
    """The zone's number in a corner, and the symbol."""
    art = join(
        path("M-11.5 3V-6.5q0-5 5-5H3z", fill=MUTED),
        face.token != BLANK and icons.icon(ICONS[face.token], 3, 3, 15),
        text(-6.8, -6.3, face.zone, 8, fill=PAPER, bold=True),
    )
    return pieces.die(art, size=size, fill="#f3c9bd" if face.token == THREAT else PAPER)


@lru_cache(maxsize=512)
def leader(seat: int, survivors: int, size: float = 60) -> Markup:
    """The pawn, with its survivors gathered on its right."""
    followers = (
        icons.icon(ICONS[SURVIVOR], 33 + 11 * at, 16 - 3 * (at % 2), 31)
        for at in reversed(range(min(survivors, 3)))
    )
    return group(
        followers,
        pieces.pawn(seat, size=60),
        survivors > 1 and pieces.pill(53, -2, survivors, 16),
        scale=size / 60,
    )


def power_badge(zone: Zone, x: float, y: float) -> Markup:
    """What the power does, at a glance."""
    if zone.power == Power.GAIN and not zone.gain:
        return Markup()
    if zone.power == Power.REROLL:
        art = join(pieces.die(5, -2, -3, 19), icons.icon("swap", 6, 6, 18))
    elif zone.power == Power.SEARCH:
        art = pieces.die("?", 0, -1, 22)
    elif zone.power == Power.ROLL:
        prize = [kind for kind in zone.results if kind != BLANK][-1]
        art = join(pieces.die(6, -5, -5, 16), icons.icon(ICONS[prize], 4, 3, 21))
    else:
        gained = spread(zone.gain)
        art = join(
            icons.icon(ICONS[gained[0]], 2, 1, 24),
            text(-9, -7, f"+{len(gained)}", 14, bold=True, halo=PAPER),
        )
    return group(circle(0, 0, 19, fill=PAPER, stroke=INK, stroke_width=1.5), art, at=(x, y))


@lru_cache(maxsize=128)
def formula_face(formula: Formula) -> Markup:
    """A recipe or an exchange: its name over "cost, arrow, product"."""
    colour = _EXCHANGE if formula.points else _RECIPE
    cost = _terms(formula.cost)
    gain = [(victory_token(), formula.points)] if formula.points else _terms(formula.product)
    terms = [*cost, (icons.icon("arrow", size=15, colour=MUTED), 1), *gain]
    pitch = min(32, (CARD_WIDTH - 8) / len(terms))
    left = (CARD_WIDTH - pitch * (len(terms) - 1)) / 2
    return join(
        rect(0.5, 0.5, CARD_WIDTH - 1, CARD_HEIGHT - 1, 8, fill=colour, stroke=darker(colour)),
        rect(3, 24, CARD_WIDTH - 6, CARD_HEIGHT - 27, 6, fill=PAPER),
        text(CARD_WIDTH / 2, 13, formula.name, 15, fill=PAPER, bold=True, serif=True, fit=120),
        (
            group(
                art,
                number > 1 and pieces.pill(7, 11, number, 10),
                at=(left + pitch * at, 45),
                scale=pitch / 25,
            )
            for at, (art, number) in enumerate(terms)
        ),
    )


@lru_cache(maxsize=128)
def formula_card(formula: Formula) -> Markup:
    return svg(CARD_WIDTH, CARD_HEIGHT, formula_face(formula))


def _terms(amount: Amount) -> list[tuple[Markup, int]]:
    chosen = [(any_resource(), amount.chosen)] if amount.chosen else []
    return chosen + [(token(kind), number) for kind, number in tally(amount.fixed)]
