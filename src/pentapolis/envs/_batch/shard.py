"""The games of a batch that one process plays."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from pentapolis.bots.play import ask, seat_bots
from pentapolis.core.batch import Lane, Sight, advance
from pentapolis.core.game import Game
from pentapolis.core.state import State
from pentapolis.envs._batch.memory import Memory
from pentapolis.envs._encoding import FeatureArrays, as_array, rewards

_BLOCK = 256
"""Games that are stepped and observed together, which should fit in the processor's cache."""


@dataclass(frozen=True)
class Plan:
    game: Game
    width: int
    size: int
    seat: int = 0
    bots: Sequence[str] = ()
    """If there are any, one for each seat: they play all but `seat`."""


class Shard:
    """Game n has the dice, and the bots, of a single environment that was seeded `seed + n`."""

    def __init__(self, plan: Plan, rows: range, memory: Memory | Path) -> None:
        self._plan, self._rows = plan, rows
        if isinstance(memory, Path):
            memory = Memory(plan.game, plan.width, plan.size, memory)
        self._memory = memory
        self._sight = Sight(plan.game, plan.width, min(_BLOCK, len(rows)))
        self._features = FeatureArrays(self._sight.features)
        self._legal = as_array(self._sight.legal, np.int64)
        self._players = as_array(self._sight.players, np.int64)
        self._lanes: list[Lane] = []
        self._streams: list[Any] = []

    def reset(self, slot: int, seed: int | None, start: State | None) -> None:
        if seed is not None:
            stream = np.random.default_rng if self._plan.bots else random.Random
            self._streams = [stream(seed + row) for row in self._rows]
        self._lanes = [self._new_lane(at, start) for at in range(len(self._rows))]
        self._forget_endings()
        for lanes, rows in self._blocks():
            self._show(self._lanes[lanes], rows, slot)

    def step(self, slot: int) -> None:
        memory, lanes, first = self._memory, self._lanes, self._rows.start
        actions = memory.actions[first : self._rows.stop].tolist()
        if self._plan.bots:  # as in Gymnasium, the step after an episode's end is its reset
            for at in memory.done[first : self._rows.stop].nonzero()[0].tolist():
                lanes[at], actions[at] = self._new_lane(at), -1
        self._forget_endings()
        for block, rows in self._blocks():
            for index in advance(lanes[block], actions[block]):
                at = block.start + index
                memory.rewards[first + at] = rewards(lanes[at].state)
                memory.done[first + at] = True
                if not self._plan.bots:
                    lanes[at] = self._new_lane(at)
            self._show(lanes[block], rows, slot)

    def save(self) -> list[tuple[Any, ...]]:
        pairs = zip(self._streams, self._lanes, strict=True)
        return [(stream, lane.state, lane.dice, lane.bots) for stream, lane in pairs]

    def restore(self, saved: list[tuple[Any, ...]]) -> None:
        own = saved[self._rows.start : self._rows.stop]
        self._streams = [stream for stream, *_ in own]
        self._lanes = [Lane(*lane) for _, *lane in own]

    def _new_lane(self, at: int, start: State | None = None) -> Lane:
        plan, dice = self._plan, self._streams[at]
        bots: list[Callable[[State], Any] | None] = []
        if plan.bots:
            seed = int(dice.integers(2**63))
            dice = random.Random(f"{seed}/dice")
            bots += (partial(ask, bot) for bot in seat_bots(plan.bots, seed))
            bots[plan.seat] = None
        lane = Lane(start.copy() if start else plan.game.new_state(), dice, bots)
        lane.play_on()
        return lane

    def _blocks(self) -> Iterator[tuple[slice, slice]]:
        """Each block's place among this shard's games, and among the batch's."""
        first, count = self._rows.start, len(self._rows)
        for start in range(0, count, _BLOCK):
            stop = min(start + _BLOCK, count)
            yield slice(start, stop), slice(first + start, first + stop)

    def _forget_endings(self) -> None:
        self._memory.rewards[self._rows.start : self._rows.stop] = 0
        self._memory.done[self._rows.start : self._rows.stop] = False

    def _show(self, lanes: list[Lane], rows: slice, slot: int) -> None:
        memory, sight = self._memory, self._sight
        observations, masks = memory.slots[slot]
        sight.look(lanes, self._plan.seat)
        numbers, legal = observations[rows].ravel(), memory.legal[rows]
        numbers.view(np.uint8).fill(0)  # which, unlike filling with floats, is one memset
        self._features.spread(numbers)
        legal.fill(False)
        legal.ravel()[self._legal[: sight.legal_count]] = True
        masks[rows] = legal
        memory.players[rows] = self._players[: len(lanes)]
