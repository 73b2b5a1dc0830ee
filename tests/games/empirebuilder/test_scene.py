from xml.etree import ElementTree

import pytest
from tests.games.empirebuilder.positions import RED, make_game, position

from pentapolis.testing import play

MISSIONS = [("Pairs", "Politics", "pair"), ("Apart", "Politics", "2 separated buildings")]


def scene_of(state):
    return state.game.scene(state.view(RED))


def test_tapping_a_mission_outlines_its_sets():
    red = {"hand": ["Pairs"], "settlements": "A7 B7 C7 D7"}
    notes = scene_of(position(make_game(missions=MISSIONS), red=red)).notes.values()
    note = next(note for note in notes if note.title == "Pairs")
    assert sorted(note.marks) == [("A7", "B7"), ("C7", "D7")] and "You have 2 sets" in note.text


def test_a_building_previews_what_it_completes_spoils_and_advances():
    red = {"hand": ["Pairs", "Apart"], "settlements": "A7 C7", "wood": 2}
    state = position(make_game(missions=MISSIONS, geography="line of 4"), red=red)
    play(state, "use Builder 0")
    move = next(move for move in scene_of(state).moves if move.path == ("B7",))
    assert (
        "Completes Pairs (1 set). Spoils Apart (0 sets left). Advances Public Geo" in move.preview
    )


def test_an_underling_that_cannot_be_paid_for_says_what_is_missing():
    reasons = [blocked.reason for blocked in scene_of(position(red={"wood": 1})).blocked]
    assert "Needs 1 wood more." in reasons


def test_the_terminal_shows_the_map_and_only_your_own_hand():
    state = position(make_game(missions=MISSIONS), red={"hand": ["Pairs"], "cities": "A5"})
    own, rivals = (state.game.artist.text(state.view(seat), ["Ada", "Bo"]) for seat in (0, 1))
    assert "fC0" in own and "Pairs" in own and "Pairs" not in rivals
    assert max(map(len, own.splitlines())) <= 100


def test_the_terminal_says_what_is_scored_when():
    state = position(round=4)
    text = " ".join(state.game.artist.text(state.view(RED), ["Ada", "Bo"]).split())
    assert "Each set pays 5 points and 1 wood + 1 stone." in text
    assert "Scored after rounds 5 and 7." in text


def test_a_moved_settlement_flies_from_where_it_stood():
    def sources():
        board = ElementTree.fromstring(scene_of(state).panels[0].markup)
        return {
            e.get("data-key"): e.get("data-source") for e in board.iterfind(".//*[@data-source]")
        }

    state = position(red={"settlements": "A7"})
    assert list(sources()) == ["settlement-A7"]
    play(state, "use Architect #2")
    assert sources() == {"lifted": "settlement-A7"}
    play(state, "move to A2")
    assert sources() == {"settlement-A2": "lifted"}


@pytest.mark.browser
def test_a_whole_game_is_played_by_taps(parlour, record_property):
    driver = parlour.start("empirebuilder", players=2, size="phone")
    assert driver.play_to_end()["reason"] == "last round"
    record_property("taps", driver.taps)


def test_a_star_marks_only_the_hexes_that_help_most():
    missions = [("Trio", "Politics", "line")]
    red = {"hand": ["Trio"], "settlements": "A7", "wood": 2}
    state = position(make_game(missions=missions), red=red)
    play(state, "use Builder 0")
    moves = [move for move in scene_of(state).moves if move.ghost and move.badge in ("", "★")]
    starred = [len(move.marks) for move in moves if move.badge]
    assert min(starred) > max(len(move.marks) for move in moves if not move.badge)
