"""Tokens, dice, leaders and formula cards: the small things that every picture is made of."""

from functools import lru_cache

from markupsafe import Markup

from pentapolis.core.language import cache_by_language
from pentapolis.drawing import icons, pieces
from pentapolis.drawing.lettering import headline, paragraph, text, wrap
from pentapolis.drawing.svg import circle, group, join, path, rect, svg
from pentapolis.drawing.theme import GOLD, INK, MUTED, PAPER, darker
from pentapolis.games.rebuild.board import BLANK, RESOURCES, SURVIVOR
from pentapolis.games.rebuild.components.formulas import Formula
from pentapolis.games.rebuild.components.tokens import BOXED, NOTHING, Amount, Token
from pentapolis.games.rebuild.components.zones import GAIN, REROLL, ROLL_FOR_IT, SEARCH, Face, Zone
from pentapolis.games.rebuild.setup import Setup
from pentapolis.games.rebuild.words import say
from pentapolis.kit import heaps

_DISCS = ("#fbe3c8", "#d9edf8", "#ecd9b8", "#33505f", "#cfe3b4", "#fbf0d2")
_NEW_GOOD = "#e3dcf3"
_THREAT = "#8f1f1f"
_RECIPE = "#2f6b66"
_EXCHANGE = "#8a5a12"

CARD_WIDTH = 102
CARD_HEIGHT = 62
_STATUS_HEIGHT = 25
_STATUS_SIZE = 11
_ARROW = 11


@lru_cache(maxsize=2048)
def token(shown: Token, x: float = 0, y: float = 0, size: float = 24) -> Markup:
    disc = _THREAT if shown.is_threat else _NEW_GOOD if shown.is_new else _DISCS[shown.kind]
    return pieces.counter(disc, x, y, size, icons.icon(shown.picture, size=17))


def victory_token(x: float = 0, y: float = 0, size: float = 24) -> Markup:
    return pieces.counter("#6b3f8f", x, y, size, icons.icon("star", size=17))


def turn_token(x: float = 0, y: float = 0, size: float = 24) -> Markup:
    return pieces.counter(GOLD, x, y, size, icons.icon("hourglass", size=16))


def any_resource(x: float = 0, y: float = 0, size: float = 24) -> Markup:
    spots = ((0, -5.5), (-6, 5), (6, 5))
    three = (icons.icon(BOXED[kind].picture, *spots[kind], 13) for kind in range(RESOURCES))
    return group(three, at=(x, y), scale=size / 24)


def fine(art: Markup) -> Markup:
    """Small print that the standings, a tray or a note repeats."""
    return group(art, data_fine="")


def count_badge(x: float, y: float, count: int) -> Markup:
    """It can be read on a phone, where a `pill` on the board could not."""
    ground = circle(x, y, 14 if count < 10 else 17, fill=INK, stroke=PAPER, stroke_width=1.5)
    return join(ground, text(x, y, count, 20, fill=PAPER, bold=True, steady=True))


@lru_cache(maxsize=256)
def heap_picture(setup: Setup, heap: int) -> Markup:
    kinds = heaps.members(heap)
    tokens = (token(setup.tokens[kind], 14 + 18 * at, 13) for at, kind in enumerate(kinds))
    return svg(11 + 18 * len(kinds), 29, tokens, scale=1.5)


@cache_by_language(512)
def die(face: Face, size: float = 40) -> Markup:
    """The zone's number in a corner, and the symbol."""
    art = join(
        path("M-11.5 3V-6.5q0-5 5-5H3z", fill=MUTED),
        face.token != BLANK and icons.icon(face.symbol.picture, 3, 3, 15),
        text(-6.8, -6.3, face.zone, 8, fill=PAPER, bold=True, fine=True),
    )
    return pieces.die(art, size=size, fill="#f3c9bd" if face.symbol.is_threat else PAPER)


@lru_cache(maxsize=512)
def leader(seat: int, survivors: int, size: float = 60) -> Markup:
    """The pawn, with its survivors gathered on its right."""
    followers = (
        icons.icon(BOXED[SURVIVOR].picture, 33 + 11 * at, 16 - 3 * (at % 2), 31)
        for at in reversed(range(min(survivors, 3)))
    )
    return group(
        followers,
        pieces.pawn(seat, size=60),
        survivors > 1 and fine(pieces.pill(53, -2, survivors, 18)),
        scale=size / 60,
    )


def reroll_sign() -> Markup:
    return join(pieces.die(5, -2, -3, 19), icons.icon("swap", 6, 6, 18))


def power_badge(zone: Zone, x: float, y: float) -> Markup:
    """What the power does, at a glance."""
    if zone.abilities:
        art = icons.icon("bolt", size=26)
    elif zone.power.kind == GAIN and not zone.power.gain:
        return Markup()
    elif zone.power.kind == REROLL:
        art = reroll_sign()
    elif zone.power.kind == SEARCH:
        art = pieces.die("?", 0, -1, 22)
    elif zone.power.kind == ROLL_FOR_IT:
        prize = [each for each in zone.power.results if each is not NOTHING][-1]
        art = join(pieces.die(6, -5, -5, 16), icons.icon(prize.picture, 4, 3, 21))
    else:
        gained = heaps.members(zone.power.gain)
        art = join(
            icons.icon(BOXED[gained[0]].picture, 2, 1, 24),
            text(-9, -7, f"+{len(gained)}", 14, bold=True, halo=PAPER),
        )
    return group(circle(0, 0, 19, fill=PAPER, stroke=INK, stroke_width=1.5), fine(art), at=(x, y))


@cache_by_language(512)
def formula_face(formula: Formula, status: str = "", short: int = 0) -> Markup:
    """A recipe or an exchange: its name, "cost, arrow, product", and any words on its state.

    The kinds of which its reader is `short` are faded.
    """
    colour = _EXCHANGE if formula.points else _RECIPE
    height = CARD_HEIGHT + (_STATUS_HEIGHT if status else 0)
    cost = _terms(formula.cost, short)
    gain = [(victory_token(), formula.points)] if formula.points else _terms(formula.product)
    pitch = min(29, (CARD_WIDTH - 8 - _ARROW) / len(cost + gain))
    left = (CARD_WIDTH - _ARROW - pitch * (len(cost + gain) - 1)) / 2
    return join(
        rect(0.5, 0.5, CARD_WIDTH - 1, height - 1, 8, fill=colour, stroke=darker(colour)),
        rect(2.5, 21, CARD_WIDTH - 5, height - 23.5, 6, fill=PAPER),
        headline(CARD_WIDTH / 2, 11.5, say.name(formula.name), 14, fill=PAPER, fit=94),
        icons.icon("arrow", left + pitch * (len(cost) - 0.5) + _ARROW / 2, 39, _ARROW, MUTED),
        (
            group(
                art,
                number > 1 and pieces.pill(7, 9, number, 10.5),
                at=(left + pitch * at + (_ARROW if at >= len(cost) else 0), 38),
                scale=pitch / 25,
            )
            for at, (art, number) in enumerate(cost + gain)
        ),
        bool(status) and paragraph(5, 56, CARD_WIDTH - 10, 27, status, _STATUS_SIZE, bold=True),
    )


@cache_by_language(512)
def formula_card(formula: Formula, status: str = "", short: int = 0) -> Markup:
    height = CARD_HEIGHT + (_STATUS_HEIGHT if status else 0)
    return svg(CARD_WIDTH, height, formula_face(formula, status, short))


def fits_a_card(status: str) -> bool:
    return len(wrap(status, CARD_WIDTH - 10, _STATUS_SIZE, bold=True)) <= 2


def _terms(amount: Amount, short: int = 0) -> list[tuple[Markup, int]]:
    chosen = [(any_resource(), amount.chosen)] if amount.chosen else []
    return chosen + [
        (group(token(each), opacity=0.45) if heaps.count(short, each.kind) else token(each), number)
        for each, number in amount.tokens
    ]
