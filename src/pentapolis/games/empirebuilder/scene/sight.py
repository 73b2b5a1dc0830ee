"""What one viewer sees, with the sums that several parts of a scene share."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from pentapolis.core.state import OVER
from pentapolis.games.empirebuilder.advisor.prospect import Prospect
from pentapolis.games.empirebuilder.rules.empire import Empire
from pentapolis.games.empirebuilder.rules.hexes import bits_of
from pentapolis.games.empirebuilder.rules.land import empty_land
from pentapolis.games.empirebuilder.rules.state import EmpireState
from pentapolis.games.empirebuilder.scene.sets import best_sets


def underling_key(index: int) -> str:
    return f"underling-{index}"


def mission_key(index: int) -> str:
    return f"mission-{index}"


def tile_key(index: int) -> str:
    return f"tile-{index}"


def cube_key(index: int) -> str:
    return f"cube-{index}"


class Sight:
    def __init__(self, state: EmpireState, view: Mapping[str, Any], names: Sequence[str]) -> None:
        self.state = state
        self.setup = state.setup
        self.names = names
        self.seat: int | None = view["seat"]
        self.legal: list[int] = view["legal"]
        self.own: Empire | None = None if self.seat is None else state.empires[self.seat]

    @cached_property
    def prospects(self) -> dict[int, Prospect]:
        """For each mission that the viewer holds, and each public one."""
        if self.seat is None or self.own is None:
            return {}
        survey, empty = self.state.survey(self.seat), empty_land(self.state)
        found = {}
        for index in bits_of(self.own.hand | self.own.face_up | self.state.public):
            found[index] = Prospect()
            found[index].assess(survey, self.setup.missions[index], empty)
        return found

    def sets(self, seat: int, mission: int) -> tuple[tuple[str, ...], ...]:
        """The keys of the hexes in each set."""
        names = self.setup.board.names
        return tuple(
            tuple(names[place] for grouping in one for place in grouping)
            for one in best_sets(self.state.survey(seat), self.setup.missions[mission])
        )

    def public_rounds(self, mission: int) -> list[int]:
        """The rounds, from this one on, after which a public mission is scored."""
        deck = self.setup.missions[mission].deck
        rounds = enumerate(self.setup.rounds, start=1)
        return [n for n, each in rounds if each.public == deck and n >= self.state.round]

    def due(self, mission: int) -> str:
        """Such as "rounds 3 and 6", or nothing if the mission will not be scored for everyone."""
        rounds = [] if self.state.player == OVER else self.public_rounds(mission)
        return f"round{'s' * (len(rounds) > 1)} {' and '.join(map(str, rounds))}" if rounds else ""
