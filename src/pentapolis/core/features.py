"""The writer that turns what a seat knows into a fixed row of numbers from 0 to 1."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64


@final
class Features:
    """A game writes the same blocks in the same order, whatever the state.

    Made with size 0, it only measures: `blocks` and `cursor` then give the layout, so the
    documented layout cannot disagree with the code.
    """

    def __init__(self, size: i64) -> None:
        self.values = vec[float]([0.0] * size)
        self.measuring = size == 0
        self.cursor: i64 = 0
        self.blocks: list[tuple[str, str, int]] = []

    def clear(self) -> None:
        values = self.values
        for index in range(len(values)):
            values[index] = 0.0
        self.cursor = 0

    def block(self, name: str, meaning: str) -> None:
        """Name the numbers from here to the next block."""
        if self.measuring:
            self.blocks.append((name, meaning, self.cursor))

    def flag(self, on: bool) -> None:
        self.one_hot(0 if on else -1, 1)

    def amount(self, value: i64, most: i64) -> None:
        """One number: `value / most`, held between 0 and 1."""
        if value > 0 and not self.measuring:
            self.values[self.cursor] = 1.0 if value >= most else float(value) / float(most)
        self.cursor += 1

    def one_hot(self, index: i64, size: i64) -> None:
        """`size` numbers, of which that at `index` is 1. A negative index leaves all 0."""
        if 0 <= index < size and not self.measuring:
            self.values[self.cursor + index] = 1.0
        self.cursor += size
