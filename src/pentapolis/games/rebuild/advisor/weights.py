"""The advisor's judgement, in victory points, tuned by self-play.

Survivors count for far more than goods: they travel with their leader, and rivals share the nine.
"""

from typing import Final, final

from librt.vecs import vec

WIN: Final = 12.0
"""What holdings that win the game this round are worth: more than any that do not."""


@final
class Weights:
    def __init__(self) -> None:
        self.first = vec[float]([0.05, 0.03, 0.04, 0.1, 0.26, 0.37])
        """An unspent food, water, material, technology, structure and survivor."""
        self.next = vec[float]([0.42, 0.35, 0.36, 0.28, 0.97, 0.87])
        """Each further one of a kind is worth this share of the one before."""
        self.reroll = 0.09
        """Standing where a die may be rerolled."""
        self.denial = 1.0
        """What the rivals' average gain from a move or a reroll counts against one's own."""
        self.sure_win = 2.0
        """What a win this round counts for, beyond the points, in an average over dice."""
