"""The games as PettingZoo, Gymnasium and OpenSpiel environments, and in batches.

Importing this registers the Gymnasium ids, such as `pentapolis/elasund-v1`, and the OpenSpiel
names, such as `pentapolis_elasund`, with whichever of those libraries are installed.
"""

import os
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from pentapolis.core.errors import missing_extra
from pentapolis.core.game import Game, View
from pentapolis.core.registry import load

if TYPE_CHECKING:
    from pentapolis.envs._batch.env import BatchEnv
    from pentapolis.envs._batch.vector import SeatVectorEnv
    from pentapolis.envs._gymnasium import SeatEnv
    from pentapolis.envs._pettingzoo import TableEnv

__all__ = ["batch_env", "encode", "gymnasium_env", "openspiel_game", "pettingzoo_env", "vector_env"]


def encode(game: Game, view: View) -> dict[str, Any]:
    """A seat's `observation` and `action_mask`, exactly as the environments give them."""
    from pentapolis.envs._encoding import encode_view

    return encode_view(game, view)


def pettingzoo_env(
    game_id: str,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    content: str | os.PathLike[str] | None = None,
    rules: int | None = None,
    render_mode: str | None = None,
) -> "TableEnv":
    """An AEC environment whose agents are `player_0` and so on. See `pentapolis.load`."""
    _require("rl", "pettingzoo")
    from pentapolis.envs._pettingzoo import TableEnv

    return TableEnv(load(game_id, players, options, content, rules), render_mode)


def gymnasium_env(
    game_id: str,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    content: str | os.PathLike[str] | None = None,
    rules: int | None = None,
    opponents: str | Sequence[str] = "random",
    seat: int = 0,
    illegal: str = "raise",
    render_mode: str | None = None,
) -> "SeatEnv":
    """One learner in `seat`, against one kind of bot or a list with a bot for each other seat.

    An action that the mask forbids raises `IllegalAction` and changes nothing (`illegal="raise"`),
    is replaced by a random legal one (`"random"`), or loses the game (`"forfeit"`).
    """
    _require("rl", "gymnasium")
    from pentapolis.envs._gymnasium import with_spec

    setup = {"players": players, "options": options, "content": content, "rules": rules}
    play = {"opponents": opponents, "seat": seat, "illegal": illegal, "render_mode": render_mode}
    return with_spec(game_id, **setup, **play)


def batch_env(
    game_id: str,
    size: int = 1024,
    seed: int | None = None,
    workers: int = 1,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    content: str | os.PathLike[str] | None = None,
    rules: int | None = None,
) -> "BatchEnv":
    """`size` games that step together, in which you play every seat. See `pentapolis.load`."""
    from pentapolis.envs._batch.env import BatchEnv

    return BatchEnv(load(game_id, players, options, content, rules), size, seed, workers)


def vector_env(
    game_id: str,
    num_envs: int = 1024,
    workers: int = 1,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    content: str | os.PathLike[str] | None = None,
    rules: int | None = None,
    opponents: str | Sequence[str] = "random",
    seat: int = 0,
) -> "SeatVectorEnv":
    """A batch as a Gymnasium `VectorEnv`, each of whose games is as in `gymnasium_env`."""
    _require("rl", "gymnasium")
    from pentapolis.envs._batch.vector import SeatVectorEnv

    game = load(game_id, players, options, content, rules)
    return SeatVectorEnv(game, num_envs, opponents, seat, workers)


def openspiel_game(
    game_id: str,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    content: str | os.PathLike[str] | None = None,
    rules: int | None = None,
) -> Any:
    """A `pyspiel.Game`, with explicit chance. See `pentapolis.load`."""
    _require("openspiel", "pyspiel")
    from pentapolis.envs._openspiel import load_spiel_game

    return load_spiel_game(load(game_id, players, options, content, rules), content is not None)


def _require(extra: str, module: str) -> None:
    if find_spec(module) is None:
        raise missing_extra(extra, module)


for _library, _adapter in (("gymnasium", "_gymnasium"), ("pyspiel", "_openspiel")):
    if find_spec(_library):
        import_module(f"{__name__}.{_adapter}").register_all()
