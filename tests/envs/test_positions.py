"""From a view to a tensor, and from a state to an environment."""

import json
import random

import numpy as np
import pytest
from tests.every_game import a_choice, each_game, each_set_up, finished, short_rebuild, state_after

import pentapolis
from pentapolis.envs import encode, gymnasium_env, pettingzoo_env


@each_set_up
def test_a_view_encodes_to_exactly_what_the_environment_gives(game_id, players):
    env, rng = pettingzoo_env(game_id, players=players), random.Random(0)
    env.reset(seed=0)
    for step, agent in enumerate(env.agent_iter(600)):
        over = env.terminations[agent]
        for each in env.agents if over or step % 29 == 0 else ():
            encoded = encode(env.game, json.loads(json.dumps(env.view(each))))
            assert encoded.keys() == {"observation", "action_mask"}
            for key, given in env.observe(each).items():
                np.testing.assert_array_equal(encoded[key], given, strict=True)
        env.step(None if over else rng.choice(env.observe(agent)["action_mask"].nonzero()[0]))


def test_what_is_no_view_of_a_seat_is_refused():
    game = pentapolis.load("elasund")
    other = pentapolis.load("rebuild").new_state().view(0)
    for view, cause in ((game.new_state().view(None), "spectator"), (other, "not a view")):
        with pytest.raises(pentapolis.PentapolisError, match=cause):
            encode(game, view)


@each_game
def test_both_environments_start_from_a_copy_of_a_state(game_id):
    state = a_choice(game_id)
    seat, view = state.player, state.view(state.player)
    table, learner = pettingzoo_env(game_id), gymnasium_env(game_id, seat=seat)
    table.reset(options={"state": state})
    observation, _ = learner.reset(options={"state": state})
    assert table.view(table.agent_selection) == learner.view() == view
    assert np.array_equal(observation, encode(state.game, view)["observation"])
    for env in (table, learner):
        env.step(view["legal"][0])
        env.reset(seed=0)
    assert state.view(seat) == view and learner.view()["round"] < view["round"]


def test_a_game_that_a_rival_ends_before_the_learners_turn_is_paid_at_the_first_step():
    match = finished("rebuild")
    state = state_after(match, len(match.history) - 1)
    assert match.state.outcome().winners == (state.player,)
    env = gymnasium_env("rebuild", seat=1 - state.player, opponents="greedy")
    _, info = env.reset(seed=0, options={"state": state})
    assert env.step(info["action_mask"].argmax())[1:3] == (-0.5, True)


@pytest.mark.parametrize("make", [pettingzoo_env, gymnasium_env])
def test_a_state_that_does_not_fit_is_refused(make, tmp_path):
    env = make("rebuild")
    for state, cause in (
        (pentapolis.load("elasund").new_state(), "the game elasund, not rebuild"),
        (pentapolis.load("rebuild", 3).new_state(), "3 players, not 2"),
        (pentapolis.load("rebuild", content=short_rebuild(tmp_path)).new_state(), "other content"),
        (finished("rebuild").state, "is over"),
        (env.game.new_state().view(0), "must be a State"),
    ):
        with pytest.raises(pentapolis.PentapolisError, match=cause):
            env.reset(options={"state": state})
