"""All that one player has. Sets of cards are masks over the rows of their table."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64, mypyc_attr

from pentapolis.games.empirebuilder.rules.board import Board
from pentapolis.games.empirebuilder.rules.cards import Cubes
from pentapolis.games.empirebuilder.rules.hexes import Hexes, either, nowhere, only, size, without


@final
@mypyc_attr(serializable=True)
class Empire:
    def __init__(self, underlings: i64) -> None:
        self.wood: i64 = 0
        self.stone: i64 = 0
        self.gold: i64 = 0
        self.has_tile = False

        self.buildings = nowhere()
        self.cities = nowhere()
        self.reach = nowhere()
        """The hexes beside its buildings."""

        self.underlings = underlings
        self.active = underlings
        self.used: i64 = 0
        self.exchanged: i64 = 0
        self.passed = False

        self.hand: i64 = 0
        """The only secret. `hand_size` is public."""
        self.hand_size: i64 = 0
        self.face_up: i64 = 0
        self.finished: i64 = 0

        self.private_points: i64 = 0
        self.public_points: i64 = 0
        self.underling_points: i64 = 0

    def copy(self) -> Empire:
        twin = Empire(self.underlings)
        twin.wood = self.wood
        twin.stone = self.stone
        twin.gold = self.gold
        twin.has_tile = self.has_tile
        twin.buildings = self.buildings
        twin.cities = self.cities
        twin.reach = self.reach
        twin.active = self.active
        twin.used = self.used
        twin.exchanged = self.exchanged
        twin.passed = self.passed
        twin.hand = self.hand
        twin.hand_size = self.hand_size
        twin.face_up = self.face_up
        twin.finished = self.finished
        twin.private_points = self.private_points
        twin.public_points = self.public_points
        twin.underling_points = self.underling_points
        return twin

    def points(self) -> i64:
        return self.private_points + self.public_points + self.underling_points

    def cubes(self) -> i64:
        return self.wood + self.stone + self.gold

    def building_value(self) -> i64:
        """A settlement has value 1 and a city 2."""
        return size(self.buildings) + size(self.cities)

    def settlements(self) -> Hexes:
        return without(self.buildings, self.cities)

    def unused(self) -> i64:
        return self.active & ~self.used

    def inactive(self) -> i64:
        return self.underlings & ~self.active

    def can_pay(self, cost: Cubes) -> bool:
        return self.wood >= cost.wood and self.stone >= cost.stone and self.gold >= cost.gold

    def gain(self, cubes: Cubes, times: i64) -> None:
        self.wood += cubes.wood * times
        self.stone += cubes.stone * times
        self.gold += cubes.gold * times

    def gain_one(self, cube: i64) -> None:
        if cube == 0:
            self.wood += 1
        elif cube == 1:
            self.stone += 1
        else:
            self.gold += 1

    def settle(self, board: Board, place: i64) -> None:
        self.buildings = either(self.buildings, only(place))
        self.reach = either(self.reach, board.around(place))

    def abandon(self, board: Board, place: i64) -> None:
        self.buildings = without(self.buildings, only(place))
        self.reach = board.beside(self.buildings)
