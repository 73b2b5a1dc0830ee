"""The cover, the pictures of the introduction and the rules page, and print and play."""

from collections.abc import Iterator, Sequence
from typing import Final

from markupsafe import Markup

from pentapolis.core.scene import Printable
from pentapolis.drawing import cards
from pentapolis.drawing.geometry import Hexes, hexagon
from pentapolis.drawing.lettering import text
from pentapolis.drawing.pieces import counter
from pentapolis.drawing.svg import Child, circle, gradient, group, join, path, rect, svg
from pentapolis.drawing.theme import GOLD, PAPER, PARCHMENT
from pentapolis.games.empirebuilder.phrases.missions import read_mission
from pentapolis.games.empirebuilder.rules.board import TERRAINS
from pentapolis.games.empirebuilder.rules.cards import CUBES, Mission
from pentapolis.games.empirebuilder.rules.hexes import bits_of
from pentapolis.games.empirebuilder.rules.setup import Setup
from pentapolis.games.empirebuilder.scene import art, panels, tracker, underling_cards
from pentapolis.games.empirebuilder.scene.island import Island
from pentapolis.games.empirebuilder.scene.mission_cards import mission_card, mission_picture

_TERRAINS: Final = dict(zip("pfmdlc", TERRAINS, strict=True))
_SET_COLOURS: Final = {"a": "#ffe14a", "b": "#ff5fd0"}
_MM: Final = 0.45
"""Millimetres in a unit of the map."""
_REMINDER: Final = (
    "Use: move one unused underling up, for its green ability.",
    "Pass: move the rest down for coins, buy one cube or underling, and choose your next council.",
    "Exchange: swap an unused underling for one from your bench.",
)
_REMINDER_HEIGHT: Final = 60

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


def figures(setup: Setup, island: Island) -> dict[str, str]:
    triangle = read_mission("triangle with city")
    shapes = ("line", "triangle", "bend", "diamond", "arc", "star")
    return {
        "cover": _cover(),
        "map": island.empty(),
        "sets": _sheet(
            420,
            220,
            group(cards.laid(mission_card(Mission("Example", 4, []), triangle)), at=(14, 22)),
            group(_land(_TWO_SETS), at=(186, 48)),
            text(278, 194, "Two sets: it pays twice", 17, bold=True),
        ),
        "council": _council(setup),
        "separated": _sheet(
            420,
            220,
            group(_land(_LINKED), at=(106, 42)),
            text(210, 86, "Linked by your own building: not separated", 14, bold=True),
            text(210, 182, "A rival links nothing: two separated pairs", 14, bold=True),
        ),
        "shapes": _sheet(
            420,
            240,
            (
                group(
                    mission_picture(read_mission(shape)),
                    text(0, 52, shape.capitalize(), 14, bold=True),
                    at=(76 + 134 * (at % 3), 52 + 114 * (at // 3)),
                )
                for at, shape in enumerate(shapes)
            ),
        ),
        "rounds": tracker.tracker(setup, 0),
    }


def printables(setup: Setup, island: Island, missions: Sequence[Markup]) -> Iterator[Printable]:
    players = setup.players
    yield Printable("Map", island.empty(), island.width * _MM, island.height * _MM)
    yield Printable(
        "Round tracker",
        tracker.tracker(setup, 0),
        tracker.tracker_width(setup) * 0.5,
        tracker.HEIGHT * 0.5,
    )
    width, height = panels.mat_width(setup), panels.MAT_HEIGHT + _REMINDER_HEIGHT
    for first in range(0, players, 2):  # two to a page
        seats = range(first, min(first + 2, players))
        mats = (group(_printed_mat(setup, seat), at=(0, seat % 2 * height)) for seat in seats)
        both = svg(width, height * len(seats), mats)
        yield Printable("Council mats", both, width * 0.4, height * len(seats) * 0.4)
    for underling in setup.underlings:
        yield Printable(
            underling.name,
            underling_cards.underling_picture(underling, 1),
            underling_cards.WIDTH * 0.4,
            underling_cards.HEIGHT * 0.4,
            players if underling.age == "basic" else 1,
        )
    for mission, face in zip(setup.missions, missions, strict=True):
        yield Printable(mission.name, cards.card_picture(face), 63, 88)
    for index, name in enumerate(setup.tile_names):
        yield Printable(name, panels.resource_tile(setup, index), 42, 30)
    for seat in range(players):
        yield Printable("Settlement", _token(art.settlement(seat)), 16, 16, 18)
        yield Printable("City", _token(group(art.city(seat), at=(0, 2))), 19, 19, 9)
    for cube in CUBES:
        yield Printable(
            cube.capitalize(), _token(group(art.goods(cube), scale=1.7)), 12, 12, 10 * players
        )
    yield Printable("Marker", _token(counter(GOLD, size=42)), 19, 19, 2)


def _printed_mat(setup: Setup, seat: int) -> Markup:
    """With room for the cards left blank, to save ink, and a reminder of the turn."""
    width = panels.mat_width(setup)
    return join(
        panels.mat(setup, seat),
        rect(4, 16, width - 8, panels.MAT_HEIGHT - 32, fill=PAPER),
        (
            text(width / 2, panels.MAT_HEIGHT + 12 + 15 * at, line, 11, fit=width - 8)
            for at, line in enumerate(_REMINDER)
        ),
    )


def _token(piece: Markup) -> Markup:
    return svg(52, 52, rect(-26, -26, 52, 52, fill=PARCHMENT), piece, origin=(-26, -26))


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
        text(300, 50, "EmpireBuilder", 56, fill="#7d1f1a", bold=True, serif=True, halo=PAPER),
    )


def _council(setup: Setup) -> Markup:
    width = panels.mat_width(setup)
    council = [*bits_of(setup.basics), bits_of(setup.builders)[0]]
    seated = (
        group(
            underling_cards.underling_card(setup.underlings[index]),
            at=panels.seat_on_mat(slot, -1 if slot % 3 == 1 else 1),
        )
        for slot, index in enumerate(council)
    )
    return _sheet(
        width + 24,
        panels.MAT_HEIGHT + 110,
        text(width / 2 + 12, 28, "Up: use the green ability", 22, bold=True, fit=width),
        group(panels.mat(setup, 0), seated, at=(12, 55)),
        text(
            width / 2 + 12, panels.MAT_HEIGHT + 82, "Down: pass for coins", 22, bold=True, fit=width
        ),
    )
