"""Many games that step together."""

import secrets
import weakref
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from itertools import chain, pairwise
from typing import Any, NamedTuple, Self

import numpy as np
import psutil
from numpy.typing import ArrayLike, NDArray

from pentapolis.core.errors import BadArgument, IllegalAction, UnknownAction, quoted
from pentapolis.core.game import Game
from pentapolis.core.options import whole_number
from pentapolis.envs._batch.memory import Memory, bytes_needed, new_file, remove_file
from pentapolis.envs._batch.shard import Plan, Shard
from pentapolis.envs._batch.worker import Worker
from pentapolis.envs._encoding import Encoder
from pentapolis.envs._starting import starting_state

_SIZES = range(1, 1_000_001)
_WORKERS = range(1, 257)
_SEEDS = range(2**128)


class Step(NamedTuple):
    observations: NDArray[np.float32]
    masks: NDArray[np.bool_]
    players: NDArray[np.int64]
    rewards: NDArray[np.float32]
    done: NDArray[np.bool_]


class BatchEnv:
    """See `batch_env`. This process is the first of the workers."""

    def __init__(
        self,
        game: Game,
        size: int,
        seed: int | None,
        workers: int,
        seat: int = 0,
        bots: Sequence[str] = (),
    ) -> None:
        encoder = Encoder(game)
        self.game, self.size = game, _checked("size", size, _SIZES)
        self.observation_size, self.observation_layout = encoder.size, encoder.layout
        self._seed: int | None = (
            secrets.randbits(64) if seed is None else _checked("seed", seed, _SEEDS)
        )
        self._plan = Plan(game, encoder.size, self.size, seat, bots)
        self._rows = np.arange(self.size)
        self._is_ready = False
        self._workers: list[Worker] = []
        closing = ExitStack()
        self._closer = weakref.finalize(self, closing.close)
        self._share_out(min(_checked("number of workers", workers, _WORKERS), self.size), closing)

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> Step:
        """Begin every game anew. With no seed, the dice go on from where they were."""
        start = starting_state(self.game, options)
        seed = self._seed if seed is None else _checked("seed", seed, _SEEDS)
        step = self._run("reset", seed, start)
        self._seed = None
        return step

    def step(self, actions: ArrayLike) -> Step:
        """Take one action in each game, or raise `IllegalAction` and take none."""
        if not self._is_ready:
            raise IllegalAction("Call reset() first, and again after a step that was cut short.")
        self._memory.actions[:] = self._legal(np.asarray(actions))
        return self._run("step")

    def legal_masks(self) -> NDArray[np.bool_]:
        return self._memory.legal.copy()

    def close(self) -> None:
        """End the workers. They also end when the batch is dropped, or with this process."""
        self._closer()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Any, ...]:
        plan, memory = self._plan, self._memory
        made = self.game, self.size, self._seed, 1 + len(self._workers), plan.seat, plan.bots
        if not self._is_ready:
            return BatchEnv, made
        return BatchEnv, made, (list(chain(*self._call("save"))), memory.legal, memory.done)

    def __setstate__(self, saved: tuple[Any, ...]) -> None:
        games, self._memory.legal[:], self._memory.done[:] = saved
        self._call("restore", games)
        self._seed, self._is_ready = None, True

    def _share_out(self, count: int, closing: ExitStack) -> None:
        plan = self._plan
        length = bytes_needed(plan.game, plan.width, plan.size)
        if length > psutil.virtual_memory().total:
            raise BadArgument(f"{plan.size:,} games need {length / 1e9:.0f} GB: choose fewer.")
        file = new_file(length) if count > 1 else None
        own, *others = (
            range(*ends) for ends in pairwise(plan.size * at // count for at in range(count + 1))
        )
        try:
            self._memory = Memory(plan.game, plan.width, plan.size, file)
            self._shard = Shard(plan, own, self._memory)
            for _ in others:
                self._workers.append(Worker())
                closing.callback(self._workers[-1].close)
            for worker, rows in zip(self._workers, others, strict=True):
                worker.send("start", plan, rows, file)
            for worker in self._workers:
                worker.receive()
        finally:
            if file:
                remove_file(file)

    def _legal(self, actions: NDArray[Any]) -> NDArray[Any]:
        if actions.shape != (self.size,) or actions.dtype.kind not in "iu":
            raise UnknownAction(
                f"A step takes {self.size:,} integers, one for each game, not an array of "
                f"{actions.dtype} with the shape {actions.shape}."
            )
        known = (actions >= 0) & (actions < self.game.num_actions)
        allowed = known & self._memory.legal[self._rows, actions * known]
        if self._plan.bots:
            allowed |= self._memory.done
        if allowed.all():
            return actions
        row = int(allowed.argmin())
        action, where = int(actions[row]), f"In game {row} of this batch of {self.game.id},"
        if not known[row]:
            last = self.game.num_actions - 1
            raise UnknownAction(f"{where} {action} is not an action: they run from 0 to {last}.")
        text, seat = self.game.action_texts[action], self._memory.players[row]
        raise IllegalAction(f"{where} {text!r} is not legal now: seat {seat} is to act.")

    def _run(self, method: str, *arguments: object) -> Step:
        memory, slot = self._memory, self._memory.free_slot()
        self._is_ready = False
        self._call(method, slot, *arguments)
        self._is_ready = True
        observations, masks = memory.lend(slot)
        small = memory.players.copy(), memory.rewards.copy(), memory.done.copy()
        return Step(observations, masks, *small)

    def _call(self, method: str, *arguments: object) -> list[Any]:
        if not self._closer.alive:
            raise BadArgument("This batch is closed.")
        for worker in self._workers:
            worker.send(method, *arguments)
        own = getattr(self._shard, method)(*arguments)
        return [own, *(worker.receive() for worker in self._workers)]


def _checked(what: str, value: object, allowed: range) -> int:
    number = whole_number(value, allowed)
    if number is None:
        most = "up" if allowed is _SEEDS else f"to {allowed[-1]:,}"
        raise BadArgument(
            f"A batch's {what} is a whole number from {allowed[0]} {most}, not {quoted(value)}."
        )
    return number
