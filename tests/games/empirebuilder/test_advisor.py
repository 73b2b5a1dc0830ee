from tests.games.empirebuilder.positions import (
    BASICS,
    BLUE,
    RED,
    deal,
    end_round,
    make_game,
    position,
    underling,
)

import pentapolis
from pentapolis.bots.play import play_game
from pentapolis.testing import play

MISSIONS = [("Road", "Politics", "line of 4"), ("Pairs", "Geography Connected", "pair")]


def greedy(state):
    bot = pentapolis.make_bot("greedy", seed=0)
    return state.action_text(bot.choose(state.game, state.view(state.player)))


def test_greedy_beats_random_from_either_seat():
    game = pentapolis.load("empirebuilder")
    for seed in range(10):
        bots = ["greedy", "random"][:: -1 if seed % 2 else 1]
        assert play_game(game, bots, seed).state.outcome().winners == (seed % 2,)


def test_greedy_builds_where_it_completes_a_mission():
    red = {"hand": ["Road"], "settlements": "A7 B7 D7", "wood": 2}
    state = position(make_game(missions=MISSIONS), red=red)
    play(state, "use Builder 0")
    assert greedy(state) == "build C7"


def test_greedy_builds_for_a_public_mission_too():
    red = {"settlements": "A7 B7 D7", "wood": 2}
    state = position(make_game(geography="line of 4"), red=red)
    play(state, "use Builder 0")
    assert greedy(state) == "build C7"


def test_greedy_scores_its_best_mission_in_the_last_round():
    red = {"hand": ["Road", "Pairs"], "settlements": "A7 B7 C7 D7"}
    assert greedy(end_round(position(make_game(missions=MISSIONS), 7, red=red))) == "score Pairs"


def test_greedy_saves_a_last_scoring_that_is_about_to_double():
    red = {"hand": [], "face_up": ["Pairs"], "settlements": "A7 B7 C7"}
    assert greedy(end_round(position(make_game(missions=MISSIONS), 4, red=red))) == "score nothing"


def test_greedy_hires_a_builder_for_its_heap_of_wood_and_a_woodcutter_when_it_has_none():
    cards = [
        underling("Cutter", "gain 4 wood"),
        underling("Joiner", "pay 3 wood: build settlement"),
    ]
    for wood, wanted in ((14, "hire Joiner"), (0, "hire Cutter")):
        red = {"wood": wood, "settlements": "A7"}
        state = position(make_game(underlings=cards), 4, top=["Cutter", "Joiner"], red=red)
        play(state, "pass")
        assert greedy(state) == wanted


def test_greedy_takes_the_tile_that_its_builder_can_spend():
    for price, tile in (("3 stone", "Stone Cart"), ("3 gold", "Gold Purse")):
        builder = underling("Fussy", f"pay {price}: build city", "builder")
        state = deal(make_game(underlings=[builder]).new_state())
        play(state, "hire Fussy", "hire Builder 1", "build A2", "take Mixed Caravan")
        play(state, "build E2", "build C2", "build I2", "build G2")
        assert greedy(state) == f"take {tile}"


def test_having_passed_does_not_inflate_a_players_chances():
    level = {"points": {"private": 60, "public": 0, "underlings": 0}, "used": list(BASICS)}
    state = position(round=7, red=level, blue=level | {"passed": True})
    advisor = state.game.make_advisor()
    assert 0 <= advisor.evaluate(state, RED) - advisor.evaluate(state, BLUE) < 1
