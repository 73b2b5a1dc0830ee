"""The church: one picture, three squares each way, and the nine pieces cut from it."""

from functools import cache

from markupsafe import Markup

from pentapolis.drawing import pieces
from pentapolis.drawing.svg import circle, group, join, line, path, polygon, rect, tag
from pentapolis.drawing.theme import GOLD, PAPER, darker
from pentapolis.games.elasund.scene.art import houses as h
from pentapolis.games.elasund.scene.art.buildings import SQUARE

_COPPER = "#4f9c92"
_SANDSTONE = "#f1e4c6"
_STAINED = "#5a56a8"
_YARD = "#cfc4ab"


def _cross(x: float, y: float) -> Markup:
    shape = f"M{x} {y}v-11m-3.5 4h7"
    return join(path(shape, stroke_width=3.4), path(shape, stroke=GOLD, stroke_width=1.8))


def _tower(x: float) -> Markup:
    return join(
        h.turret(x, 156, 32, 96, 43, _COPPER, _SANDSTONE),
        _cross(x, 17),
        path(f"M{x - 16} 82h32M{x - 16} 118h32", stroke=darker(_SANDSTONE, 0.3), stroke_width=2),
        [h.arch(x + side, 111, 7, 22, _STAINED) for side in (-6, 6)],
        h.arch(x, 156, 13, 24),
    )


def _rose(x: float, y: float) -> Markup:
    colours = ("#d9483b", GOLD, "#4f9bd8") * 2
    petals = (
        group(circle(0, -9, 4.4, fill=colour), rotate=60 * at) for at, colour in enumerate(colours)
    )
    return group(
        circle(0, 0, 18, fill=h.STONE),
        circle(0, 0, 15, fill=_STAINED),
        petals,
        circle(0, 0, 4, fill=PAPER),
        at=(x, y),
    )


@cache
def whole() -> Markup:
    paving = "".join(f"M0 {y}h180" for y in range(8, 180, 12))
    return group(
        rect(0, 0, 180, 180, fill=_YARD, stroke="none"),
        path(paving, stroke=darker(_YARD, 0.1), stroke_dasharray="14 3"),
        [h.tree(x, 50, 1.2) for x in (16, 165)],
        rect(8, 108, 164, 42, fill=darker(_SANDSTONE, 0.08)),
        h.roof(8, 108, 164, 36, _COPPER),
        [h.arch(x, 140, 9, 23, _STAINED) for x in (18, 162)],
        polygon([(60, 72), (60, 42), (90, 14), (90, 44)], fill=_COPPER),
        polygon([(120, 72), (120, 42), (90, 14), (90, 44)], fill=darker(_COPPER, 0.2)),
        polygon([(60, 158), (60, 72), (90, 44), (120, 72), (120, 158)], fill=_SANDSTONE),
        _cross(90, 44),
        _tower(45),
        _tower(135),
        _rose(90, 90),
        line((61, 118), (119, 118), stroke=darker(_SANDSTONE, 0.3), stroke_width=2),
        h.arch(90, 158, 32, 36, h.STONE),
        h.arch(90, 158, 22, 30),
        path("M90 129v29"),
        path("M72 158h36l3 5H69zM69 163h42l3 5H66z", fill=h.STONE),
        [h.tree(x, 175, 0.9) for x in (14, 166)],
        stroke=h.EDGE,
        stroke_width=0.9,
    )


@cache
def piece(index: int, seat: int | None = None, picture: Markup | None = None) -> Markup:
    """`picture` stands in for `whole()` where that has been defined already."""
    row, column = divmod(index, 3)
    window = f"{column * SQUARE} {row * SQUARE} {SQUARE} {SQUARE}"
    return join(
        tag(
            "svg",
            picture or whole(),
            viewBox=window,
            width=SQUARE,
            height=SQUARE,
            overflow="hidden",
        ),
        rect(0, 0, SQUARE, SQUARE, fill="none", stroke=h.EDGE, stroke_opacity=0.3),
        seat is not None and pieces.cube(seat, 11, 12, 17),
    )


@cache
def foundation() -> Markup:
    return group(
        rect(4, 4, 52, 52, 4, fill=_YARD, stroke=darker(_YARD, 0.3)),
        path(
            "M23 10h14v11h12v14H37v16H23V35H11V21h12z",
            fill=_SANDSTONE,
            stroke=darker(_YARD, 0.42),
            stroke_width=4,
            stroke_dasharray="6 1.5",
            stroke_linecap="butt",
        ),
        group(_cross(30, 35), stroke=h.EDGE),
    )
