"""Things that stand on a board. Each is centred on `x`, `y` and is about `size` across."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from markupsafe import Markup

from pentapolis.drawing.lettering import text, text_width
from pentapolis.drawing.svg import Child, Point, circle, ellipse, group, join, line, path, rect
from pentapolis.drawing.theme import (
    GOLD,
    INK,
    NEUTRAL,
    PAPER,
    PARCHMENT,
    WHITE,
    darker,
    ink_on,
    lighter,
    seat_colour,
)

Owner = int | str
"""A seat, whose pieces bear its mark, or a plain colour."""

_SHADE: Final = "#1a1020"
_PAWN: Final = (
    "M-8.5 10c0-4 4.6-5 5.2-11.2h-1.7v-2.2h2a5.6 5.6 0 1 1 6 0h2v2.2h-1.7"
    "c.6 6.2 5.2 7.2 5.2 11.2c-4 2.4-13 2.4-17 0z"
)
_PIPS: Final = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


def shadow(*shapes: Child, drop: float = 2) -> Markup:
    """The shadow that shapes with no fill of their own cast. Light comes from the top left."""
    return group(shapes, at=(drop / 2, drop), fill=_SHADE, opacity=0.28)


def raised(shape: Markup, fill: str, depth: float = 2) -> Markup:
    """Any shape with no fill of its own, as a piece of thick card: shadow, edge and face."""
    edge = darker(fill, 0.4)
    return join(
        shadow(shape, drop=depth * 1.9),
        group(shape, at=(0, depth), fill=edge),
        group(shape, fill=fill, stroke=edge, stroke_width=depth / 3),
    )


@lru_cache(maxsize=4096, typed=True)
def mark(
    seat: int, x: float = 0, y: float = 0, size: float = 12, fill: str | None = None
) -> Markup:
    """The seat's shape, by default in the ink that shows on the seat's colour."""
    colour = seat_colour(seat)
    return group(path(colour.mark_path, fill=fill or colour.ink), at=(x, y), scale=size / 20)


@lru_cache(maxsize=4096, typed=True)
def cube(owner: Owner, x: float = 0, y: float = 0, size: float = 24) -> Markup:
    fill = _fill(owner)
    return group(
        shadow(path("M-10 5L0 10.5 12 4 3-1z")),
        path("M0-11L10-6V5.5L0 11-10 5.5V-6z", fill=fill, stroke=darker(fill, 0.55)),
        path("M0-10.5L9.5-5.8 0-1-9.5-5.8z", fill=lighter(fill, 0.38)),
        path("M0-1L9.5-5.8V5.2L0 10.5z", fill=darker(fill, 0.25)),
        isinstance(owner, int) and mark(owner, -4.9, 2.2, 6.5),
        at=(x, y),
        scale=size / 24,
    )


@lru_cache(maxsize=4096, typed=True)
def pawn(owner: Owner, x: float = 0, y: float = 0, size: float = 32) -> Markup:
    fill = _fill(owner)
    return group(
        ellipse(1.5, 10.8, 10, 3, fill=_SHADE, opacity=0.3),
        path(_PAWN, fill=fill, stroke=darker(fill, 0.55), stroke_width=0.9),
        path("M2-1c.6 6 5 7.5 5.5 10.7l-3.5 1c0-4-2-7-2-11.7z", fill=darker(fill, 0.22)),
        ellipse(-1.8, -10, 1.9, 1.4, fill=WHITE, opacity=0.55),
        isinstance(owner, int) and mark(owner, -0.3, 6.6, 6),
        at=(x, y),
        scale=size / 26,
    )


@lru_cache(maxsize=4096, typed=True)
def counter(
    owner: Owner, x: float = 0, y: float = 0, size: float = 28, face: str | int | None = None
) -> Markup:
    """A thick disc. Its `face` is a number, a few letters, or art about 16 across."""
    fill = _fill(owner)
    if isinstance(face, Markup):
        art = face
    elif face is not None:
        art = text(0, 0, face, 13, fill=ink_on(fill), bold=True, fit=17)
    else:
        art = mark(owner, size=11) if isinstance(owner, int) else Markup()
    return group(
        raised(circle(0, 0, 11.5), fill, 1.6),
        circle(0, 0, 9.7, fill="none", stroke=lighter(fill, 0.45), stroke_width=0.7),
        art,
        face is not None and isinstance(owner, int) and seat_badge(owner, 9, -8, 10),
        at=(x, y),
        scale=size / 24,
    )


@lru_cache(maxsize=4096, typed=True)
def seat_badge(seat: int, x: float = 0, y: float = 0, size: float = 16) -> Markup:
    """A flat roundel that says whose something is."""
    rim = circle(x, y, size / 2, fill=seat_colour(seat).fill, stroke=PAPER, stroke_width=size / 11)
    return join(rim, mark(seat, x, y, size * 0.56))


@lru_cache(maxsize=4096, typed=True)
def pill(x: float, y: float, words: str | int, size: float = 12, fill: str = INK) -> Markup:
    """A count or a short label on its own ground. `size` is that of the type."""
    height = size * 1.5
    width = max(height, text_width(str(words), size, bold=True) + size * 0.8)
    return join(
        rect(
            x - width / 2,
            y - height / 2,
            width,
            height,
            height / 2,
            fill=fill,
            stroke=PAPER,
            stroke_width=size / 12,
        ),
        text(x, y, words, size, fill=ink_on(fill), bold=True),
    )


@lru_cache(maxsize=1024, typed=True)
def die(face: int | str, x: float = 0, y: float = 0, size: float = 36, fill: str = PAPER) -> Markup:
    """A cube showing pips, text, or art about 18 across. Inside a keyed element it tumbles."""
    ink = ink_on(fill)
    if isinstance(face, Markup):
        art = face
    elif isinstance(face, int) and face in _PIPS:
        spots = (divmod(int(spot), 3) for spot in _PIPS[face])
        art = join(circle(column * 6 - 6, row * 6 - 6, 2.2, fill=ink) for row, column in spots)
    else:
        art = text(0, 0, face, 14, fill=ink, bold=True, fit=19)
    body = raised(rect(-11.5, -11.5, 23, 23, 5), fill, 1.8)
    return group(group(body, art, data_die=""), at=(x, y), scale=size / 24)


@lru_cache(maxsize=256, typed=True)
def d4(face: int | str, x: float = 0, y: float = 0, size: float = 36, fill: str = GOLD) -> Markup:
    body = raised(path("M-1.5-11.5q1.5-2 3 0L12.5 8q1 2.5-1.5 2.5h-22q-2.5 0-1.5-2.5z"), fill, 1.6)
    value = text(0, 3, face, 12, fill=ink_on(fill), bold=True, fit=11)
    return group(group(body, value, data_die=""), at=(x, y), scale=size / 24)


def track(
    spots: Sequence[Point],
    labels: Sequence[str | int],
    size: float = 24,
    *,
    fill: str = PARCHMENT,
    special: Sequence[int] = (),
) -> Markup:
    """Joined spaces to stand pieces on. Those whose index is `special` are gilded."""
    return join(
        line(*spots, stroke=darker(fill, 0.35), stroke_width=size / 4),
        (
            (
                circle(
                    x,
                    y,
                    size / 2,
                    fill=GOLD if at in special else fill,
                    stroke=darker(fill, 0.45),
                    stroke_width=size / 18,
                ),
                text(
                    x,
                    y,
                    label,
                    size / 2,
                    fill=INK if at in special else ink_on(fill),
                    bold=True,
                    fit=size * 0.8,
                    steady=True,
                ),
            )
            for at, ((x, y), label) in enumerate(zip(spots, labels, strict=True))
        ),
    )


def board_frame(width: float, height: float, fill: str, edge: str = NEUTRAL) -> Markup:
    """A board from the origin, with a bevelled rim about a fiftieth of its size."""
    rim = max(width, height) / 60
    return join(
        rect(0, 0, width, height, rim * 2, fill=darker(edge, 0.35)),
        rect(0, 0, width, height - rim / 3, rim * 2, fill=edge),
        rect(
            rim,
            rim,
            width - 2 * rim,
            height - 2 * rim,
            rim * 1.2,
            fill=fill,
            stroke=darker(edge, 0.45),
            stroke_width=rim / 5,
        ),
    )


def _fill(owner: Owner) -> str:
    return seat_colour(owner).fill if isinstance(owner, int) else owner
