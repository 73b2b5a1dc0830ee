import gzip
import json
import random

import pytest
from tests.games.lineage.positions import (
    BLUE,
    PLENTY,
    RED,
    SQUARES,
    STACK,
    cells,
    family,
    first_rules,
    flying,
    future,
    moment,
    present,
    sown,
    stacks,
)

import pentapolis
from pentapolis.bots.base import advice_on
from pentapolis.core.match import Match
from pentapolis.table.play.scene_json import scene_json
from pentapolis.testing import play
from pentapolis.testing.playthrough import playthrough
from pentapolis.testing.taps import next_in_run


def scene(state):
    return state.game.scene(state.view(state.player))


def moves_at(state, *path):
    return [move for move in scene(state).moves if move.path == path]


def refusal(state, key):
    return {blocked.path: blocked.reason for blocked in scene(state).blocked}[key,]


def make(state, move):
    for action in move.actions:
        state.apply(action)


def test_under_version_1_a_village_is_judged_by_its_ground():
    state = sown(game=first_rules())
    assert [moves_at(state, at)[0].badge for at in ("2-2", "1-2")] == ["32", "20"]
    assert "usually loses" in moves_at(state, "1-2")[0].preview
    scene = state.game.scene(state.view(state.player))
    assert "how much ground" in scene.prompt and "away from the edge" in scene.lessons[0].text


def test_a_village_previews_its_resources_and_its_ground():
    state = sown()
    assert [moves_at(state, at)[0].badge for at in ("2-2", "1-2")] == ["3", "2"]
    assert moves_at(state, "1-2")[0].preview.startswith("32 cells to build on")
    assert "usually loses" not in moves_at(state, "1-2")[0].preview
    play(state, "village 2-2")
    assert "12 of them shared" in moves_at(state, "4-2")[0].preview
    assert refusal(state, "3-2") == "It is adjacent to Red’s village."


def test_a_roll_lights_the_cells_in_reach_and_prices_the_tokens():
    state = present({"walker": "A5"})
    play(state, "roll 3")
    assert [moves_at(state, at)[0].badge for at in ("A6", "A7", "A2")] == ["", "2+3", "3"]
    assert "You owe 2" in moves_at(state, "A7")[0].preview
    assert refusal(state, "A1") == "It is 4 steps away, and you have 3 moves."


def test_one_tap_walks_a_whole_roll():
    state = present({"walker": "A3"})
    play(state, "roll 4")
    route = moves_at(state)[0]
    make(state, route)
    assert (route.label, family(state, RED)["haul"]) == ("Collect 4 tokens", {"trees": 4})


def test_building_offers_the_most_plentiful_tokens_or_a_choice():
    state = future("roll build", {"stockpile": {"trees": 20, "wheat": 9, "water": 2}})
    play(state, "roll 2")
    (sensible,) = moves_at(state, "B2")
    assert sensible.losses == ("trees ×2 and wheat",)
    make(state, sensible)
    assert family(state, RED)["expansions"] == {"B2": STACK}
    make(state, *moves_at(state, "other-tokens", "B3"))
    assert moment(state) == (RED, "stack") and scene(state).focus == ["B3"]


def test_one_tap_builds_a_whole_roll_and_launches_the_drone():
    state = future("roll build", {"stockpile": PLENTY, "built": 3})
    play(state, "roll 4")
    make(state, moves_at(state)[0])
    assert (family(state, RED)["built"], len(family(state, RED)["drones"])) == (7, 1)


def test_an_attack_shows_its_odds_and_what_would_fall():
    blue = {"expansions": stacks("H5", "G4", "K7"), "drones": ["L8"]}
    state = flying({"drones": ["F5"]}, blue)
    play(state, "roll 4")
    (attack,) = moves_at(state, "H5")
    assert attack.label == "Attack: 50% to hit" and attack.harms == ("stack-G4",)
    assert attack.preview.startswith("A roll of 4 or 5 takes one token, and 6 takes them all.")
    assert "guarded" in moves_at(state, "K7")[0].preview
    assert refusal(state, "I5") == "Blue still has 3 expansions."


def test_the_dice_are_also_shown_off_the_board_where_no_zoom_hides_them():
    state = flying({"drones": ["F5", "F5"]}, {"expansions": stacks("H5")})
    play(state, "roll 1", "fly H5", "roll 2", "roll 3")
    side = next(panel.markup for panel in scene(state).panels if panel.place == "side")
    assert "H5 missed" in side and "6 cells" in side and side.count("data-die") == 2


def test_a_walker_with_no_token_left_to_reach_is_told_to_stop():
    state = present(blue={"walker": "A7", "owed": 2}, tokens=["A7"])
    play(state, "roll 6")
    assert scene(state).prompt == "Blue is extracting the last token, so just stop."
    assert [move.label for move in moves_at(state)] == ["Stop here"]


def test_the_past_shows_what_each_change_would_do():
    state = flying({"drones": ["G1"], "stockpile": PLENTY}, {"stockpile": {"wheat": 3}})
    play(state, "roll 1", "fly G1")
    make(state, moves_at(state)[0])
    assert scene(state).panels[0].title == "The Past"
    assert moves_at(state, "2-1")[0].preview == "Blue loses wheat ×3."
    assert "8 → 12" in scene(state).panels[1].markup


def test_every_scene_of_a_game_is_small_and_has_a_short_prompt():
    run = playthrough(pentapolis.load("lineage"), "greedy", 0)
    for state in (run.states[at] for at in run.moments if run.states[at].player >= 0):
        sent = json.dumps(scene_json(scene(state), run.game.action_texts))
        assert len(gzip.compress(sent.encode())) < 25_000 and len(scene(state).prompt) < 80


def test_what_can_be_tapped_does_not_depend_on_the_bots_weights(monkeypatch):
    def contrary_advisor(game):
        shipped = game.weights_file().values
        return game.weighted_advisor({name: -value for name, value in shipped.items()})

    def advice(state):
        offers = advice_on(game.make_advisor(), state)
        return offers.actions[offers.ranking(1)[0]]

    run = playthrough(pentapolis.load("lineage"), "greedy", 0)
    game, states = run.game, [state for state in run.states if state.player >= 0][::4]
    moves, advised = [scene(state).moves for state in states], list(map(advice, states))
    monkeypatch.setattr(type(game), "make_advisor", contrary_advisor)
    artist, names = game.make_artist(), game.about.seat_names
    assert list(map(advice, states)) != advised
    assert [artist.scene(state.view(state.player), names[:2]).moves for state in states] == moves


def test_the_last_token_is_not_said_to_leave_moves():
    state = present({"walker": "A3"}, tokens=["A2"])
    play(state, "roll 6")
    (last,) = moves_at(state, "A2")
    assert last.preview == "1 step, and nothing to extract. With that, the Present ends."
    assert last.gains == ("trees",)


def test_one_tap_flies_every_drone_and_takes_the_loot():
    blue = {"expansions": stacks("H5", "K7", "G4"), "drones": ["L1"]}
    state = flying({"drones": ["F5", "F5", "F5"], "stockpile": {"trees": 1}}, blue)
    play(state, "roll 1")
    assert moves_at(state)[0].label == "Fly all 3 for me"
    dice = iter(["roll 4", "roll 1", "roll 1", "roll 1", "roll 1"])
    while moment(state)[0] == RED:
        if state.player == RED:
            make(state, next_in_run(scene(state), "fly"))
        else:
            play(state, next(dice))
    assert family(state, RED)["drones"] == ["H5"] * 3
    assert family(state, RED)["stockpile"] == {"trees": 1, "wheat": 1}


def dangers(expansions, seat=BLUE, drones=("F5", "F5")):
    state = flying(
        {"drones": list(drones), "expansions": stacks("B2", "B3", "B4")},
        {"expansions": stacks(*expansions)},
    )
    return state.game.scene(state.view(seat)).dangers


def test_a_link_that_holds_everything_up_is_marked_with_what_would_fall():
    chain = {"H5", *cells("G", "345678")}
    (danger,) = dangers(chain)
    assert (danger.keys, danger.text) == (
        ("stack-H5",),
        "Without H5, all 7 of your expansions fall.",
    )
    assert set(danger.harms) == {f"stack-{cell}" for cell in chain}
    assert dangers(chain, RED)[0].text == "Without H5, all 7 of Blue’s expansions fall."


@pytest.mark.parametrize(
    ("expansions", "text"),
    [
        (("H5", "K5", "G4"), "Without H5 and K5, all 3 of your expansions fall."),
        (("K4", "K5", "K6", "H5", "G5", "G6", "G7"), "Without H5, you lose 4 expansions."),
        (("H5",), "Without H5, your city is open to a landing."),
        ((), "You have no expansions: a drone that lands in your city wins."),
        (("K4", "K5", "H5", "G5"), None),
    ],
)
def test_only_what_could_decide_the_game_is_a_danger(expansions, text):
    assert [danger.text for danger in dangers(expansions)] == ([text] if text else [])


def test_undo_goes_back_to_the_last_roll_and_no_further():
    match = Match(pentapolis.load("lineage"), random.Random(0))
    match.replay([f"roll square {square}" for square in SQUARES])
    match.replay(["village 2-2", "village 5-3", "start I6", "start C3", "roll 6"])
    before = match.state.view(None)
    match.play(1, [match.state.parse_action("walk I7")])
    match.undo(1)
    assert match.state.view(None) == before
    with pytest.raises(pentapolis.IllegalAction):
        match.undo(1)
