"""The arithmetic of a network with one hidden layer. Nearly all of an observation is 0."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.features import Features

LANES: Final = 8
"""Hidden units are summed this many at a time, in registers, so they come in multiples of it."""


@final
class Tables:
    """A network's numbers, row after row. They are only read, so any number of networks share them.

    `inputs` has a row for each number of the observation, and a last one of biases. `outputs` has
    one more column than there are hidden units, for its biases. They come as lists, since mypyc
    never frees a vec that interpreted code passes in.
    """

    def __init__(self, inputs: list[float], outputs: list[float], units: i64) -> None:
        self.inputs = vec[float](inputs)
        self.outputs = vec[float](outputs)
        self.units = units


@final
class Network:
    def __init__(self, tables: Tables) -> None:
        units = tables.units
        self._inputs = tables.inputs
        self._outputs = tables.outputs
        self._units = units
        self._hidden = vec[float]([0.0] * units)

    def look(self, seen: Features) -> None:
        """Work out the hidden layer, which `output` then reads."""
        for group in range(self._units // LANES):
            self._sum_units(group * LANES, seen)

    def output(self, row: i64) -> float:
        outputs, hidden, units = self._outputs, self._hidden, self._units
        start = row * (units + 1)
        total = outputs[start + units]
        for unit in range(units):
            total += hidden[unit] * outputs[start + unit]
        return total

    def _sum_units(self, first: i64, seen: Features) -> None:
        inputs, units, places, amounts = self._inputs, self._units, seen.places, seen.amounts
        places[seen.count], amounts[seen.count] = seen.cursor, 1.0  # the biases
        a = b = c = d = e = f = g = h = 0.0
        for index in range(seen.count + 1):
            at, amount = places[index] * units + first, amounts[index]
            a += amount * inputs[at]
            b += amount * inputs[at + 1]
            c += amount * inputs[at + 2]
            d += amount * inputs[at + 3]
            e += amount * inputs[at + 4]
            f += amount * inputs[at + 5]
            g += amount * inputs[at + 6]
            h += amount * inputs[at + 7]
        hidden = self._hidden
        hidden[first] = max(a, 0.0)
        hidden[first + 1] = max(b, 0.0)
        hidden[first + 2] = max(c, 0.0)
        hidden[first + 3] = max(d, 0.0)
        hidden[first + 4] = max(e, 0.0)
        hidden[first + 5] = max(f, 0.0)
        hidden[first + 6] = max(g, 0.0)
        hidden[first + 7] = max(h, 0.0)
