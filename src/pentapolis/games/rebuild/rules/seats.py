"""Sets of seats, as bit masks."""

from typing import Final

from mypy_extensions import i64

MOST_SEATS: Final = 4
NOBODY: Final = -1


def only(seat: i64) -> i64:
    unit: i64 = 1
    return unit << seat


def among(seats: i64, seat: i64) -> bool:
    return (seats >> seat) & 1 == 1


def several(seats: i64) -> bool:
    return seats & (seats - 1) != 0


def first_from(seats: i64, start: i64) -> i64:
    """The first of `seats` going clockwise from `start`, or NOBODY."""
    for step in range(i64(MOST_SEATS)):
        seat = (start + step) & 3
        if among(seats, seat):
            return seat
    return NOBODY
