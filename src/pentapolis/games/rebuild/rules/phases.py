"""Where a round stands. Distribution and End ask nobody anything, so no state rests in them."""

from typing import Final

SET_UP: Final = 0
MOVEMENT: Final = 1
ROLL: Final = 2
POWER: Final = 3
THREATS: Final = 4
BARTER: Final = 5
REBUILD: Final = 6
RESOLUTION: Final = 7
PHASES: Final = 8

# The steps within one player's turn of a phase.
START: Final = 0
ROLLING: Final = 1
PAYING: Final = 2
DRAFTING: Final = 3
ANSWERING: Final = 4
STEPS: Final = 5
