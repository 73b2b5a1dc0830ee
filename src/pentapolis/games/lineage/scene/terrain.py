"""The land of each kind of resource: wild in the Past, and worked in the Present.

Each picture fills a square, and is centred on its origin.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Final

from markupsafe import Markup

from pentapolis.core.language import cache_by_language
from pentapolis.drawing.icons import icon
from pentapolis.drawing.svg import circle, ellipse, group, join, path, rect
from pentapolis.drawing.theme import WHITE, darker, lighter

SHADE: Final = "#1a1020"
_CLEARING: Final = (
    "M-52-14C-58-40-34-56-8-52 16-58 48-54 52-26 60-4 56 14 52 30 48 54 18 56-4 52"
    "-30 58-54 48-54 22-58 10-50 0-52-14z"
)
_QUARTERS: Final = ((-30, -30), (30, -30), (-30, 30), (30, 30))


@dataclass(frozen=True)
class Terrain:
    colour: str
    icon: str
    glyph: str
    """The mark on its storey of a tower, about 26 by 7, so that kinds differ by more than hue."""
    wild: Callable[[], Markup]
    worked: Callable[[], Markup]


@cache
def pine(x: float, y: float, scale: float = 1, fill: str = "#2f7a46") -> Markup:
    return group(
        ellipse(3, 1, 12, 3.5, fill=SHADE, opacity=0.22),
        path("M-2 1v-8h4v8z", fill="#5d3d22"),
        path("M0-38L9-23H5L13-13H8L15-4H-15L-8-13H-13L-5-23H-9z", fill=fill, stroke="#173f28"),
        path("M0-37L8-23.5H4L12-13.5H7L14-4.5H2z", fill=darker(fill, 0.22)),
        at=(x, y),
        scale=scale,
    )


@cache
def oak(x: float, y: float, scale: float = 1) -> Markup:
    crown = "M-9-8a8 8 0 0 1-3-14a11 11 0 0 1 21-3a9 9 0 0 1 1 17z"
    return group(
        ellipse(3, 1, 12, 3.5, fill=SHADE, opacity=0.22),
        path("M-2.5 1l1-11h3l1 11z", fill="#6b4626"),
        path(crown, fill="#57a046", stroke="#27562a"),
        ellipse(-4, -23, 6, 4.5, fill="#83c261"),
        at=(x, y),
        scale=scale,
    )


def _plot(fill: str) -> Markup:
    return rect(-57, -57, 114, 114, 9, fill=fill, stroke=darker(fill, 0.3), stroke_width=2.5)


def _wild_forest() -> Markup:
    return join(
        path(_CLEARING, fill="#4f8d47"),
        pine(-26, -16, 0.95),
        oak(4, -22),
        pine(32, -12, 1.05, "#3c8a4c"),
        oak(-38, 14, 0.95),
        pine(-4, 16, 1.25, "#3c8a4c"),
        oak(36, 22, 1.05),
        pine(-28, 44, 1.05),
        pine(16, 47),
    )


def _worked_forest() -> Markup:
    stump = join(
        path("M-8 0v7q8 5 16 0v-7z", fill="#6b4626"),
        ellipse(0, 0, 8, 4, fill="#e3c08a", stroke="#6b4626"),
        ellipse(0, 0, 3.5, 1.6, fill="none", stroke="#b08a52"),
    )
    return join(
        _plot("#548c48"),
        (group(stump, at=spot) for spot in _QUARTERS),
        (pine(x, y, 0.6) for x, y in ((0, -32), (-47, 11), (47, 11), (0, 54))),
        pine(0, 14, 0.85),
    )


def _ear(x: float, y: float, lean: float) -> Markup:
    return group(
        path("M0 0v-14", stroke="#8f6a17", stroke_width=1.6),
        path("M0-30q7 9 0 19q-7-10 0-19z", fill="#fbe07a", stroke="#8f6a17"),
        path("M-3-23l3 3 3-3M-3-18l3 3 3-3", fill="none", stroke="#b98a1d"),
        at=(x, y),
        rotate=lean,
    )


def _wild_field() -> Markup:
    rows = ((-18, (-30, -10, 10, 30)), (12, (-40, -20, 0, 20, 40)), (42, (-30, -10, 10, 30)))
    return join(
        path(_CLEARING, fill="#dcb545", stroke="#b8912b", stroke_width=2),
        (_ear(x, y + x % 7, 3 + (x + y) % 11) for y, xs in rows for x in xs),
    )


def _worked_field() -> Markup:
    furrows = "".join(f"M-50 {y}h100" for y in range(-48, 49, 12))
    return join(
        _plot("#e3bd4f"),
        path(furrows, stroke="#bf9530", stroke_width=4),
        path(furrows, stroke="#f8e08c", stroke_width=2, stroke_dasharray="0 6"),
        (_ear(x, 15, x * 5) for x in (-5, 5, 0)),
    )


def _ripples(*spots: tuple[int, int]) -> Markup:
    waves = "".join(f"M{x - 10} {y}q5-5 10 0q5 5 10 0" for x, y in spots)
    return path(waves, fill="none", stroke="#d9f1fb", stroke_width=2)


def _wild_lake() -> Markup:
    reeds = "M-44 38l-3-18M-39 41v-24M-34 43l4-17"
    return join(
        path(_CLEARING, fill="#e2d39b"),
        group(path(_CLEARING, fill="#62b4e0", stroke="#3a86b8", stroke_width=2), scale=0.88),
        group(path(_CLEARING, fill="#4399d2"), at=(2, 3), scale=0.58, rotate=70),
        _ripples((-16, -22), (20, -6), (-12, 8), (14, 26)),
        path(reeds, stroke="#2f6b36", stroke_width=2),
        path("M-47 20l-1-6M-39 17v-6M-30 26l1-6", stroke="#6b4626", stroke_width=4),
        ellipse(36, -38, 9, 6, fill="#9c9a92", stroke="#5d5b56"),
    )


def _worked_lake() -> Markup:
    return join(
        _plot("#cfc7ae"),
        rect(-51, -51, 102, 102, 14, fill="#55a9dc", stroke="#2f78aa", stroke_width=2),
        _ripples(*_QUARTERS, (0, -42), (0, 44)),
        path("M-12 5h24l-5 6h-14z", fill="#7a4f28"),
        path("M1 3v-20l10 20zM-1 3v-14l-8 14z", fill=WHITE),
    )


def _peak(x: float, y: float, scale: float, rock: str = "#968fa6") -> Markup:
    return group(
        path("M-30 0L-12-28-7-25 2-46 14-24 18-26 32 0z", fill=rock, stroke=darker(rock, 0.55)),
        path("M2-45L14-23 18-25 31-.5H6L10-14 1-26z", fill=darker(rock, 0.25)),
        path("M2-45L10-30 5-33 1-27-2-32-5-29z", fill="#f6f4fa"),
        at=(x, y),
        scale=scale,
    )


def _crystals(x: float, y: float, scale: float) -> Markup:
    return group(
        path("M-3 0L-12-9-11-15-5-13 0-4zM3 0L12-7 12-13 6-12 0-3z", fill="#9a62d6"),
        path("M-4 0V-16L0-22 4-16V0z", fill="#c69cf2"),
        at=(x, y),
        scale=scale,
        stroke="#4b2a78",
    )


def _wild_mountain() -> Markup:
    return join(
        path(_CLEARING, fill="#b0ad98"),
        _peak(22, 4, 1.0),
        _peak(-14, 26, 1.35, "#a49db3"),
        _peak(26, 40, 0.7),
        _crystals(-24, 45, 1.05),
        _crystals(4, 48, 0.7),
    )


def _worked_mountain() -> Markup:
    pit = join(
        ellipse(0, 0, 18, 14, fill="#8a8498", stroke="#c5c0d0", stroke_width=2),
        ellipse(0, 2, 10, 7, fill="#615b70"),
    )
    return join(
        _plot("#a39db0"),
        (group(pit, at=spot) for spot in _QUARTERS),
        path(
            "M-52 0h104",
            stroke="#6b4626",
            stroke_width=9,
            stroke_dasharray="2 5",
            stroke_linecap="butt",
        ),
        path("M-54-2.5h108M-54 2.5h108", stroke="#45404f", stroke_width=1.2),
        _peak(0, 12, 0.6),
    )


def _sheep(x: float, y: float, scale: float) -> Markup:
    return group(
        path("M-6 4v6M6 4v6", stroke="#3b332c", stroke_width=2.5),
        ellipse(0, 0, 12, 8, fill="#fbf7ec", stroke="#a8a08c"),
        circle(12, -4, 4.5, fill="#3b332c"),
        at=(x, y),
        scale=scale,
    )


def _wild_pasture() -> Markup:
    flock = ((-22, -26), (22, -14), (-26, 12), (12, 26))
    return join(path(_CLEARING, fill="#c3dd7c"), (_sheep(x, y, 1.1) for x, y in flock))


def _worked_pasture() -> Markup:
    fence = path("M-54 0h108M0-54v108", stroke="#8a6236", stroke_width=3, stroke_dasharray="9 4")
    return join(_plot("#c3dd7c"), fence, _sheep(0, 0, 0.8))


def _cone(y: float, scale: float) -> Markup:
    return group(
        (circle(x, top, radius, fill="#d9d2cc") for x, top, radius in ((2, -66, 8), (11, -76, 6))),
        path("M-46 0L-12-54h24L46 0z", fill="#6d5651", stroke="#33241f"),
        path("M-12-54h24l6 12-8-3-3 24-7-20-8 10-1-14-7 2z", fill="#f2762e"),
        at=(0, y),
        scale=scale,
    )


def _wild_volcano() -> Markup:
    return join(path(_CLEARING, fill="#8c7a70"), _cone(34, 1.05))


def _worked_volcano() -> Markup:
    vents = (
        circle(x, y, 9, fill="#f2762e", stroke="#4a3630", stroke_width=5) for x, y in _QUARTERS
    )
    return join(_plot("#8c7a70"), vents, _cone(12, 0.4))


TERRAINS: Final = {
    "forest": Terrain(
        "#46a85a",
        "tree",
        "M-12 3l4-7 4 7zM-4 3l4-7 4 7zM4 3l4-7 4 7z",
        _wild_forest,
        _worked_forest,
    ),
    "field": Terrain(
        "#f0c548",
        "wheat",
        "M-11-3h3v6h-3zM-5-3h3v6h-3zM2-3h3v6h-3zM8-3h3v6h-3z",
        _wild_field,
        _worked_field,
    ),
    "lake": Terrain(
        "#56c3ea",
        "water",
        "M-12-1q3-4 6 0t6 0t6 0t6 0v3q-3 4-6 0t-6 0t-6 0t-6 0z",
        _wild_lake,
        _worked_lake,
    ),
    "mountain": Terrain(
        "#b58ae8", "gem", "M-11 0l5-4 5 4-5 4zM1 0l5-4 5 4-5 4z", _wild_mountain, _worked_mountain
    ),
    "pasture": Terrain("#f1e9d6", "food", "M-11-1.5h22v3h-22z", _wild_pasture, _worked_pasture),
    "volcano": Terrain(
        "#f2864a", "bolt", "M-11-3h9l-4.5 7zM2-3h9l-4.5 7z", _wild_volcano, _worked_volcano
    ),
}


@cache_by_language()
def wild(picture: str) -> Markup:
    return TERRAINS[picture].wild()


@cache_by_language()
def worked(picture: str) -> Markup:
    return TERRAINS[picture].worked()


@cache_by_language()
def emblem(picture: str, size: float = 24) -> Markup:
    terrain = TERRAINS[picture]
    return icon(terrain.icon, size=size, colour=terrain.colour)


@cache_by_language()
def token(picture: str) -> Markup:
    """A wooden disc, 42 across."""
    colour = TERRAINS[picture].colour
    return join(
        circle(2, 4.5, 21, fill=SHADE, opacity=0.35),
        circle(0, 2.5, 21, fill=darker(colour, 0.55)),
        circle(0, 0, 21, fill=darker(colour, 0.12), stroke=darker(colour, 0.55)),
        circle(0, 0, 17, fill=lighter(colour, 0.85)),
        emblem(picture, 27),
    )
