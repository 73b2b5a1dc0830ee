"""The empty board: sea, quay, building plots, gates and the fields outside."""

from collections.abc import Iterator

from markupsafe import Markup

from pentapolis.drawing import pieces
from pentapolis.drawing.lettering import headline, text
from pentapolis.drawing.svg import (
    Child,
    circle,
    define,
    gradient,
    group,
    join,
    keyed,
    noted,
    path,
    rect,
    use,
)
from pentapolis.drawing.theme import INK, PAPER, WHITE, darker
from pentapolis.games.elasund.board import COLUMN_NAMES, ROW_NAMES, ROWS
from pentapolis.games.elasund.scene.art import houses, tokens, walls
from pentapolis.games.elasund.scene.art.buildings import SQUARE, outline
from pentapolis.games.elasund.scene.geography import (
    HEIGHT,
    NORTH,
    QUAY,
    SOUTH,
    WALL,
    WEST,
    Geography,
    row_key,
)
from pentapolis.games.elasund.setup import Setup
from pentapolis.games.elasund.words import say

MEADOW = "#8fb866"
_WINDMILL = "elasund-windmill"
_LABEL = "#22391a"
LANE = "#d9c79a"
PLOTS = ("#b7cf86", "#aec87c")


def scenery(setup: Setup) -> Markup:
    land = Geography(setup.columns)
    return group(
        define(_WINDMILL, tokens.windmill()),
        pieces.board_frame(land.width, HEIGHT, MEADOW, "#7a5636"),
        _fields(land),
        rect(QUAY, NORTH - 3, land.east - QUAY + 3, SOUTH - NORTH + 6, 6, fill=LANE),
        noted("sea", _sea(max(land.width, HEIGHT) / 60)),
        (_berth(setup, row) for row in range(ROWS)),
        (_plot(setup, square) for square in range(setup.squares)),
        (_wall_space(setup, space) for space in range(len(setup.wall_names))),
        noted("gate", _gates(land)),
        (
            text(
                WEST + (column + 0.5) * SQUARE, 20, letter, 12, fill=_LABEL, bold=True, steady=True
            )
            for column, letter in enumerate(COLUMN_NAMES[: setup.columns])
        ),
        _trade_road(setup),
    )


def _sea(rim: float) -> Child:
    bottom = HEIGHT - rim
    shore = (
        f"M{rim + 10:g} {rim:g}H{QUAY + 22}q-4 26-20 {NORTH - rim - 4:g}V{SOUTH + 4}"
        f"q20 14 26 {bottom - SOUTH - 4:g}H{rim + 10:g}q-10 0-10-10V{rim + 10:g}q0-10 10-10z"
    )
    waves = "".join(
        f"M{18 + at * 23 % 47} {y}q4-4 8 0t8 0" for at, y in enumerate(range(34, HEIGHT - 20, 21))
    )
    stones = "".join(f"M{QUAY} {y}h{WEST - QUAY - 2}" for y in range(NORTH + 12, SOUTH, 12))
    return (
        gradient("elasund-sea", "#1f6394", "#2f86b4", "#62b9cf", across=True),
        group(path(shore, fill="#efdfae"), at=(9, 0)),
        path(shore, fill="url(#elasund-sea)"),
        path(waves, fill="none", stroke=WHITE, stroke_width=1.3, opacity=0.4),
        rect(QUAY - 4, NORTH - 2, 6, SOUTH - NORTH + 8, fill=houses.SHADE, opacity=0.25),
        rect(QUAY, NORTH - 5, WEST - QUAY - 2, SOUTH - NORTH + 10, 3, fill="#bdb5a4"),
        path(stones, stroke="#a39a88", stroke_dasharray="11 3"),
        path("M34 30q4-5 8 0q4-5 8 0M58 42q3-4 6 0q3-4 6 0", fill="none", stroke=WHITE),
    )


def _berth(setup: Setup, row: int) -> Markup:
    """A jetty and the row's number. The dots under it show how often it is rolled."""
    x = (QUAY + WEST) / 2 - 1
    dots = min(6, round(36 * setup.chance_of_row(row)))
    return keyed(
        row_key(row),
        rect(QUAY - 20, 47, 22, 9, 1, fill=houses.WOOD, stroke=houses.EDGE, stroke_width=0.8),
        path(f"M{QUAY - 15} 47v9m5 0v-9m5 0v9", stroke=houses.TIMBER, stroke_width=0.7),
        circle(x, 31.5, 16.5, fill=houses.SHADE, opacity=0.3),
        circle(x, 30, 16.5, fill=PAPER, stroke=houses.TIMBER, stroke_width=1.2),
        text(
            x, 27, ROW_NAMES[row], 18, fill="#a3261e" if dots > 4 else INK, bold=True, steady=True
        ),
        (circle(x + (at - (dots - 1) / 2) * 4, 39.5, 1.4, fill=INK) for at in range(dots)),
        name=say("row", row=ROW_NAMES[row]),
        at=(0, NORTH + row * SQUARE),
        outline=rect(16, 3, WEST - 18, SQUARE - 6, 10),
    )


def _plot(setup: Setup, square: int) -> Markup:
    row, column = divmod(square, setup.columns)
    count = int(setup.windmills[square])
    x, y = 12 + square * 17 % 34, 16 + square * 29 % 32
    spread = 11 if count < 3 else 16
    mills = (
        group(
            use(_WINDMILL),
            at=(30 + spread * (2 * at / (count - 1) - 1 if count > 1 else 0), 30 + at % 2 * 3),
            scale=1.05 if count == 1 else 0.8,
        )
        for at in range(count)
    )
    return keyed(
        setup.square_names[square],
        rect(2, 2, SQUARE - 4, SQUARE - 4, 7, fill=PLOTS[(row + column) % 2]),
        path(f"M{x} {y}l-2-4m4 4v-5m2 5l2-4", stroke="#86a659", fill="none"),
        square % 7 == 3 and circle(58 - x, 62 - y, 1.7, fill=PAPER),
        mills,
        name=say("square", square=setup.square_names[square]),
        at=Geography(setup.columns).corner(square),
        note="windmill" if count else "square",
        outline=outline(),
    )


def _wall_space(setup: Setup, space: int) -> Markup:
    land = Geography(setup.columns)
    upright = land.is_upright(space)
    half = (10, 27) if upright else (27, 10)
    price = setup.east_wall_gold if upright else setup.side_wall_gold
    side, place = setup.wall_names[space].split("-")
    return keyed(
        setup.wall_names[space],
        rect(
            -half[0],
            -half[1],
            2 * half[0],
            2 * half[1],
            3,
            fill="#a9bd84",
            stroke=darker(MEADOW, 0.3),
            stroke_dasharray="4 3",
        ),
        circle(0, 0, 9, fill="#ecd382"),
        text(0, 0, price, 12, bold=True, steady=True),
        name=say("wall-space", side=side, place=place),
        at=land.wall_space(space),
        note="wall",
        outline=walls.outline(upright),
    )


def _gates(land: Geography) -> Iterator[Markup]:
    x = land.east + WALL
    for y, inward in ((NORTH - WALL, 1), (SOUTH + WALL, -1)):
        stubs = [
            group(walls.masonry(False), at=(land.east - SQUARE / 2, y)),
            group(walls.masonry(True), at=(x, y + inward * (WALL + SQUARE / 2))),
        ]
        yield join(stubs, group(walls.gate(), at=(x - 2, y + (4 if inward > 0 else -2))))


def _fields(land: Geography) -> Markup:
    woods = [(WEST + 22, 48), (WEST + 56, 44), (WEST + 104, 49), (land.east + 122, 44)]
    woods += [(WEST + 26, SOUTH + 32), (WEST + 50, SOUTH + 36), (WEST + 98, SOUTH + 33)]
    woods += [(land.east + 124, SOUTH + 32), (land.east + 68, SOUTH + 34)]
    return join(houses.tree(x, y, 0.85 + x % 3 / 10) for x, y in woods)


def last_trade_spot(setup: Setup) -> int:
    return max(setup.trade_steps, default=0)


def _trade_road(setup: Setup) -> Markup:
    land, last = Geography(setup.columns), last_trade_spot(setup)
    spots = [land.trade_spot(points, last) for points in range(last + 1)]
    x, top = land.trade_spot(last, last) if last else (land.east + 88, NORTH + 84)
    return noted(
        "trade",
        rect(x - 44, top - 46, 88, SOUTH - top + 48, 12, fill="#a4c57b"),
        group(tokens.windmill(), at=(x - 27, top - 30), scale=0.55),
        headline(x + 11, top - 29, say("trade"), 16, fill=_LABEL, fit=62, fine=True),
        pieces.track(
            spots, range(last + 1), min(28, 440 / (last + 1)), special=list(setup.trade_steps)
        ),
    )
