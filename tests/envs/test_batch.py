import copy
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import psutil
import pytest
from tests.every_game import a_choice, each_game

import pentapolis
from pentapolis.envs import batch_env, encode, pettingzoo_env, vector_env


def any_legal(masks, rng):
    return (masks * (1 + rng.random(masks.shape))).argmax(axis=1)


def walk(envs, step, steps):
    """Every step of some random play, as it was given: nothing here is copied."""
    rng, seen = np.random.default_rng(0), []
    for _ in range(steps):
        seen.append(step := envs.step(any_legal(step.masks, rng)))
    return seen


def alike(one, other):
    return all(map(np.array_equal, sum(one, ()), sum(other, ())))


@each_game
def test_each_game_agrees_step_for_step_with_a_single_environment(game_id):
    players = pentapolis.load(game_id).about.seats[-1]
    envs, rng = batch_env(game_id, size=2, seed=7, players=players), np.random.default_rng(0)
    singles = [pettingzoo_env(game_id, players=players) for _ in range(2)]
    for row, single in enumerate(singles):
        single.reset(seed=7 + row)
    step, since_an_end = envs.reset(), 0
    while since_an_end < 20:
        actions = any_legal(step.masks, rng)
        for row, single in enumerate(singles):
            seen = single.last()[0]
            assert single.agent_selection == f"player_{step.players[row]}"
            assert np.array_equal(seen["observation"], step.observations[row])
            assert np.array_equal(seen["action_mask"], step.masks[row])
            single.step(actions[row])
        step = envs.step(actions)
        since_an_end += since_an_end > 0 or step.done.any()
        for row, single in enumerate(singles):
            assert step.done[row] == all(single.terminations.values())
            assert np.array_equal(step.rewards[row], np.float32(list(single.rewards.values())))
            if step.done[row]:
                single.reset()


def test_workers_change_nothing_and_end_with_the_batch():
    before = set(psutil.Process().children())
    one, two = (batch_env("micro-architects", 5, seed=0, workers=count) for count in (1, 2))
    with two:
        steps, rng, ended = [one.reset(), two.reset()], np.random.default_rng(0), False
        while not ended:
            actions, ended = any_legal(steps[0].masks, rng), steps[0].done[-1]
            steps = [one.step(actions), two.step(actions)]
            assert alike(steps[:1], steps[1:])
        (worker,) = set(psutil.Process().children()) - before
        twin = copy.deepcopy(two)
        assert alike(walk(twin, steps[1], 5), walk(two, steps[1], 5))
        twin.close()
        worker.kill()
        with pytest.raises(pentapolis.PentapolisError, match="worker of the batch has died"):
            two.reset()
    assert set(psutil.Process().children()) <= before


def test_a_game_is_the_same_wherever_it_lies_in_a_large_batch():
    large, small = batch_env("rebuild", size=600, seed=0), batch_env("rebuild", size=1, seed=599)
    many, one, rng = large.reset(), small.reset(), np.random.default_rng(0)
    for _ in range(20):
        actions = any_legal(many.masks, rng)
        many, one = large.step(actions), small.step(actions[599:])
        assert all(np.array_equal(whole[599:], part) for whole, part in zip(many, one, strict=True))


def test_a_script_with_workers_needs_no_main_guard(tmp_path):
    script = tmp_path / "train.py"
    script.write_text(
        "from pentapolis.envs import batch_env\n"
        "print(batch_env('rebuild', size=4, workers=2).reset().done.shape)"
    )
    assert subprocess.check_output([sys.executable, script], text=True) == "(4,)\n"


def test_an_illegal_action_names_its_game_and_changes_none():
    envs, untouched = (batch_env("elasund", size=270, seed=1) for _ in range(2))
    step, start = envs.reset(), untouched.reset()
    legal, masked = step.masks.argmax(axis=1), step.masks[268].argmin()
    step.masks[:] = True  # what the caller does to its arrays allows nothing more
    for wrong in (masked, -1, envs.game.num_actions, 2**40):
        with pytest.raises(pentapolis.IllegalAction, match="game 268 of this batch of elasund"):
            envs.step([*legal[:268], wrong, legal[269]])
    for wrong in (legal[:-1], legal * 1.0, legal > 0, None):
        with pytest.raises(pentapolis.IllegalAction, match="takes 270 integers"):
            envs.step(wrong)
    assert alike(walk(envs, start, 10), walk(untouched, start, 10))


def test_what_is_kept_of_a_step_is_never_overwritten():
    envs, rng = batch_env("rebuild", size=3, seed=0), np.random.default_rng(0)
    step, kept = envs.reset(), []
    for count in range(12):
        step = envs.step(any_legal(step.masks, rng))
        part = (step.observations[1], step.masks.view(np.int8), step.players)[count % 3]
        kept.append((part, part.copy()))
    assert all(np.array_equal(part, then) for part, then in kept)


def test_a_seed_repeats_the_games_and_a_pickle_goes_on_identically():
    envs = batch_env("rebuild", size=3, seed=4)
    first = walk(envs, envs.reset(), 30)
    assert not alike(first, walk(envs, envs.reset(), 30))
    assert alike(first, walk(envs, envs.reset(seed=4), 30))
    twin = pickle.loads(pickle.dumps(envs))
    assert alike(walk(twin, first[-1], 30), walk(envs, first[-1], 30))


def test_a_batch_starts_from_a_state():
    state = a_choice("lineage")
    step = batch_env("lineage", size=2).reset(options={"state": state})
    assert (step.observations == encode(state.game, state.view(state.player))["observation"]).all()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"size": 0}, "size"),
        ({"size": 10**9}, "size"),
        ({"workers": 0}, "workers"),
        ({"seed": "1"}, "seed"),
    ],
)
def test_a_bad_argument_names_its_cause(arguments, cause):
    with pytest.raises(pentapolis.PentapolisError, match=cause):
        batch_env("rebuild", **arguments)


def test_a_step_needs_a_reset_first():
    with pytest.raises(pentapolis.IllegalAction, match="reset"):
        batch_env("rebuild", size=1).step([0])


def test_the_vector_environment_is_what_gymnasium_makes_of_single_ones():
    set_up, rng = (
        {"players": 3, "seat": 1, "opponents": ["easy", "random"]},
        np.random.default_rng(0),
    )
    ours, theirs = (
        gymnasium.wrappers.vector.RecordEpisodeStatistics(envs)
        for envs in (
            vector_env("rebuild", 3, **set_up),
            gymnasium.make_vec("pentapolis/rebuild-v2", 3, **set_up),
        )
    )
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space
    given, wanted = ours.reset(seed=5), theirs.reset(seed=5)
    while ours.episode_count < 5:
        assert all(map(np.allclose, given[:-1], wanted[:-1]))
        assert np.array_equal(given[-1]["action_mask"], wanted[-1]["action_mask"])
        actions = any_legal(ours.unwrapped.action_masks(), rng)
        given, wanted = ours.step(actions), theirs.step(actions)
    assert list(ours.length_queue) == list(theirs.length_queue)
