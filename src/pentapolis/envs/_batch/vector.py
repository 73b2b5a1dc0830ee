"""A batch as a Gymnasium vector environment."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from pentapolis.bots.play import rivals_around, seat_bots
from pentapolis.core.errors import BadArgument
from pentapolis.core.game import Game
from pentapolis.envs._batch.env import BatchEnv, Step
from pentapolis.envs._spaces import ActionSpace


class SeatVectorEnv(VectorEnv[Any, Any, Any]):
    """See `vector_env`."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self, game: Game, size: int, opponents: str | Sequence[str], seat: int, workers: int
    ) -> None:
        if seat is None:
            raise BadArgument("The learner needs a seat.")
        self.game, self.seat = game, game.viewer(seat)
        bots = rivals_around(self.seat, opponents, game.players)
        seat_bots(bots, 0)  # a bad name is refused now
        self._batch = batch = BatchEnv(game, size, None, workers, self.seat, bots)
        self.num_envs, self.observation_layout = batch.size, batch.observation_layout
        self.single_observation_space = spaces.Box(0, 1, (batch.observation_size,), np.float32)
        self.single_action_space = ActionSpace(game.num_actions)
        self.observation_space = batch_space(self.single_observation_space, batch.size)
        self.action_space = batch_space(self.single_action_space, batch.size)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        if options and "reset_mask" in options:
            raise BadArgument("A batch resets all its games at once: it takes no reset_mask.")
        step = self._batch.reset(seed, options)
        super().reset(seed=seed)
        return step.observations, self._info(step)

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, dict[str, Any]]:
        step = self._batch.step(actions)
        rewards, truncated = step.rewards[:, self.seat], np.zeros_like(step.done)
        return step.observations, rewards, step.done, truncated, self._info(step)

    def action_masks(self) -> NDArray[np.bool_]:
        return self._batch.legal_masks()

    def close_extras(self, **kwargs: Any) -> None:
        self._batch.close()

    def _info(self, step: Step) -> dict[str, Any]:
        return {"action_mask": step.masks.view(np.int8), "_action_mask": np.ones_like(step.done)}
