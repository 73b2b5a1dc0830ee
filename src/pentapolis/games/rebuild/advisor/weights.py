"""The terms of `weights.toml`, and the tables that follow from them."""

from typing import Final, final

from librt.vecs import vec

from pentapolis.core.weights import Terms, Values, fill

WIN: Final = 12.0
"""What holdings that win the game this round are worth: more than any that do not."""


@final
class Weights(Terms[float]):
    def __init__(self, values: Values) -> None:
        fill(self, values)
        self.first = vec[float](
            [self.food, self.water, self.material, self.technology, self.structure, self.survivor]
        )
        """By kind, as is `next`."""
        further = [self.next_food, self.next_water, self.next_material, self.next_technology]
        further += [self.next_structure, self.next_survivor]
        self.next = vec[float](further)
