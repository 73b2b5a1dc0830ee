"""How the table's levels play a game. Its `learned/levels.json` says so for each player count."""

import json
from dataclasses import dataclass
from functools import lru_cache

from pentapolis.bots.search.learned import Learned
from pentapolis.core.advisor import Advisor
from pentapolis.core.game import Game


@dataclass(frozen=True)
class Levels:
    iterations: int = 1000
    """Hard's, with the game's own advisor."""
    learned: int = 0
    """Hard's with the shipped network, where it fits, or 0 if search does no better with it."""
    blur: float = 3.0
    """Easy's usual error, in the advisor's doubts."""

    def iterations_with(self, advisor: Advisor) -> int:
        return self.learned if isinstance(advisor, Learned) else self.iterations


@lru_cache(maxsize=64)
def levels_of(game: Game) -> Levels:
    path = game.folder() / "learned" / "levels.json"
    settings = json.loads(path.read_bytes()) if path.is_file() else {}
    return Levels(**settings.get(str(game.players), {}))
