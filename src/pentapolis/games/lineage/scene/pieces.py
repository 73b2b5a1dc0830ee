"""The pieces of the Future. Each fits a cell, and is centred on its origin."""

from functools import cache
from typing import Final

from markupsafe import Markup

from pentapolis.core.language import cache_by_language
from pentapolis.drawing.icons import icon
from pentapolis.drawing.lettering import text
from pentapolis.drawing.pieces import seat_badge
from pentapolis.drawing.svg import circle, ellipse, group, join, path, rect
from pentapolis.drawing.theme import GOLD, INK, WHITE, darker, lighter, seat_colour
from pentapolis.games.lineage.scene.landscape import NEON
from pentapolis.games.lineage.scene.terrain import SHADE, TERRAINS, emblem

_STOREY: Final = 12
_ROOF: Final = join(
    path("M-11 0a7 7 0 0 1 14 0z", fill="#e4f6ff", stroke="#33415e"),
    path("M10 0v-8", stroke="#e4f6ff", stroke_width=1.6),
    circle(10, -8, 1.8, fill=NEON),
)


@cache_by_language()
def _storey(picture: str) -> Markup:
    terrain = TERRAINS[picture]
    edge = darker(terrain.colour, 0.65)
    return join(
        path("M-18 6v-12l5-4h32v12l-5 4z", fill=terrain.colour, stroke=edge),
        path("M-17-6l4.2-3.5h30l-4.2 3.5z", fill=lighter(terrain.colour, 0.5)),
        path("M14-6l4.5-3.5v11l-4.5 4z", fill=darker(terrain.colour, 0.3)),
        group(path(terrain.glyph), at=(-2, 0), fill=edge),
    )


def plinth(seat: int) -> Markup:
    colour = seat_colour(seat)
    edge = lighter(colour.fill, 0.45)
    return rect(-26, -26, 52, 52, 9, fill=colour.fill, stroke=edge, stroke_width=1.5)


@cache_by_language(1024)
def tower(seat: int, pictures: tuple[str, ...]) -> Markup:
    """An expansion, with a storey for each token."""
    foot = 15 if len(pictures) < 4 else 18
    return join(
        plinth(seat),
        path(f"M-14 {foot + 9}h32l6-5v-12h-30z", fill=SHADE, opacity=0.35),
        (group(_storey(one), at=(0, foot - _STOREY * at)) for at, one in enumerate(pictures)),
        group(_ROOF, at=(0, foot - _STOREY * len(pictures) + 4)),
        seat_badge(seat, -20, 20, 15),
    )


@cache
def scaffold(seat: int) -> Markup:
    girders = "M-15 20v-36h30v36zM-15 8h30M-15-4h30M-15 20l30-12-30-12 30-12"
    return join(plinth(seat), path(girders, fill="none", stroke=GOLD, stroke_width=2))


@cache
def shield() -> Markup:
    return join(
        rect(-27, -27, 54, 54, 16, fill=NEON, fill_opacity=0.12, stroke=NEON, stroke_width=2.5),
        icon("shield", 18, 17, 23, NEON),
    )


@cache
def ruin(variant: int) -> Markup:
    walls = (
        "M-19 16v-20l6 5 4-9 5 12v12zM3 16v-9l6-4 3 5 6-3v11z",
        "M-18 16v-8l7-4 4 6v6zM-1 16v-15l5 3 4-12 4 8 6 3v13z",
    )
    return join(
        ellipse(0, 14, 25, 9, fill="#0b0e1a", opacity=0.75),
        path(walls[variant % 2], fill="#8189a0", stroke="#11141f"),
        path("M-13 22l4-5 5 2 1 4zM6 22l3-4 6 1v3z", fill="#474d60"),
        path("M-2 18h.1M17 19h.1M-20 19h.1", stroke="#f58a2c", stroke_width=2.5),
    )


@cache_by_language()
def time_stack(seat: int, picture: str) -> Markup:
    colour = TERRAINS[picture].colour
    return join(
        circle(0, 0, 27, fill="#3a2470", stroke=colour, stroke_width=2),
        circle(0, 0, 21, fill="none", stroke=WHITE, stroke_width=2, stroke_dasharray="14 8"),
        emblem(picture, 28),
        icon("hourglass", 19, -17, 19),
        seat_badge(seat, -20, 20, 15),
    )


@cache
def drone(seat: int) -> Markup:
    """A quadcopter, 44 across."""
    colour = seat_colour(seat)
    arms = "M-13-11L13 11M13-11L-13 11"
    rotors = [(x, y) for x in (-13, 13) for y in (-11, 11)]
    return join(
        ellipse(4, 9, 19, 14, fill=SHADE, opacity=0.4),
        path(arms, stroke=SHADE, stroke_width=7),
        path(arms, stroke=WHITE, stroke_width=3.5),
        group(
            (circle(x, y, 8) for x, y in rotors), fill=colour.light, stroke=SHADE, stroke_width=1.6
        ),
        path(
            "".join(f"M{x - 5} {y - 2}l10 4" for x, y in rotors), stroke=colour.dark, stroke_width=2
        ),
        circle(0, 0, 12, fill=SHADE),
        seat_badge(seat, 0, 0, 20),
    )


@cache
def tag_of(number: int, fine: bool = True) -> Markup:
    """A roundel with a number, in fine print if a panel has that number too."""
    radius, size = (10, 14) if fine else (15, 26)
    return join(
        circle(0, 0, radius, fill=INK, stroke=WHITE, stroke_width=1.5),
        text(0, 0, number, size, fill=WHITE, bold=True, fit=16 if fine else None, fine=fine),
    )


@cache
def sight() -> Markup:
    """In a corner, so that the height of the stack still shows."""
    hairs = "M7 17h7M20 17h7M17 7v7M17 20v7"
    return join(
        circle(17, 17, 11, fill=INK),
        circle(17, 17, 6.5, fill="none", stroke=GOLD, stroke_width=2),
        path(hairs, stroke=GOLD, stroke_width=2),
    )


@cache
def blast() -> Markup:
    rays = "M0-29l6 15 15-8-6 15 15 7-16 5 7 16-15-8-6 16-6-16-15 8 7-16-16-5 15-7-6-15 15 8z"
    return path(rays, fill="#ffb02e", fill_opacity=0.3, stroke="#ffd36b", stroke_width=2)
