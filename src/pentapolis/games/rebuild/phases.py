"""Where a round stands. Distribution and End ask nobody anything, so no position rests in them."""

from typing import Final

SET_UP: Final = 0
MOVEMENT: Final = 1
ROLL: Final = 2
POWER: Final = 3
THREATS: Final = 4
BARTER: Final = 5
REBUILD: Final = 6
RESOLUTION: Final = 7
NAMES: Final = ("set-up", "movement", "roll", "power", "threat", "barter", "rebuild", "resolution")

# The steps within one player's turn of a phase.
START: Final = 0
ROLLING: Final = 1
PAYING: Final = 2
DRAFTING: Final = 3
ANSWERING: Final = 4
CHOOSING: Final = 5
"""How to use a designer's power."""
STEP_NAMES: Final = ("start", "rolling", "paying", "drafting", "answering", "choosing")
