"""A game's box as one PDF: the rulebook, and then the sheets to cut up."""

import io
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pentapolis.core.errors import BadArgument, missing_extra
from pentapolis.core.game import Game
from pentapolis.core.language import language
from pentapolis.core.messages import say
from pentapolis.core.scene import Printable
from pentapolis.drawing.lettering import text
from pentapolis.drawing.printing.sheets import PAPERS, Sheet, lay_out
from pentapolis.drawing.printing.splitting import Part

try:
    import typst
    from pypdf import PdfWriter
    from pypdf.generic import NameObject

    from pentapolis.drawing.converting import typeset
    from pentapolis.drawing.printing.booklet import booklet
    from pentapolis.drawing.typefaces import FOLDER
except ImportError as error:
    raise missing_extra("print", error.name or "typst") from error


class Printed(NamedTuple):
    data: bytes
    pages: int
    two_sided: int
    """How many pages, from the first, are to be printed on both sides."""


def parts_of(game: Game) -> Sequence[Printable]:
    if printables := game.artist.printables():
        return printables
    raise BadArgument(f"{game.about.title} has nothing to print.")


def box_pdf(game: Game, title: str, paper: str = "a4") -> Printed:
    printables = parts_of(game)
    sheets = lay_out(printables, PAPERS[paper])
    pages = [page for sheet in sheets for page in _pages(sheet)]
    writer = _set_in_type(title, paper, booklet(game, printables), pages)
    one_sided = sum(not sheet.has_back for sheet in sheets)
    return Printed(_written(writer), len(writer.pages), len(writer.pages) - one_sided)


def rulebook_pdf(game: Game, title: str) -> bytes:
    return _written(_set_in_type(title, "a4", booklet(game, parts_of(game)), []))


def _pages(sheet: Sheet) -> list[dict[str, Any]]:
    pieces = [each.piece for each in sheet.placed]
    names = {
        (each.name if isinstance(each, Part) else each.pile or each.name): 0 for each in pieces
    }
    contents = "; ".join(list(names)[:3]) + ("; …" if len(names) > 3 else "")
    sides = [(sheet.front(), "print-front" if sheet.has_back else "print-one-side")]
    if sheet.has_back:
        sides.append((sheet.back(), "print-back"))
    return [
        {"picture": typeset(side), "foot": f"{say(note)} · {contents}", "paired": sheet.has_back}
        for side, note in sides
    ]


def _set_in_type(
    title: str, paper: str, rulebook: dict[str, Any], pages: list[dict[str, Any]]
) -> PdfWriter:
    typeset(text(0, 0, title))  # refuses a character that no font has
    steps = ("making", "both-sides", "single-sided", "scale", "cutting", "joining", "pages")
    data = {
        "title": title,
        "language": language().partition("-")[0],
        "paper": PAPERS[paper],
        "words": {step: say(f"print-{step}") for step in steps},
        "booklet": rulebook,
        "sheets": pages,
    }
    compiled = typst.compile(
        Path(__file__).with_name("box.typ"),
        font_paths=[FOLDER],
        sys_inputs={"box": json.dumps(data)},
    )
    return PdfWriter(clone_from=io.BytesIO(compiled))


def _written(writer: PdfWriter) -> bytes:
    preferences = writer.viewer_preferences or writer.create_viewer_preferences()
    preferences[NameObject("/PrintScaling")] = NameObject("/None")
    data = io.BytesIO()
    writer.write(data)
    return data.getvalue()
