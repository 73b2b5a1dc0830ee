"""The writer that turns what a seat knows into a fixed row of numbers from 0 to 1."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64


@final
class Features:
    """A game writes the same blocks in the same order, whatever the state.

    Most numbers are 0, so only the others are kept, by their places: the first `one_count` of
    `ones`, and the first `part_count` of `parts`, whose values are in `fractions`. Rows may follow
    each other, up to `size` numbers in all.

    Made with size 0, it only measures: `blocks` and `cursor` then give the layout, so the
    documented layout cannot disagree with the code.
    """

    def __init__(self, size: i64) -> None:
        self.ones = vec[i64]([0] * size)
        self.one_count: i64 = 0
        self.parts = vec[i64]([0] * size)
        self.fractions = vec[float]([0.0] * size)
        self.part_count: i64 = 0
        self.measuring = size == 0
        self.cursor: i64 = 0
        self.blocks: list[tuple[str, str, int]] = []

    def clear(self) -> None:
        self.cursor = 0
        self.one_count = 0
        self.part_count = 0

    def block(self, name: str, meaning: str) -> None:
        """Name the numbers from here to the next block."""
        if self.measuring:
            self.blocks.append((name, meaning, self.cursor))

    def flag(self, on: bool) -> None:
        if on:
            self._set(self.cursor)
        self.cursor += 1

    def amount(self, value: i64, most: i64) -> None:
        """One number: `value / most`, held between 0 and 1."""
        if value > 0:
            self._set_fraction(value, most)
        self.cursor += 1

    def one_hot(self, index: i64, size: i64) -> None:
        """`size` numbers, of which that at `index` is 1. A negative index leaves all 0."""
        if index >= 0 and index < size:
            self._set(self.cursor + index)
        self.cursor += size

    def skip(self, size: i64) -> None:
        """`size` zeros. For an empty cell it is much quicker than writing each of its parts."""
        self.cursor += size

    def _set_fraction(self, value: i64, most: i64) -> None:
        if not self.measuring:
            count = self.part_count
            self.parts[count] = self.cursor
            self.fractions[count] = 1.0 if value >= most else float(value) / float(most)
            self.part_count = count + 1

    def _set(self, place: i64) -> None:
        if not self.measuring:
            count = self.one_count
            self.ones[count] = place
            self.one_count = count + 1

    @property
    def values(self) -> list[float]:
        """All that has been written, zeros too. This is slow: it is for checks."""
        numbers = [0.0] * self.cursor
        for index in range(self.one_count):
            numbers[self.ones[index]] = 1.0
        for index in range(self.part_count):
            numbers[self.parts[index]] = self.fractions[index]
        return numbers
