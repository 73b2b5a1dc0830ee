"""The terms of `weights.toml`, and the tables that follow from them."""

from typing import final

from librt.vecs import vec

from pentapolis.core.weights import Terms, Values, fill


def growing(now: float, a_round: float, most: float, later: float) -> float:
    """A share that is the larger the more rounds are to come."""
    return min(most, now + a_round * later)


@final
class Weights(Terms[float]):
    def __init__(self, values: Values) -> None:
        fill(self, values)
        pull = [0.0, 1.0, self.pull_2, self.pull_3, self.pull_4, self.pull_5, self.pull_6]
        pull += [self.pull_7, self.pull_8, 0.0, 0.0]
        self.pull = vec[float](pull)
        """By the steps that one more set needs, as is `chance`."""
        chance = [1.0, self.chance_1, self.chance_2, self.chance_3, self.chance_4, self.chance_5]
        chance += [self.chance_6, self.chance_7, self.chance_8, 0.0]
        self.chance = vec[float](chance)
