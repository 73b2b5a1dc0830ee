"""Where a bot's advisor comes from: the game itself, a shipped network, or a user's file."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from pentapolis.bots.levels import levels_of
from pentapolis.bots.weights import Weights, shipped, teacher_of
from pentapolis.core.advisor import Advisor
from pentapolis.core.game import Game
from pentapolis.core.weights import Values, WeightsFile

Source = Callable[[Game], Advisor]


def own_advisor(game: Game) -> Advisor:
    return game.make_advisor()


def shipped_advisor(game: Game) -> Advisor:
    """Content that the network does not fit gets the game's own advisor."""
    weights = shipped(game)
    return weights.advisor(game) if weights and weights.fits(game) else game.make_advisor()


def strongest_advisor(game: Game) -> Advisor:
    return shipped_advisor(game) if levels_of(game).learned else game.make_advisor()


@dataclass(frozen=True)
class Trained:
    """A network that the user asked for, so one that does not fit is refused."""

    weights: Weights
    path: Path = Path()

    def __call__(self, game: Game) -> Advisor:
        if not self.weights.fits(game):
            raise self.weights.misfit(game, self.path)
        return self.weights.advisor(game)


@dataclass(frozen=True)
class Weighted:
    """The game's own advisor, with other values for its terms."""

    values: Values

    def __call__(self, game: Game) -> Advisor:
        return teacher_of(game, self.values)


@dataclass(frozen=True)
class Fitted:
    """The same, with those of a user's file, which is refused if they are not the game's."""

    file: WeightsFile

    def __call__(self, game: Game) -> Advisor:
        return game.weighted_advisor(game.weights_file().overlaid(self.file))
