"""Train a masked policy on the CPU, and measure it against `random`.

It needs a library that Pentapolis does not: pip install sb3-contrib
"""

import argparse
import time

from pentapolis.envs import gymnasium_env
from pentapolis.lab.intervals import wilson


def win_rate(choose, game, games):
    """The learner takes each seat in turn, on seeds that training never saw."""
    wins = 0.0
    envs = [gymnasium_env(game, seat=seat, illegal="raise") for seat in (0, 1)]
    for number in range(games):
        env = envs[number % 2]
        observation, _ = env.reset(seed=10**6 + number)
        terminated = False
        while not terminated:
            observation, reward, terminated, _, _ = env.step(choose(env, observation))
        wins += reward + 0.5
    low, high = wilson(wins, games)
    return f"{wins / games:.1%} of {games} games (95% interval {low:.1%} to {high:.1%})"


def train(game, steps):
    import torch
    from sb3_contrib import MaskablePPO
    from stable_baselines3.common.vec_env import DummyVecEnv

    torch.set_num_threads(1)
    envs = DummyVecEnv([lambda n=n: gymnasium_env(game, seat=n % 2) for n in range(32)])
    model = MaskablePPO(
        "MlpPolicy", envs, n_steps=128, batch_size=512, n_epochs=4, learning_rate=1e-3, seed=0
    )
    model.learn(steps)

    def choose(env, observation):
        return int(model.predict(observation, action_masks=env.action_masks())[0])

    return choose


def at_random(env, observation):
    return env.np_random.choice(env.action_masks().nonzero()[0])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="rebuild")
    parser.add_argument("--steps", type=int, default=200_000, help="0 measures only the baseline")
    parser.add_argument("--games", type=int, default=400)
    args = parser.parse_args()
    print("Random play wins", win_rate(at_random, args.game, args.games))
    if args.steps:
        start = time.monotonic()
        policy = train(args.game, args.steps)
        print(f"Trained for {args.steps:,} steps in {time.monotonic() - start:.0f} s")
        print("The policy wins", win_rate(policy, args.game, args.games))
