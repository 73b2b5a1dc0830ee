"""How actions are numbered, and the steps of a turn at which they are taken."""

from typing import Final

from mypy_extensions import i64

END_TURN: Final = 0
DEMAND: Final = 1
DECLINE: Final = 2
DRAW: Final = 3
"""Plus the kind."""
BUILD: Final = DRAW + 6
"""Plus 32 times the kind, plus the space."""
BACKUP: Final = BUILD + 6 * 32
"""Plus 32 times the kind that is gained, plus the space."""
OVERHAUL: Final = BACKUP + 6 * 32
RELOCATE: Final = OVERHAUL + 32 * 31 // 2
CARDS: Final = RELOCATE + 32 * 31
"""From here on the numbers depend on the decks: see `Setup`."""

BUILDING: Final = 0
CHOOSING: Final = 1
"""A landmark waits for its requirement."""
ACTING: Final = 2
DEMANDING: Final = 3
TURN_DONE: Final = 4
GAME_DONE: Final = 5


def overhaul_action(early: i64, late: i64) -> i64:
    """The swap of two spaces, given in reading order."""
    return OVERHAUL + ((late * (late - 1)) >> 1) + early


def overhaul_spaces(action: i64) -> tuple[i64, i64]:
    early = action - OVERHAUL
    late: i64 = 1
    while early >= late:
        early -= late
        late += 1
    return early, late


def relocate_action(origin: i64, target: i64) -> i64:
    return RELOCATE + origin * 31 + target - i64(target > origin)


def relocate_spaces(action: i64) -> tuple[i64, i64]:
    origin = (action - RELOCATE) // 31
    target = (action - RELOCATE) % 31
    return origin, target + i64(target >= origin)
