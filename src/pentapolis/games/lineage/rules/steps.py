"""What the game is waiting for. The steps are in order of age, and those of chance are marked."""

from typing import Final

from mypy_extensions import i64

SOWING: Final = 0  # chance
SETTLING: Final = 1

STARTING: Final = 2
ROLLING_TO_WALK: Final = 3  # chance
WALKING: Final = 4

ROLLING_TO_BUILD: Final = 5  # chance
BUILDING: Final = 6
STACKING: Final = 7
LAUNCHING: Final = 8
ROLLING_TO_FLY: Final = 9  # chance
FLYING: Final = 10
ATTACKING: Final = 11  # chance
STEALING: Final = 12
TRAVELLING: Final = 13
CHANGING: Final = 14
ADDING: Final = 15  # chance

LANDED: Final = 16
OUT_OF_TIME: Final = 17

PAST: Final = 0
PRESENT: Final = 1
FUTURE: Final = 2


def age_of(step: i64) -> i64:
    if step < STARTING:
        return PAST
    return PRESENT if step < ROLLING_TO_BUILD else FUTURE
