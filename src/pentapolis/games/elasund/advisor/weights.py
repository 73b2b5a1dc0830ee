"""The terms of `weights.toml`."""

from typing import final

from pentapolis.core.weights import Terms, Values, fill


@final
class Weights(Terms[float]):
    def __init__(self, values: Values) -> None:
        fill(self, values)
