"""What a game is waiting for."""

from typing import Final

from mypy_extensions import i64

# Chance
DEALING: Final = 0
STOCKING: Final = 1
DRAWING: Final = 2

# A seat
ROUND_ZERO: Final = 3
TURN: Final = 4
BUYING: Final = 5
WELCOMING: Final = 6  # the one use of an underling that was just bought
COUNCIL: Final = 7
CALLING: Final = 8
BUILDING: Final = 9
UPGRADING: Final = 10
LIFTING: Final = 11
MOVING: Final = 12
PAYING: Final = 13
CHOOSING: Final = 14
SCORING: Final = 15

ENDED: Final = 16

# These pass within one action, and no position rests in them.
STEP_DONE: Final = 17
ABILITY_DONE: Final = 18
PURCHASE_DONE: Final = 19
TURN_DONE: Final = 20
SCORE_DONE: Final = 21
ROUND_DONE: Final = 22

NAMES: Final = (
    *("dealing", "stocking", "drawing", "round zero", "turn", "buying", "welcoming", "council"),
    *("calling", "building", "upgrading", "lifting", "moving", "paying", "choosing", "scoring"),
    "ended",
)


def asks_for_hex(phase: i64) -> bool:
    return BUILDING <= phase <= MOVING
