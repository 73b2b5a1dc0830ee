"""The content, as the rules read it."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.lineage.rules.actions import ADD, die
from pentapolis.games.lineage.rules.board import CELLS


@final
class Setup:
    """A kind is a row of the table `resources`, counted from 0."""

    def __init__(
        self, names: list[str], extraction: list[int], stacks: list[int], numbers: dict[str, int]
    ) -> None:
        self.names = names
        self.kinds: i64 = len(names)
        self.extraction = vec[i64](extraction)
        self.stacks = vec[i64](stacks)
        """Every pile that an expansion may be built from."""

        self.walk_die: i64 = numbers["walk die"]
        self.present_rounds: i64 = numbers["present rounds"]
        self.multiplier: i64 = numbers["stockpile multiplier"]
        self.build_die: i64 = numbers["build die"]
        self.expansion_tokens: i64 = numbers["expansion tokens"]
        self.expansion_types: i64 = numbers["expansion types"]
        self.expansions_per_drone: i64 = numbers["expansions per drone"]
        self.flight_die: i64 = numbers["flight die"]
        self.cells_per_pip: i64 = numbers["cells per pip"]
        self.attack_die: i64 = numbers["attack die"]
        self.steal_roll: i64 = numbers["steal roll"]
        self.raze_roll: i64 = numbers["raze roll"]
        self.first_trip_stacks: i64 = numbers["first trip stacks"]
        self.later_trip_stacks: i64 = numbers["later trip stacks"]
        self.time_stack_tokens: i64 = numbers["time stack tokens"]
        self.added_tokens: i64 = numbers["added tokens"]
        self.removed_tokens: i64 = numbers["removed tokens"]
        self.future_rounds: i64 = numbers["future rounds"]

        self.walk_rolls = die(self.walk_die)
        self.flight_rolls = die(self.flight_die)

        self.take_block: i64 = ADD + self.kinds
        self.time_stack_block: i64 = self.take_block + self.kinds
        """By kind, and within a kind by cell."""
        self.stack_block: i64 = self.time_stack_block + self.kinds * CELLS
