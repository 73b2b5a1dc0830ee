import gzip
import json

import pytest
from tests.games.elasund.positions import (
    BLUE,
    NINE_CUBES,
    RED,
    position,
    roll,
    seen,
)

import pentapolis
from pentapolis.table.play.scene_json import scene_json
from pentapolis.testing import play
from pentapolis.testing.playthrough import playthrough


def scene(state, seat=RED):
    return state.game.scene(seen(state, seat))


def move(state, text):
    action = state.parse_action(text)
    return next(move for move in scene(state).moves if move.actions[-1] == action)


def why_not(state, building):
    kind = next(b.kind for b in state.setup.buildings if b.name == building)
    return {b.path: b.reason for b in scene(state).blocked}[(f"supply-{kind}",)]


def test_a_preview_tells_the_cost_whom_it_pays_and_what_it_pulls_down():
    state = position(permits={"A4": (RED, 2), "B4": (BLUE, 1)}, built={"B5": ("well", BLUE)})
    build = move(state, "build merchant A4")
    assert build.preview == (
        "Costs 4 gold, with 1 to Blue for permits. Pulls down Blue's Well. Blue loses 1 cube. "
        "Earns gold on a roll of 4 or 5."
    )
    assert build.gains == ("+1 cube", "+2 trade") and not build.losses
    assert build.badge == "+1" and len(build.marks) == 2 and len(build.harms) == 1


def test_building_over_your_own_cube_shows_as_a_loss():
    state = position(permits={"B2": (RED, 0)}, built={"B3": ("well", RED)})
    build = move(state, "build craftsman B2")
    assert build.losses == ("−1 cube",) and build.badge == "−1"


def test_the_prompt_names_and_shows_the_rows_that_have_room():
    shown = scene(position(ship="5"))
    assert "by the ship (row 5)" in shown.prompt and shown.focus == ["row-5", "A5"]
    built = {"A3": ("tavern", BLUE), "C3": ("merchant", BLUE), "E3": ("craftsman", RED)}
    shown = scene(position(ship="3", built=built))
    assert "a permit in row 2 or take gold" in shown.prompt and shown.focus == ["row-2", "A2"]


def test_a_row_that_the_bank_cannot_pay_promises_no_gold():
    state = position(to_roll=True, ship="5", built={"A3": ("merchant", RED)})
    state.gold[BLUE], state.bank_gold = state.bank_gold, 0
    roll(state, 5)
    sail = move(state, "sail 3")
    assert sail.preview.startswith("The bank cannot pay its gold") and not sail.badge


@pytest.mark.parametrize(("gold", "warned"), [(7, True), (1, False)])
def test_a_rival_who_can_afford_the_last_cube_is_a_danger(gold, warned):
    built = {square: (name, BLUE) for square, (name, _) in NINE_CUBES.items()}
    state = position(players=3, built=built, gold={BLUE: gold}, permits={"B2": (BLUE, 0)})
    assert [d.text for d in scene(state).dangers] == ["Blue could win next turn."] * warned
    assert not scene(state, BLUE).dangers


@pytest.mark.parametrize(
    ("table", "building", "reason"),
    [
        ({}, "Well", "Place a permit first"),
        ({"gold": {RED: 3}, "permits": {"B2": (RED, 0)}}, "Well", "Needs 2 more gold."),
        ({"permits": {"B2": (RED, 0)}}, "Tavern", "It must cover 2 permits."),
        ({"permits": {"B2": (RED, 1), "C2": (BLUE, 1)}}, "Tavern", "more than each rival's"),
        ({"built": {"B2": ("town-hall", BLUE)}}, "Town hall", "none left"),
    ],
)
def test_a_building_that_cannot_be_built_says_why(table, building, reason):
    assert reason in why_not(position(**table), building)


def test_paying_to_replace_is_part_of_the_build():
    table = {"built": {"C2": ("craftsman", BLUE)}, "permits": {"B2": (RED, 0)}}
    state = position(**table, influence={RED: "red red red"})
    steps = move(state, "build market-stands B2").actions
    assert state.action_text(steps[0]) == "pay red to replace"


def test_squares_away_from_the_ship_say_why_they_take_no_permit():
    shown = scene(position(ship="5"))
    reason = "This turn's permit goes by the ship, in row 5."
    blocked = {b.path: b.reason for b in shown.blocked}
    assert blocked["permit-0-1", "B9"] == reason and ("permit-0-1", "B5") not in blocked
    assert reason in shown.notes["square"].text and reason in shown.notes["windmill"].text
    assert "This turn" not in scene(position(ship="5"), BLUE).notes["square"].text


def test_a_permit_warns_when_it_gives_up_a_building():
    assert "ends your building" not in move(position(), "permit 1 B3").preview
    assert "ends your building" in move(position(permits={"B9": (RED, 0)}), "permit 1 B3").preview


def test_a_detour_tells_each_players_share_and_whether_the_row_has_room():
    built = {"A3": ("tavern", BLUE), "C3": ("merchant", BLUE), "E3": ("craftsman", RED)}
    state = position(to_roll=True, ship="5", built=built)
    roll(state, 5)
    assert move(state, "sail 3").preview == (
        "It pays you 1 gold; Blue 1 gold and 1 influence. "
        "The row is full, so your permit then goes in row 2."
    )
    assert move(state, "sail 8").preview.endswith("Your permit then goes in this row.")


def test_a_homeless_hut_is_told_why_a_square_will_not_do():
    state = position(built={"C2": ("tall-hut", RED)}, permits={"B2": (RED, 0), "B3": (RED, 1)})
    play(state, "build tavern B2")
    blocked = {b.path: b.reason for b in scene(state).blocked}
    assert "windmill" in blocked["A5",] and "does not fit" in blocked["D12",]
    assert ("D5",) not in blocked


def test_the_log_says_who_pulled_a_building_down():
    built = {"C2": ("well", BLUE), "C3": ("well", RED)}
    state = position(built=built, permits={"B2": (RED, 0), "B3": (RED, 1)})
    state.events = []
    play(state, "build tavern B2")
    assert [event.text(["Ada", "Bo"]) for event in state.events[:2]] == [
        "Ada pulls down Bo's Well on C2",
        "Ada pulls down their own Well on C3",
    ]


def test_the_text_board_shows_permits_buildings_and_only_your_own_colours():
    hands = {RED: "red red", BLUE: "green"}
    state = position(permits={"B3": (BLUE, 2)}, built={"C3": ("well", RED)}, influence=hands)
    lines = state.game.artist.text(seen(state, BLUE), ["Ada", "Bo"]).splitlines()
    assert lines[2].split() == [">", "3", "*", "2:[2]", "1:WELL", ".", "."]
    assert [line.split()[0] for line in lines[-3:-1]] == ["wall", "church"]
    assert lines[-1].startswith("You hold 0 gold, 0 red, 0 blue, 1 green")


def test_a_whole_four_player_scene_fits_in_one_update():
    run = playthrough(pentapolis.load("elasund", 4), "greedy", 0)
    for state in (run.states[index] for index in run.moments):
        data = scene_json(scene(state, max(state.player, 0)), run.game.action_texts)
        assert len(gzip.compress(json.dumps(data).encode())) < 30_000


@pytest.mark.browser
def test_a_whole_game_against_two_bots_by_tapping(parlour):
    driver = parlour.start("elasund", players=3, size="phone")
    outcome = driver.play_to_end()
    assert outcome["reason"] == "last cube" and max(outcome["scores"]) == 10
    assert "placed all 10 cubes first" in driver.page.locator("dialog.ending").inner_text()
