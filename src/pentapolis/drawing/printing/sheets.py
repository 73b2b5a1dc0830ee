"""Lays boards, cards and tokens out on upright sheets of paper, at their true size."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from markupsafe import Markup

from pentapolis.core.errors import BadArgument
from pentapolis.core.scene import Printable
from pentapolis.drawing.nesting import nested
from pentapolis.drawing.printing.splitting import BLEED, Part, Size, split
from pentapolis.drawing.svg import group, line, rect, svg
from pentapolis.drawing.theme import INK, WHITE, ink_on

PAPERS: Final[dict[str, Size]] = {"a4": (210, 297), "letter": (215.9, 279.4)}
MOST_PAGES: Final = 300

# Narrow enough for three playing cards and their bleed across A4.
_MARGIN: Final = 7.5
_FOOT: Final = 10.5
_BETWEEN_BLOCKS: Final = 9
_TICK: Final = (BLEED + 0.4, BLEED + 2.6)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Placed(NamedTuple):
    piece: Printable | Part
    box: Box
    is_turned: bool


@dataclass
class Sheet:
    paper: Size
    free: list[Box]
    blocks: list[list[Placed]] = field(default_factory=list)
    """Pieces of one size, in rows and columns."""

    @property
    def placed(self) -> list[Placed]:
        return [each for block in self.blocks for each in block]

    @property
    def has_back(self) -> bool:
        return _has_back(self.placed[0].piece)

    def front(self) -> Markup:
        return svg(*self.paper, map(_front, self.blocks))

    def back(self) -> Markup:
        """As it is seen once the sheet is flipped on its long edge."""
        return svg(*self.paper, _backs(self.placed, self.paper[0]))


def lay_out(printables: Sequence[Printable], paper: Size) -> list[Sheet]:
    """Those that are printed on both sides come first."""
    room = paper[0] - 2 * _MARGIN, paper[1] - _MARGIN - _FOOT
    alike: dict[tuple[bool, Size], list[Printable | Part]] = {}
    for piece in printables:
        size = piece.width_mm, piece.height_mm
        if _capacity(size, room, 0) or _capacity(size[::-1], room, 0):
            alike.setdefault((bool(piece.back), size), []).extend([piece] * piece.copies)
        else:
            for part in split(piece, room):
                alike.setdefault((False, part.size), []).extend([part] * piece.copies)
    sheets: list[Sheet] = []
    for has_back, size in sorted(alike, key=lambda key: (not key[0], -math.prod(key[1]))):
        pieces = alike[has_back, size]
        while pieces:
            if not any(_pack(pieces, size, sheet) for sheet in sheets):
                sheets.append(Sheet(paper, [Box(_MARGIN, _MARGIN, *room)]))
                _pack(pieces, size, sheets[-1])
                if sum(1 + sheet.has_back for sheet in sheets) > MOST_PAGES:
                    raise BadArgument(f"This would take more than the limit of {MOST_PAGES} pages.")
    return sheets


def _has_back(piece: Printable | Part) -> bool:
    return isinstance(piece, Printable) and bool(piece.back)


def _grid(size: Size, room: Size, gap: float) -> tuple[int, int]:
    across, down = (int((room[axis] + gap + 1e-6) / (size[axis] + gap)) for axis in (0, 1))
    return across, down


def _capacity(size: Size, room: Size, gap: float) -> int:
    return math.prod(_grid(size, room, gap))


def _pack(pieces: list[Printable | Part], size: Size, sheet: Sheet) -> bool:
    """Moves a block of the pieces to the sheet, if any fits.

    Plain pieces touch, so that one cut serves two. One with a back has its own bleed all round,
    since no printer sets the two sides exactly.
    """
    gap = 2 * BLEED if _has_back(pieces[0]) else 0
    if isinstance(pieces[0], Part):
        gap = _BETWEEN_BLOCKS
    for free in sheet.free:
        room = free.width, free.height
        upright, turned = (min(len(pieces), _capacity(s, room, gap)) for s in (size, size[::-1]))
        if upright or turned:
            break
    else:
        return False
    is_turned = turned > 1.15 * upright
    width, height = size[::-1] if is_turned else size
    number = turned if is_turned else upright
    columns = min(number, _grid((width, height), room, gap)[0])
    block = []
    for at, piece in enumerate(pieces[:number]):
        x, y = free.x + at % columns * (width + gap), free.y + at // columns * (height + gap)
        block.append(Placed(piece, Box(x, y, width, height), is_turned))
    del pieces[:number]
    sheet.blocks.append(block)
    across = columns * (width + gap) - gap + _BETWEEN_BLOCKS
    down = block[-1].box.y + height - free.y + _BETWEEN_BLOCKS
    beside = Box(free.x + across, free.y, free.width - across, down - _BETWEEN_BLOCKS)
    below = Box(free.x, free.y + down, free.width, free.height - down)
    at = sheet.free.index(free)
    sheet.free[at : at + 1] = [box for box in (beside, below) if min(box[2:]) > 0]
    return True


def _front(block: list[Placed]) -> Iterator[Markup]:
    whole = [(piece, box) for piece, box, _ in block if isinstance(piece, Printable)]
    for by in (BLEED, 0):  # the second covers what a touching piece has spilled
        yield from (_bleed(box, piece.bleed, by) for piece, box in whole)
    for piece, box, is_turned in block:
        art = piece.drawn if isinstance(piece, Part) else _side(piece, piece.svg)
        corner = box.x + (box.width if is_turned else 0), box.y
        yield group(art, at=corner, rotate=90 if is_turned else 0)
    if whole:
        lines = (rect(*box, stroke=ink_on(piece.bleed or WHITE)) for piece, box in whole)
        ticks = _ticks([box for _, box in whole])
        yield group(lines, ticks, fill="none", stroke=INK, stroke_width=0.15)


def _backs(placed: list[Placed], paper_width: float) -> Iterator[Markup]:
    for piece, front, is_turned in placed:
        if isinstance(piece, Part) or not piece.back:
            continue
        box = front._replace(x=paper_width - front.x - front.width)
        corner = box.x, box.y + (box.height if is_turned else 0)
        yield _bleed(box, piece.back_bleed or piece.bleed)
        yield group(_side(piece, piece.back), at=corner, rotate=-90 if is_turned else 0)


def _side(piece: Printable, picture: str) -> Markup:
    return nested(picture, 0, 0, piece.width_mm, piece.height_mm)


def _bleed(box: Box, colour: str, by: float = BLEED) -> Markup:
    return rect(
        box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by, fill=colour or WHITE
    )


def _ticks(boxes: list[Box]) -> Iterator[Markup]:
    """Cut marks just beyond a block's bleed, in line with each cut."""
    xs = sorted({round(x, 2) for box in boxes for x in (box.x, box.x + box.width)})
    ys = sorted({round(y, 2) for box in boxes for y in (box.y, box.y + box.height)})
    for x in xs:
        yield line(*((x, ys[0] - out) for out in _TICK))
        yield line(*((x, ys[-1] + out) for out in _TICK))
    for y in ys:
        yield line(*((xs[0] - out, y) for out in _TICK))
        yield line(*((xs[-1] + out, y) for out in _TICK))
