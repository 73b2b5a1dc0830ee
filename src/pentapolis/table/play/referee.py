"""Runs a game's own code for one table, so that however slow it is, it holds up no other table.

Compiled code keeps Python's lock, so a thread would not do. A built-in game with its own content
takes well under a millisecond, and runs in place. Any other runs in the pool's processes.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence
from time import thread_time
from typing import Any, TypeVar, TypeVarTuple
from weakref import WeakKeyDictionary

from pentapolis.core.game import Game
from pentapolis.core.match import Match
from pentapolis.core.registry import load
from pentapolis.core.state import State
from pentapolis.table import limits
from pentapolis.table.play.pool import Pool
from pentapolis.table.play.thinking import Failure
from pentapolis.table.refusal import Refusal

log = logging.getLogger(__name__)

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_stock: WeakKeyDictionary[Game, bool] = WeakKeyDictionary()


def is_stock(game: Game) -> bool:
    """Whether the game is a built-in one, with the content that it comes with."""
    if game not in _stock:
        _stock[game] = type(game).__module__.startswith("pentapolis.games.") and (
            game.content.as_json()
            == load(game.id, game.players, game.options, rules=game.rules).content.as_json()
        )
    return _stock[game]


class Referee:
    def __init__(self, pool: Pool, game: Game) -> None:
        self._pool = pool
        self._apart = not is_stock(game)
        self._held_up = 0.0
        self._one_process = asyncio.Lock()

    async def run(self, work: Callable[[*Ts], T], *args: *Ts) -> T:
        """`work` is a module's function that changes none of its arguments."""
        if self._apart:
            return await self._run_apart(work, *args)
        began = thread_time()
        try:
            return work(*args)
        finally:
            if (took := thread_time() - began) > limits.SLOW_SECONDS:
                self._held_up += took
                self._apart = self._held_up > limits.IN_PLACE_SECONDS

    async def run_long(self, work: Callable[[*Ts], T], *args: *Ts) -> T:
        """`run` for work that goes through a whole game, in many short steps."""
        if self._apart:
            return await self._run_apart(work, *args)
        return await asyncio.to_thread(work, *args)

    async def _run_apart(self, work: Callable[[*Ts], T], *args: *Ts) -> T:
        async with self._one_process:
            try:
                return await self._pool.referee(work, *args)
            except Failure as failure:
                log.error("A game's rules or drawing %s.", failure)
                raise Refusal(500, "This game failed. The server's log says how.") from failure


def played(match: Match, seat: int, texts: Sequence[str]) -> Match:
    match = match.fork()
    match.play(seat, [match.game.parse_action(text) for text in texts])
    return match


def rolled(match: Match) -> tuple[Match, dict[str, Any] | None]:
    """The match at its next decision, or else at its end, with its outcome."""
    match = match.fork()
    match.roll()
    outcome = match.state.outcome()
    return match, outcome.as_json() if outcome else None


def scores(state: State) -> tuple[int, ...]:
    return tuple(state.score(seat) for seat in range(state.game.players))


def view(state: State, seat: int | None) -> dict[str, Any]:
    return state.view(seat)
