"""Going round the table. Seats are numbered clockwise from 0."""

from mypy_extensions import i64

from pentapolis.kit import sets
from pentapolis.kit.sets import NONE, Set


def after(seat: i64, steps: i64, players: i64) -> i64:
    """The seat so many places on, less than once round."""
    later = seat + steps
    return later if later < players else later - players


def clockwise(first: i64, players: i64) -> list[int]:
    return [after(first, steps, players) for steps in range(players)]


def steps_to(seat: i64, other: i64, players: i64) -> i64:
    """How many places on the other seat is: observations count seats in this way."""
    return other - seat if other >= seat else other - seat + players


def first_from(seats: Set, start: i64) -> i64:
    """The first of `seats` going clockwise from `start`, or NONE."""
    if seats == 0:
        return NONE
    later = sets.without(seats, sets.below(start))
    return sets.first(later if later != 0 else seats)
