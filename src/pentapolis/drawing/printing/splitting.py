"""Splits a board that no page can hold along its seams, into parts that are glued together."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, product
from typing import Final

from markupsafe import Markup

from pentapolis.core.messages import say
from pentapolis.core.scene import Printable, Seam
from pentapolis.drawing.lettering import text
from pentapolis.drawing.nesting import nested
from pentapolis.drawing.printing.parts import seams
from pentapolis.drawing.svg import Point, circle, group, join, line, polygon, rect, tag
from pentapolis.drawing.theme import INK, MUTED, WHITE, ink_on

Size = tuple[float, float]

BLEED: Final = 1.5
TAB: Final = 8
"""The strip beyond a seam, on which the next part is glued."""
_LABEL: Final = 5
"""Room before a seam, for the number of the tab that it goes on."""
_FAR: Final = 10_000


@dataclass(frozen=True)
class Part:
    name: str
    size: Size
    drawn: Markup


def split(board: Printable, room: Size) -> Iterator[Part]:
    """As few parts as can be. Each fits the room, upright or on its side."""
    down, across = best_cuts(board, room)
    rows, columns = len(across) - 1, len(down) - 1
    places = list(product(range(rows), range(columns)))
    numbers = count(1)
    # A joint is known by the part that bears its tab, and by the axis that it crosses.
    joints = {
        (row, column, axis): next(numbers)
        for row, column in places
        for axis, has_next in enumerate((column + 1 < columns, row + 1 < rows))
        if has_next
    }
    for row, column in places:
        edges = (down[column], down[column + 1]), (across[row], across[row + 1])
        before = joints.get((row, column - 1, 0)), joints.get((row - 1, column, 1))
        after = joints.get((row, column, 0)), joints.get((row, column, 1))
        where = {"row": row + 1, "rows": rows, "column": column + 1, "columns": columns}
        name = say("print-part", name=board.name, **where)
        yield Part(name, *_drawn(board, edges, before, after, f"part-{row}-{column}"))


def best_cuts(board: Printable, room: Size) -> tuple[list[Seam], list[Seam]]:
    """The cuts down and across, each between the board's own edges."""
    size = board.width_mm, board.height_mm
    anywhere = seams(*size, range(1, int(size[0])), range(1, int(size[1])))
    for allowed in (board.seams, anywhere):
        plans = [
            (_cuts(allowed, size, 0, width), _cuts(allowed, size, 1, height))
            for width, height in (room, room[::-1])
        ]
        if possible := [(down, across) for down, across in plans if down and across]:
            break
    return min(possible, key=lambda plan: (len(plan[0]) - 1) * (len(plan[1]) - 1))


def _cuts(allowed: Sequence[Seam], size: Size, axis: int, room: float) -> list[Seam]:
    """The fewest along one axis, spaced as evenly as they can be. None if a part cannot fit."""
    first, last = seams(*size, ys=(0, size[1])) if axis else seams(*size, xs=(0, size[0]))
    inner = sorted(
        (seam for seam in allowed if seam[0][1 - axis] == 0), key=lambda seam: _span(seam, axis)
    )

    def within(limit: float) -> list[Seam]:
        cuts = [first]
        while True:
            start = _span(cuts[-1], axis)[0] - (_LABEL if len(cuts) > 1 else 0)
            if size[axis] - start <= limit:
                return [*cuts, last]
            fitting = [seam for seam in inner if _span(seam, axis)[1] + TAB - start <= limit]
            if not fitting or _span(fitting[-1], axis) <= _span(cuts[-1], axis):
                return []
            cuts.append(fitting[-1])

    fewest = within(room)
    if len(fewest) < 3:
        return fewest
    tighter = map(within, range(math.ceil(size[axis] / (len(fewest) - 1)), int(room), 2))
    return next((cuts for cuts in tighter if len(cuts) == len(fewest)), fewest)


def _span(seam: Seam, axis: int) -> tuple[float, float]:
    return min(point[axis] for point in seam), max(point[axis] for point in seam)


def _point(axis: int, along: float, aside: float) -> Point:
    return (aside, along) if axis else (along, aside)


def _drawn(
    board: Printable,
    edges: Sequence[tuple[Seam, Seam]],
    before: Sequence[int | None],
    after: Sequence[int | None],
    name: str,
) -> tuple[Size, Markup]:
    """`edges`, and the numbers of the joints `before` and `after` the part, are by axis."""
    width, height, ground = board.width_mm, board.height_mm, board.bleed or WHITE
    low = [_span(edges[axis][0], axis)[0] for axis in (0, 1)]
    high = [_span(edges[axis][1], axis)[1] for axis in (0, 1)]
    art = join(
        rect(-BLEED, -BLEED, width + 2 * BLEED, height + 2 * BLEED, fill=ground),
        nested(board.svg, 0, 0, width, height),
        rect(0, 0, width, height, fill="none", stroke=ink_on(ground), stroke_width=0.15),
    )
    tabs, marks = [], []
    for axis, (first, last) in enumerate(edges):
        start, end = low[1 - axis], high[1 - axis]
        thirds = [start + (end - start) * share for share in (0.2, 0.8)]
        if number := after[axis]:
            near, far = _span(last, axis)[0], high[axis] + TAB
            corners = (near, start), (far, start), (far, end), (near, end)
            shape = (_point(axis, *corner) for corner in corners)
            tabs.append(polygon(shape, fill="#e6e3dc", stroke=INK, stroke_width=0.15))
            words = text(0, 0, say("print-glue", number=number), 3, fill=MUTED)
            middle = _point(axis, far - TAB / 2, (start + end) / 2)
            marks.append(group(words, at=middle, rotate=0 if axis else -90))
            marks += [_badge(number, _point(axis, far - TAB / 2, at)) for at in thirds]
        if number := before[axis]:
            marks += [_badge(number, _point(axis, low[axis] - 2.8, at)) for at in thirds]
            art = join(art, line(*first, stroke=INK, stroke_width=0.4))
        sides = _side(first if before[axis] else (), axis, -_FAR)
        sides += _side(last if after[axis] else (), axis, _FAR)[::-1]
        clip = f"{name}-{axis}"
        art = join(tag("clipPath", polygon(sides), id=clip), group(art, clip_path=f"url(#{clip})"))
    left, top = (low[axis] - (_LABEL if before[axis] else 0) for axis in (0, 1))
    right, bottom = (high[axis] + (TAB if after[axis] else 0) for axis in (0, 1))
    return (right - left, bottom - top), group(tabs, art, marks, at=(-left, -top))


def _side(seam: Seam, axis: int, otherwise: float) -> list[Point]:
    """One side of a strip: a seam that runs on far beyond the board, or else a line far away."""
    ends = (seam[0][axis], seam[-1][axis]) if seam else (otherwise, otherwise)
    return [_point(axis, ends[0], -_FAR), *seam, _point(axis, ends[1], _FAR)]


def _badge(number: int, at: Point) -> Markup:
    return group(circle(0, 0, 2.2, fill=INK), text(0, 0, number, 3, fill=WHITE, bold=True), at=at)
