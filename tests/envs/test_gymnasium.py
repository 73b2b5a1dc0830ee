import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from tests.every_game import each_game, each_set_up

import pentapolis
from pentapolis.envs import gymnasium_env


def a_masked_action(env):
    return int(np.argmin(env.action_masks()))


@each_set_up
def test_gymnasiums_own_check_passes(game_id, players):
    env = gymnasium_env(game_id, players=players, seat=players - 1)
    check_env(env, skip_render_check=(game_id, players) != ("rebuild", 2))


@each_game
def test_a_good_learner_is_rewarded_at_the_end_and_only_then(game_id):
    env, bot = gymnasium_env(game_id, seat=1), pentapolis.make_bot("greedy", seed=0)
    _, info = env.reset(seed=0)
    rewards, done = [], False
    while not done:
        legal = env.view()["legal"]
        assert env.action_masks().nonzero()[0].tolist() == legal
        assert info["action_mask"].nonzero()[0].tolist() == legal
        _, reward, done, _, info = env.step(bot.choose(env.game, env.view()))
        rewards.append(reward)
    assert rewards == [0] * (len(rewards) - 1) + [0.5]
    with pytest.raises(pentapolis.IllegalAction, match="call reset"):
        env.step(0)


@each_game
def test_an_illegal_action_raises_by_default_however_the_environment_is_made(game_id):
    for env in (gymnasium_env(game_id), gymnasium.make(f"pentapolis/{game_id}-v1")):
        env.reset(seed=0)
        env.action_space.sample()
        with pytest.raises(pentapolis.IllegalAction, match=r'not legal now.*illegal="random"'):
            env.step(a_masked_action(env))


@each_game
def test_a_sample_is_legal_with_either_mask_and_with_none(game_id):
    env = gymnasium.make(f"pentapolis/{game_id}-v1")
    _, info = env.reset(seed=0)
    for _ in range(20):
        masks = env.action_masks(), info["action_mask"], None
        actions = [env.action_space.sample(mask) for mask in masks]
        assert set(actions) <= set(env.view()["legal"])
        *_, info = env.step(actions[-1])
        assert not info["illegal"]


def test_a_saved_action_space_is_a_plain_one():
    space = gymnasium_env("elasund").action_space
    saved = pickle.dumps(space)
    assert b"pentapolis" not in saved and pickle.loads(saved) == space


@pytest.mark.parametrize("policy", ["raise", "forfeit"])
def test_info_has_the_same_keys_and_shapes_from_reset_to_end(policy):
    env = gymnasium_env("rebuild", illegal=policy)
    infos, done = [env.reset(seed=0)[1]], False
    env.action_space.seed(0)
    while not done:
        *_, done, _, info = env.step(env.action_space.sample())
        infos.append(info)
    shapes = [{key: np.shape(value) for key, value in info.items()} for info in infos]
    assert all(shape == shapes[0] for shape in shapes)
    assert [bool(info["reason"]) for info in infos] == [False] * (len(infos) - 1) + [True]


def test_an_illegal_action_can_forfeit():
    env = gymnasium_env("elasund", players=4, illegal="forfeit")
    _, reward, terminated, _, info = env.step(a_masked_action(env))
    assert (reward, terminated, info["illegal"]) == (-0.25, True, True)


def test_an_illegal_action_can_be_replaced_by_a_random_one():
    env = gymnasium_env("elasund", illegal="random")
    before = env.view()
    _, reward, terminated, _, info = env.step(a_masked_action(env))
    assert (reward, terminated, info["illegal"]) == (0, False, True) and env.view() != before


@pytest.mark.parametrize("policy", ["raise", "forfeit", "random"])
def test_what_raises_changes_nothing(policy):
    env = gymnasium_env("elasund", illegal=policy)
    before = env.view()
    for action in [-1, env.action_space.n, None] + [a_masked_action(env)] * (policy == "raise"):
        with pytest.raises(pentapolis.IllegalAction):
            env.step(action)
    assert env.view() == before and env.action_masks().any()


@each_game
def test_a_pickled_environment_continues_identically(game_id):
    env = gymnasium_env(game_id, opponents="easy")
    env.reset(seed=3)
    twin = pickle.loads(pickle.dumps(env))
    for _ in range(15):
        action = env.view()["legal"][-1]
        assert data_equivalence(env.step(action), twin.step(action))
        assert twin.action_space.sample() in twin.view()["legal"]


@pytest.mark.parametrize("mode", [None, "async"])
def test_registered_ids_work_in_vector_environments(mode):
    name = "pentapolis.envs:pentapolis/micro-architects-v1"
    more = {"context": "spawn"} if mode == "async" else {}
    envs = gymnasium.make_vec(name, 2, mode, vector_kwargs=more, players=3, opponents="greedy")
    try:
        _, info = envs.reset(seed=0)
        endings = 0
        for _ in range(150):
            _, _, terminated, _, info = envs.step(info["action_mask"].argmax(axis=1))
            endings += terminated.sum()
            assert info["action_mask"].any(axis=1).all() and not info["illegal"].any()
            assert np.array_equal(envs.call("action_masks"), info["action_mask"])
        assert endings >= 2
    finally:
        envs.close()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"seat": 2}, "no seat 2"),
        ({"seat": None}, "needs a seat"),
        ({"opponents": "clever"}, "Unknown bot"),
        ({"opponents": ["random", "greedy"]}, "one each"),
        ({"illegal": "ignore"}, "forfeit, random, raise"),
        ({"render_mode": "3d"}, "Unknown render mode"),
    ],
)
def test_a_bad_argument_names_its_cause(arguments, cause):
    with pytest.raises(pentapolis.PentapolisError, match=cause):
        gymnasium_env("elasund", **arguments)


def test_a_missing_extra_gets_one_line_that_says_how_to_install_it(monkeypatch):
    monkeypatch.setattr("pentapolis.envs.find_spec", lambda module: None)
    with pytest.raises(pentapolis.PentapolisError, match=r'^[^\n]*pip install "\.\[rl\]"[^\n]*$'):
        gymnasium_env("elasund")
