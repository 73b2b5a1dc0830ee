"""The terms of `weights.toml`, and the odds that follow from the content."""

from typing import final

from librt.vecs import vec

from pentapolis.core.weights import Terms, Values, fill
from pentapolis.games.lineage.setup import TALLEST, Setup


@final
class Weights(Terms[float]):
    def __init__(self, values: Values, setup: Setup) -> None:
        fill(self, values)
        hits = setup.attack_die - setup.steal_roll + 1
        self.hit = float(hits) / float(setup.attack_die)
        self.raze = float(max(setup.attack_die - setup.raze_roll + 1, 0)) / float(setup.attack_die)
        attacks = [0.0]
        for _ in range(TALLEST):
            attacks.append((1.0 + (self.hit - self.raze) * attacks[-1]) / self.hit)
        self.attacks_to_ruin = vec[float](attacks)
        """The attacks that an expansion can expect to survive, by its height."""
        self.designs = vec[float]()
        """The worth of each one's abilities, which the advisor works out from these weights."""
