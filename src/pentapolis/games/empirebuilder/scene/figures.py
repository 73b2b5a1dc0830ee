"""The cover, and the pictures of the introduction and of the rules page."""

from collections.abc import Sequence
from typing import Final

from markupsafe import Markup

from pentapolis.drawing import cards
from pentapolis.drawing.geometry import Hexes, hexagon
from pentapolis.drawing.lettering import headline, text
from pentapolis.drawing.svg import Child, circle, gradient, group, join, path, rect, svg
from pentapolis.drawing.theme import PAPER, PARCHMENT
from pentapolis.games.empirebuilder.board import SHAPES, TERRAINS
from pentapolis.games.empirebuilder.components.missions import Mission
from pentapolis.games.empirebuilder.reading.missions import read_mission
from pentapolis.games.empirebuilder.scene import art, mats
from pentapolis.games.empirebuilder.scene.mission_cards import mission_card, mission_picture
from pentapolis.games.empirebuilder.scene.pictures import Pictures
from pentapolis.games.empirebuilder.scene.underling_cards import underling_card
from pentapolis.games.empirebuilder.setup import Setup
from pentapolis.games.empirebuilder.words import say
from pentapolis.kit import cardsets

_TERRAINS: Final = dict(zip("pfmdlc", TERRAINS, strict=True))
_SET_COLOURS: Final = {"a": "#ffe14a", "b": "#ff5fd0"}

# A hex is its terrain's initial, then perhaps s or C and the owner, then perhaps its set.
_COVER: Final = (
    "m m f f . . d d m m",
    "m fs1 fC1 p d ds3 dC3 m f f",
    "f f ps1 c ps0 l ds3 ps2 f p",
    "p l p ds0 pC0 fs0 c pC2 fs2 p",
    "p p d d m ms0 fs3 p l p",
    "d p p f m m f f p p",
)
_TWO_SETS: Final = ("f fs0a m ms0b", "pC0a ps0a dC0b ds0b", "p l p c")
_LINKED: Final = ("ps0a fs0a fs0 ms0a ds0a", ". . . . .", "ps0a fs0a fs1 ms0b ds0b")


def figures(pictures: Pictures) -> dict[str, str]:
    example = Mission(say("figure-example"), 4, read_mission("triangle with city"))
    return {
        "cover": _cover(),
        "map": pictures.island.empty(),
        "sets": _sheet(
            420,
            220,
            group(cards.laid(mission_card(example)), at=(14, 22)),
            group(_land(_TWO_SETS), at=(186, 48)),
            text(278, 194, say("figure-two-sets"), 17, bold=True),
        ),
        "council": _council(pictures.setup),
        "separated": _sheet(
            420,
            220,
            group(_land(_LINKED), at=(106, 42)),
            text(210, 86, say("figure-linked"), 14, bold=True),
            text(210, 182, say("figure-separated"), 14, bold=True),
        ),
        "shapes": _sheet(
            420,
            240,
            (
                group(
                    mission_picture(read_mission(shape)),
                    text(0, 52, say(f"shape-{shape}.title"), 14, bold=True),
                    at=(76 + 134 * (at % 3), 52 + 114 * (at // 3)),
                )
                for at, shape in enumerate(SHAPES)
            ),
        ),
        "rounds": pictures.tracker(0),
    }


def _sheet(width: float, height: float, *children: Child) -> Markup:
    return svg(width, height, rect(0, 0, width, height, 12, fill=PARCHMENT), children)


def _land(rows: Sequence[str]) -> Markup:
    tiles, rings, pieces = [], [], []
    for down, row in enumerate(rows):
        for across, cell in enumerate(row.split()):
            at = Hexes(art.RADIUS).centre(across, down)
            if cell != ".":
                tiles.append(group(art.tile(_TERRAINS[cell[0]], (across + down) % 2), at=at))
            if cell[1:]:
                piece = art.city if cell[1] == "C" else art.settlement
                pieces.append(group(piece(int(cell[2])), at=at))
            if cell[3:]:
                ring = hexagon(
                    art.RADIUS - 3, fill="none", stroke=_SET_COLOURS[cell[3]], stroke_width=4
                )
                rings.append(group(ring, at=at))
    return join(tiles, rings, pieces)


def _cover() -> Markup:
    return svg(
        600,
        400,
        gradient("eb-cover-sky", "#f7b267", "#fde7b4", "#fdf3d6"),
        rect(0, 0, 600, 400, fill="url(#eb-cover-sky)"),
        circle(300, 128, 58, fill="#fff6d8", opacity=0.8),
        path("M0 130l60-58 44 36 50-30 70 52zM370 130l66-50 40 26 62-48 62 56v16z", fill="#b79aa6"),
        rect(0, 128, 600, 272, fill=art.SEA),
        path("M250 136h100M270 145h60", stroke="#fde7b4", stroke_width=3, opacity=0.7),
        group(_land(_COVER), at=(-26, 132), scale=1.32),
        headline(300, 50, "EmpireBuilder", 56, fill="#7d1f1a", halo=PAPER),
    )


def _council(setup: Setup) -> Markup:
    width = mats.mat_width(setup)
    council = [*cardsets.members(setup.basics), cardsets.members(setup.builders)[0]]
    seated = (
        group(
            underling_card(setup.underlings[index]),
            at=mats.seat_on_mat(slot, -1 if slot % 3 == 1 else 1),
        )
        for slot, index in enumerate(council)
    )
    return _sheet(
        width + 24,
        mats.MAT_HEIGHT + 110,
        text(width / 2 + 12, 28, say("figure-up"), 22, bold=True, fit=width),
        group(mats.mat(setup, 0), seated, at=(12, 55)),
        text(width / 2 + 12, mats.MAT_HEIGHT + 82, say("figure-down"), 22, bold=True, fit=width),
    )
