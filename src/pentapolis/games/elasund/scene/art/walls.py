"""Walls, towers and gates, each centred on its origin."""

from functools import cache

from markupsafe import Markup

from pentapolis.drawing import pieces
from pentapolis.drawing.svg import group, join, path, rect
from pentapolis.drawing.theme import darker, lighter, seat_colour
from pentapolis.games.elasund.scene.art import houses as h

_STONE = "#b9b2a4"
_SLATE = "#667488"


def outline(upright: bool) -> Markup:
    return rect(-22, -29, 44, 58, 6) if upright else rect(-29, -22, 58, 44, 6)


@cache
def masonry(upright: bool) -> Markup:
    """A stretch of wall one square long, running north and south if `upright`."""
    top, face = lighter(_STONE, 0.4), darker(_STONE, 0.1)
    if upright:
        merlons = "".join(f"M{x} {y}h5v7h-5z" for x in (-11, 6) for y in range(-33, 22, 12))
        shapes = [
            rect(-6, -28, 23, 60, fill=h.SHADE, opacity=0.22, stroke="none"),
            rect(-11, 22, 22, 12, fill=face),
            rect(-11, -34, 22, 60, fill=_STONE),
            path(merlons, fill=top, stroke_width=0.6),
        ]
    else:
        merlons = "".join(f"M{x} -9h7v7h-7z" for x in range(-28, 28, 12))
        shapes = [
            rect(-28, 0, 62, 17, fill=h.SHADE, opacity=0.22, stroke="none"),
            rect(-30, -13, 60, 10, fill=_STONE),
            rect(-30, -3, 60, 16, fill=face),
            path("M-30 3h60M-26 8h56", stroke=darker(_STONE, 0.35), stroke_dasharray="8 3"),
            path(merlons, fill=top, stroke_width=0.6),
        ]
    return group(shapes, stroke=h.EDGE, stroke_width=0.9)


@cache
def wall(upright: bool, tower: bool, seat: int) -> Markup:
    if not tower:
        return join(masonry(upright), pieces.seat_badge(seat, 0, 0 if upright else 4, 15))
    keep = h.turret(0, 17, 27, 25, 20, seat_colour(seat).fill, lighter(_STONE, 0.25))
    return join(
        masonry(upright),
        group(keep, stroke=h.EDGE, stroke_width=0.9),
        pieces.cube(seat, 0, 5, 19),
    )


@cache
def gate() -> Markup:
    return group(
        rect(-16, -10, 32, 29, fill=_STONE),
        path("M-12-16h6v6h-6zM-3-16h6v6h-6zM6-16h6v6h-6z", fill=lighter(_STONE, 0.4)),
        h.arch(0, 19, 17, 21, "#3a2c25"),
        path("M-4 0v13M0-2v15M4 0v13M-8 5h16M-8 10h16", stroke=h.WOOD),
        [h.turret(x, 22, 15, 33, 16, _SLATE, lighter(_STONE, 0.25)) for x in (-18, 18)],
        stroke=h.EDGE,
        stroke_width=0.9,
    )
