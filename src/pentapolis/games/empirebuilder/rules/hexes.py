"""Sets as bit masks: of cards in one word, and of hexes in two.

A pair of `i64` compiles to a plain C struct, so none of this allocates.
"""

from typing import Final

from mypy_extensions import i64

WORD: Final = 63
MOST_HEXES: Final = 2 * WORD
Hexes = tuple[i64, i64]


def bit(index: i64) -> i64:
    one: i64 = 1
    return one << index


def count_bits(bits: i64) -> i64:
    bits -= (bits >> 1) & 0x5555555555555555
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333)
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F
    bits += bits >> 8
    bits += bits >> 16
    return (bits + (bits >> 32)) & 127


def lowest_bit(bits: i64) -> i64:
    return count_bits((bits & -bits) - 1)


def bits_of(bits: i64) -> list[int]:
    found: list[int] = []
    while bits:
        found.append(lowest_bit(bits))
        bits &= bits - 1
    return found


def nowhere() -> Hexes:
    return 0, 0


def only(place: i64) -> Hexes:
    if place < WORD:
        return bit(place), 0
    return 0, bit(place - WORD)


def has(hexes: Hexes, place: i64) -> bool:
    if place < WORD:
        return (hexes[0] >> place) & 1 != 0
    return (hexes[1] >> (place - WORD)) & 1 != 0


def either(one: Hexes, other: Hexes) -> Hexes:
    return one[0] | other[0], one[1] | other[1]


def both(one: Hexes, other: Hexes) -> Hexes:
    return one[0] & other[0], one[1] & other[1]


def without(one: Hexes, other: Hexes) -> Hexes:
    return one[0] & ~other[0], one[1] & ~other[1]


def some(hexes: Hexes) -> bool:
    return hexes[0] | hexes[1] != 0


def meet(one: Hexes, other: Hexes) -> bool:
    return (one[0] & other[0]) | (one[1] & other[1]) != 0


def size(hexes: Hexes) -> i64:
    return count_bits(hexes[0]) + count_bits(hexes[1])


def first(hexes: Hexes) -> i64:
    return lowest_bit(hexes[0]) if hexes[0] else WORD + lowest_bit(hexes[1])


def rest(hexes: Hexes) -> Hexes:
    """All but the `first`."""
    if hexes[0]:
        return hexes[0] & (hexes[0] - 1), hexes[1]
    return 0, hexes[1] & (hexes[1] - 1)


def listed(hexes: Hexes) -> list[int]:
    return bits_of(hexes[0]) + [WORD + place for place in bits_of(hexes[1])]


def gathered(places: list[int]) -> Hexes:
    hexes = nowhere()
    for place in places:
        hexes = either(hexes, only(place))
    return hexes
