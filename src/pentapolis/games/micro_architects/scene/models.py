"""The little wooden models. Each is centred on its origin, and a building is about 64 across."""

from functools import cache

from markupsafe import Markup

from pentapolis.drawing.svg import circle, ellipse, group, join, path, polygon, rect
from pentapolis.drawing.theme import GOLD, PAPER, WHITE, darker, lighter
from pentapolis.games.micro_architects.board import KIND_NAMES

PAINTS = ("#f4bf2a", "#2c9c55", "#3b84dc", "#9560cf", "#dc4438", "#3a3847", "#cdbb9a")
"""By kind. The last is for a building of any kind."""

NAMES = tuple(f"micro-{word}" for word in KIND_NAMES)
"""What the boards call the buildings that they repeat with `use`."""

_GLASS = "#e9f7ff"
_LAMP = "#ffe9a3"
_FLOOR = 26
_DEPTH, _RISE = 10, 7


@cache
def building(kind: int) -> Markup:
    paint = PAINTS[kind]
    shape = (_shop, _house, _office, _civic, _industry, _landmark, _plain)[kind](paint)
    return join(
        path("M-26 27L-20 32H30L37 20 26 14z", fill="#1a1020", opacity=0.24),
        group(shape, stroke=darker(paint, 0.62), stroke_width=1.3),
    )


def _box(left: float, right: float, top: float, paint: str, floor: float = _FLOOR) -> Markup:
    """A front wall, a shaded wall on the right and a flat roof."""
    far, high = right + _DEPTH, top - _RISE
    return join(
        polygon(
            [(right, floor), (far, floor - _RISE), (far, high), (right, top)],
            fill=darker(paint, 0.3),
        ),
        polygon(
            [(left, top), (left + _DEPTH, high), (far, high), (right, top)],
            fill=lighter(paint, 0.4),
        ),
        rect(left, top, right - left, floor - top, fill=paint),
    )


def _panes(xs: range, ys: range, width: float, height: float, fill: str = _GLASS) -> Markup:
    panes = "".join(f"M{x} {y}h{width}v{height}h-{width}z" for y in ys for x in xs)
    return path(panes, fill=fill, stroke="none")


def _shop(paint: str) -> Markup:
    return join(
        _box(-27, 19, -13, paint),
        rect(-18, -22, 30, 12, 3, fill=PAPER),
        path("M-12-16H6", stroke=darker(paint, 0.3), stroke_width=3),
        rect(-22, 8, 22, 13, fill=_GLASS),
        rect(5, 8, 9, 18, fill=darker(paint, 0.45)),
        path("M-27-5H19L23 6" + "a4.5 4.5 0 0 1-9 0" * 6 + "z", fill=WHITE),
        path(
            "M-19-4.5h7L-13 6a4.5 4.5 0 0 1-9 0zM-4-4.5h7L5 6a4.5 4.5 0 0 1-9 0z"
            "M11-4.5h7.5L23 6a4.5 4.5 0 0 1-9 0z",
            fill="#e8930c",
            stroke="none",
        ),
    )


def _house(paint: str) -> Markup:
    roof = darker(paint, 0.22)
    return join(
        path("M15 26L27 18V-8L15 0z", fill=darker(paint, 0.25)),
        path("M-5-22L7-30 31-7 19 2z", fill=roof),
        path("M15-19V-31h6v18z", fill=PAPER),
        path("M-24 26V-1L-5-20 15-1V26z", fill=lighter(paint, 0.14)),
        path("M-30 1L-5-24 20 1 16 5-5-16-26 5z", fill=roof),
        path("M-18 26V12a4.5 4.5 0 0 1 9 0V26z", fill=PAPER),
        rect(-3, 8, 12, 10, fill=_LAMP),
        path("M3 8v10M-3 13H9", stroke_width=1),
        circle(-5, -4, 3.4, fill=_LAMP),
    )


def _office(paint: str) -> Markup:
    return join(
        _box(-22, 8, -29, paint),
        _panes(range(-18, 4, 8), range(-24, 12, 9), 6, 6),
        _box(8, 20, 2, lighter(paint, 0.15)),
        _panes(range(11, 12), range(6, 20, 9), 6, 6),
        rect(-12, 16, 10, 10, fill=darker(paint, 0.5)),
        path("M-2-32v-8", stroke_width=1.8),
    )


def _civic(paint: str) -> Markup:
    return join(
        _box(-25, 19, -3, darker(paint, 0.12)),
        path("M-13-13a14 16 0 0 1 28 0v5h-28z", fill=lighter(paint, 0.35)),
        path("M1-29v-8l8 2.5-8 2.5", fill=GOLD),
        path("M-30-1L-3-17 24-1z", fill=paint),
        circle(-3, -7, 2.8, fill=_LAMP, stroke="none"),
        _panes(range(-22, 14, 11), range(1, 2), 5, 20, lighter(paint, 0.85)),
        rect(-29, 21, 52, 6, 1, fill=paint),
    )


def _industry(paint: str) -> Markup:
    return join(
        path("M18-32a5 5 0 0 1 5-6 6 6 0 0 1 11 1 4 4 0 0 1-3 6z", fill=WHITE, stroke="#b7b4bd"),
        path("M12-4L14-29h8L24-4z", fill=darker(paint, 0.1)),
        path("M14.3-23h7.6l.3 5h-8.2z", fill=PAPER, stroke="none"),
        path("M20 26L30 19V-8L20-1z", fill=darker(paint, 0.3)),
        path(
            "M-28-13l8-6L-4-7zM-12-13l8-6L12-7zM4-13l8-6L30-8 20-1H-12z", fill=lighter(paint, 0.4)
        ),
        path("M-28 26V-13L-12-1V-13L4-1V-13L20-1V26z", fill=paint),
        _panes(range(-23, -3, 9), range(5, 6), 6, 9, _LAMP),
        rect(5, 10, 11, 16, fill=darker(paint, 0.5)),
    )


def _landmark(paint: str) -> Markup:
    return join(
        _box(-23, 15, 14, lighter(paint, 0.12)),
        path("M7 14L15 8V-22L7-17z", fill=darker(paint, 0.35)),
        rect(-13, -17, 20, 31, fill=paint),
        path("M10-17L17-22 0-39z", fill=darker(GOLD, 0.25)),
        path("M-16-17L0-39 10-17z", fill=GOLD),
        circle(-3, -6, 6.5, fill=PAPER, stroke=GOLD),
        path("M-3-10v4h3", fill="none"),
        path("M-8 26v-6a5 5 0 0 1 10 0v6z", fill=GOLD),
    )


def _plain(paint: str) -> Markup:
    return join(_box(-22, 14, -14, paint), _panes(range(-16, 8, 14), range(-7, 18, 15), 10, 9))


@cache
def life_ring() -> Markup:
    return join(
        ellipse(0, 3, 19, 14, fill=WHITE, opacity=0.22),
        circle(0, 0, 10, fill="none", stroke=WHITE, stroke_width=6.5),
        circle(
            0,
            0,
            10,
            fill="none",
            stroke="#e8563f",
            stroke_width=6.5,
            stroke_dasharray="7.85",
            stroke_linecap="butt",
        ),
    )


@cache
def boat(spent: bool = False) -> Markup:
    """A spent one lies keel up."""
    if spent:
        return join(
            ellipse(0, 8, 27, 6, fill=WHITE, opacity=0.3),
            path("M-23 8Q-19-7 0-7T23 8z", fill="#6f6259", stroke="#3f362f", stroke_width=1.3),
            path("M-17 1H17M-9-9H9", stroke="#3f362f", stroke_width=1.6),
        )
    return join(
        ellipse(0, 15, 30, 6, fill=WHITE, opacity=0.45),
        group(
            path("M2-24Q19-10 19 3H2z", fill=WHITE),
            path("M-2-17V3H-18z", fill=GOLD),
            path("M0 6V-26"),
            path("M-25 6H25L17 17H-17z", fill="#c8452f"),
            stroke="#4a2a1c",
            stroke_width=1.3,
        ),
        path("M-21 9.5H21", stroke=PAPER, stroke_width=1.6),
    )


@cache
def residents() -> Markup:
    people = (
        (-19, 4, "#e58a3c", "#8a5a3c"),
        (19, 4, "#52b5a4", "#f3d3ae"),
        (0, 10, "#d85c8a", "#d9a273"),
    )
    return group(
        path("M10-12V4", stroke_width=2.4),
        rect(-6, -32, 32, 21, 3, fill=PAPER),
        path("M10-27v7m0 4.5v.1", stroke="#c8452f", stroke_width=3.4),
        (
            group(
                path("M-11 19Q-11 1 0 1T11 19z", fill=coat),
                circle(0, -6, 7.5, fill=skin),
                at=(x, y),
            )
            for x, y, coat, skin in people
        ),
        stroke="#3a2a22",
        stroke_width=1.3,
    )
