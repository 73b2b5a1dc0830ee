"""Cards, drawn from their top-left corner."""

from functools import lru_cache
from typing import Final

from markupsafe import Markup

from pentapolis.drawing.lettering import headline, paragraph, text
from pentapolis.drawing.pieces import shadow
from pentapolis.drawing.svg import NOTHING, circle, group, join, path, rect, svg
from pentapolis.drawing.theme import NEUTRAL, PAPER, darker, ink_on, lighter

WIDTH: Final = 126
HEIGHT: Final = 176
"""Twice the millimetres of a playing card."""

_BAND: Final = 27
_MARGIN: Final = 6


@lru_cache(maxsize=1024, typed=True)
def card(
    title: str,
    words: str = "",
    art: Markup = NOTHING,
    *,
    colour: str = NEUTRAL,
    corner: Markup = NOTHING,
    footer: str = "",
    width: float = WIDTH,
    height: float = HEIGHT,
    art_height: float = 72,
) -> Markup:
    """A title band, a picture, wrapped words and a small footer.

    `art` is centred on its origin, in a window `width - 12` by `art_height`. `corner` is centred
    on its origin too, about 22 across, and goes left of the title: a price, say, or points.
    """
    inner = width - 2 * _MARGIN
    window = art_height if art else 0
    words_top = _BAND + window + 4
    words_height = height - words_top - _MARGIN - (14 if footer else 3)
    indent = 22 if corner else 0
    return join(
        _blank(width, height, colour),
        rect(_MARGIN, _BAND, inner, height - _BAND - _MARGIN, 5, fill=PAPER),
        bool(art)
        and (
            rect(_MARGIN, _BAND, inner, window, 5, fill=lighter(colour, 0.72)),
            group(art, at=(width / 2, _BAND + window / 2)),
        ),
        headline(
            (width + indent) / 2,
            _BAND / 2 + 1,
            title,
            14,
            fill=ink_on(colour),
            fit=inner - indent - 2,
        ),
        bool(corner) and group(corner, at=(16, _BAND / 2 + 0.5)),
        bool(words) and paragraph(_MARGIN + 4, words_top, inner - 8, words_height, words, 13),
        bool(footer)
        and text(
            width / 2,
            height - _MARGIN - 8,
            footer,
            9,
            fill=darker(colour, 0.55),
            bold=True,
            fit=inner - 8,
        ),
    )


@lru_cache(maxsize=128, typed=True)
def card_back(
    colour: str = NEUTRAL, art: Markup = NOTHING, *, width: float = WIDTH, height: float = HEIGHT
) -> Markup:
    """`art` is centred on its origin, in a medallion half as wide as the card."""
    pale, inset = lighter(colour, 0.45), min(width, height) / 14
    across, down = width / 2 - inset, height / 2 - inset
    return join(
        _blank(width, height, colour),
        group(
            rect(-across, -down, 2 * across, 2 * down, inset / 2, fill=darker(colour, 0.18)),
            path(f"M0 {-down:g}L{across:g} 0 0 {down:g} {-across:g} 0z", fill=colour),
            circle(0, 0, min(width, height) * 0.27, fill=PAPER),
            at=(width / 2, height / 2),
            stroke=pale,
            stroke_width=inset / 7,
        ),
        group(art, at=(width / 2, height / 2)),
    )


def card_picture(
    face: Markup, scale: float = 1, *, width: float = WIDTH, height: float = HEIGHT
) -> Markup:
    """A card as a stand-alone SVG, for `panels.item` and for print."""
    return svg(width, height, face, scale=scale)


def laid(face: Markup, *, width: float = WIDTH, height: float = HEIGHT) -> Markup:
    """A card with its shadow, to lie on a board."""
    return join(shadow(rect(0, 0, width, height, _radius(width, height)), drop=3), face)


def _radius(width: float, height: float) -> float:
    return min(width, height) / 14


def _blank(width: float, height: float, colour: str) -> Markup:
    return rect(
        0.5,
        0.5,
        width - 1,
        height - 1,
        _radius(width, height),
        fill=colour,
        stroke=darker(colour, 0.45),
    )
