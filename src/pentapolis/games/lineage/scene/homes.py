"""A family's home as it grows: a village, a settlement, a city. Each fills a square."""

from markupsafe import Markup

from pentapolis.core.language import cache_by_language
from pentapolis.drawing.pieces import mark, seat_badge
from pentapolis.drawing.svg import circle, ellipse, group, join, path, rect
from pentapolis.drawing.theme import darker, lighter, mix, seat_colour
from pentapolis.games.lineage.scene.landscape import NEON, NIGHT
from pentapolis.games.lineage.scene.terrain import SHADE, oak


@cache_by_language()
def home(age: int, seat: int) -> Markup:
    return (_village, _settlement, _city)[age](seat)


def _banner(seat: int, x: float, y: float, pole: float) -> Markup:
    colour = seat_colour(seat)
    return group(
        path(f"M0 0v{pole}", stroke="#4a3220", stroke_width=2.5),
        path("M1 0h28l-5 10 5 10h-28z", fill=colour.fill, stroke=colour.dark),
        mark(seat, 12, 10, 12),
        at=(x, y),
    )


def _hut(seat: int, x: float, y: float, scale: float) -> Markup:
    colour = seat_colour(seat)
    return group(
        ellipse(3, 1, 20, 6, fill=SHADE, opacity=0.25),
        path("M-15-14v13q15 7 30 0v-13z", fill=colour.fill, stroke=colour.dark),
        path("M-4 2v-8q4-5 8 0v8z", fill="#33200f"),
        path("M0-36L20-12q-20 8-40 0z", fill="#dcb765", stroke="#7d5c22"),
        path("M0-34L-10-11M0-34L0-9M0-34L10-11", stroke="#b08a3a"),
        at=(x, y),
        scale=scale,
    )


def _village(seat: int) -> Markup:
    stakes = {"stroke_dasharray": "5 2", "stroke_linecap": "butt"}
    return join(
        ellipse(0, 6, 54, 48, fill="#cfae78"),
        ellipse(0, 6, 53, 47, fill="none", stroke="#6f4b28", stroke_width=7, **stakes),
        _banner(seat, 12, -56, 44),
        _hut(seat, -12, -6, 1.1),
        _hut(seat, 28, 22, 0.95),
        _hut(seat, -26, 32, 0.9),
        path("M0 44l14-5M0 39l14 5", stroke="#4a3220", stroke_width=3),
        path("M7 40q-9-4-1-17q1 6 5 7q3 8-4 10z", fill="#f58a2c", stroke="#b8451a"),
    )


def _house(seat: int, x: float, y: float, scale: float = 1) -> Markup:
    colour = seat_colour(seat)
    return group(
        path("M-14 1h32l5-5v-10h-9z", fill=SHADE, opacity=0.22),
        rect(-15, -15, 30, 16, fill="#faf0d8", stroke="#7d6845"),
        path("M6-27v-5h4v5", fill="#8d7f6d"),
        path("M-18-14l6-14h24l6 14z", fill=colour.fill, stroke=colour.dark),
        path("M-3 1v-10h6v10zM-12-10h5v5h-5zM7-10h5v5h-5z", fill="#5d4730"),
        at=(x, y),
        scale=scale,
    )


def _settlement(seat: int) -> Markup:
    colour = seat_colour(seat)
    return join(
        rect(-57, -57, 114, 114, 10, fill="#dccca6", stroke=colour.fill, stroke_width=5),
        path("M-54 0h108M0-54v108", stroke="#f1e6c8", stroke_width=11, stroke_linecap="butt"),
        _house(seat, -32, -18),
        _house(seat, 33, -14, 0.95),
        rect(-9, -28, 18, 36, fill="#faf0d8", stroke="#7d6845"),
        path("M-12-27L0-52 12-27z", fill=colour.fill, stroke=colour.dark),
        path("M-4 8v-8q4-5 8 0v8z", fill="#5d4730"),
        seat_badge(seat, 0, -16, 16),
        _house(seat, -30, 44, 1.1),
        _house(seat, 26, 46, 0.9),
        oak(44, 26, 0.65),
    )


def _skyscraper(seat: int, x: float, y: float, wide: float, tall: float) -> Markup:
    face = mix("#dfe8f7", seat_colour(seat).fill, 0.25)
    floors = "".join(f"M4 {-floor}h{wide - 12}" for floor in range(7, int(tall) - 4, 7))
    return group(
        path(f"M0 0v-{tall}l{wide} -6v{tall + 6}z", fill=face, stroke=darker(NIGHT, 0.4)),
        path(f"M{wide - 5} 0v-{tall + 4}l5-1v{tall + 5}z", fill=darker(face, 0.35)),
        path(floors, stroke=seat_colour(seat).dark, stroke_width=2.4, stroke_linecap="butt"),
        path(floors, stroke="#ffe9a3", stroke_width=2.4, stroke_dasharray="1 13"),
        at=(x, y),
    )


def _city(seat: int) -> Markup:
    colour = seat_colour(seat)
    glow = lighter(colour.fill, 0.45)
    return join(
        rect(-57, -57, 114, 114, 16, fill=colour.dark, stroke=glow, stroke_width=3),
        ellipse(0, 30, 51, 21, fill=colour.fill, stroke=glow, stroke_width=1.5),
        _skyscraper(seat, -34, 24, 22, 56),
        _skyscraper(seat, 13, 24, 22, 48),
        path("M0-44v-11", stroke=NEON, stroke_width=2),
        circle(0, -54, 2.5, fill=NEON),
        _skyscraper(seat, -13, 30, 26, 70),
        path("M-12-24c-38 2-30 14 12 13s50-11 13-13", fill="none", stroke=NEON, stroke_width=2),
        _skyscraper(seat, -47, 38, 20, 30),
        _skyscraper(seat, 27, 38, 20, 26),
        seat_badge(seat, 0, 38, 24),
    )
