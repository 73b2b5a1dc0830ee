"""Where things are on the board, and all of it that never changes."""

import random
from typing import Any

from markupsafe import Markup

from pentapolis.drawing.lettering import headline, text, text_width
from pentapolis.drawing.pieces import shadow
from pentapolis.drawing.svg import Point, circle, ellipse, gradient, group, join, line, path, rect
from pentapolis.drawing.theme import INK, PAPER, darker, mix
from pentapolis.games.rebuild.board import CAMP
from pentapolis.games.rebuild.components.zones import Zone
from pentapolis.games.rebuild.scene import novelties, parts
from pentapolis.games.rebuild.scene.ruins import GROUND_LEVEL, OUTLINE, RUINS, SKYLINE, buildings
from pentapolis.games.rebuild.setup import Setup
from pentapolis.games.rebuild.words import say

TILE_WIDTH = 224
TILE_HEIGHT = 192
CORNER_WIDTH = 104
_ACROSS = 234
_DOWN = 202
_MARGIN = 12
_PHONE_SIZE = 26
"""The type that is 11 px high when the board is on a phone."""
_ASPHALT = "#4b4646"
SIGN = "#332c2e"


class Layout:
    """Zones run clockwise from the top left, in three rows with the camp in the middle one."""

    def __init__(self, setup: Setup) -> None:
        zones: int = len(setup.ruins)
        above, below = (zones - 1) // 2, (zones - 2) // 2
        self.width = max(3, above + 1) * _ACROSS + 2 * _MARGIN - 10
        self.height = 3 * _DOWN + 2 * _MARGIN - 10
        cells = [
            (0.0, 1),
            *((at - (above - 1) / 2, 0) for at in range(above)),
            (1, 1),
            *(((below - 1) / 2 - at, 2) for at in range(below)),
            (-1, 1),
        ]
        middle = (self.width - TILE_WIDTH) / 2
        self.tiles = [(middle + column * _ACROSS, _MARGIN + row * _DOWN) for column, row in cells]
        """The top-left corner of each zone."""
        right, bottom = self.width - _MARGIN - CORNER_WIDTH, _MARGIN + 2 * _DOWN
        self.tray: Point = (_MARGIN, _MARGIN)
        dice: int = len(setup.dice)
        down = 51 if dice <= 6 else 39
        self.sockets: list[Point] = [
            (_MARGIN + 29 + 46 * (die % 2), _MARGIN + 54 + down * (die // 2)) for die in range(dice)
        ]
        self.signpost: Point = (right, _MARGIN)
        self.stores: tuple[Point, Point] = ((_MARGIN, bottom), (right, bottom))

    def spot(self, zone: int, x: float, y: float) -> Point:
        return self.tiles[zone][0] + x, self.tiles[zone][1] + y

    def centre(self, zone: int) -> Point:
        return self.spot(zone, TILE_WIDTH / 2, TILE_HEIGHT / 2)


def scenery(setup: Setup, layout: Layout) -> Markup:
    return group(
        _streets(layout),
        _corner(layout.tray, say("board-dice")),
        (rect(x - 18, y - 17, 36, 36, 8, fill="#221c1f") for x, y in layout.sockets),
        _corner(layout.signpost, ""),
        (_corner(store, say("board-supply")) for store in layout.stores),
        (group(tile(setup, zone), at=layout.tiles[zone.number]) for zone in setup.zones),
    )


def tile(setup: Setup, zone: Zone) -> Markup:
    if zone.number == CAMP:
        return _camp(zone)
    number, ruin = int(zone.number), RUINS[zone.picture]
    sky = f"rebuild-sky-{zone.picture}-{number}"
    first, _, rest = say.name(zone.name).partition(" ")
    halo = darker(ruin.sky[0], 0.6)
    return join(
        gradient(sky, *ruin.sky, ruin.sky[1]),
        shadow(rect(0, 0, TILE_WIDTH, TILE_HEIGHT, 14), drop=5),
        rect(0, 0, TILE_WIDTH, TILE_HEIGHT, 14, fill=f"url(#{sky})"),
        circle(30 + number * 53 % 160, 92, 24, fill="#fff6d0", opacity=0.7),
        path(SKYLINE, fill=mix(*ruin.sky, 0.35), opacity=0.6),
        rect(0, GROUND_LEVEL - 3, TILE_WIDTH, 16, fill=ruin.ground),
        buildings(zone.picture),
        path("M0 149h224v29q0 14-14 14H14q-14 0-14-14z", fill=darker(ruin.ground, 0.5)),
        rect(0, 0, TILE_WIDTH, TILE_HEIGHT, 14, fill="none", stroke=OUTLINE, stroke_width=2.5),
        _title(9, 16, f"{number} · {first}" if rest else str(number), 20, halo),
        _title(9, 43, rest or first, 24, halo),
        parts.power_badge(zone, 201, 23),
        novelties.strip(setup, zone),
    )


def _title(x: float, y: float, words: str, size: float, halo: str) -> Markup:
    """A name that would outgrow its tile on a phone stays small there, and its note repeats it."""
    grows = text_width(words, _PHONE_SIZE, bold=True) < TILE_WIDTH
    look: dict[str, Any] = {"fill": PAPER, "anchor": "start", "bold": True, "serif": True}
    return text(x, y, words, size, fit=170, halo=halo, steady=grows, fine=not grows, **look)


def _camp(zone: Zone) -> Markup:
    return join(
        gradient("rebuild-firelight", "#f6cf86", "#c39256", "#7d6046", radial=True),
        ellipse(
            112, 100, 112, 94, fill="url(#rebuild-firelight)", stroke=OUTLINE, stroke_width=2.5
        ),
        group(buildings(zone.picture), at=(11, -6), scale=0.9),
        headline(112, 174, say.name(zone.name), 22, fill=PAPER, halo=INK, steady=True),
    )


def _streets(layout: Layout) -> Markup:
    width, height = layout.width, layout.height
    scatter = random.Random(0)
    spots = [
        (scatter.randrange(8, width - 24), scatter.randrange(8, height - 20)) for _ in range(150)
    ]
    roads = [(layout.centre(CAMP), layout.centre(zone)) for zone in range(1, len(layout.tiles))]
    return join(
        rect(0, 0, width, height, 20, fill="#6b5d4c", stroke=OUTLINE, stroke_width=3),
        path(
            "".join(f"M{x} {y}q5-7 11-2 7 0 5 6-9 4-16-4z" for x, y in spots[:70]), fill="#66763f"
        ),
        path("".join(f"M{x} {y}l6-4 6 3-2 5-7 1z" for x, y in spots[70:]), fill="#8b7d68"),
        group((line(*road) for road in roads), stroke=_ASPHALT, stroke_width=36),
        group(
            (line(*road) for road in roads),
            stroke="#d9c58a",
            stroke_width=2,
            stroke_dasharray="7 8",
        ),
    )


def _corner(at: Point, title: str) -> Markup:
    return group(
        rect(0, 0, CORNER_WIDTH, TILE_HEIGHT, 12, fill=SIGN, stroke="#94805f", stroke_width=2),
        bool(title) and headline(CORNER_WIDTH / 2, 17, title, 21, fill="#e3d3ae", steady=True),
        at=at,
    )
