"""How a field is kept in memory, as integers, and how a view puts it in words."""

import operator
from collections.abc import Sequence
from typing import Any, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from pentapolis.kit import cardsets, cells, piles, sets
from pentapolis.kit.cells import Cells
from pentapolis.kit.sets import NONE


@mypyc_attr(allow_interpreted_subclasses=True)
class Shape:
    """`read` raises `LookupError`, `TypeError` or `ValueError` for what `write` would not give."""

    def blank(self) -> Any:
        """The value on a bare table."""
        return 0

    def write(self, value: Any) -> object:
        return value

    def read(self, seen: Any) -> Any:
        return operator.index(seen)


@final
class Flag(Shape):
    def blank(self) -> Any:
        return False

    def read(self, seen: Any) -> Any:
        return bool(seen)


@final
class OrNone(Shape):
    """A number, of which one value means that there is none."""

    def __init__(self, none: i64 = NONE) -> None:
        self.none = none

    def blank(self) -> Any:
        return self.none

    def write(self, value: Any) -> object:
        return None if value == self.none else value

    def read(self, seen: Any) -> Any:
        return self.none if seen is None else operator.index(seen)


class _Named(Shape):
    """`names` are those of the numbers from `start` on."""

    def __init__(self, names: Sequence[object], start: i64 = 0) -> None:
        self.names = list(names)
        self.start = start
        self.numbers = {name: int(start) + number for number, name in enumerate(names)}


@final
class Name(_Named):
    """One of some things, or NONE."""

    def blank(self) -> Any:
        return NONE

    def write(self, value: Any) -> object:
        number: i64 = value
        return None if number == NONE else self.names[number - self.start]

    def read(self, seen: Any) -> Any:
        return self.numbers.get(None, NONE) if seen is None else self.numbers[seen]


@final
class Members(_Named):
    """A `Set`, as a list."""

    def write(self, value: Any) -> object:
        left: i64 = value
        found = []
        while left != 0:
            found.append(self.names[sets.first(left)])
            left = sets.rest(left)
        return found

    def read(self, seen: Any) -> Any:
        return sets.gathered([self.numbers[name] for name in seen])


@final
class CardList(_Named):
    """`Cards`, as a list."""

    def write(self, value: Any) -> object:
        left: int = value
        found = []
        while left:
            found.append(self.names[cardsets.first(left)])
            left = cardsets.rest(left)
        return found

    def read(self, seen: Any) -> Any:
        return cardsets.gathered([self.numbers[name] for name in seen])


@final
class Places(_Named):
    """`Cells`, as a list."""

    def blank(self) -> Any:
        return cells.nowhere()

    def write(self, value: Any) -> object:
        places: Cells = value
        return [self.names[cell] for cell in cells.members(places)]

    def read(self, seen: Any) -> Any:
        return cells.gathered([self.numbers[name] for name in seen])


@final
class Counts(_Named):
    """A `Pile`, as a count for each kind that it has, or with `zeros` for every kind."""

    def __init__(self, names: Sequence[object], start: i64 = 0, zeros: bool = False) -> None:
        super().__init__(names, start)
        self.zeros = zeros

    def write(self, value: Any) -> object:
        pile: i64 = value
        kind = self.start
        found = {}
        for name in self.names:
            count = piles.count(pile, kind)
            if count != 0 or self.zeros:
                found[name] = count
            kind += 1
        return found

    def read(self, seen: Any) -> Any:
        pile: i64 = 0
        for name, count in seen.items():
            if not 0 <= count <= piles.MOST_OF_A_KIND:
                raise ValueError(f"there cannot be {count} {name}")
            pile += piles.of(self.numbers[name], count)
        return pile


@mypyc_attr(allow_interpreted_subclasses=True)
class Row(Shape):
    """A vec of values of one shape, as a list. With no `length` it starts empty, and may grow."""

    def __init__(self, each: Shape, length: i64 = NONE) -> None:
        self.each = each
        self.length = length

    def blank(self) -> Any:
        return vec[i64]([self.each.blank()] * max(self.length, 0))

    def write(self, value: Any) -> object:
        row: vec[i64] = value
        return [self.each.write(item) for item in row]

    def read(self, seen: Any) -> Any:
        if self.length != NONE and len(seen) != self.length:
            raise ValueError(f"{seen} is not a list of {self.length}")
        return vec[i64]([self.each.read(item) for item in seen])


@final
class Keyed(Row):
    """A vec with a value for each name, as a dict. Blanks are left out, unless asked for."""

    def __init__(
        self, names: Sequence[object], each: Shape, blanks: bool = False, start: i64 = 0
    ) -> None:
        super().__init__(each, start + len(names))
        self.keys = _Named(names, start)
        self.blanks = blanks

    def write(self, value: Any) -> object:
        row: vec[i64] = value
        blank: i64 = self.each.blank()
        found = {}
        start = self.keys.start
        for index in range(start, self.length):
            if row[index] != blank or self.blanks:
                found[self.keys.names[index - start]] = self.each.write(row[index])
        return found

    def read(self, seen: Any) -> Any:
        row: vec[i64] = self.blank()
        for name, item in seen.items():
            row[self.keys.numbers[name]] = self.each.read(item)
        return row


NUMBER = Shape()
FLAG = Flag()


def seat(setup: Any) -> Shape:
    return Name(range(setup.players))


def seats(setup: Any) -> Shape:
    """A `Set` of seats."""
    return Members(range(setup.players))
