"""What the game is waiting for. The phases are in order of age, and those of chance are marked."""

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

NAMES: Final = (
    *("roll resource", "village", "start", "roll walk", "walk", "roll build", "build", "stack"),
    *("launch", "roll flight", "fly", "roll attack", "take", "time stack", "change past"),
    *("roll addition", "landed", "out of time"),
)

PAST: Final = 0
PRESENT: Final = 1
FUTURE: Final = 2
AGES: Final = ("past", "present", "future")


def age_of(phase: i64) -> i64:
    if phase < STARTING:
        return PAST
    return PRESENT if phase < ROLLING_TO_BUILD else FUTURE
