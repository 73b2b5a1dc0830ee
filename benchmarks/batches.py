"""Steps a second in `batch_env`, beside the bare engine and pgx's backgammon on the CPU.

Only the step is timed, with its observations, masks and resets: choosing the actions is not.
"""

import random
import statistics
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import Any

import numpy as np
from benchmarks.measure import print_table
from benchmarks.speed import random_play

import pentapolis
from pentapolis.envs import batch_env, vector_env

SIZE = 1024
_LAPS = 5
_WARM_UP = 300  # steps, after which the games are at all stages

Clock = Callable[[], float]
Stepper = Callable[[Clock], tuple[int, float]]
"""Takes some steps, and says how many, and how long they took by that clock."""


def any_legal(masks: Any, rng: np.random.Generator) -> Any:
    rows, actions = np.divmod(np.flatnonzero(masks), masks.shape[1])
    counts = np.bincount(rows)
    return actions[counts.cumsum() - counts + rng.integers(counts)]


def stepper(step: Callable[[Any], Any], masks: Any) -> Stepper:
    """`step` takes the actions, and gives the next masks."""
    rng = np.random.default_rng(0)

    def timed(clock: Clock) -> tuple[int, float]:
        nonlocal masks
        actions, start = any_legal(np.asarray(masks), rng), clock()
        masks = step(actions)
        return SIZE, clock() - start

    for _ in range(_WARM_UP):
        timed(time.perf_counter)
    return timed


def batch(game_id: str, workers: int, closing: ExitStack) -> Stepper:
    envs = closing.enter_context(batch_env(game_id, SIZE, seed=0, workers=workers))
    return stepper(lambda actions: envs.step(actions).masks, envs.reset().masks)


def vector(game_id: str) -> Stepper:
    envs = vector_env(game_id, SIZE)
    masks = envs.reset(seed=0)[1]["action_mask"]
    return stepper(lambda actions: envs.step(actions)[4]["action_mask"], masks)


def engine(game_id: str) -> Stepper:
    """Random games through the public API, with no observations, as in the speed benchmark."""
    game, rng = pentapolis.load(game_id), random.Random(0)

    def timed(clock: Clock) -> tuple[int, float]:
        start = clock()
        decisions = random_play(game, rng)
        return decisions, clock() - start

    return timed


def backgammon() -> Stepper:
    import jax  # only now: its threads would disturb the other benchmarks
    import pgx
    from pgx.experimental import auto_reset

    jax.config.update("jax_platforms", "cpu")
    env, key = pgx.make("backgammon"), jax.random.PRNGKey(0)
    state = jax.jit(jax.vmap(env.init))(jax.random.split(key, SIZE))

    @jax.jit
    def advance(state: Any, actions: Any, key: Any) -> Any:
        key, dice = jax.random.split(key)
        each = jax.vmap(auto_reset(env.step, env.init))
        return each(state, actions, jax.random.split(dice, SIZE)), key

    def step(actions: Any) -> Any:
        nonlocal state, key
        state, key = jax.block_until_ready(advance(state, actions, key))
        return state.legal_action_mask

    return stepper(step, state.legal_action_mask)


def rate(work: Stepper, clock: Clock, seconds: float) -> float:
    steps, spent = 0, 0.0
    while spent < seconds:
        count, took = work(clock)
        steps, spent = steps + count, spent + took
    return steps / spent


def measure(game_id: str, peer: Stepper, seconds: float) -> list[str]:
    """The medians of laps in which all take turns. The gain of a worker is by the wall's clock."""
    cpu, wall = time.process_time, time.perf_counter
    with ExitStack() as closing:
        one, two = batch(game_id, 1, closing), batch(game_id, 2, closing)
        works = [(one, cpu), (engine(game_id), cpu), (peer, cpu), (vector(game_id), cpu)]
        works += [(one, wall), (two, wall)]
        laps = [[rate(*work, seconds / _LAPS) for work in works] for _ in range(_LAPS)]
    ours, bare, pgx, gym, alone, shared = map(statistics.median, zip(*laps, strict=True))
    ratios = f"{ours / bare:.2f}", f"{pgx:,.0f}", f"{ours / pgx:.1f}", f"{shared / alone:.2f}"
    return [game_id, f"{ours:,.0f}", *ratios, f"{gym:,.0f}"]


def report(game_ids: Sequence[str], seconds: float) -> None:
    peer = backgammon()
    print_table(
        f"Batches of {SIZE:,} two-player games, in steps for a second of CPU.",
        ["", "batch_env", "× engine", "pgx", "× pgx", "Gain from a second worker", "vector_env"],
        (measure(game_id, peer, seconds) for game_id in game_ids),
    )
