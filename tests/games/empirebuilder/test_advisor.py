from tests.games.empirebuilder.positions import end_round, make_game, position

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
