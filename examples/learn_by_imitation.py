"""Learn to play as the players in a dataset did, with nothing but NumPy.

pentapolis simulate rebuild --bots greedy --games 500 --records games
pentapolis dataset games --out games.parquet
python learn_by_imitation.py games.parquet
pentapolis tournament rebuild --entries entries
"""

import argparse
import zlib
from pathlib import Path

import numpy as np
from policy_bot import save_policy
from pyarrow import parquet

HIDDEN, BATCH, RATE, MOMENTUM = 128, 128, 0.1, 0.9


def choices(path, held_out):
    """The decisions that had an alternative, a row group at a time. One game in 10 is held out."""
    file = parquet.ParquetFile(path)
    for group in range(file.num_row_groups):
        rows = file.read_row_group(group)
        observations, masks = matrix(rows["observation"]), matrix(rows["mask"])
        tenth = np.array([zlib.crc32(n.encode()) % 10 == 0 for n in rows["record"].to_pylist()])
        keep = (tenth == held_out) & (masks.sum(axis=1) > 1)
        yield observations[keep], masks[keep], rows["action"].to_numpy()[keep]


def matrix(column):
    flat = column.combine_chunks().flatten().to_numpy(zero_copy_only=False)
    return flat.reshape(-1, column.type.list_size)


def forward(weights, observations, masks):
    """The hidden layer, and the chance of each action."""
    hidden = np.tanh(observations @ weights[0] + weights[1])
    logits = np.where(masks, hidden @ weights[2] + weights[3], -np.inf)
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    return hidden, odds / odds.sum(axis=1, keepdims=True)


def gradients(weights, observations, masks, actions):
    """Of the mean cross-entropy."""
    hidden, error = forward(weights, observations, masks)
    error[np.arange(len(actions)), actions] -= 1
    error /= len(actions)
    inner = error @ weights[2].T * (1 - hidden**2)
    return observations.T @ inner, inner.sum(axis=0), hidden.T @ error, error.sum(axis=0)


def train(path, epochs):
    rng, schema = np.random.default_rng(0), parquet.read_schema(path)
    inputs, outputs = (schema.field(name).type.list_size for name in ("observation", "mask"))
    shapes = (inputs, HIDDEN), HIDDEN, (HIDDEN, outputs), outputs
    weights = [rng.normal(0, 0.05, shape).astype(np.float32) for shape in shapes]
    speeds = [np.zeros_like(each) for each in weights]
    for epoch in range(epochs):
        for columns in choices(path, held_out=False):
            order = rng.permutation(len(columns[0]))
            for start in range(0, len(order), BATCH):
                slopes = gradients(weights, *(c[order[start : start + BATCH]] for c in columns))
                for weight, speed, slope in zip(weights, speeds, slopes, strict=True):
                    speed[:] = MOMENTUM * speed + slope
                    weight -= RATE * (1 - epoch / epochs) * speed
    return weights


def report(path, weights):
    count = agreed = by_luck = 0
    for observations, masks, actions in choices(path, held_out=True):
        count += len(actions)
        agreed += (forward(weights, observations, masks)[1].argmax(axis=1) == actions).sum()
        by_luck += (1 / masks.sum(axis=1)).sum()
    if count:
        print(f"It makes {agreed / count:.0%} of {count:,} held-out choices as the players did,")
        print(f"where guessing would make {by_luck / count:.0%}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("dataset", help="from `pentapolis dataset`")
    parser.add_argument("--epochs", type=int, default=10)
    parser.add_argument("--out", type=Path, default=Path("entries/imitator.py"))
    args = parser.parse_args()
    if args.out.with_suffix(".py").exists() or args.out.with_suffix(".npz").exists():
        parser.error(f"{args.out} or its weights already exist: choose another --out")
    learned = train(args.dataset, args.epochs)
    report(args.dataset, learned)
    save_policy(args.out, [learned[:2], learned[2:]])
    print(f"The bot is {args.out}.")
