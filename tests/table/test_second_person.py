"""The log calls its reader "you"."""

import re

import pytest
from tests.table.sitting import GAMES, whole_game

from pentapolis.core.events import Event
from pentapolis.table.play.second_person import told_to


@pytest.mark.parametrize(
    ("phrase", "to_ada", "to_bo"),
    [
        ("{who} flies, rolls and misses", "You fly, roll and miss", "Ada flies, rolls and misses"),
        ("{who} has hay and minerals", "You have hay and minerals", "Ada has hay and minerals"),
        ("{who} passes: {rival} loses", "You pass: Bo loses", "Ada passes: you lose"),
        ("{who}’s hut pays {rival} coins", "Your hut pays Bo coins", "Ada’s hut pays you coins"),
        ("{who} and {rival} are allies", "You and Bo are allies", "Ada and you are allies"),
        ("Dawn, and {who} goes first", "Dawn, and you go first", "Dawn, and Ada goes first"),
        ("{who} cannot pay", "You cannot pay", "Ada cannot pay"),
    ],
)
def test_a_sentence_is_turned_to_its_reader(phrase, to_ada, to_bo):
    event = Event("move", 0, phrase, {"rival": 1})
    assert [told_to(seat, event, ["Ada", "Bo"]) for seat in (0, 1)] == [to_ada, to_bo]
    assert told_to(None, event, ["Ada", "Bo"]) == event.text(["Ada", "Bo"])


def test_a_name_is_never_taken_for_a_verb():
    event = Event("move", 0, "{who} pays Bo and {rival}", {"rival": 1})
    assert told_to(0, event, ["Ada", "wins"]) == "You pay Bo and wins"


@pytest.mark.parametrize("game", GAMES)
def test_no_line_of_a_whole_game_names_its_reader_or_keeps_a_third_person_verb(game):
    for _, event in whole_game(game).events_for(0):
        text = told_to(0, event, ["Ada", "Bo"])
        assert "Ada" not in text and not re.search(r"You \w*[^s\W]s\b", text), text
