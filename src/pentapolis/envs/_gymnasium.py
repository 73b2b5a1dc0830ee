"""One seat of a game as a Gymnasium environment, with bots in the others."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from pentapolis.bots.play import rivals_around, seat_bots, take_turn
from pentapolis.core.errors import BadArgument, IllegalAction, unknown
from pentapolis.core.match import Match
from pentapolis.core.registry import game_classes, load
from pentapolis.core.state import OVER, State
from pentapolis.envs._encoding import Encoder, rewards
from pentapolis.envs._rendering import RENDER_MODES, checked_mode, render
from pentapolis.envs._spaces import ActionSpace
from pentapolis.envs._starting import starting_state

_POLICIES = ("forfeit", "random", "raise")
_ADVICE = (
    "Choose among the actions that action_masks() allows. For a trainer that cannot mask, make the "
    'environment with illegal="random" or illegal="forfeit".'
)

Observation = NDArray[np.float32]


class SeatEnv(gymnasium.Env[Observation, SupportsIndex]):
    """See `gymnasium_env`. The mask is in `action_masks()`, and in `info["action_mask"]`."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        game_id: str,
        opponents: str | Sequence[str] = "random",
        seat: int = 0,
        illegal: str = "raise",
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
        self._ending = ""
        self._bot_names = rivals_around(self.seat, opponents, self.game.players)
        self._encoder = Encoder(self.game)
        self.observation_layout = self._encoder.layout
        self.observation_space = spaces.Box(0, 1, (self._encoder.size,), np.float32)
        self._make_action_space()
        self._begin(seed=0)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        start = starting_state(self.game, options)
        super().reset(seed=seed)
        self._begin(int(self.np_random.integers(2**63)), start)
        return self._observe()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._ending:
            raise IllegalAction("The episode is over: call reset().")
        state, was_illegal, reward = self._match.state, False, 0.0
        # From a late position, the rivals may have ended the game before the learner's first turn.
        if state.player != OVER:
            was_illegal = self._take(action)
        if was_illegal and self._illegal == "forfeit":
            self._ending, reward = "forfeit", -1 / self.game.players
        elif state.player == OVER:
            self._ending, reward = state.result().reason, rewards(state)[self.seat]
        observation, info = self._observe(was_illegal)
        return observation, reward, bool(self._ending), False, info

    def action_masks(self) -> NDArray[np.bool_]:
        return self._mask().view(np.bool_)

    def view(self) -> dict[str, Any]:
        """What the learner knows, in the form that a bot's `choose` takes."""
        return self._match.state.view(self.seat)

    def render(self) -> Any:
        return render(self._match.state, self.seat, self.render_mode)

    def close(self) -> None:
        # A vector environment keeps the space of an environment that it makes and closes at once.
        self._space.legal_mask = None

    def __setstate__(self, fields: dict[str, Any]) -> None:
        vars(self).update(fields)
        self._make_action_space(self._space.np_random)

    def _make_action_space(self, rng: np.random.Generator | None = None) -> None:
        self.action_space = self._space = ActionSpace(self.game.num_actions, seed=rng)
        if self._illegal == "raise":
            self._space.legal_mask = self._mask

    def _begin(self, seed: int, start: State | None = None) -> None:
        self._match = Match(self.game, random.Random(f"{seed}/dice"), watched=False)
        if start is not None:
            self._match.state = start
        self._bots = seat_bots(self._bot_names, seed)
        self._ending = ""
        self._let_others_play()

    def _take(self, action: SupportsIndex) -> bool:
        """Play up to the learner's next turn, and say whether the action was illegal."""
        match, was_illegal = self._match, False
        try:
            match.dictate(action)  # type: ignore[arg-type]  # it checks the type too
        except IllegalAction as error:
            match.state.action_text(action)  # what is outside the action space always raises
            # Gymnasium's checker samples an action first, and then resets.
            if self._illegal == "raise" and action is not self._space.unmasked_sample:
                raise IllegalAction(f"{error} {_ADVICE}") from None
            if self._illegal == "forfeit":
                return True
            was_illegal = True
            match.dictate(int(self.np_random.choice(match.state.legal_actions())))
        self._let_others_play()
        return was_illegal

    def _let_others_play(self) -> None:
        match = self._match
        match.roll()
        while (player := match.state.player) not in (self.seat, OVER):
            take_turn(match, self._bots[player])

    def _mask(self) -> NDArray[np.int8]:
        if self._ending or self._match.state.player == OVER:
            # A vector environment asks for one more action, and ignores it as it resets.
            mask = np.zeros(self.game.num_actions, np.int8)
            mask[0] = 1
            return mask
        return self._encoder.mask(self._match.state, self.seat)

    def _observe(self, was_illegal: bool = False) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": self._mask(), "illegal": was_illegal, "reason": self._ending}
        return self._encoder.observation(self._match.state, self.seat), info


def _env_id(game_id: str, rules: int) -> str:
    return f"pentapolis/{game_id}-v{rules}"


def register_all() -> None:
    """An id's version is the rules version, which fixes its actions and observations."""
    for kind in game_classes():
        for rules in range(1, kind.latest_rules + 1):
            gymnasium.register(
                _env_id(kind.id, rules),
                f"{__name__}:SeatEnv",
                kwargs={"game_id": kind.id, "rules": rules},
                # Either of these wrappers would hide `action_masks`.
                order_enforce=False,
                disable_env_checker=True,
            )


def with_spec(game_id: str, **arguments: Any) -> SeatEnv:
    """What `gymnasium.make` gives, but with errors that are left as they were raised."""
    env = SeatEnv(game_id, **arguments)
    spec = gymnasium.spec(_env_id(game_id, env.game.rules))
    env.spec = replace(spec, kwargs={"game_id": game_id, **arguments})
    return env
