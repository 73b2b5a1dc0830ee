"""How actions are numbered, and the steps of a turn at which they are taken.

Every change to a city is two decisions: what to move, and then the space where it goes.
"""

from typing import Final

END_TURN: Final = 0
DEMAND: Final = 1
DECLINE: Final = 2
# Runs with one action for each kind of building.
DRAW: Final = 3
TAKE: Final = DRAW + 6
BACKUP: Final = TAKE + 6
# Runs with one action for each space.
OVERHAUL: Final = BACKUP + 6
RELOCATE: Final = OVERHAUL + 32
PLACE: Final = RELOCATE + 32
SWAP: Final = PLACE + 32
CARDS: Final = SWAP + 32
"""From here on the numbers depend on the decks: see `Setup`."""

TAKING: Final = 0
# The steps at which a kind or a space has been selected, and a space must be named.
PLACING: Final = 1
RELOCATING: Final = 2
OVERHAULING: Final = 3
BACKING_UP: Final = 4
CHOOSING: Final = 5
"""A landmark waits for its requirement."""
ACTING: Final = 6
DEMANDING: Final = 7
TURN_DONE: Final = 8
GAME_DONE: Final = 9
