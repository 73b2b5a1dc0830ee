import ast
from pathlib import Path
from types import SimpleNamespace

import pytest
from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.state import SPECTATOR
from pentapolis.kit import piles, sets
from pentapolis.kit.fields import cache, given, hidden, parts, private, public
from pentapolis.kit.position import Part, Position, Rulebook
from pentapolis.kit.shapes import NUMBER, Counts, Keyed, Members, Name, Row
from pentapolis.kit.spelling import spell_out
from pentapolis.kit.verbs import Vocabulary
from pentapolis.kit.views import Entry, OnlyIf, Views


class Camp(Part):
    tents: i64 = public(start=1)
    orders: i64 = private(Members("abc"))


class Valley(Position):
    setup: object = given()
    wind: i64 = public(Name(("north", "south")), at="weather.wind")
    marks: vec[i64] = public(Keyed("xyz", NUMBER), shared=True)
    dice: vec[i64] = public(Row(NUMBER, 2), at="seats.*.dice")
    hands: vec[i64] = private(Counts(("red", "blue")), at="hand")
    camps: list[Camp] = parts(Camp)
    deck: i64 = hidden(start=lambda setup: piles.of(1, setup.cards))
    _sums: object = cache()


BY_HAND = (
    Entry("deck", lambda valley, _: piles.total(valley.deck), after="marks"),
    OnlyIf("weather", lambda valley: valley.wind != sets.NONE),
)
GAME = SimpleNamespace(players=2, setup=SimpleNamespace(players=2, cards=9), rulebook=Rulebook())
VIEWS = Views(Valley(GAME), GAME.setup, BY_HAND)


@pytest.fixture
def valley():
    valley = Valley(GAME)
    valley.wind, valley.marks[1], valley.dice[3] = 1, 4, 6
    valley.hands[0], valley.hands[1] = piles.of(0, 2), piles.of(1, 3)
    valley.camps[0].orders, valley.camps[1].orders = sets.only(0), sets.only(2)
    return valley


def test_a_view_has_what_its_seat_may_see_in_the_order_declared(valley):
    assert list(VIEWS.write(valley, 1).items()) == [
        ("weather", {"wind": "south"}),
        ("marks", {"y": 4}),
        ("deck", 9),
        ("seats", [{"dice": [0, 0]}, {"dice": [0, 6]}]),
        ("hand", {"blue": 3}),
        ("camps", [{"tents": 1, "orders": None}, {"tents": 1, "orders": ["c"]}]),
    ]
    watched = VIEWS.write(valley, SPECTATOR)
    assert [watched["hand"], *(camp["orders"] for camp in watched["camps"])] == [None] * 3
    assert VIEWS.write(Valley(GAME), 0)["weather"] is None


def test_a_view_is_read_back_without_the_rivals_secrets(valley):
    view = VIEWS.write(valley, 1)
    read = VIEWS.read(view | {"player": 0, "round": 1}, 1)
    assert VIEWS.write(read, 1) == view
    assert read.hands[0] == read.camps[0].orders == 0


@pytest.mark.parametrize(
    "damage",
    [{"weather": {"wind": "up"}}, {"seats": []}, {"hand": {"red": -1}}, {"marks": {"x": "1"}}],
)
def test_a_damaged_view_is_refused(valley, damage):
    with pytest.raises((LookupError, TypeError, ValueError)):
        VIEWS.read(VIEWS.write(valley, 1) | {"player": 0, "round": 1} | damage, 1)


def test_a_copy_shares_only_what_is_declared_shared(valley):
    valley._sums = [1]
    twin = valley.copy()
    twin.dice[3], twin.camps[0].tents, twin.marks[1] = 1, 5, 7
    assert (valley.dice[3], valley.camps[0].tents, valley.marks[1]) == (6, 1, 7)
    assert twin._sums is None and twin.setup is valley.setup


def test_the_compiler_is_given_the_same_copy_and_the_same_line_numbers():
    source = Path(__file__).read_text(encoding="utf-8")
    spelled = spell_out(source)
    assert spelled.splitlines().index("def valley():") == source.splitlines().index("def valley():")
    [holder] = [node for node in ast.parse(spelled).body if getattr(node, "name", "") == "Valley"]
    assert list(map(ast.unparse, holder.body[-1].body[1:])) == [
        "twin.copy_base(self)",
        "twin.setup = self.setup",
        "twin.wind = self.wind",
        "twin.marks = self.marks",
        "twin.dice = self.dice[:]",
        "twin.hands = self.hands[:]",
        "twin.camps = [part.copy() for part in self.camps]",
        "twin.deck = self.deck",
        "twin._sums = None",
        "return twin",
    ]


def test_verbs_give_numbers_texts_and_meanings():
    verbs = Vocabulary()
    rest = verbs.verb("rest")
    nothing = verbs.verb("buy {}", [])
    build = verbs.verb("build {} {}", ["hut", "{mill}"], "AB", start=2)
    roll = verbs.verb_on_pairs("roll {} {}", [(1, 1), (1, 2)])
    assert verbs.texts == [
        *("rest", "build hut A", "build hut B", "build {mill} A", "build {mill} B"),
        *("roll 1 1", "roll 1 2"),
    ]
    assert (rest.action, build.on(3) + 1, roll.on(1)) == (0, 4, 6)
    assert [verbs.read(4), verbs.read(6)] == [(build, 3, 1), (roll, 1, 2)]
    assert [action for action in range(7) if build.covers(action) or nothing.covers(action)] == [
        *range(1, 5)
    ]
