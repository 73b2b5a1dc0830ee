"""Actions are numbered verb by verb, in this order. `Setup.action` gives the number."""

from typing import Final

USE: Final = 0  # an option of an underling's up ability
BENCH: Final = 1  # an underling
CALL: Final = 2
HIRE: Final = 3
TAKE: Final = 4  # a resource tile
BUY: Final = 5  # a cube
CHOOSE: Final = 6
BUILD_ON: Final = 7  # a hex
UPGRADE_ON: Final = 8
LIFT_FROM: Final = 9
MOVE_TO: Final = 10
SCORE: Final = 11  # a mission
PAY: Final = 12
PASS: Final = 13
SKIP: Final = 14
BUY_NOTHING: Final = 15
KEEP_COUNCIL: Final = 16
SCORE_NOTHING: Final = 17
DEAL: Final = 18  # chance: a mission
OFFER: Final = 19  # chance: an underling


def verb_sizes(options: int, underlings: int, tiles: int, hexes: int, missions: int) -> list[int]:
    """How many actions each verb has."""
    seats = [options, underlings, underlings, underlings, tiles, 3, 3, hexes, hexes, hexes, hexes]
    return [*seats, missions, 1, 1, 1, 1, 1, 1, missions, underlings]
