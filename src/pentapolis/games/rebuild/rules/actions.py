"""The actions that every set-up has. `Setup` numbers the rest, which depend on the content."""

from typing import Final

FACES: Final = 6
"""Actions 0 to 5 are a die's faces."""
STAY: Final = 6
KEEP: Final = 7
RETREAT: Final = 8
PASS: Final = 9
PROPOSE: Final = 10
ACCEPT: Final = 11
DECLINE: Final = 12
COUNTER: Final = 13
SEND: Final = 14
DONE: Final = 15
FIXED_ACTIONS: Final = 16
