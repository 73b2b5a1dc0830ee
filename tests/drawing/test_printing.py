import io
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader
from typer.testing import CliRunner

import pentapolis
from pentapolis.cli.main import app
from pentapolis.core.scene import Printable
from pentapolis.drawing.lettering import text
from pentapolis.drawing.printing import PAPERS, as_pdf, lay_out
from pentapolis.drawing.svg import svg


def piece(name, width, height, copies=1):
    return Printable(name, svg(width, height, text(9, 9, name, 3)), width, height, copies)


def blocks(page):
    """The left, top, right and bottom of each picture on a page."""
    for block in ElementTree.fromstring(page).findall("{*}g"):
        left, top = map(float, block.get("transform")[len("translate(") : -1].split())
        for picture in block.findall("{*}svg"):
            x, y = left + float(picture.get("x", 0)), top + float(picture.get("y", 0))
            yield x, y, x + float(picture.get("width")), y + float(picture.get("height"))


def run(*arguments):
    return CliRunner().invoke(app, ["print", *map(str, arguments)], catch_exceptions=False)


@pytest.mark.parametrize("paper", PAPERS)
def test_nine_playing_cards_fit_a_page(paper):
    pages = lay_out("Game", [piece("card", 63, 88, copies=10)], PAPERS[paper])
    assert [len(list(blocks(page))) for page in pages] == [9, 1]


def test_a_large_board_is_tiled_over_the_fewest_pages():
    pages = lay_out("Game", [piece("board", 380, 270)], PAPERS["a4"])
    sizes = [(right - x, bottom - y) for page in pages for x, y, right, bottom in blocks(page)]
    assert sizes == [(190, 270), (190, 270)]
    assert len(lay_out("Game", [piece("board", 280, 190)], PAPERS["a4"])) == 1


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("game_id", pentapolis.list_games())
def test_every_piece_is_on_a_page_and_none_overlap(game_id, paper):
    printables = pentapolis.load(game_id).artist.printables()
    area = 0
    for page in lay_out("Game", printables, PAPERS[paper]):
        *_, width, height = map(float, ElementTree.fromstring(page).get("viewBox").split())
        boxes = list(blocks(page))
        for at, (x, y, right, bottom) in enumerate(boxes):
            assert min(x, y, width - right, height - bottom) > 7
            area += (right - x) * (bottom - y)
            for other in boxes[:at]:
                assert min(other[2] - x, right - other[0], other[3] - y, bottom - other[1]) < 0.05
    wanted = sum(one.width_mm * one.height_mm * one.copies for one in printables)
    assert wanted and area == pytest.approx(wanted, rel=1e-3)


@pytest.mark.parametrize(("paper", "points"), [("a4", (595.3, 841.9)), ("letter", (612, 792))])
def test_the_pdf_is_the_size_of_its_paper(paper, points):
    data = as_pdf("Game", lay_out("Game", [piece("Windmill", 63, 88)], PAPERS[paper]))
    [page] = PdfReader(io.BytesIO(data)).pages
    assert (page.mediabox.width, page.mediabox.height) == pytest.approx(points, abs=0.5)
    assert "Windmill" in page.extract_text()


def test_print_writes_a_game(tmp_path):
    result = run("lineage", "--out", tmp_path / "game.pdf", "--paper", "Letter")
    assert f"{len(PdfReader(tmp_path / 'game.pdf').pages)} pages" in result.output


@pytest.mark.parametrize(
    ("out", "flags", "cause"),
    [
        ("game.pdf", ["--paper", "a5"], "Unknown paper"),
        ("game.pdf", ["--players", "9"], "9"),
        ("game.xlsx", [], "must end in .pdf"),
        ("nowhere/game.pdf", [], "no folder"),
    ],
)
def test_print_refuses_bad_input_and_writes_nothing(tmp_path, out, flags, cause):
    with pytest.raises(pentapolis.PentapolisError, match=cause):
        run("lineage", "--out", tmp_path / out, *flags)
    assert not list(tmp_path.iterdir())
