"""What is printed is what was typed, whatever fonts the machine has."""

import html
import io
import re

import pytest
import typst
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image
from pypdf import PdfReader

import pentapolis
from pentapolis.drawing import typefaces
from pentapolis.drawing.converting import to_png, typeset
from pentapolis.drawing.lettering import text
from pentapolis.drawing.printing.sheets import PAPERS, lay_out
from pentapolis.drawing.svg import svg


def label(words, **style):
    return svg(400, 40, text(200, 20, words, 20, **style))


def to_pdf(picture, *font_folders):
    return typst.compile(
        b'#image(bytes(sys.inputs.picture), format: "svg")',
        font_paths=[typefaces.FOLDER, *font_folders],
        sys_inputs={"picture": typeset(picture)},
    )


def printed(picture, *font_folders):
    """The text of the PDF without its spaces, and its fonts."""
    data = to_pdf(picture, *font_folders)
    fonts = {name.decode() for name in re.findall(rb"/BaseFont ?/[A-Z]+\+([\w]+)", data)}
    return "".join(PdfReader(io.BytesIO(data)).pages[0].extract_text().split()), fonts


@pytest.fixture
def font_folder(tmp_path, monkeypatch):
    """The only place where fonts are installed."""
    monkeypatch.setattr(typefaces, "_SYSTEM_FOLDERS", [str(tmp_path)])
    typefaces.installed.cache_clear()
    yield tmp_path
    typefaces.installed.cache_clear()


@pytest.mark.parametrize("style", [{}, {"serif": True, "bold": True}], ids=["sans", "serif"])
@pytest.mark.parametrize(
    "words",
    [
        "Więzienie, Nhà ở & <Mühle>",
        "Мельница ★ Σπίτι",
        "Riverside Inn 🏠",
        "Smith \U0001f469\u200d\U0001f527 and co",
    ],
)
def test_the_shipped_fonts_draw_it_all(font_folder, words, style):
    shown, fonts = printed(label(words, **style))
    assert shown == words.replace(" ", "")
    assert fonts and all(font.startswith("Pentapolis") for font in fonts)


@pytest.mark.parametrize("game_id", pentapolis.list_games())
def test_a_games_words_all_reach_the_page_in_our_fonts(game_id):
    sheets = lay_out(pentapolis.load(game_id).artist.printables(), PAPERS["a4"])
    page = max((sheet.front() for sheet in sheets), key=lambda page: page.count("serif"))
    shown, fonts = printed(page)
    words = html.unescape(" ".join(re.findall(r">([^<…]+)</text>", str(page)))).split()
    assert words and [word for word in words if word not in shown] == []
    assert all(font.startswith("Pentapolis") for font in fonts)


@pytest.mark.parametrize("convert", [to_pdf, to_png])
def test_a_character_that_no_font_has_is_refused_by_name(font_folder, convert):
    with pytest.raises(pentapolis.PentapolisError, match=r"U\+5DDD CJK .* in '川沿いの家'"):
        convert(label("川沿いの家"))


def test_an_installed_font_fills_in_for_another_script(font_folder):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((0, 700))
    pen.lineTo((700, 0))
    pen.closePath()
    font = FontBuilder(1000)
    font.setupGlyphOrder([".notdef", "river"])
    font.setupCharacterMap({ord("川"): "river"})
    font.setupGlyf(dict.fromkeys([".notdef", "river"], pen.glyph()))
    font.setupHorizontalMetrics(dict.fromkeys([".notdef", "river"], (1000, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "River 2", "styleName": "Regular", "psName": "River"})
    font.setupOS2()
    font.setupPost()
    font.save(font_folder / "river.ttf")
    (font_folder / "broken.ttf").write_bytes(b"no font")
    assert printed(label("川 Inn"), font_folder) == ("川Inn", {"River", "PentapolisSans"})


@pytest.mark.parametrize("words", ["Watchtower of the Northern Marches", "Широкая мельница 🏠🏠🏠"])
def test_a_long_name_is_printed_whole_within_its_room(words):
    picture = label(words, fit=100)
    assert "…" in picture
    assert printed(picture)[0] == words.replace(" ", "")
    left, _, right, _ = Image.open(io.BytesIO(to_png(picture))).getbbox()
    assert 149 <= left < 155 and 245 < right <= 251
