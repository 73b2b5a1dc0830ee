"""Tunes a game's advisor by self-play, and confirms the result on fresh seeds.

A setting is a path from the advisor to a number, such as `horizon` or `weights.cube`. The script
changes no file: copy what it confirms into the advisor's source.
"""

import argparse
import math
import os
import statistics
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import cache, partial, reduce

import pentapolis
from pentapolis.bots.play import new_match, seat_bots, take_turn
from pentapolis.lab.intervals import wilson

Settings = Mapping[str, float]

_STEP = 1.3
_CLEAR = 1.5
"""Standard errors by which a change must win to be kept. Fresh seeds then catch the lucky ones."""

load = cache(pentapolis.load)


def look_up(advisor: object, path: str) -> object:
    return reduce(getattr, filter(None, path.split(".")), advisor)


def numbers_under(advisor: object, path: str) -> dict[str, float]:
    """The setting at a path, or if that holds several, such as `weights`, each of them."""
    found = look_up(advisor, path)
    if type(found) in (int, float):
        return {path: found}
    names = (name for name in dir(found) if type(getattr(found, name)) is float)
    return {f"{path}.{name}": getattr(found, name) for name in names}


def play(args: argparse.Namespace, settings: Settings, seed: str, index: int) -> tuple[float, int]:
    """The changed bot's share of the win and its lead. Each deal is played from every seat."""
    game = load(args.game, args.players)
    deal, seat = divmod(index, game.players)
    names = [args.bot if at == seat else args.rival or args.bot for at in range(game.players)]
    match, bots = new_match(game, f"{seed} {deal}"), seat_bots(names, f"{seed} {deal}")
    for path, value in settings.items():
        holder, _, name = path.rpartition(".")
        target = look_up(bots[seat].advisor(game), holder)
        setattr(target, name, round(value) if type(getattr(target, name)) is int else value)
    while not (outcome := match.state.outcome()):
        take_turn(match, bots[match.state.player])
    rivals = [score for at, score in enumerate(outcome.scores) if at != seat]
    return outcome.share(seat), outcome.scores[seat] - max(rivals)


def contest(pool: Executor, args: argparse.Namespace, settings: Settings, seed: str) -> list[tuple]:
    batch = max(1, args.games // 50)
    return list(pool.map(partial(play, args, settings, seed), range(args.games), chunksize=batch))


def standard_error(values: Sequence[float]) -> float:
    return statistics.stdev(values) / math.sqrt(len(values))


def tune(pool: Executor, args: argparse.Namespace, start: Settings) -> Settings:
    """One sweep: each setting is tried higher and lower, on the same deals as the best so far."""
    best = dict(start)
    advisor = load(args.game, args.players).make_advisor()
    results = contest(pool, args, best, f"tune {args.seed}")
    for varied in args.vary:
        for path, value in numbers_under(advisor, varied).items():
            for factor in (_STEP, 1 / _STEP):
                trial = {**best, path: best.get(path, value) * factor}
                tried = contest(pool, args, trial, f"tune {args.seed}")
                gains = [new[0] - old[0] for new, old in zip(tried, results, strict=True)]
                if statistics.mean(gains) > _CLEAR * standard_error(gains):
                    best, results = trial, tried
                    print(f"{path}={trial[path]:.3g}: {statistics.mean(gains):+.1%}", flush=True)
                    break
    return best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--set", action="append", default=[], metavar="PATH=VALUE")
    parser.add_argument("--vary", action="append", default=[], metavar="PATH")
    parser.add_argument("--bot", default="greedy", help="the bot that is changed")
    parser.add_argument("--rival", help="the others, unchanged; by default the same bot")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=2000, help="for each trial")
    parser.add_argument("--seed", default="0")
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    args = parser.parse_args()
    settings = {path: float(value) for path, value in (pair.split("=") for pair in args.set)}
    with ProcessPoolExecutor(args.workers) as pool:
        if args.vary:
            settings = tune(pool, args, settings)
        shares, leads = zip(*contest(pool, args, settings, f"confirm {args.seed}"), strict=True)
    low, high = wilson(sum(shares), args.games)
    changes = " ".join(f"{path}={value:.3g}" for path, value in settings.items()) or "No change"
    print(
        f"{changes}: wins {statistics.mean(shares):.1%} ({low:.1%}-{high:.1%}) of {args.games} "
        f"fresh games, and leads by {statistics.mean(leads):.1f} ± "
        f"{1.96 * standard_error(leads):.1f}"
    )


if __name__ == "__main__":
    main()
