"""Every kind of action. Records store these texts, so they never change."""

from typing import final

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.lineage.board import CELL_NAMES, SQUARE_NAMES
from pentapolis.games.lineage.setup import MOST_PIPS, Setup
from pentapolis.kit import piles
from pentapolis.kit.verbs import Vocabulary


@final
class Verbs(Vocabulary):
    def __init__(self, setup: Setup) -> None:
        super().__init__()
        names = setup.names
        stacks = ["+".join([names[kind] for kind in piles.members(pile)]) for pile in setup.stacks]
        # Chance
        self.roll = self.verb("roll {}", list(range(1, MOST_PIPS + 1)), start=1)
        self.roll_square = self.verb("roll square {}", SQUARE_NAMES)
        # The Past and the Present
        self.settle = self.verb("village {}", SQUARE_NAMES)
        self.start = self.verb("start {}", CELL_NAMES)
        self.walk = self.verb("walk {}", CELL_NAMES)
        self.stop_walking = self.verb("stop walking")
        # The Future
        self.build = self.verb("build {}", CELL_NAMES)
        self.stop_building = self.verb("stop building")
        self.launch = self.verb("launch {}", CELL_NAMES)
        self.fly = self.verb("fly {}", CELL_NAMES)
        self.end_turn = self.verb("end turn")
        self.remove = self.verb("remove {}", SQUARE_NAMES)
        self.add = self.verb("add {}", names)
        self.take = self.verb("take {}", names)
        self.time_stack = self.verb("time stack {} {}", names, CELL_NAMES)
        self.stack = self.verb("stack {}", stacks)
        plans = [design.name for design in setup.designs if not design.is_drone]
        models = [design.name for design in setup.designs if design.is_drone]
        self.design = self.verb("design {}", plans)
        self.launch_design = self.verb("launch {} {}", models, CELL_NAMES, start=len(plans))

        # The two dice that are rolled most never change, so every game shares their lists.
        self.walk_die = Actions()
        self.flight_die = Actions()
        self.add_faces(self.walk_die, setup.walk_die)
        self.add_faces(self.flight_die, setup.flight_die)

    def add_faces(self, out: Actions, sides: i64) -> None:
        for pips in range(1, sides + 1):
            out.add_chance(self.roll.on(pips), 1)
