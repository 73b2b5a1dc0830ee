"""The parts of buildings. Each stands on the ground line `y`, lit from the left."""

from markupsafe import Markup

from pentapolis.drawing.svg import circle, ellipse, group, join, line, path, polygon, rect
from pentapolis.drawing.theme import GOLD, PAPER, darker, lighter

EDGE = "#43332a"
PLASTER = "#f7ecd2"
STONE = "#d6cdb9"
BRICK = "#c98a62"
TIMBER = "#6d4a2f"
WOOD = "#b07f4c"
GLASS = "#41607a"
LEAF = "#4e9149"
WATER = "#5db3dc"
SHADE = "#1a1020"


def _cast(x: float, y: float, width: float, height: float) -> Markup:
    corners = [(x, y), (x + 3, y + 3), (x + width + 6, y + 3), (x + width + 6, y - height + 6)]
    return polygon([*corners, (x + width, y - height)], fill=SHADE, opacity=0.22, stroke="none")


def arch(x: float, y: float, width: float, height: float, fill: str = TIMBER) -> Markup:
    """A door or a tall window, centred on `x`."""
    half = width / 2
    return path(
        f"M{x - half:g} {y:g}v{half - height:g}a{half:g} {half:g} 0 0 1 {width:g} 0V{y:g}z",
        fill=fill,
    )


def _front(x: float, y: float, width: float, height: float, wall: str) -> Markup:
    """Windows storey by storey, a door in the middle bay, and beams if the wall is plaster."""
    bays = int(width // 13) | 1
    storeys = max(1, int(height // 14))
    bay, storey = width / bays, height / storeys
    windows = "".join(
        f"M{x + (at + 0.5) * bay - 2.5:.1f} {y - (up + 0.72) * storey:.1f}h5v6h-5z"
        for up in range(storeys)
        for at in range(bays)
        if up or at != bays // 2
    )
    posts = "".join(f"M{x + at * bay:.1f} {y:g}v{-height:g}" for at in range(1, bays))
    floors = "".join(f"M{x:g} {y - up * storey:.1f}h{width:g}" for up in range(1, storeys))
    framed = wall == PLASTER
    beams = posts + floors if framed else floors
    return join(
        bool(beams) and path(beams, stroke=TIMBER if framed else darker(wall, 0.2)),
        path(windows, fill=GLASS, stroke=PAPER if not framed else TIMBER, stroke_width=0.7),
        arch(x + width / 2, y, min(bay - 2, 9), min(storey - 2, 12)),
    )


def roof(x: float, eaves: float, width: float, height: float, colour: str) -> Markup:
    """A hipped roof whose ridge runs east and west."""
    hip = min(height * 0.35, width / 4)
    top = eaves - height
    rows = int(height // 5)
    tiles = "".join(
        f"M{x - 2 + hip * row / rows:.1f} {eaves - height * row / rows:.1f}"
        f"h{width + 4 - 2 * hip * row / rows:.1f}"
        for row in range(1, rows)
    )
    ridge = [(x - 3 + hip, top), (x + width + 3 - hip, top)]
    return join(
        rect(x, eaves, width, 3, fill=SHADE, opacity=0.22, stroke="none"),
        polygon([(x - 3, eaves), *ridge, (x + width + 3, eaves)], fill=colour),
        path(tiles, stroke=darker(colour, 0.22), stroke_dasharray="5 1.5"),
        line(*((px, top + 1.6) for px, _ in ridge), stroke=lighter(colour, 0.4), stroke_width=1.4),
    )


def long_house(
    x: float, y: float, width: float, height: float, rise: float, colour: str, wall: str = PLASTER
) -> Markup:
    return join(
        _cast(x, y, width, height + rise * 0.7),
        rect(x, y - height, width, height, fill=wall),
        _front(x, y, width, height, wall),
        roof(x, y - height, width, rise, colour),
    )


def gable_house(
    x: float, y: float, width: float, height: float, depth: float, colour: str, wall: str = PLASTER
) -> Markup:
    """Its gable faces the street, and its roof runs `depth` back."""
    eaves, middle = y - height, x + width / 2
    peak = eaves - width * 0.48
    slopes = []
    for edge, fill in ((x - 3, lighter(colour, 0.14)), (x + width + 3, darker(colour, 0.16))):
        corners = [(edge, eaves + 2), (middle, peak), (middle, peak - depth)]
        courses = "".join(
            f"M{edge + (middle - edge) * at / 4:.1f} {eaves + 2 + (peak - eaves - 2) * at / 4:.1f}"
            f"v{-depth:g}"
            for at in (1, 2, 3)
        )
        slopes += [
            polygon([*corners, (edge, eaves + 2 - depth)], fill=fill),
            path(courses, stroke=darker(fill, 0.2), stroke_dasharray="5 1.5"),
        ]
    return join(
        _cast(x, y, width, height + depth),
        polygon(
            [(x, y), (x, eaves), (middle, peak), (x + width, eaves), (x + width, y)], fill=wall
        ),
        _front(x, y, width, height, wall),
        line((x, eaves), (x + width, eaves), stroke=TIMBER),
        circle(middle, eaves - width * 0.17, width * 0.07, fill=GLASS),
        slopes,
    )


def turret(
    x: float, y: float, width: float, height: float, spire: float, colour: str, wall: str = STONE
) -> Markup:
    """Centred on `x`."""
    half, eaves = width / 2, y - height
    tip = (x, eaves - spire)
    return join(
        _cast(x - half, y, width, height),
        rect(x - half, eaves, width, height, fill=wall),
        rect(x + half / 2, eaves, half / 2, height, fill=SHADE, opacity=0.14, stroke="none"),
        arch(x, eaves + min(14, height - 3), width / 4, 8, GLASS),
        polygon([(x - half - 3, eaves), tip, (x + half + 3, eaves)], fill=lighter(colour, 0.1)),
        polygon([(x + 2, eaves), tip, (x + half + 3, eaves)], fill=darker(colour, 0.2)),
    )


def pennant(x: float, y: float, colour: str = GOLD) -> Markup:
    return path(f"M{x:g} {y:g}v-11l10 3-10 3", fill=colour)


def chimney(x: float, y: float) -> Markup:
    puffs = (circle(x + 4 + 3 * at, y - 14 - 4 * at, 2 + at * 0.8) for at in range(2))
    return join(rect(x, y - 10, 6, 10, fill=BRICK), group(puffs, fill=PAPER, stroke="none"))


def awning(x: float, y: float, width: float, colour: str) -> Markup:
    """Striped cloth that hangs from height `y`."""
    count = int(width // 7) | 1
    stripe = width / count
    cloth = f"v9a{stripe / 2:.1f} 2.5 0 0 0 {stripe:.1f} 0v-9z"
    halves = (
        "".join(f"M{x + at * stripe:.1f} {y:g}{cloth}" for at in range(first, count, 2))
        for first in (0, 1)
    )
    paints = zip(halves, (colour, PAPER), strict=True)
    return join(path(stripes, fill=fill, stroke_width=0.6) for stripes, fill in paints)


def stall(x: float, y: float, colour: str, wares: str) -> Markup:
    return join(
        _cast(x, y, 26, 22),
        path(f"M{x + 1:g} {y:g}v-24M{x + 25:g} {y:g}v-24", stroke=TIMBER, stroke_width=1.6),
        group((circle(x + 5 + 5.3 * at, y - 10, 2.8) for at in range(4)), fill=wares),
        rect(x, y - 9, 26, 9, fill=WOOD),
        roof(x + 1, y - 29, 24, 6, colour),
        awning(x - 2, y - 29, 30, colour),
    )


def tree(x: float, y: float, size: float = 1, colour: str = LEAF) -> Markup:
    return group(
        ellipse(3, 0, 9, 3, fill=SHADE, opacity=0.2),
        rect(-1.5, -8, 3, 8, fill=TIMBER),
        path(
            "M-5-6a5.5 5.5 0 0 1-3-9a8 8 0 0 1 16 0a5.5 5.5 0 0 1-3 9z",
            fill=colour,
            stroke=darker(colour, 0.45),
        ),
        circle(-2.5, -16, 3.6, fill=lighter(colour, 0.22)),
        at=(x, y),
        scale=size,
        stroke="none",
    )


def barrel(x: float, y: float) -> Markup:
    return group(
        path("M-3.5 0q-2-5 0-10h7q2 5 0 10z", fill=WOOD),
        path("M-4.3-3h8.6M-4.3-7h8.6", stroke_width=0.7),
        at=(x, y),
    )


def crate(x: float, y: float) -> Markup:
    return path(f"M{x:g} {y:g}v-10h10v10zl10-10", fill=lighter(WOOD, 0.3))


def fountain(x: float, y: float) -> Markup:
    return group(
        ellipse(0, 2, 13, 6.5, fill=darker(STONE, 0.2)),
        ellipse(0, 0, 13, 6.5, fill=STONE),
        ellipse(0, 0, 9.5, 4, fill=WATER),
        path("M0 0v-10q-5-3-6 6M0-10q5-3 6 6", fill="none", stroke=PAPER, stroke_width=1.4),
        at=(x, y),
    )


def crops(x: float, y: float, width: float, height: float, colour: str) -> Markup:
    """A bed whose top-left corner is `x`, `y`."""
    rows = "".join(f"M{x + 4:g} {y + down:g}h{width - 7:g}" for down in range(5, int(height), 6))
    return join(
        rect(x, y, width, height, 3, fill="#94703f", stroke_width=0.6),
        path(rows, stroke=colour, stroke_width=3.6, stroke_dasharray="0.5 4.5"),
    )
