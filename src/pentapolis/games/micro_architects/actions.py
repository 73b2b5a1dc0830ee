"""Every kind of action. Records store these texts, so they never change."""

from typing import final

from pentapolis.games.micro_architects.board import KIND_NAMES, SPACE_NAMES
from pentapolis.games.micro_architects.setup import Setup
from pentapolis.kit.verbs import Vocabulary


@final
class Verbs(Vocabulary):
    def __init__(self, setup: Setup) -> None:
        super().__init__()
        goals, requirements, services = setup.names
        self.end_turn = self.verb("end turn")
        self.demand = self.verb("demand")
        self.decline = self.verb("decline")
        self.draw = self.verb("draw {}", KIND_NAMES)  # by chance
        # The first half of a change to a city
        self.take = self.verb("take {}", KIND_NAMES)
        self.backup = self.verb("backup {}", KIND_NAMES)
        self.overhaul = self.verb("overhaul {}", SPACE_NAMES)
        self.relocate = self.verb("relocate {}", SPACE_NAMES)
        # The second half
        self.place = self.verb("place {}", SPACE_NAMES)
        self.swap = self.verb("swap {}", SPACE_NAMES)
        # Cards
        self.buy = self.verb("buy {}", services)
        self.choose = self.verb("choose {}", requirements)
        self.deal_goal = self.verb("deal goal {}", goals)
        self.deal_requirement = self.verb("deal requirement {}", requirements)
        self.deal_service = self.verb("deal service {}", services)
        self.use = self.verb("{}", [use.text for use in setup.uses])
