"""Steps a second, observation and mask included, beside PettingZoo's and Catanatron's own."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from benchmarks.measure import print_table, rates
from catanatron_gym.envs.catanatron_env import CatanatronEnv
from pettingzoo.classic import connect_four_v3

from pentapolis.envs import gymnasium_env, pettingzoo_env


def aec_episode(env: Any, rng: random.Random) -> int:
    env.reset(seed=rng.getrandbits(31))
    steps = 0
    for _ in env.agent_iter():
        observation, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.step(None)
        else:
            env.step(rng.choice(observation["action_mask"].nonzero()[0].tolist()))
            steps += 1
    return steps


def gym_episode(env: Any, legal: Callable[[Any], Sequence[int]], rng: random.Random) -> int:
    """A step includes the random opponent's replies."""
    _, info = env.reset(seed=rng.getrandbits(31))
    steps, done = 0, False
    while not done:
        _, _, terminated, truncated, info = env.step(rng.choice(legal(info)))
        steps, done = steps + 1, terminated or truncated
    return steps


def report(game_ids: Sequence[str], seconds: float) -> None:
    rng = random.Random(0)
    aec = {name: partial(aec_episode, pettingzoo_env(name), rng) for name in game_ids}
    aec["peer"] = partial(aec_episode, connect_four_v3.env(), rng)

    def masked(info: Any) -> Sequence[int]:
        return info["action_mask"].nonzero()[0].tolist()

    gym = {name: partial(gym_episode, gymnasium_env(name), masked, rng) for name in game_ids}
    gym["peer"] = partial(gym_episode, CatanatronEnv(), lambda info: info["valid_actions"], rng)
    columns = rates(aec, seconds), rates(gym, seconds)
    print_table(
        "Two-player environments. The peers are connect_four_v3 and Catanatron's Gymnasium one.",
        ["", "PettingZoo steps/s", "× peer", "Gymnasium steps/s", "× peer"],
        (
            [name, *(c for r in columns for c in (f"{r[name]:,.0f}", f"{r[name] / r['peer']:.1f}"))]
            for name in aec
        ),
    )
