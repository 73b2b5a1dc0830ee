from xml.etree import ElementTree

import pytest
from tests.games.empirebuilder.positions import RED, end_round, make_game, position, underling

import pentapolis
from pentapolis.bots.base import advice_on
from pentapolis.bots.play import play_game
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
    assert (move.gains, move.losses) == (("1 set of Pairs",), ("1 set of Apart",))
    assert "Advances Public Geography" in move.preview and len(move.harms) == 1


def move_called(state, label):
    return next(move for move in scene_of(state).moves if move.label == label)


@pytest.mark.parametrize(
    ("gold", "on_buy", "told"),
    [
        (0, None, "You cannot use it now. Needs 2 gold more."),
        (0, "gain 1 gold", "You cannot use it now. Needs 1 gold more."),
        (1, "gain 1 gold", "You may use it once right now."),
    ],
)
def test_hiring_promises_a_use_only_if_it_can_be_paid_for(gold, on_buy, told):
    pioneer = underling("Pioneer", "pay 2 gold: build settlement", on_buy=on_buy)
    state = position(make_game(underlings=[pioneer]), top=["Pioneer"], red={"gold": gold})
    play(state, "pass")
    assert move_called(state, "Hire the Pioneer").preview.endswith(told)


def test_giving_up_says_what_is_lost():
    red = {"hand": ["Pairs"], "settlements": "A7 B7"}
    state = position(make_game(missions=MISSIONS), red=red)
    play(state, "pass")
    assert move_called(state, "Buy nothing").warning == "Your 5 coins are lost."
    assert "You could score Pairs." in move_called(end_round(state), "Score nothing").warning


@pytest.mark.parametrize(
    ("phrase", "lacks", "outline"),
    [
        ("line with 2 forest + plains", "one more on plains (A4)", {"A4", "B5", "B6"}),
        ("pair value 3", "a city at B5", {"B5", "B6"}),
    ],
)
def test_a_mission_with_no_set_names_and_outlines_the_nearest_attempt(phrase, lacks, outline):
    game = make_game(missions=[("Tester", "Politics", phrase)])
    red, blue = {"hand": ["Tester"], "settlements": "B5 B6"}, {"settlements": "C7"}
    scene = scene_of(end_round(position(game, red=red, blue=blue)))
    note = next(note for note in scene.notes.values() if note.title == "Tester")
    assert scene.blocked[0].reason.endswith(f"lacks {lacks}.") and set(*note.marks) == outline


def test_a_hint_for_a_hex_agrees_with_its_preview_and_none_looks_past_the_end():
    game, said = pentapolis.load("empirebuilder"), set()
    for seed in range(2):
        state = game.new_state()
        for step in play_game(game, ["greedy", "easy"], seed).history:
            if state.player >= 0:
                advice = advice_on(game.make_advisor(), state)
                moves = {m.actions: m for m in game.scene(state.view(state.player)).moves}
                for at in range(advice.count):
                    reason, move = advice.reasons[at], moves.get((advice.actions[at],))
                    assert state.round < 7 or "later" not in game.words(reason)
                    if reason == "why-set":
                        assert move.gains or move.losses or "Keeps" in move.preview
                    elif reason.endswith("closer"):
                        assert "Advances" in move.preview or move.losses
                    said.add(reason)
            state.apply(step.action)
    assert {"why-set", "why-several-closer", "why-score-last"} <= said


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
    listed = driver.page.locator(".score-sheet .by-card tr").all_inner_texts()
    assert len(listed) > 3 and listed[0].startswith("Of which")
    record_property("taps", driver.taps)


def test_a_star_marks_only_the_hexes_that_help_most():
    missions = [("Trio", "Politics", "line")]
    red = {"hand": ["Trio"], "settlements": "A7", "wood": 2}
    state = position(make_game(missions=missions), red=red)
    play(state, "use Builder 0")
    moves = [move for move in scene_of(state).moves if move.ghost and move.badge in ("", "★")]
    starred = [len(move.marks) for move in moves if move.badge]
    assert min(starred) > max(len(move.marks) for move in moves if not move.badge)
