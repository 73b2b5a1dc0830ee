import math
from xml.etree import ElementTree

import pytest
from markupsafe import Markup

from pentapolis import PentapolisError
from pentapolis.drawing import cards, icons, panels, pieces, theme
from pentapolis.drawing.geometry import Hexes, Squares
from pentapolis.drawing.lettering import paragraph, text, text_width
from pentapolis.drawing.svg import group, join, keyed, noted, rect, tag

ODD = '<b x="1">A&\'{0}'


def elements(markup):
    return list(ElementTree.fromstring(f"<root>{markup}</root>").iter())


@pytest.mark.parametrize(
    "drawn",
    [
        text(0, 0, ODD),
        keyed(ODD, ODD, name=ODD, note=ODD, source=ODD),
        noted(ODD, [ODD]),
        rect(0, 0, 1, 1, fill=ODD),
        cards.card(ODD, ODD, footer=ODD, width=400),
        pieces.pill(0, 0, ODD),
        panels.row(panels.item(ODD, icons.small("coin"), name=ODD, caption=ODD), title=ODD),
        panels.choice(ODD, ODD, detail=ODD),
        panels.chip(None, ODD, name=ODD),
        panels.remark(ODD),
    ],
)
def test_users_text_stays_text(drawn):
    found = elements(drawn)
    assert "b" not in {element.tag for element in found}
    assert ODD in {value for e in found for value in (e.text, *e.attrib.values())}


def test_a_cache_does_not_take_text_for_markup_that_is_spelt_alike():
    assert "<i/>" in pieces.die(Markup("<i/>"))
    assert "<i/>" not in pieces.die("<i/>")


def test_children_may_be_nested_or_absent():
    assert join("a", None, False, ["b", (letter for letter in "cd")]) == "abcd"


def test_inline_styles_are_refused():
    with pytest.raises(ValueError, match="style"):
        tag("g", style="fill: red")


def test_a_group_turns_and_scales_about_its_own_origin():
    [_, moved] = elements(group(at=(1.004, 2), rotate=90, scale=0.5))
    assert moved.get("transform") == "translate(1 2)rotate(90)scale(0.5)"


@pytest.mark.parametrize("words", ["Mill", "W" * 20, "W" * 5000, "城" * 30])
def test_text_fits_its_width(words):
    [_, drawn] = elements(text(0, 0, words, 14, fit=100))
    assert text_width(drawn.text, float(drawn.get("font-size"))) <= 100.2


@pytest.mark.parametrize("repeats", [1, 4, 12])
def test_a_paragraph_keeps_every_word_inside_its_box(repeats):
    words = "Pay 2 wood to build beside a lake. " * repeats
    lines = elements(paragraph(0, 0, 100, 60, words))[1:]
    assert " ".join(line.text for line in lines) == words.strip()
    assert all(0 < float(line.get("y")) < 60 for line in lines)


def test_seats_differ_in_shape_and_their_text_can_be_read():
    assert theme.contrast("#000", "#ffffff") == pytest.approx(21)
    assert len({seat.mark_path for seat in theme.SEATS}) == len(theme.SEATS)
    for seat in theme.SEATS:
        assert theme.contrast(seat.fill, seat.ink) >= 4.5
        assert theme.contrast(seat.dark, theme.PAPER) >= 4.5


def test_an_unknown_icon_is_named():
    with pytest.raises(PentapolisError, match="'anvil'"):
        icons.icon("anvil")


def test_neighbouring_cells_touch():
    hexes = Hexes(10)
    for neighbour in [(1, 0), (2, 0), (0, 1), (2, 1), (1, 2), (2, 2)]:
        gap = math.dist(hexes.centre(1, 1), hexes.centre(*neighbour))
        assert gap == pytest.approx(10 * math.sqrt(3))
    assert Squares(10, origin=(5, 5), gap=2).centre(1, 2) == (22, 34)
