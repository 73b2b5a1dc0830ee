"""The sky and the ground of each age. The same hills stand behind all three."""

import random
from functools import cache
from typing import Final

from markupsafe import Markup

from pentapolis.drawing.lettering import text
from pentapolis.drawing.svg import circle, ellipse, gradient, group, join, path, rect
from pentapolis.drawing.theme import WHITE, darker, lighter
from pentapolis.games.lineage.board import CELLS, COLUMNS, SQUARES
from pentapolis.games.lineage.phases import FUTURE, PAST, PRESENT
from pentapolis.games.lineage.scene.layout import (
    BOARD_CORNER,
    BOARD_SIZE,
    CELL,
    HEIGHT,
    RIM,
    SKY,
    SQUARE,
    WIDTH,
    square_centre,
)
from pentapolis.games.lineage.scene.terrain import oak, pine

NIGHT: Final = "#1d2740"
NEON: Final = "#6fe3e1"
FRAMES: Final = ("#54402a", "#3d5233", "#11162a")
_SKIES: Final = (
    ("#f09a6b", "#fbd79a"),
    ("#6db8ea", "#d8effa"),
    ("#12123a", "#4a2f7d", "#c2599a"),
)
_FAR_HILLS: Final = ("#b9787a", "#8fb7c4", "#33265f")
_NEAR_HILLS: Final = ("#5f8348", "#79ac58", "#1b1c40")
_FAR: Final = "M0 0V-30l50-16 40 14 70-26 50 22 60-12 70 22 80-30 60 22 60-14 70 20 60-22 50 18V0z"
_NEAR: Final = "M0 0V-14q70-18 150-4t170-2 190 0 210-4V0z"


@cache
def frame(age: int) -> Markup:
    return rect(*BOARD_CORNER, *BOARD_SIZE, 14, fill=FRAMES[age])


@cache
def coordinates(age: int) -> Markup:
    """Those that the log uses, on all four sides, since a zoomed board shows only some."""
    pitch, letters = (SQUARE, "123456") if age == PAST else (CELL, "ABCDEFGHIJKL")
    labels = [
        *(
            ((x + 0.5) * pitch, y, name)
            for y in (-12, HEIGHT + 11)
            for x, name in enumerate(letters)
        ),
        *(
            (x, (y + 0.5) * pitch, str(y + 1))
            for x in (-RIM / 2, WIDTH + RIM / 2)
            for y in range(HEIGHT // pitch)
        ),
    ]
    ink = lighter(FRAMES[age], 0.85)
    return join(
        rect(0, -24, WIDTH, 24, fill=FRAMES[age], opacity=0.8),
        (text(x, y, name, 16, fill=ink, bold=True, steady=True) for x, y, name in labels),
    )


@cache
def sky(age: int) -> Markup:
    name = f"lineage-sky-{age}"
    return join(
        gradient(name, *_SKIES[age]),
        rect(0, -SKY, WIDTH, SKY, fill=f"url(#{name})"),
        (_dawn, _noon, _night)[age](),
        path(_FAR, fill=_FAR_HILLS[age]),
        age == FUTURE and _skyline(),
        path(_NEAR, fill=_NEAR_HILLS[age]),
        age == PAST and (pine(x, -6 - x % 9, 0.4 + x % 5 / 16) for x in _TREE_LINE),
        age == PRESENT and _farms(),
    )


_TREE_LINE: Final = (14, 31, 47, 203, 221, 238, 259, 352, 369, 471, 488, 507, 662, 684, 703)


def _dawn() -> Markup:
    birds = "".join(f"M{x} {y}q5-5 9 0q4-5 9 0" for x, y in ((420, -76), (446, -84), (462, -70)))
    return join(
        circle(345, -36, 44, fill="#fff3c4", opacity=0.35),
        circle(345, -36, 28, fill="#fff3c4"),
        path(birds, fill="none", stroke="#6d4038", stroke_width=1.8),
    )


def _noon() -> Markup:
    cloud = path("M-26 6a9 9 0 0 1 4-16a14 14 0 0 1 26-3a11 11 0 0 1 20 19z", fill=WHITE)
    return join(
        circle(345, -68, 24, fill="#fff8cf", opacity=0.5),
        circle(345, -68, 16, fill="#ffe678"),
        group(cloud, at=(440, -70), opacity=0.9),
        group(cloud, at=(280, -74), scale=0.65, opacity=0.8),
    )


def _night() -> Markup:
    lot = random.Random(3)
    stars = "".join(
        f"M{lot.randrange(6, WIDTH - 6)} {-lot.randrange(44, 92)}h.1" for _ in range(46)
    )
    return join(
        path(stars, stroke=WHITE, stroke_width=1.8, opacity=0.8),
        circle(275, -66, 17, fill="#efeaff"),
        ellipse(275, -66, 34, 6, fill="none", stroke=NEON, stroke_width=1.5, opacity=0.8),
    )


def _farms() -> Markup:
    barn = join(path("M-9 0v-9h18v9z", fill="#f6ecd4"), path("M-11-9l5-7h12l5 7z", fill="#a9573b"))
    mill = join(
        path("M-8 0l3-28h10l3 28z", fill="#f6ecd4", stroke="#8a7350"),
        path("M-6-28l6-7 6 7z", fill="#a9573b"),
        path("M-15-42L15-14M15-42L-15-14", stroke="#6b4626", stroke_width=3.5),
    )
    return join(
        (group(barn, at=(x, -9)) for x in (36, 226, 252, 488, 690)),
        group(mill, at=(400, -10)),
        (oak(x, -8, 0.55) for x in (14, 203, 276, 368, 510, 666)),
    )


def _skyline() -> Markup:
    lot = random.Random(5)
    towers = [(x, lot.randrange(20, 54)) for x in range(4, WIDTH - 20, 23)]
    blocks = "".join(f"M{x} 0v-{tall}h17v{tall}z" for x, tall in towers)
    lights = "".join(f"M{x + 5 + tall % 2 * 6} -{tall - 5}v{tall - 12}" for x, tall in towers)
    return join(
        path(blocks, fill="#221d4d"),
        path(lights, stroke="#ffd98a", stroke_width=2, stroke_dasharray="1 6"),
    )


@cache
def ground(age: int) -> Markup:
    return (_wilderness, _farmland, _grid_city)[age]()


def _lines(step: int) -> str:
    down = "".join(f"M{x} 0v{HEIGHT}" for x in range(step, WIDTH, step))
    return down + "".join(f"M0 {y}h{WIDTH}" for y in range(step, HEIGHT, step))


def _scatter(seed: int, number: int) -> list[tuple[int, int]]:
    lot = random.Random(seed)
    return [(lot.randrange(14, WIDTH - 14), lot.randrange(16, HEIGHT - 8)) for _ in range(number)]


def _knolls(fill: str, opacity: float) -> Markup:
    """The same rises show through every age."""
    lot = random.Random(11)
    rises = [
        (x + lot.randrange(-14, 14), y + lot.randrange(-24, 24), lot.randrange(28, 46))
        for x, y in map(square_centre, range(SQUARES))
    ]
    return group((ellipse(x, y, r, r * 0.55) for x, y, r in rises), fill=fill, opacity=opacity)


def _wilderness() -> Markup:
    tufts = "".join(f"M{x} {y}l-4-7M{x} {y}v-9M{x} {y}l4-7" for x, y in _scatter(1, 70))
    return join(
        rect(0, 0, WIDTH, HEIGHT, fill="#93b860"),
        _knolls("#b1cc72", 0.6),
        path(tufts, stroke="#648f43", stroke_width=1.5),
        (
            path("".join(f"M{x} {y}h.1" for x, y in _scatter(seed, 24)), stroke=hue, stroke_width=4)
            for seed, hue in ((2, "#fff6d8"), (3, "#f2b1c0"))
        ),
        (ellipse(x, y, 6, 4, fill="#b3b1a3", stroke="#76756a") for x, y in _scatter(4, 9)),
        path(_lines(SQUARE), stroke="#4c6b33", stroke_width=2, stroke_dasharray="2 8"),
    )


def _farmland() -> Markup:
    """A patchwork with a field for each cell, and hedges where the Past had its squares."""
    lot = random.Random(7)
    greens = ("#b4d17f", "#a7c873", "#c2d98e", "#9dc06d")
    fields = dict.fromkeys(greens, "")
    drills = ""
    for cell in range(CELLS):
        y, x = (CELL * at for at in divmod(cell, COLUMNS))
        fields[greens[(x + y) // CELL % 2 + 2 * lot.randrange(2)]] += f"M{x} {y}h60v60h-60z"
        if (crop := lot.randrange(5)) == 0:
            drills += f"M{x + 10} {y + 15}h40m0 10h-40m0 10h40m0 10h-40"
        elif crop == 1:
            drills += f"M{x + 15} {y + 10}v40m10 0v-40m10 0v40m10 0v-40"
    return join(
        (path(shapes, fill=green) for green, shapes in fields.items()),
        _knolls(WHITE, 0.08),
        path(drills, fill="none", stroke="#7ea654", stroke_width=2, opacity=0.55),
        path(_lines(CELL), stroke="#e9e2b4", stroke_width=2.5),
        path(_lines(SQUARE), stroke="#5c8c45", stroke_width=5, stroke_dasharray="1 5 2 5 1 16"),
    )


def _grid_city() -> Markup:
    nodes = "".join(
        f"M{x} {y}h.1" for x in range(CELL, WIDTH, CELL) for y in range(CELL, HEIGHT, CELL)
    )
    return join(
        rect(0, 0, WIDTH, HEIGHT, fill=NIGHT),
        _knolls(lighter(NIGHT, 0.1), 0.5),
        path(_lines(CELL), stroke=darker(NEON, 0.62), stroke_width=1.2),
        path(nodes, stroke=NEON, stroke_width=3.5, opacity=0.6),
    )
