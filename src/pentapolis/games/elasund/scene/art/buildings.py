"""Building tiles, drawn from their north-west corner. Roofs take their owner's colour."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from markupsafe import Markup

from pentapolis.drawing import pieces
from pentapolis.drawing.icons import icon
from pentapolis.drawing.svg import Child, circle, ellipse, group, join, path, rect
from pentapolis.drawing.theme import GOLD, PAPER, darker, mix, seat_colour
from pentapolis.games.elasund.scene.art import houses as h
from pentapolis.games.elasund.scene.art.houses import BRICK, STONE, TIMBER, WOOD

SQUARE = 60
_UNOWNED = "#b9683f"
_PAVING = "#e6d9b8"


@dataclass(frozen=True)
class Face:
    """All that is printed on a tile."""

    picture: str
    width: int
    height: int
    produces: str = ""
    """The name of an icon."""
    cubes: int = 0
    has_ability: bool = False


def _cottage(roof: str) -> Child:
    return h.chimney(36, 23), h.long_house(11, 48, 35, 15, 17, roof)


def _farm(roof: str) -> Child:
    return h.gable_house(14, 68, 31, 17, 24, roof), h.crops(9, 78, 42, 32, "#f0cb55")


def _shop(roof: str) -> Child:
    return (
        h.long_house(22, 49, 46, 22, 18, roof),
        h.awning(20, 28, 50, roof),
        h.gable_house(71, 49, 24, 17, 12, roof, BRICK),
        h.barrel(14, 51),
        h.tree(106, 30, 0.8),
    )


def _forge(roof: str) -> Child:
    anvil = "M13 96h17q-2 4-7 5v3h3v3h-11v-3h3v-3z"
    return (
        h.gable_house(12, 86, 35, 28, 28, roof, STONE),
        h.chimney(36, 34),
        h.arch(29.5, 86, 13, 14, "#f08a2a"),
        path(anvil, fill="#66707a"),
    )


def _well(roof: str) -> Child:
    return (
        ellipse(35, 49, 16, 5, fill=h.SHADE, opacity=0.2, stroke="none"),
        path("M20 38v8a13 6 0 0 0 26 0v-8z", fill=darker(STONE, 0.12)),
        ellipse(33, 38, 13, 6, fill=STONE),
        ellipse(33, 38, 9, 3.6, fill=h.WATER),
        path("M22 38V22M44 38V22M33 22v8", stroke=TIMBER, stroke_width=2),
        rect(30.5, 29, 5, 5, fill=WOOD),
        h.roof(20, 23, 26, 12, roof),
    )


def _market(roof: str) -> Child:
    wares = ((22, 51, "#e0553f"), (53, 45, "#86bd4a"), (84, 51, "#f0c040"))
    return [h.stall(x, y, roof, colour) for x, y, colour in wares], h.crate(9, 52)


def _tavern(roof: str) -> Child:
    return (
        h.chimney(88, 34),
        h.long_house(46, 84, 58, 29, 27, roof),
        h.gable_house(15, 97, 42, 31, 30, roof),
        path("M57 72h12", stroke_width=1.6),
        rect(60, 73, 9, 9, 2, fill=GOLD),
        ellipse(76, 101, 9, 4, fill=WOOD),
        [h.barrel(x, 110) for x in (13, 23)],
    )


def _warehouse(roof: str) -> Child:
    return (
        h.gable_house(62, 88, 42, 43, 16, roof, BRICK),
        h.gable_house(18, 94, 42, 31, 24, roof, "#ecd3a0"),
        path("M83 31h13v17", fill="none", stroke_width=1.4),
        h.crate(91, 58),
        [h.crate(x, y) for x, y in ((62, 108), (73, 108), (67, 98))],
        h.barrel(14, 109),
    )


def _hall(roof: str) -> Child:
    return (
        h.long_house(17, 126, 90, 43, 34, roof, STONE),
        h.turret(62, 132, 28, 84, 30, roof, "#e9e0cb"),
        h.pennant(62, 19),
        circle(62, 78, 8.5, fill=PAPER),
        path("M62 72v6l4 2", fill="none"),
        h.arch(62, 132, 14, 22),
        path("M52 132h20l3 6H49z", fill=STONE),
        h.fountain(62, 158),
        [h.tree(x, 166) for x in (21, 101)],
    )


def _manor(roof: str) -> Child:
    return (
        [h.tree(x, y, 1.2) for x, y in ((48, 42), (76, 36))],
        h.long_house(32, 106, 60, 43, 26, roof, "#f3dfc0"),
        [(h.turret(x, 112, 20, 52, 28, roof), h.pennant(x, 33)) for x in (32, 96)],
        rect(55, 107, 14, 65, fill="#f3ead2", stroke="none"),
        h.crops(12, 124, 38, 44, "#e77f9a"),
        h.crops(74, 124, 36, 44, "#8fc65a"),
    )


def _exchange(roof: str) -> Child:
    return (
        h.long_house(30, 74, 74, 29, 28, roof, STONE),
        h.gable_house(12, 144, 30, 30, 24, roof, BRICK),
        h.gable_house(78, 144, 30, 30, 24, roof, BRICK),
        h.gable_house(40, 149, 40, 44, 22, roof, "#ecd3a0"),
        icon("coin", 60, 98, 13),
        [h.crate(x, 169) for x in (13, 24)],
        [h.barrel(x, 169) for x in (90, 100)],
    )


_PICTURES: dict[str, tuple[int, int, Callable[[str], Child]]] = {
    "cottage": (1, 1, _cottage),
    "well": (1, 1, _well),
    "farm": (1, 2, _farm),
    "forge": (1, 2, _forge),
    "shop": (2, 1, _shop),
    "market": (2, 1, _market),
    "tavern": (2, 2, _tavern),
    "warehouse": (2, 2, _warehouse),
    "hall": (2, 3, _hall),
    "manor": (2, 3, _manor),
    "exchange": (2, 3, _exchange),
}


def face_of(picture: str, produces: str = "", cubes: int = 0) -> Face:
    """A tile of the size that the picture was drawn for."""
    return Face(picture, *_PICTURES[picture][:2], produces, cubes)


def _picture(face: Face, roof: str) -> Markup:
    """A tile with no picture gets the largest that fits, and one of another size is scaled."""
    fitting = [p for p in _PICTURES.values() if p[0] <= face.width and p[1] <= face.height]
    width, height, draw = _PICTURES.get(face.picture) or max(fitting, key=lambda p: p[0] * p[1])
    scale = min(face.width / width, face.height / height)
    at = ((face.width - width * scale) * SQUARE / 2, (face.height - height * scale) * SQUARE / 2)
    return group(draw(roof), at=at, scale=scale, stroke=h.EDGE, stroke_width=0.9)


def outline(width: int = 1, height: int = 1) -> Markup:
    return rect(2, 2, width * SQUARE - 4, height * SQUARE - 4, 7)


def _cubes(face: Face, seat: int | None) -> Iterator[Markup]:
    for cube in range(face.cubes):
        row = min(cube, face.height - 1)
        x, y = 14 + 16 * (cube - row), 15 + row * SQUARE
        yield circle(x, y, 11.5, fill=PAPER, stroke=h.EDGE, stroke_width=0.8)
        yield pieces.cube("#d9d2c2" if seat is None else seat, x, y, 19)


def _badge(name: str, x: int, y: int) -> Child:
    return circle(x, y, 11, fill=PAPER, stroke=h.EDGE, stroke_width=0.8), icon(name, x, y, 17)


@lru_cache(maxsize=512)
def tile(face: Face, seat: int | None) -> Markup:
    colour = _UNOWNED if seat is None else seat_colour(seat).fill
    right, bottom = face.width * SQUARE, face.height * SQUARE
    return join(
        pieces.raised(rect(2.5, 2, right - 5, bottom - 6, 7), colour, 2),
        rect(5, 4.5, right - 10, bottom - 11, 5, fill=mix(_PAVING, colour, 0.1)),
        _picture(face, mix(colour, _UNOWNED, 0.15)),
        _cubes(face, seat),
        seat is not None and not face.cubes and pieces.seat_badge(seat, 12, 12, 16),
        bool(face.produces) and _badge(face.produces, right - 14, bottom - 16),
        face.has_ability and _badge("bolt", right - 14, 15),
    )
