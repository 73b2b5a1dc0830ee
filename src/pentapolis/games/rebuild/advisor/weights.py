"""The advisor's judgement, in victory points."""

from typing import Final, final

from librt.vecs import vec

WIN: Final = 12.0
"""What holdings that win the game this round are worth: more than any that do not."""


@final
class Weights:
    def __init__(self) -> None:
        self.first = vec[float]([0.12, 0.08, 0.09, 0.2, 0.5, 0.25])
        """An unspent food, water, material, technology, structure and survivor."""
        self.next = vec[float]([0.7, 0.6, 0.6, 0.5, 0.9, 0.9])
        """Each further one of a kind is worth this share of the one before."""
        self.reroll = 0.05
        self.denial = 0.5
        """What the rivals' average gain from a move or a reroll counts against one's own."""
        self.sure_win = 1.5
        """What a win this round counts for, beyond the points, in an average over dice."""
