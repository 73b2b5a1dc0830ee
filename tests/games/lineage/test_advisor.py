import pytest
from librt.random import Random
from tests.games.lineage.positions import (
    BLUE,
    PLENTY,
    RED,
    cells,
    family,
    flying,
    future,
    present,
    sown,
    stacks,
)

import pentapolis
from pentapolis.bots.play import play_game
from pentapolis.core.advisor import Advice
from pentapolis.testing import legal_texts, play


def choice(state):
    bot = pentapolis.make_bot("greedy", seed=0)
    return state.action_text(bot.choose(state.game, state.view(state.player)))


def offers(state):
    advice = Advice()
    state.game.make_advisor().advise(state, advice)
    return {state.action_text(action) for action in advice.actions}


def reds_lead(state):
    advisor = state.game.make_advisor()
    return advisor.evaluate(state, RED) - advisor.evaluate(state, BLUE)


@pytest.mark.parametrize("seat", [RED, BLUE])
def test_greedy_beats_random(seat):
    bots = ["greedy", "random"] if seat == RED else ["random", "greedy"]
    for seed in range(5):
        assert play_game(pentapolis.load("lineage"), bots, seed).state.outcome().winners == (seat,)


def test_greedy_games_use_every_rule_and_end_by_a_landing():
    verbs = set()
    for seed in range(8):
        match = play_game(pentapolis.load("lineage"), ["greedy"] * 2, seed, watched=True)
        assert match.state.outcome().reason == "landing"
        verbs |= {event.kind for _, event in match.events_for(None)}
    assert {"collect", "build", "raid", "fall", "guard", "add", "remove"} <= verbs


def test_it_settles_inland_among_the_resources():
    state = sown(["1-1", "2-1", "3-1", "1-2", "1-3", "3-2", "6-4", "6-1"])
    play(state, "village 5-3")
    assert choice(state) == "village 2-2"


def test_it_walks_round_the_rival_towards_the_last_token():
    state = present({"walker": "H5"}, tokens=["L4"])
    play(state, "roll 2")
    assert choice(state) == "walk I4"


def test_it_lands_when_it_can():
    state = flying({"drones": ["G5"], "expansions": stacks("E5")}, {"drones": ["A1", "A2"]})
    play(state, "roll 1")
    assert choice(state) == "fly I5"


def test_it_raids_the_link_that_holds_the_rest_up():
    state = flying({"drones": ["F4"]}, {"expansions": stacks("H5", "G4", "G3")})
    play(state, "roll 3")
    assert choice(state) == "fly H5"


def test_it_guards_its_last_expansion():
    blue = {"expansions": stacks("H5", "H6", "K5"), "drones": ["A1", "A2", "A3"]}
    state = flying({"drones": ["G5"], "expansions": stacks("E5")}, blue)
    play(state, "roll 1")
    assert choice(state) in {"fly E5", "fly F4", "fly F5", "fly F6"}


def test_it_waits_where_it_guards_nothing_when_it_cannot_attack():
    blue = {"village": "4-2", "expansions": stacks("F2"), "drones": ["G1"]}
    state = flying({"drones": ["F4"], "expansions": stacks("E4", "F5", "B2", "B5")}, blue)
    play(state, "roll 2")
    play(state, choice(state))
    assert not state.view(None)["families"][RED]["guarded_last_turn"]


def test_every_raid_on_the_inner_ring_is_a_candidate():
    state = flying({"drones": ["F4"]}, {"expansions": stacks("H5", "H6", "K4", "J7")})
    play(state, "roll 6")
    assert {"fly H5", "fly H6", "fly K4", "fly J7"} <= offers(state)


def test_a_playout_shares_the_guard_between_two_drones():
    blue = {"expansions": stacks("H5"), "drones": ["A8", "B8", "C8", "D8"]}
    state = flying({"drones": ["F5", "F5"], "expansions": stacks("B2", "E5")}, blue)
    advisor = state.game.make_advisor()
    for _ in range(2):
        play(state, "roll 6")
        state.apply(advisor.playout(state, Random(0)))
    first, second = sorted(family(state, RED)["drones"])
    assert first in cells("ABC", "123") and second in cells("DEF", "456")


def test_a_search_cannot_dither_over_a_trip():
    state = flying({"drones": ["G1"], "stockpile": PLENTY}, {"expansions": stacks("H5")})
    play(state, "roll 1", "fly G1")
    assert "end turn" in legal_texts(state) and "end turn" not in offers(state)


@pytest.mark.parametrize("room", [5, 10, 30])
def test_earning_a_drone_never_counts_as_a_setback(room):
    """Not even its last one, nor while it awaits its launch."""
    ground = sorted(cells("ABCDEF", "123456") - cells("CD", "34") - {"B2"})
    red = {"stockpile": PLENTY, "built": 9, "drones": ["C3"], "expansions": stacks("B2")}
    blue = {"stockpile": PLENTY, "built": 10, "drones": ["I5", "I5"], "expansions": stacks("H5")}
    state = future("roll build", red, blue, ruins=ground[room:])
    play(state, "roll 2")
    before = reds_lead(state)
    play(state, "build A1", "stack trees+wheat+water")
    earned = reds_lead(state)
    play(state, "launch C3")
    assert before <= earned == reds_lead(state)
