"""Train a masked policy on the CPU, enter it in a tournament, and seat it at the table.

It needs a library that Pentapolis does not: pip install sb3-contrib
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path

from policy_bot import save_policy

from pentapolis.envs import gymnasium_env


def train(game, steps):
    """The policy's layers. The learner plays both seats, against `random`."""
    import torch
    from sb3_contrib import MaskablePPO
    from stable_baselines3.common.vec_env import DummyVecEnv

    torch.set_num_threads(1)
    envs = DummyVecEnv([lambda n=n: gymnasium_env(game, seat=n % 2) for n in range(32)])
    model = MaskablePPO(
        "MlpPolicy", envs, n_steps=128, batch_size=512, n_epochs=4, learning_rate=1e-3, seed=0
    )
    policy = model.learn(steps).policy
    linear = [*policy.mlp_extractor.policy_net[::2], policy.action_net]
    return [(layer.weight.numpy(force=True).T, layer.bias.numpy(force=True)) for layer in linear]


def pentapolis(folder, *arguments):
    """Run a command that can import the bots in `folder`."""
    print("\n$ pentapolis", *arguments, flush=True)
    path = os.pathsep.join(filter(None, [str(folder.resolve()), os.environ.get("PYTHONPATH")]))
    command = [sys.executable, "-m", "pentapolis", *arguments]
    if status := subprocess.call(command, env={**os.environ, "PYTHONPATH": path}):
        sys.exit(status)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="rebuild")
    parser.add_argument("--steps", type=int, default=200_000, help="0 uses the policy in --out")
    parser.add_argument("--games", type=int, default=1200, help="in the tournament")
    parser.add_argument("--out", type=Path, default=Path("entries/ppo.py"))
    parser.add_argument("--serve", action="store_true", help="end by starting the table")
    args = parser.parse_args()
    if args.steps:
        if args.out.with_suffix(".py").exists() or args.out.with_suffix(".npz").exists():
            parser.error(f"{args.out} exists: choose another --out, or use it with --steps 0")
        start = time.monotonic()
        save_policy(args.out, train(args.game, args.steps))
        print(f"Trained for {args.steps:,} steps in {time.monotonic() - start:.0f} s: {args.out}")
    folder, bot = args.out.parent, f"{args.out.stem}:Bot"
    rivals = f"{bot},random,greedy"
    pentapolis(folder, "tournament", args.game, "--bots", rivals, "--games", str(args.games))
    if args.serve:
        pentapolis(folder, "serve", "--bot", f"PPO={bot}")
    else:
        print(f"\nTo play against it, run this in {folder}: pentapolis serve --bot PPO={bot}")
