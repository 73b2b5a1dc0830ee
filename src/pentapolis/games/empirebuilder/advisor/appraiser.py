"""What the nouns of a designer's abilities are worth to one player, in points."""

from typing import final

from mypy_extensions import i64

from pentapolis.games.empirebuilder.advisor.weights import Weights, growing
from pentapolis.games.empirebuilder.board import Ground
from pentapolis.games.empirebuilder.components.underlings import Underling
from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.rules import nouns
from pentapolis.kit import cells
from pentapolis.kit.effects.parts import Appraiser, Count, Good, Moment, Occasion

# By moment, how often a round it comes for a player in games between `greedy` bots.
_A_ROUND = (1.7, 0.6, 0.3, 0.7, 1.0, 1.3, 1.0, 1.0, 1.0)
# How fast a player's counts grow, in a round.
_GROWTH = {"building": 1.7, "settlement": 1.1, "city": 0.6, "underling": 0.7, "scored": 0.6}
_GROWTH["point"] = 12.0


@final
class EmpireAppraiser(Appraiser):
    """Counts are the player's own, as they should stand `ahead` rounds from now."""

    def __init__(self, world: World, seat: i64, now: i64, weights: Weights) -> None:
        super().__init__(world.setup.players)
        self._world = world
        self._weights = weights
        self._at = Occasion("", seat)
        self._later = float(world.setup.last_round - now)
        self._cube = growing(weights.cubes_now, weights.cubes_a_round, 1.0, self._later)
        self.ahead = self._later / 2.0

    def triggers(self, underling: Underling, at_the_end: bool) -> float:
        """What they bring in a round on the council, or else once, at the end."""
        ahead, cube = self.ahead, self._cube
        if at_the_end:
            self.ahead, self._cube = self._later, 0.0
        total = 0.0
        for ability in underling.triggered:
            moment = ability.moment
            if moment is not None and (moment.number == nouns.GAME_END) == at_the_end:
                total += ability.worth(self)
        self.ahead, self._cube = ahead, cube
        return total

    def good(self, good: Good) -> float:
        if good is nouns.POINT:
            return 1.0
        return self._weights.coin if good is nouns.COIN else self._weights.cube_bought * self._cube

    def expected(self, count: Count) -> float:
        growth = _GROWTH.get(count.key, 0.0)
        if isinstance(count, nouns.Buildings):
            growth *= self._share(count.ground)
        held = float(count.of(self._world, self._at.owner, self._at))
        # Cubes come and go, and a rival's are as likely meant.
        return (held + 2.0) / 2.0 if isinstance(count, nouns.Cube) else held + growth * self.ahead

    def often(self, moment: Moment) -> float:
        usual = _A_ROUND[moment.number]
        if isinstance(moment, nouns.OnHex):
            usual *= self._share(moment.ground) * (0.05 if moment.building == "city" else 1.0)
        return usual

    def _share(self, ground: Ground) -> float:
        land = float(cells.size(ground.hexes)) / float(cells.size(self._world.setup.board.land))
        return land * (0.5 if ground.neighbour else 1.0)
