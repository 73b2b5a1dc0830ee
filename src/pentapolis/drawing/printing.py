"""Lays boards, cards and tokens out on paper at their true size. All lengths are millimetres."""

import io
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Final

from markupsafe import Markup

from pentapolis.core.errors import BadArgument, missing_extra
from pentapolis.core.messages import say
from pentapolis.core.scene import Printable
from pentapolis.drawing.lettering import text
from pentapolis.drawing.nesting import nested
from pentapolis.drawing.svg import group, join, line, svg, tag
from pentapolis.drawing.theme import INK, MUTED

Size = tuple[float, float]

PAPERS: Final[dict[str, Size]] = {"a4": (210, 297), "letter": (215.9, 279.4)}
MOST_PAGES: Final = 300

# Narrow enough for three rows of playing cards on Letter.
_MARGIN: Final = 7.5
_BETWEEN_BLOCKS: Final = 8
_POINTS_PER_MM: Final = 72 / 25.4


@dataclass
class _Page:
    size: Size
    names: list[str] = field(default_factory=list)
    drawn: list[Markup] = field(default_factory=list)
    filled: float = 0
    """How far down the printable area is taken."""


def lay_out(title: str, printables: Sequence[Printable], paper: Size) -> list[Markup]:
    """An SVG a page. Pieces of one size touch, so that one cut serves two."""
    room = _room(paper)
    pages: list[_Page] = []
    by_size: dict[Size, list[Printable]] = {}
    for piece in printables:
        size = piece.width_mm, piece.height_mm
        if _fits(size, room):
            by_size.setdefault(size, []).extend([piece] * piece.copies)
        else:
            pages += list(_tiled(piece, paper)) * piece.copies
    for size in sorted(by_size, key=lambda size: -size[1]):
        _pack(by_size[size], size, paper, pages)
    if len(pages) > MOST_PAGES:
        raise BadArgument(f"This would take {len(pages)} pages; the limit is {MOST_PAGES}.")
    return [
        _finish(page, say("print-page", title=title, page=at, pages=len(pages)))
        for at, page in enumerate(pages, 1)
    ]


def as_pdf(title: str, pages: Sequence[Markup]) -> bytes:
    try:
        from pypdf import PdfWriter
        from pypdf.generic import NameObject

        from pentapolis.drawing.converting import to_pdf
    except ImportError as error:
        raise missing_extra("print", error.name or "pypdf") from error
    writer = PdfWriter()
    for page in pages:
        writer.append(io.BytesIO(to_pdf(page)))
    writer.add_metadata({"/Title": title})
    writer.create_viewer_preferences()[NameObject("/PrintScaling")] = NameObject("/None")
    for written in writer.pages:
        written.compress_content_streams()
    writer.compress_identical_objects()
    data = io.BytesIO()
    writer.write(data)
    return data.getvalue()


def _room(paper: Size) -> Size:
    return paper[0] - 2 * _MARGIN, paper[1] - 2 * _MARGIN


def _fits(size: Size, room: Size) -> bool:
    return size[0] <= room[0] and size[1] <= room[1]


def _pack(pieces: list[Printable], size: Size, paper: Size, pages: list[_Page]) -> None:
    """Adds blocks of like pieces to the first pages that have room."""
    (width, height), (across, down) = size, _room(paper)
    while pieces:
        page = next((page for page in pages if page.filled + height <= down), None)
        if page is None:
            pages.append(page := _Page(paper))
        columns = min(len(pieces), int(across // width))
        rows = min(math.ceil(len(pieces) / columns), max(1, int((down - page.filled) // height)))
        block, pieces = pieces[: columns * rows], pieces[columns * rows :]
        art = (
            nested(piece.svg, at % columns * width, at // columns * height, width, height)
            for at, piece in enumerate(block)
        )
        corner = (paper[0] - columns * width) / 2, _MARGIN + page.filled
        page.drawn.append(group(art, _cut_marks(columns, rows, size), at=corner))
        page.names += [piece.name for piece in block]
        page.filled += rows * height + _BETWEEN_BLOCKS


def _tiled(piece: Printable, paper: Size) -> Iterator[_Page]:
    """Equal parts on as few pages as can be, upright or on their side."""

    def grid(sheet: Size) -> tuple[int, int]:
        across, down = _room(sheet)
        return math.ceil(piece.width_mm / across), math.ceil(piece.height_mm / down)

    sheet = min(paper, paper[::-1], key=lambda sheet: math.prod(grid(sheet)))
    columns, rows = grid(sheet)
    width, height = piece.width_mm / columns, piece.height_mm / rows
    for row in range(rows):
        for column in range(columns):
            whole = nested(
                piece.svg, -column * width, -row * height, piece.width_mm, piece.height_mm
            )
            part = tag(
                "svg", whole, width=width, height=height, viewBox=f"0 0 {width:.2f} {height:.2f}"
            )
            corner = (sheet[0] - width) / 2, (sheet[1] - height) / 2
            where = {"row": row + 1, "rows": rows, "column": column + 1, "columns": columns}
            name = say("print-part", name=piece.name, **where) if rows * columns > 1 else piece.name
            drawn = group(part, _cut_marks(1, 1, (width, height)), at=corner)
            yield _Page(sheet, [name], [drawn], math.inf)


def _cut_marks(columns: int, rows: int, size: Size) -> Markup:
    """Ticks just outside a block, in line with each cut."""
    right, bottom = columns * size[0], rows * size[1]
    near, far = 0.6, 2.8
    ticks = []
    for x in (column * size[0] for column in range(columns + 1)):
        ticks += [line((x, -far), (x, -near)), line((x, bottom + near), (x, bottom + far))]
    for y in (row * size[1] for row in range(rows + 1)):
        ticks += [line((-far, y), (-near, y)), line((right + near, y), (right + far, y))]
    return group(join(ticks), stroke=INK, stroke_width=0.15, class_="cut-marks")


def _finish(page: _Page, heading: str) -> Markup:
    width, height = page.size
    names = list(dict.fromkeys(page.names))
    contents = f" · {', '.join(names)}" if len(names) <= 3 else ""
    footer = f"{heading}{contents} · {say('print-full-size')}"
    words = text(width / 2, height - 3.6, footer, 2.2, fill=MUTED, fit=width - 2 * _MARGIN)
    return svg(width, height, page.drawn, words, scale=_POINTS_PER_MM)
