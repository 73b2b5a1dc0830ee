"""Terrain and pieces. A hex has a radius of 30, and all is centred on its origin."""

from collections.abc import Callable
from functools import cache
from typing import Final

from markupsafe import Markup

from pentapolis.drawing.geometry import hexagon
from pentapolis.drawing.lettering import text
from pentapolis.drawing.pieces import cube, mark
from pentapolis.drawing.svg import circle, ellipse, group, join, path, rect
from pentapolis.drawing.theme import GOLD, INK, PAPER, darker, lighter, seat_colour

RADIUS: Final = 30
SEA: Final = "#2f6f8c"
GROUND: Final = {
    "plains": "#b9d36c",
    "forest": "#4f9556",
    "mountain": "#a39fa8",
    "desert": "#f0d28a",
    "lake": "#62b4dc",
    "citadel": "#9c1f2b",
}
CUBE_COLOURS: Final = {"wood": "#9a6232", "stone": "#9aa3ad", "gold": GOLD}

_SHADE: Final = "#1a1020"
_CITADEL: Final = "#e3d5bd"
_TUFT: Final = "M-3 0l-1.5-4M0 0v-5.5M3 0l1.5-4"
_SPOTS: Final = (
    ((-5, -13, 1.0), (11, -10, 0.85), (-16, -2, 0.9), (3, 3, 1.1), (17, 7, 0.85), (-10, 13, 0.9)),
    ((4, -14, 0.9), (-13, -7, 1.0), (16, -2, 0.95), (-1, 2, 1.0), (-17, 9, 0.8), (11, 13, 0.95)),
)


@cache
def tile(terrain: str, variant: int = 0) -> Markup:
    """A hex with its scenery, in one of two variants."""
    ground = GROUND[terrain]
    return join(
        hexagon(RADIUS - 0.4, fill=darker(ground, 0.28)),
        group(hexagon(RADIUS - 1.7, fill=ground), at=(0, -0.6)),
        path("M-24-14L0-27.8 24-14", fill="none", stroke=lighter(ground, 0.4), stroke_width=1.2),
        _SCENERY[terrain](variant),
    )


@cache
def swatch(terrain: str) -> Markup:
    """A hex with one bold sign, to be read when it is small."""
    ground = GROUND[terrain]
    signs = {
        "plains": group(_sheaf(), at=(0, 12), scale=2.1),
        "forest": group(_tree(), at=(0, 7), scale=2),
        "mountain": group(_peak(), at=(0, 12), scale=1.25),
        "desert": group(_cactus(), at=(0, 15), scale=2.1),
        "lake": _lake(0),
        "citadel": citadel(),
    }
    return join(
        hexagon(RADIUS - 1, fill=ground, stroke=darker(ground, 0.45), stroke_width=2),
        signs[terrain],
    )


@cache
def settlement(seat: int | None, plain: str = PAPER) -> Markup:
    """A cottage. With no seat it is the plain piece that cards show."""
    fill = plain if seat is None else seat_colour(seat).fill
    outline = "M-11 12V-1h-3L0-14 6-8.5V-12h4v7.2L14-1h-3v13z"
    return join(
        ellipse(2, 12.5, 14.5, 4, fill=_SHADE, opacity=0.35),
        path(outline, fill=fill, stroke=INK if seat is None else PAPER, stroke_width=3.4),
        path(outline, fill=fill, stroke=darker(fill, 0.6), stroke_width=1),
        path("M-14-1L0-14 14-1z", fill=darker(fill, 0.3)),
        path("M-12-1.6L0-12.8-2.5-1.6z", fill=lighter(fill, 0.12)),
        rect(-2.5, 4, 5, 8, 2, fill=INK) if seat is None else mark(seat, 0, 5.6, 9),
    )


@cache
def city(seat: int | None, plain: str = GOLD) -> Markup:
    fill = plain if seat is None else seat_colour(seat).fill
    outline = "M-18 15V-6h-1.5l6-10 6 10H-9v3h2v-9h-1.5L0-24l8.5 12H7v9h2v-3H7.5l6-10 6 10H18v21z"
    return join(
        ellipse(2, 15.5, 21, 4.5, fill=_SHADE, opacity=0.35),
        path(outline, fill=fill, stroke=INK if seat is None else PAPER, stroke_width=3.4),
        path(outline, fill=fill, stroke=darker(fill, 0.6), stroke_width=1),
        path("M-19.5-6l6-10 6 10zM-8.5-12L0-24l8.5 12zM7.5-6l6-10 6 10z", fill=darker(fill, 0.35)),
        path("M-9-3v18h2V-3zM7-3v18h2V-3z", fill=darker(fill, 0.22)),
        path("M-15-2h3v5h-3zM12-2h3v5h-3zM-1.5-9h3v5h-3z", fill=INK if seat is None else "#ffeaa0"),
        rect(-3.5, 4, 7, 11, 3, fill=INK) if seat is None else mark(seat, 0, 6.5, 11),
    )


@cache
def citadel() -> Markup:
    """Pale stone on red ground, so that nobody takes it for Red’s city."""
    keep = "M-8 6V-17h3.2v3h3.2v-3h3.2v3h3.2v-3H8V6z"
    wall = "M-20 15V-7h3v3h3v-3h3v8h22v-8h3v3h3v-3h3v22q-20 7-40 0z"
    edge = darker(_CITADEL, 0.6)
    return join(
        ellipse(1, 15, 23, 7, fill=_SHADE, opacity=0.3),
        path("M0-17v-10", stroke=edge, stroke_width=1.2),
        path("M0-27l9 2.5-9 2.5z", fill=GOLD, stroke=edge, stroke_width=0.6),
        path(keep, fill=lighter(_CITADEL, 0.14), stroke=edge),
        path(wall, fill=_CITADEL, stroke=edge),
        path("M-11 1v16M11 1v16M-20 5h9M11 5h9M-8-5H8", stroke=edge, stroke_width=0.6, opacity=0.6),
        path("M-4.5 18.4V10a4.5 4.5 0 0 1 9 0v8.4z", fill=edge, stroke=GOLD, stroke_width=0.9),
        path("M-2.5-11h5v9L0-4l-2.5 2zM-17.5 1h4v9l-2-2-2 2zM13.5 1h4v9l-2-2-2 2z", fill="#c22b38"),
    )


@cache
def goods(name: str, count: int | None = None) -> Markup:
    """A cube about 22 across, of "wood", "stone", "gold" or "any", which may bear a number."""
    grain = {
        "wood": path("M-7-1l4 2M-7 3l4 2", stroke="#5c3717", stroke_width=1.1),
        "stone": path("M-7 0l2 3 2-1M-3-7l3 1 2-1", fill="none", stroke="#59616b"),
        "gold": path("M0-9l1 2.2 3 .8-3 .8-1 2.2-1-2.2-3-.8 3-.8z", fill=PAPER),
        "any": text(0, 1, "?", 15, bold=True) if count is None else None,
    }
    return join(
        cube(CUBE_COLOURS.get(name, "#f4eefc")),
        grain[name],
        count is not None and text(4.5, 4.5, count, 14, bold=True, halo=PAPER),
    )


def _tree() -> Markup:
    return join(
        path("M-1 3h2v4h-2z", fill="#4b3220"),
        path("M0-13l4.5 7h-2l4 5.5h-2L8 4H-8l3.5-4.5h-2L-2.5-6h-2z", fill="#1f5c3a"),
        path("M0-13V4h-8l3.5-4.5h-2L-2.5-6h-2z", fill="#2f7847"),
    )


def _peak() -> Markup:
    return join(
        path("M-16 0L0-26 16 0z", fill="#5f5b6e"),
        path("M-16 0L0-26l2 11-4 6 3 9z", fill="#827e90"),
        path("M0-26l6 9.8-3.5-1.5L0-14l-2.5-3.5-3.7 1.6z", fill="#fbfbff"),
    )


def _cactus() -> Markup:
    arms = "M0 0v-13M-4-9.5v2q0 2.5 4 2.5M4-11v2.5Q4-6 0-6"
    return path(arms, fill="none", stroke="#6d8a3c", stroke_width=2.4)


def _sheaf() -> Markup:
    return join(
        path("M0 0v-8M0 0l-4-7M0 0l4-7", stroke="#7d7a22", stroke_width=1),
        path("M0-8v-4M-4-7l-1.7-3.3M4-7l1.7-3.3", stroke="#c79a1e", stroke_width=2.8),
    )


def _plains(variant: int) -> Markup:
    field = path("M-22-4q14-9 28-5l-3 9q-12-3-25 5z", fill="#d9de7e")
    return join(
        group(field, rotate=180 * variant),
        (
            group(
                _sheaf() if at % 3 == 1 else path(_TUFT, stroke="#789a37", stroke_width=1.2),
                at=(x, y + 3),
                scale=scale,
            )
            for at, (x, y, scale) in enumerate(_SPOTS[variant])
        ),
    )


def _forest(variant: int) -> Markup:
    return join(group(_tree(), at=(x, y), scale=scale) for x, y, scale in _SPOTS[variant])


def _mountain(variant: int) -> Markup:
    side = 1 - 2 * variant
    peaks = ((-3, 2, 1.0), (13, 9, 0.68), (-13, 13, 0.62))
    return join(group(_peak(), at=(side * x, y), scale=scale) for x, y, scale in peaks)


def _desert(variant: int) -> Markup:
    dunes = "M-22-4q9-12 20-8-5 2-4 7-8-2-16 1zM-4 11q11-13 27-5-9-1-12 6-7-3-15-1z"
    return join(
        group(path(dunes, fill="#dcb064"), at=(0, 3 * variant)),
        group(_cactus(), at=(13, -3) if variant else (-15, 13)),
        circle(6 - 18 * variant, -16 + 29 * variant, 1.4, fill="#b98c4a"),
    )


def _lake(variant: int) -> Markup:
    waves = "M-14-8q3.5-3 7 0t7 0M2 2q3.5-3 7 0t7 0M-13 11q3.5-3 7 0t7 0"
    return join(
        circle(0, 0, 21, fill="#4a9fd0"),
        group(path(waves, fill="none", stroke="#dff4ff", stroke_width=1.8), rotate=180 * variant),
    )


_SCENERY: Final[dict[str, Callable[[int], Markup]]] = {
    "plains": _plains,
    "forest": _forest,
    "mountain": _mountain,
    "desert": _desert,
    "lake": _lake,
    "citadel": lambda _: citadel(),
}
