"""Writes down what each mover saw and chose in self-play, a row a decision."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from pentapolis.bots.search.learned import BREADTH, Learned
from pentapolis.core.state import State


@final
class Sparse:
    """A matrix, by the numbers in it that are not 0."""

    def __init__(self) -> None:
        self.rows = vec[i64]()
        self.columns = vec[i64]()
        self.amounts = vec[float]()

    def add(self, row: i64, column: i64, amount: float) -> None:
        self.rows = append(self.rows, row)
        self.columns = append(self.columns, column)
        self.amounts = append(self.amounts, amount)


@final
class Diary:
    """`self_play.Experience` says what each column holds."""

    def __init__(self, advisor: Learned, players: i64) -> None:
        self.advisor = advisor
        self._players = players
        self.seen = Sparse()
        self.remarks = Sparse()
        self.viewers = vec[i64]()
        self.taught = vec[float]()
        self.offered = vec[i64]()
        self.chosen = vec[i64]()

    def note(self, world: State, offered: i64, chosen: i64) -> None:
        """The decision on which the advisor has just advised."""
        advisor, row = self.advisor, i64(len(self.viewers))
        if offered == 1:
            advisor.observe(world, world.player)
        seen, remarks = advisor.seen, advisor.remarks
        for index in range(seen.count):
            self.seen.add(row, seen.places[index], seen.amounts[index])
        for index in range(remarks.count):
            move = row * BREADTH + remarks.moves[index]
            self.remarks.add(move, remarks.topics[index], remarks.amounts[index])
        for seat in range(self._players):
            self.taught = append(self.taught, advisor.teacher.evaluate(world, seat))
        self.viewers = append(self.viewers, world.player)
        self.offered = append(self.offered, offered)
        self.chosen = append(self.chosen, chosen)
