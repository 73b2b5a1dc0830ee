import copy
import pickle
import subprocess
import sys

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts
from tests.every_game import GAMES, each_game, each_set_up, finished, short_rebuild

import pentapolis
from pentapolis.envs import openspiel_game

WITH_SECRETS = ["elasund", "empirebuilder"]


def halfway(game_id, also=lambda state: True):
    state, history = openspiel_game(game_id).new_initial_state(), finished(game_id).history
    for at, step in enumerate(history):
        if at >= len(history) // 2 and step.player >= 0 and also(state):
            return state
        state.apply_action(step.action)
    raise AssertionError("no decision is left")


def resampled(state):
    seat = state.current_player()
    return [state.resample_from_infostate(seat, lambda n=n: n / 20) for n in range(20)]


def is_in_doubt(state):
    rival = 1 - state.current_player()
    return len({sample.observation_string(rival) for sample in resampled(state)}) > 1


def play_out(game, bot):
    """The bot takes seat 0, against greedy."""
    rng, rival = np.random.RandomState(0), pentapolis.make_bot("greedy", seed=0)
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            actions, chances = zip(*state.chance_outcomes(), strict=True)
            action = rng.choice(actions, p=chances)
        elif state.current_player() == 0:
            action = bot.step(state)
        else:
            action = rival.choose(game.game, state.recall.state.view(1))
        state.apply_action(action)
    return state.returns()


@pytest.mark.slow
@each_set_up
def test_openspiels_own_simulation_test_passes(game_id, players):
    game = openspiel_game(game_id, players=players)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


@each_game
def test_the_flags_are_true_to_the_game(game_id):
    kind = openspiel_game(game_id).get_type()
    hidden = kind.information == pyspiel.GameType.Information.IMPERFECT_INFORMATION
    assert hidden == (game_id in WITH_SECRETS)
    assert kind.chance_mode == pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC


def test_a_game_loads_by_its_registered_name_with_options():
    game = pyspiel.load_game("pentapolis_elasund(players=3,edition=rulebook)")
    assert (game.num_players(), game.game.options) == (
        3,
        {"edition": "rulebook", "fair_start": False},
    )


@pytest.mark.slow
@pytest.mark.parametrize("game_id", sorted(set(GAMES) - set(WITH_SECRETS)))
def test_openspiels_mcts_plays_a_whole_game(game_id):
    game = openspiel_game(game_id)
    bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 0), 1.0, 2, 100, False, 0, False)
    assert sorted(play_out(game, bot)) == [-0.5, 0.5]


@pytest.mark.slow
@pytest.mark.parametrize("game_id", WITH_SECRETS)
def test_openspiels_ismcts_plays_a_whole_game(game_id):
    game, rng = openspiel_game(game_id), np.random.RandomState(0)
    evaluator = mcts.RandomRolloutEvaluator(1, rng, max_length=20)
    bot = ismcts.ISMCTSBot(game, evaluator, 1.0, 4, random_state=rng)
    assert sorted(play_out(game, bot)) == [-0.5, 0.5]


@pytest.mark.parametrize("game_id", WITH_SECRETS)
def test_a_resampled_state_is_the_same_to_its_seat_and_holds_no_true_secret(game_id):
    state = halfway(game_id, also=is_in_doubt)
    seat = state.current_player()
    samples = resampled(state)
    for sample in samples:
        assert sample.legal_actions() == state.legal_actions()
        assert sample.information_state_string(seat) == state.information_state_string(seat)
        assert sample.information_state_tensor(seat) == state.information_state_tensor(seat)
        assert sample.observation_string(seat) == state.observation_string(seat)
        assert sample.observation_tensor(seat) == state.observation_tensor(seat)
        assert sample.history() == []
    rivals_pasts = {s.information_state_string(1 - seat).rpartition("\n")[0] for s in samples}
    assert len(rivals_pasts) == 1 and state.information_state_string(1 - seat) not in rivals_pasts


def test_a_hidden_draw_is_in_one_information_state_only():
    def after_first_draw(which):
        state = openspiel_game("elasund").new_initial_state()
        state.apply_action(state.legal_actions()[which])
        return [
            (state.information_state_string(s), state.information_state_tensor(s)) for s in (0, 1)
        ]

    one, other = after_first_draw(0), after_first_draw(1)
    assert one[0][0] != other[0][0] and one[0][1] != other[0][1]
    assert one[1] == other[1]


@each_game
def test_a_clone_is_independent_and_a_pickle_opens_in_a_new_process(game_id):
    state = halfway(game_id)
    before = state.information_state_string(0)
    state.clone().apply_action(state.legal_actions()[0])
    program = "import pickle, sys; print(pickle.load(sys.stdin.buffer).information_state_string(0))"
    printed = subprocess.check_output([sys.executable, "-c", program], input=pickle.dumps(state))
    assert printed.decode().splitlines() == before.splitlines()


def test_every_kind_of_copy_carries_its_content(tmp_path):
    (tmp_path / "a (b), c=d").mkdir()
    table = short_rebuild(tmp_path / "a (b), c=d")
    game = openspiel_game("rebuild", content=table)
    by_name = pyspiel.load_game("pentapolis_rebuild", {"content": str(table)})
    table.unlink()
    state = game.new_initial_state()
    copies = [
        copy.deepcopy(game),
        pickle.loads(pickle.dumps(by_name)),
        pickle.loads(pickle.dumps(state)).get_game(),
        pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))[0],
        pyspiel.load_game(str(game)),
    ]
    assert [each.game.content.number("points to win") for each in copies] == [2] * 5


def test_the_cpp_searches_never_crash_and_are_untouched_until_a_game_is_made():
    program = """
import pyspiel, random
random.seed(0)
steps = lambda: [vars(bot)["step"] for bot in (pyspiel.MCTSBot, pyspiel.ISMCTSBot)]
before = steps()
import pentapolis.envs
assert steps() == before

def first_decision(name):
    state = pyspiel.load_game(name).new_initial_state()
    while state.is_chance_node() or len(state.legal_actions()) == 1:
        state.apply_action(random.choice(state.legal_actions()))
    return state

evaluator = pyspiel.RandomRolloutEvaluator(1, 0)
for name in ("misere(game=pentapolis_rebuild())", "tic_tac_toe"):
    state = first_decision(name)
    bot = pyspiel.MCTSBot(state.get_game(), evaluator, 1.0, 3, 100, False, 0, False)
    assert bot.step(state) in state.legal_actions()
bot, state = pyspiel.ISMCTSBot(0, evaluator, 1.0, 3), first_decision("kuhn_poker")
assert bot.step(state) in state.legal_actions()
try:
    bot.step(first_decision("pentapolis_elasund"))
except pentapolis.PentapolisError as error:
    print(error)
"""
    assert b"ismcts.ISMCTSBot" in subprocess.check_output([sys.executable, "-c", program])
