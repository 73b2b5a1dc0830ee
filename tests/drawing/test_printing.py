import io
import re
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader
from tests.drawing.boxes import variant
from typer.testing import CliRunner

import pentapolis
from pentapolis.cli.main import app
from pentapolis.core.language import speaking
from pentapolis.core.scene import Printable
from pentapolis.drawing.converting import to_png
from pentapolis.drawing.printing import parts
from pentapolis.drawing.printing.booklet import booklet
from pentapolis.drawing.printing.pdf import box_pdf
from pentapolis.drawing.printing.sheets import PAPERS, lay_out
from pentapolis.drawing.printing.splitting import Part, best_cuts, split
from pentapolis.drawing.svg import rect, svg

RED, BLUE, GREEN, WHITE = (255, 0, 0), (0, 0, 255), (0, 255, 0), (255, 255, 255)
EXPANSIONS = Path(__file__).parents[2] / "examples" / "expansions"
ROOMS = [(195, 279), (200.9, 261.4)]


def plain(width, height, copies=1, **more):
    picture = svg(width, height, rect(0, 0, width, height, fill="#f00"))
    return Printable("piece", picture, width, height, copies, **more)


def pixels(picture):
    """One a millimetre, on white."""
    image = Image.open(io.BytesIO(to_png(picture))).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def run(*arguments):
    return CliRunner().invoke(app, ["print", *map(str, arguments)], catch_exceptions=False)


def names_in(game):
    tables = (table for table in game.tables if table.columns[0].name == "name")
    return {row.text("name") for table in tables for row in game.content[table.name]}


class Text(str):
    """It holds words whatever their spaces and hyphenation, on which PDF readers differ."""

    def __contains__(self, words):
        return re.sub(r"\s", "", words) in re.sub(r"[\s\xad]", "", self)


def texts(printed, most=None):
    return [Text(page.extract_text()) for page in PdfReader(io.BytesIO(printed.data)).pages[:most]]


@pytest.mark.parametrize(("paper", "cards"), [("a4", [9, 1]), ("letter", [8, 2])])
def test_playing_cards_fill_a_page_with_their_bleed(paper, cards):
    card = plain(63, 88, 10, back=plain(63, 88).svg)
    assert [len(sheet.placed) for sheet in lay_out([card], PAPERS[paper])] == cards


@pytest.mark.parametrize(("size", "is_turned"), [((60, 80), False), ((230, 40), True)])
def test_a_back_lies_behind_its_front_the_same_way_up(size, is_turned):
    """Both sides are red in their upper half, so held to the light they must look alike."""
    width, height = size
    side = svg(*size, rect(0, 0, *size, fill="#00f"), rect(0, 0, width, height / 2, fill="#f00"))
    [sheet] = lay_out([Printable("card", side, *size, 2, back=side, bleed="#0f0")], PAPERS["a4"])
    front, back = pixels(sheet.front()), pixels(sheet.back()).transpose(Image.FLIP_LEFT_RIGHT)
    for _, (x, y, wide, tall), turned in sheet.placed:
        assert turned == is_turned
        corners = [(int(x + a), int(y + b)) for a in (2, wide - 2) for b in (2, tall - 2)]
        assert {front.getpixel(spot) for spot in corners} == {RED, BLUE}
        assert [*map(back.getpixel, corners)] == [*map(front.getpixel, corners)]
        for page in (front, back):
            assert page.getpixel((int(x + wide / 4), int(y - 1))) == GREEN


def test_every_cut_has_a_mark_at_both_ends():
    [sheet] = lay_out([plain(20, 30, 2)], PAPERS["a4"])
    ticks = re.findall(r'd="M([\d.]+) ([\d.]+) ([\d.]+) ([\d.]+)"', sheet.front())
    assert sorted(float(x) for x, _, other, _ in ticks if x == other) == sorted(
        [7.5, 27.5, 47.5] * 2
    )
    assert sorted(float(y) for _, y, _, other in ticks if y == other) == sorted([7.5, 37.5] * 2)


def test_a_large_board_takes_the_fewest_parts_which_hold_all_of_it():
    board = plain(400, 300, seams=parts.seams(400, 300, range(50, 400, 50), range(50, 300, 50)))
    cut_up = list(split(board, ROOMS[0]))
    drawn = [pixels(svg(*part.size, part.drawn)) for part in cut_up]
    colours = [each for page in drawn for each in page.getcolors(9999)]
    red = sum(number for number, (r, g, _) in colours if r > 150 > g)
    assert len(cut_up) == 4 and red == pytest.approx(400 * 300, rel=0.02)
    joints = re.findall(r">(\d)</text>", "".join(part.drawn for part in cut_up))
    assert sorted(joints) == sorted("1234" * 4)  # twice on a tab, and twice on its edge


def test_a_board_without_seams_is_still_split():
    assert [len(lay_out([plain(*size)], PAPERS["a4"])) for size in ((360, 270), (270, 190))] == [
        2,
        1,
    ]


def test_too_many_pages_are_refused():
    with pytest.raises(pentapolis.PentapolisError, match="300 pages"):
        lay_out([plain(190, 270, 301)], PAPERS["a4"])


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("game_id", pentapolis.list_games())
def test_every_piece_is_on_a_sheet_at_its_size_and_none_overlap(game_id, paper):
    printables = pentapolis.load(game_id).artist.printables()
    sheets, (width, height) = lay_out(printables, PAPERS[paper]), PAPERS[paper]
    placed = [each for sheet in sheets for each in sheet.placed]
    for piece in printables:
        own = [box for each, box, _ in placed if each is piece]
        assert all(sorted(box[2:]) == sorted((piece.width_mm, piece.height_mm)) for box in own)
        assert len(own) == piece.copies or (
            piece.seams and any(isinstance(e, Part) and piece.name in e.name for e, _, _ in placed)
        )
    assert [s.has_back for s in sheets] == sorted((s.has_back for s in sheets), reverse=True)
    for sheet in sheets:
        assert sheet.has_back == any(getattr(each, "back", "") for each, _, _ in sheet.placed)
        boxes = [(x, y, x + wide, y + tall) for _, (x, y, wide, tall), _ in sheet.placed]
        assert all(min(x, y, width - r, height - b) > 7.4 for x, y, r, b in boxes)
        for one, other in combinations(boxes, 2):
            assert (
                min(other[2] - one[0], one[2] - other[0], other[3] - one[1], one[3] - other[1])
                < 0.01
            )


@pytest.mark.parametrize("game_id", pentapolis.list_games())
def test_boards_are_split_only_along_their_seams_and_all_has_bleed(game_id):
    for players in pentapolis.load(game_id).about.seats:
        for piece in pentapolis.load(game_id, players).artist.printables():
            assert piece.bleed and (piece.back or piece.kind not in ("card", "die"))
            for room in ROOMS if piece.kind == "board" else ():
                for cuts in best_cuts(piece, room):
                    assert all(cut in piece.seams for cut in cuts[1:-1]), piece.name


@pytest.mark.parametrize("game_id", pentapolis.list_games())
def test_a_box_opens_with_its_parts_and_how_to_set_them_out(game_id):
    printed = box_pdf(pentapolis.load(game_id, 2), "Box")
    contents = str(PdfReader(io.BytesIO(printed.data)).outline)
    assert all(title in contents for title in ("The parts", "Setting it out", "Playing on paper"))


def test_the_pdf_has_the_rules_and_each_back_behind_its_front():
    game = pentapolis.load("rebuild")
    printed = box_pdf(game, "Box")
    pages = texts(printed)
    assert len(pages) == printed.pages and printed.two_sided % 2 == 0
    assert f"Pages 1–{printed.two_sided}:" in pages[0]
    rulebook = Text("".join(pages[:6]))
    for heading in re.findall(r"^#+ (.*)", game.rules_page(), re.MULTILINE):
        assert heading in rulebook
    fronts, backs = (
        [number for number, page in enumerate(pages, 1) if f"Box · {side} ·" in page]
        for side in ("front", "back")
    )
    assert fronts and all(front % 2 for front in fronts) and backs == [n + 1 for n in fronts]
    assert backs[-1] == printed.two_sided
    assert all("one side only" in page for page in pages[printed.two_sided :])


def test_a_designers_box_has_their_figures_and_their_words_as_typed(tmp_path):
    name = "#Mill *$5* <b>"
    edits = {"buildings": ("Well,", f"{name},"), "numbers": ("church_gold,7", "church_gold,6")}
    game = variant("elasund", tmp_path, edits)
    with speaking("de"):
        pages = texts(box_pdf(game, "#panic()"), 4)
    rulebook = Text("".join(pages))
    assert f"4 × {name}" in pages[0] and "#panic()" in pages[0]
    assert "Was diese Variante ändert" in rulebook and "Auf Papier spielen" in rulebook
    assert "Kirchenteil kostet 6 Gold" in rulebook


@pytest.mark.parametrize(("paper", "points"), [("a4", (595.3, 841.9)), ("Letter", (612, 792))])
def test_print_writes_pages_the_size_of_the_paper(tmp_path, paper, points):
    result = run("rebuild", "--out", tmp_path / "game.pdf", "--paper", paper)
    pdf = PdfReader(tmp_path / "game.pdf")
    assert f"{len(pdf.pages)} pages" in result.output
    assert pdf.viewer_preferences["/PrintScaling"] == "/None"
    for page in pdf.pages:
        assert (page.mediabox.width, page.mediabox.height) == pytest.approx(points, abs=0.5)


def test_a_versions_pages_bear_its_name(tmp_path):
    (tmp_path / "Swift.xlsx").write_bytes((EXPANSIONS / "lineage.xlsx").read_bytes())
    run("lineage", "--out", tmp_path / "game.pdf", "--content", tmp_path / "Swift.xlsx")
    assert "(Swift)" in PdfReader(tmp_path / "game.pdf").pages[-1].extract_text()


@pytest.mark.parametrize(
    ("out", "flags", "cause"),
    [
        ("game.pdf", ["--paper", "a5"], "Unknown paper"),
        ("game.pdf", ["--format", "word"], "Unknown format"),
        ("game.pdf", ["--format", "tabletop"], "needs a folder"),
        ("game.pdf", ["--players", "9"], "9"),
        ("game.xlsx", [], "must end in .pdf"),
        ("nowhere/game.pdf", [], "no folder"),
    ],
)
def test_print_refuses_bad_input_and_writes_nothing(tmp_path, out, flags, cause):
    with pytest.raises(pentapolis.PentapolisError, match=cause):
        run("lineage", "--out", tmp_path / out, *flags)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("workbook", sorted(EXPANSIONS.glob("*.xlsx")), ids=lambda file: file.stem)
def test_an_expansions_box_has_its_new_cards_and_says_how_abilities_work(workbook):
    stock, game = pentapolis.load(workbook.stem), pentapolis.load(workbook.stem, content=workbook)
    printables = game.artist.printables()
    printed = " ".join(f"{piece.name} {piece.svg}" for piece in printables)
    new = names_in(game) - names_in(stock)
    assert new and [name for name in new if name.lower() not in printed.lower()] == []
    assert "Abilities" in [title for title, *_ in booklet(game, printables)["notes"]]
    assert not stock.artist.ability_rules()
