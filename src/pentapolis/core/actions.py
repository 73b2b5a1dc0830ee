"""The list that a state fills with its legal actions."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

MOST_ACTIONS: Final = 32768

# Handing Python a ready-made int is several times quicker than making one.
_BOXED: Final[list[object]] = list(range(MOST_ACTIONS))


@final
class Actions:
    """Actions in ascending order. The storage is reused, so filling it allocates nothing."""

    def __init__(self) -> None:
        self.count: i64 = 0
        self.total_weight: i64 = 0
        self.items = vec[i64](capacity=32)
        self.weights = vec[i64]()

    def clear(self) -> None:
        self.count = 0
        self.total_weight = 0

    def add(self, action: i64) -> None:
        """Add a seat's action. It must be greater than the one before."""
        self.add_if(action, True)

    def add_if(self, action: i64, is_legal: bool) -> None:
        """Quicker than an `if` round `add`, where the processor could not guess the answer."""
        if self.count < len(self.items):
            self.items[self.count] = action
        else:
            self.items = append(self.items, action)
        self.count += i64(is_legal)

    def add_each(self, first: i64, mask: i64) -> None:
        """Add `first + n` for each bit `n` of a mask. For long lists it is quicker than `add`."""
        items = self.items
        count = self.count
        while mask > 0:
            if count == len(items):
                items = self.items = append(items, 0)
            items[count] = first
            count += mask & 1
            first += 1
            mask >>= 1
        self.count = count

    def add_chance(self, action: i64, weight: i64) -> None:
        """Add a result of chance, unless its weight is 0."""
        if weight > 0:
            if self.count < len(self.weights):
                self.weights[self.count] = weight
            else:
                self.weights = append(self.weights, weight)
            self.total_weight += weight
            self.add(action)

    def at(self, index: i64) -> i64:
        return self.items[index]

    def has(self, action: i64) -> bool:
        """A binary search with no branch to mispredict."""
        items = self.items
        low: i64 = 0
        left = self.count
        while left > 1:
            half = left >> 1
            low += half * i64(items[low + half] <= action)
            left -= half
        return left == 1 and items[low] == action

    def by_weight(self, fraction: float) -> i64:
        """The chance action that lies `fraction` (0 to below 1) of the way through the weights."""
        weights = self.weights
        left = i64(fraction * float(self.total_weight))
        index: i64 = 0
        while index < self.count - 1 and left >= weights[index]:
            left -= weights[index]
            index += 1
        return self.items[index]

    def as_list(self) -> list[object]:
        return [_BOXED[action] for action in self.items[: self.count]]
