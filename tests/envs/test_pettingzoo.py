import copy
import pickle
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from tests.every_game import each_game, each_set_up

import pentapolis
from pentapolis.envs import pettingzoo_env


def play_on(env, seed, most=10**6):
    """Random play, with all that was seen on the way."""
    rng, seen = random.Random(seed), []
    for agent in env.agent_iter(most):
        observation, reward, terminated, truncated, _ = env.last()
        legal = observation["action_mask"].nonzero()[0]
        seen.append((agent, observation["observation"].tobytes(), reward, terminated, truncated))
        env.step(None if terminated else rng.choice(legal.tolist()))
    return seen


@each_set_up
@pytest.mark.filterwarnings("ignore:.*(should be gymnasium.spaces|is all zeros)")
def test_pettingzoos_own_tests_pass(game_id, players):
    api_test(pettingzoo_env(game_id, players=players), num_cycles=300)
    seed_test(lambda: pettingzoo_env(game_id, players=players), num_cycles=100)


@each_game
def test_the_mask_is_the_legal_set_from_reset_to_end_and_the_reward_comes_last(game_id):
    env, bot = pettingzoo_env(game_id), pentapolis.make_bot("greedy", seed=0)
    env.reset(seed=0)
    while not any(env.terminations.values()):
        assert set(env.rewards.values()) == {0}
        for agent in env.agents:
            assert (
                env.observe(agent)["action_mask"].nonzero()[0].tolist() == env.view(agent)["legal"]
            )
        env.step(bot.choose(env.game, env.view(env.agent_selection)))
    winners = [seat for seat in env.infos["player_0"]["winners"] if seat >= 0]
    assert list(env.rewards.values()) == [(s in winners) / len(winners) - 0.5 for s in (0, 1)]
    assert env.infos["player_1"]["winners"] == [*winners, -1]
    assert not env.observe("player_0")["action_mask"].any()


def test_a_round_limit_pays_as_any_ending_does():
    env = pettingzoo_env("lineage", rules=1)  # in which these moves end level
    env.reset(seed=0)
    assert env.last()[4] == {"winners": [-1, -1], "scores": [0, 0], "reason": ""}
    while not any(env.terminations.values()):
        env.step(env.view(env.agent_selection)["legal"][0])
    assert env.infos["player_0"]["winners"] == [0, 1]
    assert env.infos["player_0"]["reason"] == "round limit"
    assert not any(env.truncations.values()) and sum(env.rewards.values()) == 0


@each_game
def test_a_bad_action_raises_and_changes_nothing(game_id):
    env = pettingzoo_env(game_id)
    env.reset(seed=0)
    untouched = copy.deepcopy(env)
    masked = int(np.argmin(env.last()[0]["action_mask"]))
    for action in (masked, -1, 2**70, None, "0"):
        with pytest.raises(pentapolis.IllegalAction):
            env.step(action)
    assert play_on(env, 0, 200) == play_on(untouched, 0, 200)


@each_game
def test_a_pickled_environment_continues_identically_and_seeds_differ(game_id):
    env, other = pettingzoo_env(game_id), pettingzoo_env(game_id)
    env.reset(seed=0)
    other.reset(seed=1)
    assert play_on(env, 0, 40) != play_on(other, 0, 40)
    twin = pickle.loads(pickle.dumps(env))
    assert play_on(twin, 1, 400) == play_on(env, 1, 400)


def test_an_observation_is_not_overwritten_by_the_next():
    env = pettingzoo_env("elasund")
    env.reset(seed=0)
    first = env.last()[0]
    kept = copy.deepcopy(first)
    play_on(env, 0, 20)
    assert all(np.array_equal(first[key], kept[key]) for key in kept)


@each_game
def test_it_renders_as_text_and_as_an_image(game_id):
    assert (
        pettingzoo_env(game_id).game.about.title
        in pettingzoo_env(game_id, render_mode="ansi").render()
    )
    image = pettingzoo_env(game_id, render_mode="rgb_array").render()
    assert (image.shape, image.dtype) == ((720, 960, 3), np.uint8) and image.std() > 10
