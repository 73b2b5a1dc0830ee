"""Every kind of action. Records store these texts, so they never change."""

from typing import final

from mypy_extensions import i64

from pentapolis.games.empirebuilder import phases
from pentapolis.games.empirebuilder.components.cubes import CUBE_NAMES
from pentapolis.games.empirebuilder.setup import Setup
from pentapolis.kit.verbs import Verb, Vocabulary


@final
class Verbs(Vocabulary):
    def __init__(self, setup: Setup) -> None:
        super().__init__()
        underlings, hexes = setup.underling_names, setup.board.names
        # The seats
        self.use = self.verb("use {}", setup.option_names)
        self.bench = self.verb("bench {}", underlings)
        self.call = self.verb("call {}", underlings)
        self.hire = self.verb("hire {}", underlings)
        self.take = self.verb("take {}", setup.tile_names)
        self.buy = self.verb("buy {}", CUBE_NAMES)
        self.choose = self.verb("choose {}", CUBE_NAMES)
        self.build = self.verb("build {}", hexes)
        self.upgrade = self.verb("upgrade {}", hexes)
        self.move_from = self.verb("move from {}", hexes)
        self.move_to = self.verb("move to {}", hexes)
        self.score = self.verb("score {}", setup.mission_names)
        self.pay = self.verb("pay")
        self.pass_round = self.verb("pass")
        self.skip = self.verb("skip")
        self.buy_nothing = self.verb("buy nothing")
        self.keep_council = self.verb("keep council")
        self.score_nothing = self.verb("score nothing")
        # Chance
        self.deal = self.verb("deal {}", setup.mission_names)
        self.offer = self.verb("offer {}", underlings)

    def for_hex(self, phase: i64) -> Verb:
        """The verb that answers a phase that asks for a hex."""
        if phase == phases.BUILDING:
            return self.build
        if phase == phases.UPGRADING:
            return self.upgrade
        return self.move_from if phase == phases.LIFTING else self.move_to
