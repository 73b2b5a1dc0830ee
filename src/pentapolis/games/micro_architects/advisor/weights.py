"""The terms of `weights.toml`, and the tables that follow from them."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.weights import Terms, Values, fill
from pentapolis.games.micro_architects.board import SPACES

OUT_OF_REACH: Final = 9


@final
class Weights(Terms[i64]):
    def __init__(self, values: Values) -> None:
        fill(self, values)
        near = self.lacks_one
        self.nearness = vec[i64]([near // max(1, lack**2) for lack in range(OUT_OF_REACH)])
        """Of an area, by the buildings that it lacks."""
        self.nearness_of_a_group = vec[i64]([near // 2**further for further in range(SPACES)])
