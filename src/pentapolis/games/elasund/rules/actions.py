"""How actions are numbered. Each constant is the first of a run; `texts.py` has the words."""

from typing import Final, final

from mypy_extensions import i64

from pentapolis.games.elasund.rules.setup import FIRST_BUILDING, Setup

ROLLS: Final = 21
"""The ways that two dice can fall, when their order does not matter."""

# Chance's actions
ROLL: Final = 0
DRAW: Final = ROLL + ROLLS  # + colour - 1
LOSE: Final = DRAW + 3  # + colour - 1
LOOT: Final = LOSE + 3  # + good
PEEK: Final = LOOT + 4  # + church piece
TURN_UP: Final = PEEK + 9  # + church piece

# The seats' actions
SAIL: Final = TURN_UP + 9  # + row
GIVE_UP: Final = SAIL + 10  # + good
LAY: Final = GIVE_UP + 4  # + church piece
END_TURN: Final = LAY + 9
TAKE_GOLD: Final = END_TURN + 1
BUILD_WALL: Final = TAKE_GOLD + 1  # + growing end
BUILD_CHURCH: Final = BUILD_WALL + 4
PAY_FOR_ANY_ROW: Final = BUILD_CHURCH + 1  # + colour - 1
PAY_TO_CHANGE: Final = PAY_FOR_ANY_ROW + 3  # + colour - 1
PAY_ONE_OF_EACH: Final = PAY_TO_CHANGE + 3
PLACE_PERMIT: Final = PAY_ONE_OF_EACH + 1


@final
class Layout:
    """The runs whose length depends on the size of the city and on the content."""

    def __init__(self, setup: Setup) -> None:
        self.squares = setup.squares
        self.permits = setup.permits
        self.first_move: i64 = PLACE_PERMIT + setup.permits * setup.squares
        self.first_upgrade: i64 = self.first_move + setup.permits * setup.squares
        self.first_build: i64 = self.first_upgrade + setup.permits * (setup.permits - 1) // 2
        kinds: i64 = len(setup.buildings) - FIRST_BUILDING
        self.pay_to_replace: i64 = self.first_build + kinds * setup.squares  # + colour - 1

    def place_permit(self, value: i64, square: i64) -> i64:
        return PLACE_PERMIT + value * self.squares + square

    def move_permit(self, value: i64, square: i64) -> i64:
        return self.first_move + value * self.squares + square

    def upgrade(self, low: i64, high: i64) -> i64:
        return self.first_upgrade + high * (high - 1) // 2 + low

    def build(self, kind: i64, corner: i64) -> i64:
        return self.first_build + (kind - FIRST_BUILDING) * self.squares + corner

    def is_build(self, action: i64) -> bool:
        return self.first_build <= action < self.pay_to_replace

    def kind_and_corner(self, action: i64) -> tuple[i64, i64]:
        index = action - self.first_build
        return FIRST_BUILDING + index // self.squares, index % self.squares

    def value_and_square(self, action: i64) -> tuple[i64, i64]:
        """Of an action that places or moves a permit."""
        index = action - (i64(PLACE_PERMIT) if action < self.first_move else self.first_move)
        return index // self.squares, index % self.squares

    def low_and_high(self, action: i64) -> tuple[i64, i64]:
        high: i64 = 1
        while self.upgrade(0, high + 1) <= action:
            high += 1
        return action - self.upgrade(0, high), high


def dice_of(action: i64) -> tuple[i64, i64]:
    """The pips of a roll, the lower first."""
    low: i64 = action - ROLL + 1
    high: i64 = 1
    while low > high:
        low -= high
        high += 1
    return low, high
