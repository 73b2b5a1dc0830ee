"""The printed board: two banks of blocks between mountains, with the river running through."""

import random

from markupsafe import Markup

from pentapolis.core.language import cache_by_language
from pentapolis.drawing.lettering import text
from pentapolis.drawing.svg import circle, group, join, path, rect
from pentapolis.drawing.theme import WHITE, darker, lighter
from pentapolis.games.micro_architects.board import BLOCKS, RIVER, SPACE_NAMES, block_spaces
from pentapolis.games.micro_architects.scene import layout, models
from pentapolis.games.micro_architects.scene.layout import (
    HEIGHT,
    MOUNTAINS,
    PLOT_HEIGHT,
    PLOT_WIDTH,
    RIVER_TOP,
    STREET,
    WIDTH,
)
from pentapolis.kit import sets

GREEN = "#bfe08f"
GREY = "#d3d2d6"
WATER = "#4fb0de"
ROCK = "#8f93ad"
_MEADOW = "#7fb865"
_ROAD = "#6a6c78"
_QUAY = "#e9dcb9"


@cache_by_language()
def landscape(green: int) -> Markup:
    return join(
        rect(0, 0, WIDTH, HEIGHT, fill=_MEADOW),
        rect(0, 0, WIDTH, MOUNTAINS - 8, fill="#cdeaf7"),
        _range_of_peaks(MOUNTAINS - 5, seed=3),
        _streets(),
        _river(),
        (_block(block, green) for block in range(BLOCKS)),
        _woods(),
        _range_of_peaks(HEIGHT, seed=8),
        (_jetty(block) for block in range(BLOCKS)),
    )


def _range_of_peaks(foot: float, seed: int) -> Markup:
    lots = random.Random(seed)
    far = [(x, lots.randrange(32, 43), lighter(ROCK, 0.35)) for x in range(48, WIDTH - 40, 78)]
    near = [
        (x + lots.randrange(9), lots.randrange(24, 40), ROCK) for x in range(44, WIDTH - 50, 56)
    ]
    return join(peak(x, foot, height, paint) for x, height, paint in far + near)


def peak(x: float, foot: float, height: int, paint: str = ROCK) -> Markup:
    return group(
        path("M-42 0L-14-29-9-27 0-40 17-19 22-21 42 0z", fill=paint),
        path("M0-40L17-19 22-21 42 0H8L2-14 6-22z", fill=darker(paint, 0.2)),
        path("M0-40L10-28 4-30 1-24-3-29-9-27z", fill=WHITE),
        at=(x, foot),
        scale=height / 40,
    )


def _streets() -> Markup:
    west, east = layout.block_corner(0)[0], layout.block_corner(3)[0] + 2 * PLOT_WIDTH
    lanes = [layout.block_corner(block) for block in range(BLOCKS) if block % 4]
    markings = "".join(f"M{x - STREET / 2:g} {y + 6:g}v{2 * PLOT_HEIGHT - 8}" for x, y in lanes)
    return join(
        rect(
            west - 5, MOUNTAINS - 5, east - west + 10, HEIGHT - 2 * MOUNTAINS + 10, 12, fill=_ROAD
        ),
        path(markings, stroke=WHITE, stroke_width=1.6, stroke_dasharray="8 9", opacity=0.8),
    )


def _river() -> Markup:
    top, depth = RIVER_TOP, layout.RIVER
    swell = "q35-9 70 0" + "t70 0" * 9
    ripples = "".join(
        f"M{x} {top + (18, 44, 31)[at % 3]}q5-4 10 0t10 0"
        for at, x in enumerate(range(6, WIDTH - 20, 49))
    )
    return join(
        rect(0, top - 2, WIDTH, depth + 4, fill=_QUAY),
        rect(0, top + 5, WIDTH, depth - 10, fill=WATER),
        path(f"M0 {top + 30}{swell}V{top + depth - 5}H0z", fill=lighter(WATER, 0.14)),
        rect(0, top + 5, WIDTH, 4, fill=darker(WATER, 0.25)),
        path(ripples, fill="none", stroke=WHITE, stroke_width=1.6, opacity=0.6),
    )


def _block(block: int, green: int) -> Markup:
    left, top = layout.block_corner(block)
    spaces = block_spaces(block)
    ground = GREEN if sets.meet(spaces, green) else GREY
    return join(
        rect(
            left, top, 2 * PLOT_WIDTH, 2 * PLOT_HEIGHT, 9, fill=ground, stroke=_QUAY, stroke_width=3
        ),
        (_plot(space, ground) for space in sets.members(spaces)),
    )


def _plot(space: int, ground: str) -> Markup:
    x, y = layout.centre(space)
    return rect(x - 33, y - 32, 66, 64, 7, fill=lighter(ground, 0.3), stroke=darker(ground, 0.1))


def vacancy(space: int, green: int) -> Markup:
    """What an empty space shows, round its centre: its name, and waves or a mountain."""
    ground = GREEN if sets.has(green, space) else GREY
    ink = darker(ground, 0.62)
    waves = "M-13-1q4.3-5 8.7 0t8.7 0 8.6 0M-13 8q4.3-5 8.7 0t8.7 0 8.6 0"
    mark = waves if sets.has(RIVER, space) else "M-15 11L-4-6 3 5 7 0 15 11z"
    return join(
        path(
            mark,
            fill="none",
            stroke=darker(ground, 0.22),
            stroke_width=2.2,
            transform="translate(0 10)",
        ),
        text(-30, -19, SPACE_NAMES[space], 13, fill=ink, anchor="start", steady=True),
    )


def _jetty(block: int) -> Markup:
    """Ties a life ring to its own block."""
    x, y = layout.mooring(block)
    top = RIVER_TOP + (1 if layout.is_north(block) else layout.RIVER - 25)
    planks = "".join(f"M{x + 17:g} {top + 6 * at}h14" for at in (1, 2, 3))
    return join(
        rect(x + 17, top, 14, 24, 1.5, fill="#c79a5f", stroke="#7a5630"),
        path(planks, stroke="#7a5630", stroke_width=0.8),
        path(f"M{x + 10:g} {y:g}h8", stroke=WHITE, stroke_width=1.5),
        group(models.life_ring(), at=(x, y)),
    )


def _woods() -> Markup:
    lots = random.Random(5)
    rows = [y for y in range(MOUNTAINS + 8, HEIGHT - 36, 19) if not -14 < y - RIVER_TOP < 70]
    return join(
        _tree(x + lots.randrange(-1, 2), y, lots.random() < 0.5)
        for y in rows
        for x in (9, WIDTH - 9)
    )


def _tree(x: float, y: float, is_fir: bool) -> Markup:
    if is_fir:
        crown = path("M0-16L7-4H4L10 6H-10L-4-4H-7z", fill="#2f7447")
    else:
        crown = join(circle(0, -3, 10, fill="#4b9a4a"), circle(-3, -6, 5, fill="#6cb85d"))
    return group(path("M0 4v7", stroke="#6b4a2b", stroke_width=3), crown, at=(x, y), scale=0.8)
