"""An advisor's weights are data: the named terms of its game's `advisor/weights.toml`.

The section `advice` holds those that `advise` reads, and `search` those that only search does.
"""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Generic, Self, TypeVar

from pentapolis.core.errors import BadArgument, quoted, unknown

Values = Mapping[str, float]
N = TypeVar("N")

SHIPPED = Path("advisor", "weights.toml")
LEEWAY = 20
"""A weight keeps its sign, and stays within this factor of the shipped one, so none is ever 0."""
_MOST_BYTES = 100_000
_TERM = re.compile(r"^(\w+) = \S+", re.MULTILINE)


class Terms(Generic[N]):
    """The base of a game's `Weights`, which `fill` gives an attribute for each term.

    For the compiler `kit/spelling.py` spells these out, and so it refuses a misspelt one.
    """

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> N: ...


def fill(weights: object, values: Values) -> None:
    for name, value in values.items():
        setattr(weights, name, value)


@dataclass(frozen=True)
class WeightsFile:
    path: Path
    text: str
    sections: Mapping[str, Values]
    values: Values

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            if not path.is_file():
                raise ValueError("there is no such file")
            if path.stat().st_size > _MOST_BYTES:
                raise ValueError(f"it has more than {_MOST_BYTES:,} bytes")
            text = path.read_text(encoding="utf-8-sig")
            found = tomllib.loads(text)
        except (OSError, ValueError, RecursionError) as error:
            raise BadArgument(f"Cannot read weights from {path}: {error}.") from error
        sections = {name: terms for name, terms in found.items() if isinstance(terms, dict)}
        values = {name: value for name, value in found.items() if name not in sections}
        for terms in sections.values():
            values.update(terms)
        return cls(path, text, sections, values)

    def overlaid(self, other: "WeightsFile") -> Values:
        """These weights, with those that a user's file names in their place."""
        if not other.values:
            raise BadArgument(f"{other.path} holds no weights.")
        for name, value in other.values.items():
            if name not in self.values:
                raise BadArgument(f"{other.path}: {unknown('weight', name, list(self.values))}")
            low, high = self.limits(name)
            is_whole = isinstance(self.values[name], int)
            if type(value) not in (int, type(self.values[name])) or not low <= value <= high:
                wanted = f"a {'whole ' * is_whole}number from {low:g} to {high:g}"
                raise BadArgument(f"{other.path}: {name} must be {wanted}, not {quoted(value)}.")
        return self.nearest(other.values)

    def limits(self, name: str) -> tuple[float, float]:
        value = self.values[name]
        small, large = _like(value, value / LEEWAY, 3), _like(value, value * LEEWAY, 3)
        return min(small, large), max(small, large)

    def within_limits(self, name: str, value: float) -> float:
        low, high = self.limits(name)
        return min(max(value, low), high)

    def nearest(self, changes: Values) -> Values:
        """These weights, changed as nearly as each term's limits and kind of number allow."""
        values = dict(self.values)
        for name, value in changes.items():
            values[name] = _like(values[name], self.within_limits(name, value), 12)
        return values

    def with_values(self, values: Values) -> str:
        """The file's text, comments and all, with other numbers."""
        return _TERM.sub(lambda term: f"{term[1]} = {values[term[1]]}", self.text)


def _like(model: float, value: float, digits: int) -> float:
    if isinstance(model, int):
        return round(value) or (model > 0) - (model < 0)
    return float(f"{value:.{digits}g}")
