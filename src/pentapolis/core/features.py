"""The writer that turns what a seat knows into a fixed row of numbers from 0 to 1."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64


@final
class Features:
    """A game writes the same blocks in the same order, whatever the state.

    Most numbers are 0, so only the others are kept: the first `count` of `amounts`, which belong
    at `places`. Rows may follow each other, up to `size` numbers in all.

    Made with size 0, it only measures: `blocks` and `cursor` then give the layout, so the
    documented layout cannot disagree with the code.
    """

    def __init__(self, size: i64) -> None:
        self.places = vec[i64]([0] * (size + 1))
        self.amounts = vec[float]([0.0] * (size + 1))
        self.count: i64 = 0
        self._keeps = size > 0
        self.cursor: i64 = 0
        self.blocks: list[tuple[str, str, int]] = []

    def clear(self) -> None:
        self.cursor = 0
        self.count = 0

    def block(self, name: str, meaning: str) -> None:
        """Name the numbers from here to the next block."""
        if not self._keeps:
            self.blocks.append((name, meaning, self.cursor))

    def block_of(self, owner: str, name: str, meaning: str) -> None:
        """The same, for a `name` with `{}` in it, which is filled in only when it is wanted."""
        if not self._keeps:
            self.block(name.format(owner), meaning)

    def flag(self, on: bool) -> None:
        self._write(0, 1.0, on, 1)

    def amount(self, value: i64, most: i64) -> None:
        """One number: `value / most`, held between 0 and 1."""
        whole = max(most, i64(1))
        self._write(0, float(min(value, whole)) / float(whole), value > 0, 1)

    def one_hot(self, index: i64, size: i64) -> None:
        """`size` numbers, of which that at `index` is 1. A negative index leaves all 0."""
        self._write(index, 1.0, (index >= 0) & (index < size), size)

    def skip(self, size: i64) -> None:
        """`size` zeros. For an empty cell it is much quicker than writing each of its parts."""
        self.cursor += size

    def _write(self, offset: i64, amount: float, counts: bool, size: i64) -> None:
        """A zero is written too, and then overwritten: that is quicker than a wrong branch."""
        count, cursor = self.count, self.cursor
        self.places[count] = cursor + offset
        self.amounts[count] = amount
        self.count = count + i64(counts & self._keeps)
        self.cursor = cursor + size

    @property
    def values(self) -> list[float]:
        """All that has been written, zeros too. This is slow: it is for checks."""
        numbers = [0.0] * self.cursor
        for index in range(self.count):
            numbers[self.places[index]] = self.amounts[index]
        return numbers
