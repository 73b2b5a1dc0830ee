"""One seat of a game as a Gymnasium environment, with bots in the others."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from pentapolis.bots.play import new_match, rivals_around, seat_bots, take_turn
from pentapolis.core.errors import BadArgument, IllegalAction, unknown
from pentapolis.core.registry import game_classes, load
from pentapolis.core.state import OVER
from pentapolis.envs._encoding import Encoder, rewards
from pentapolis.envs._rendering import RENDER_MODES, checked_mode, render

_POLICIES = ("forfeit", "random", "raise")

Observation = NDArray[np.float32]


class SeatEnv(gymnasium.Env[Observation, SupportsIndex]):
    """See `gymnasium_env`. The mask is in `action_masks()`, and in `info["action_mask"]`."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        game_id: str,
        opponents: str | Sequence[str] = "random",
        seat: int = 0,
        illegal: str = "forfeit",
        render_mode: str | None = None,
        **setup: Any,
    ) -> None:
        self.game = load(game_id, **setup)
        if seat is None:
            raise BadArgument("The learner needs a seat.")
        if illegal not in _POLICIES:
            raise unknown("policy for illegal actions", illegal, _POLICIES)
        self.seat = self.game.viewer(seat)
        self.render_mode = checked_mode(render_mode)
        self._illegal = illegal
        self._forfeited = False
        self._bot_names = rivals_around(self.seat, opponents, self.game.players)
        self._encoder = Encoder(self.game)
        self.observation_layout = self._encoder.layout
        self.observation_space = spaces.Box(0, 1, (self._encoder.size,), np.float32)
        self.action_space = spaces.Discrete(self.game.num_actions)
        self._begin(seed=0)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._begin(int(self.np_random.integers(2**63)))
        return self._observe()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        match = self._match
        if self._forfeited or match.state.player == OVER:
            raise IllegalAction("The episode is over: call reset().")
        was_illegal = False
        try:
            match.dictate(action)  # type: ignore[arg-type]  # it checks the type too
        except IllegalAction:
            match.state.action_text(action)  # what is outside the action space always raises
            if self._illegal == "raise":
                raise
            was_illegal = True
            self._forfeited = self._illegal == "forfeit"
            if not self._forfeited:
                match.dictate(int(self.np_random.choice(match.state.legal_actions())))
        self._let_others_play()
        observation, info = self._observe()
        info["illegal"] = was_illegal
        if self._forfeited:
            return observation, -1 / self.game.players, True, False, info
        if match.state.player != OVER:
            return observation, 0.0, False, False, info
        info["reason"] = match.state.result().reason
        return observation, rewards(match.state)[self.seat], True, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        return self._mask().view(np.bool_)

    def view(self) -> dict[str, Any]:
        """What the learner knows, in the form that a bot's `choose` takes."""
        return self._match.state.view(self.seat)

    def render(self) -> Any:
        return render(self._match.state, self.seat, self.render_mode)

    def _begin(self, seed: int) -> None:
        self._match = new_match(self.game, seed)
        self._bots = seat_bots(self._bot_names, seed)
        self._forfeited = False
        self._let_others_play()

    def _let_others_play(self) -> None:
        match = self._match
        match.roll()
        while (player := match.state.player) not in (self.seat, OVER):
            take_turn(match, self._bots[player])

    def _mask(self) -> NDArray[np.int8]:
        mask = self._encoder.mask(self._match.state, self.seat)
        return np.zeros_like(mask) if self._forfeited else mask

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        observation = self._encoder.observation(self._match.state, self.seat)
        return observation, {"action_mask": self._mask()}


def _env_id(game_id: str, rules: int) -> str:
    return f"pentapolis/{game_id}-v{rules}"


def register_all() -> None:
    """An id's version is the rules version, which fixes its actions and observations."""
    for kind in game_classes():
        for rules in range(1, kind.latest_rules + 1):
            arguments = {"game_id": kind.id, "rules": rules}
            gymnasium.register(_env_id(kind.id, rules), f"{__name__}:SeatEnv", kwargs=arguments)


def with_spec(game_id: str, **arguments: Any) -> SeatEnv:
    """An environment without `gymnasium.make`'s wrappers, which would hide `action_masks`."""
    env = SeatEnv(game_id, **arguments)
    spec = gymnasium.spec(_env_id(game_id, env.game.rules))
    env.spec = replace(spec, kwargs={"game_id": game_id, **arguments})
    return env
