"""What the game is waiting for."""

from typing import Final

ROLL: Final = 0
STEER: Final = 1  # the roll was the ship's own row, so it goes up or down
RAID: Final = 2  # a 7: the roller picks the pirates' row
TRIBUTE: Final = 3  # the pirates' victims give up cards
LOOT: Final = 4  # the roller's towers win some of them
SHORTAGE: Final = 5  # influence is returned: half of it if it ran out, or for an ability
DRAW: Final = 6
BUILD: Final = 7  # builds, until the permit or the gold that ends them
REPLACE: Final = 8  # influence is paid: build over a building of the same size
REHOUSE: Final = 9  # huts that were built over are put back
PEEK: Final = 10  # the first buyer of the church sees two pieces
FOUND: Final = 11  # and lays one of them
TURN_UP: Final = 12  # a later buyer takes the top piece
ANY_ROW: Final = 13  # influence is paid: the turn's permit goes anywhere
SPECIAL: Final = 14
BONUS: Final = 15  # one of each colour is paid: gold or another permit
CHANGE: Final = 16  # a pair is paid: upgrade or move a permit
ENDED: Final = 17

NAMES: Final = (
    *("roll", "steer", "raid", "tribute", "loot", "shortage", "draw", "build", "replace"),
    *("rehouse", "peek", "found", "turn up", "any row", "special", "bonus", "change", "ended"),
)

FAVOURS: Final = (BUILD, ANY_ROW, CHANGE)
"""What an ability can grant once more: a build, a permit, or a change of one."""
