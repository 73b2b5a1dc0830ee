"""Ships, windmills, permits and cards."""

from functools import cache

from markupsafe import Markup

from pentapolis.drawing import pieces
from pentapolis.drawing.icons import icon
from pentapolis.drawing.lettering import text
from pentapolis.drawing.svg import circle, ellipse, group, join, path, polygon, rect
from pentapolis.drawing.theme import GOLD, PAPER, WHITE, darker, lighter, seat_colour
from pentapolis.games.elasund.scene.art import houses as h

CARD_WIDTH = 56
CARD_HEIGHT = 78
# Each colour of influence has its own emblem.
_SUITS = {
    "gold": ("#b98718", "coin"),
    "red": ("#b5362f", "crown"),
    "blue": ("#2c5fae", "shield"),
    "green": ("#2b7a45", "scroll"),
}


@cache
def ship(pirates: bool = False) -> Markup:
    """A cog, centred on its origin."""
    hull, sail = ("#3d3238", "#2a2630") if pirates else ("#96592f", PAPER)
    stripes = path("M-10-27q5 14 1 29h6q4-15 0-29zM4-27q4 14 1 29h6q4-15-1-29z", fill="#c93a32")
    return group(
        ellipse(0, 22, 35, 6, fill=WHITE, opacity=0.45, stroke="none"),
        path("M0-36V10M0-33L-29 2M0-33L33 1", fill="none"),
        path("M0-36V10", stroke=h.TIMBER, stroke_width=2.4),
        path("M-17-27h34q7 14 1 29h-34q5-15-1-29z", fill=sail),
        icon("skull", 2, -12, 20) if pirates else group(stripes, stroke="none"),
        path("M-19-27h38", stroke=h.TIMBER, stroke_width=2),
        path("M0-37l-13 3 13 3z", fill="#c93a32" if pirates else GOLD),
        path("M-32 0h14v7H20V2h15q-3 14-13 21h-42q-11-8-12-23z", fill=hull),
        path("M-29 12H30M-25 17.5H26", stroke=darker(hull, 0.35)),
        path("M-31 3h13M21 5h12", stroke=GOLD, stroke_width=1.6),
        stroke=h.EDGE,
    )


@cache
def windmill() -> Markup:
    """Centred on its origin, about 40 high."""
    sails = (group(path("M0 0v-18h6v13H0", fill=PAPER), rotate=a) for a in (25, 115, 205, 295))
    return group(
        ellipse(4, 20, 13, 3.5, fill=h.SHADE, opacity=0.2, stroke="none"),
        polygon([(-9, 20), (-6, -3), (6, -3), (9, 20)], fill="#e6cf9f"),
        path("M-7.5-3q7.5-13 15 0z", fill="#9c5a36"),
        h.arch(0, 20, 5, 8),
        group(sails, circle(0, 0, 1.8, fill=h.TIMBER), at=(0, -4)),
        stroke=h.EDGE,
        stroke_width=0.8,
    )


@cache
def windmill_icon() -> Markup:
    return group(windmill(), scale=0.58)


@cache
def trade_badge(windmills: int) -> Markup:
    """Shows the windmills that something is standing on."""
    return join(
        rect(-10, -10, 30 if windmills > 1 else 20, 20, 10, fill=PAPER, stroke=h.EDGE),
        group(windmill(), scale=0.42),
        windmills > 1 and text(12, 0, windmills, 12, bold=True, steady=True),
    )


@cache
def permit(seat: int, value: int) -> Markup:
    """A sealed deed, centred on its origin, about 44 across."""
    colour = seat_colour(seat)
    return group(
        pieces.raised(rect(-18, -19, 36, 37, 4), colour.fill, 1.8),
        rect(-14, -15, 28, 29, 2, fill=PAPER),
        rect(-21, -22, 42, 7, 3.5, fill=lighter(colour.fill, 0.25), stroke=colour.dark),
        text(-1, 0, value, 24, fill=colour.dark, bold=True, steady=True),
        pieces.seat_badge(seat, 15, 14, 16),
        rotate=-4,
    )


@cache
def card(good: str, label: int | str) -> Markup:
    """Gold or one colour of influence, from its top-left corner, with a count or its name."""
    colour, emblem = _SUITS[good]
    middle = CARD_WIDTH / 2
    return join(
        rect(1, 1, CARD_WIDTH - 2, CARD_HEIGHT - 2, 6, fill=colour, stroke=darker(colour, 0.45)),
        rect(5, 5, CARD_WIDTH - 10, CARD_HEIGHT - 10, 3, fill=lighter(colour, 0.8)),
        circle(middle, 28, 18, fill=colour, stroke=PAPER, stroke_width=1.5),
        icon(emblem, middle, 28, 25, None if good == "gold" else PAPER),
        label != ""
        and text(middle, 60, label, 13 if isinstance(label, str) else 21, bold=True, fit=44),
    )
