"""The seeded games along which the conformance checks run."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from pentapolis.bots.play import new_match, seat_bots, take_turn
from pentapolis.core.game import Game
from pentapolis.core.match import Match
from pentapolis.core.scene import Scene
from pentapolis.core.state import OVER, State
from pentapolis.testing.taps import offered

_SPREAD = 24


@dataclass
class Playthrough:
    game: Game
    bot: str
    seed: int
    match: Match

    @cached_property
    def actions(self) -> list[int]:
        return [step.action for step in self.match.history]

    @cached_property
    def states(self) -> list[State]:
        """The state before each action, and the last."""
        states = [self.game.new_state()]
        for action in self.actions:
            states.append(states[-1].copy())
            states[-1].apply(action)
        return states

    @cached_property
    def moments(self) -> list[int]:
        """Where to run the slow checks: an even spread, and twice at every kind of decision."""
        last = len(self.actions)
        firsts: dict[frozenset[str], list[int]] = {}
        for index, state in enumerate(self.states):
            verbs = frozenset(state.action_text(a).split()[0] for a in state.legal_actions())
            firsts.setdefault(verbs, []).append(index)
        each_kind = (index for found in firsts.values() for index in (found[0], found[-1]))
        return sorted({*range(0, last, max(1, last // _SPREAD)), *each_kind, last})

    @cached_property
    def scenes(self) -> dict[int, Scene]:
        """At each decision, what the table offers the seat that acts."""
        return {at: offered(s, solo=False) for at, s in enumerate(self.states) if s.player >= 0}

    @property
    def viewers(self) -> list[int | None]:
        return [*range(self.game.players), None]


@lru_cache(maxsize=8)
def playthrough(game: Game, bot: str, seed: int) -> Playthrough:
    match = new_match(game, seed, watched=True)
    bots = seat_bots([bot] * game.players, seed)
    while match.state.player != OVER:
        assert match.state.legal_actions(), f"{match.state} has no move"
        assert len(match.history) < game.longest_game(), "play does not end"
        take_turn(match, bots[match.state.player])
    return Playthrough(game, bot, seed, match)
