"""Every seat of a game as an agent of one AEC environment."""

import random
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from pentapolis.core.errors import IllegalAction, unknown
from pentapolis.core.game import Game
from pentapolis.core.match import Match
from pentapolis.core.outcome import Outcome
from pentapolis.core.state import OVER
from pentapolis.envs._encoding import Encoder, rewards
from pentapolis.envs._rendering import RENDER_MODES, Rendering, checked_mode, render
from pentapolis.envs._starting import starting_state

_NOBODY = -1


class TableEnv(AECEnv):  # type: ignore[misc]
    """Chance is rolled inside `step`. An illegal action raises, and changes nothing."""

    def __init__(self, game: Game, render_mode: str | None) -> None:
        super().__init__()
        self.game = game
        self.render_mode = checked_mode(render_mode)
        self.metadata = {
            "name": f"{game.id.replace('-', '_')}_v{game.rules}",
            "render_modes": RENDER_MODES,
            "render_fps": 2,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._encoder = Encoder(game)
        self.observation_layout = self._encoder.layout
        self.action_spaces = {agent: spaces.Discrete(game.num_actions) for agent in self._seats}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self._seats}
        self._dice = random.Random()
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        start = starting_state(self.game, options)
        if seed is not None:
            self._dice.seed(int(seed))
        self._match = Match(self.game, self._dice, watched=False)
        if start is not None:
            self._match.state = start
        self._match.roll()
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: self._info() for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._hand_on()

    def step(self, action: SupportsIndex | None) -> None:
        match = self._match
        if match.state.player == OVER:
            if action is not None or not self.agents:
                raise IllegalAction("The game is over: each agent steps with None, once.")
            self._was_dead_step(None)
            return
        match.dictate(action)  # type: ignore[arg-type]  # it checks the type too
        match.roll()
        self._hand_on()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        if agent not in self._seats:
            raise unknown("agent", agent, self._seats)
        return self._encoder.both(self._match.state, self._seats[agent])

    def view(self, agent: str) -> dict[str, Any]:
        """What the agent knows, in the form that a bot's `choose` takes."""
        return self._match.state.view(self._seats.get(agent, agent))

    def render(self) -> Rendering:
        return render(self._match.state, self._seats[self.agent_selection], self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _hand_on(self) -> None:
        """Select the agent that is to act, or pay them all."""
        state = self._match.state
        if state.player != OVER:
            self.agent_selection = self.agents[state.player]
            return
        self.rewards = dict(zip(self.agents, rewards(state), strict=True))
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, True)
        self.infos = {agent: self._info() for agent in self.agents}

    def _info(self) -> dict[str, Any]:
        """Replay buffers need the same keys at every step, and one shape for each."""
        players = self.game.players
        outcome = self._match.state.outcome() or Outcome((), (0,) * players, "")
        nobody = [_NOBODY] * (players - len(outcome.winners))
        return {**outcome.as_json(), "winners": [*outcome.winners, *nobody]}

    def _new_observation_space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(0, 1, (self._encoder.size,), np.float32),
            action_mask=spaces.Box(0, 1, (self.game.num_actions,), np.int8),
        )
