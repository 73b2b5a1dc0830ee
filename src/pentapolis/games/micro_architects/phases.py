"""What the game is waiting for. A change to a city is two decisions: what, and then where."""

from typing import Final

TAKING: Final = 0
PLACING: Final = 1  # in this phase and the next three, a kind or a space has been selected
RELOCATING: Final = 2
OVERHAULING: Final = 3
BACKING_UP: Final = 4
CHOOSING: Final = 5  # a landmark waits for its requirement
ACTING: Final = 6
DEMANDING: Final = 7
TURN_DONE: Final = 8
GAME_DONE: Final = 9

NAMES: Final = (
    *("take", "place", "relocate", "overhaul", "backup"),
    *("choose requirement", "act", "demand", "end of turn", "over"),
)

# What chance may have to deal before any phase goes on.
PLAN: Final = 0
GOAL: Final = 1
SERVICE: Final = 2
EXTRA_SERVICE: Final = 3
REQUIREMENT: Final = 4

DEAL_NAMES: Final = ("building", "goal", "service", "extra service", "requirement")

# The moments that a service can wait for. Building and the four actions go by their phases.
ANY_ACTION: Final = 10
BLOCK_FILLED: Final = 11
PURCHASE: Final = 12
TURN_START: Final = 13
ROUND_START: Final = 14
ROUND_END: Final = 15
GAME_END: Final = 16
