"""What every part of a scene is drawn from."""

from collections.abc import Sequence
from dataclasses import dataclass

from pentapolis.core.advisor import Advice, Advisor
from pentapolis.games.lineage.rules import steps
from pentapolis.games.lineage.rules.state import LineageState
from pentapolis.games.lineage.texts import tokens_in


@dataclass(frozen=True)
class Context:
    state: LineageState
    names: Sequence[str]
    pictures: tuple[str, ...]
    """The picture of each kind."""
    viewer: int | None = None

    @property
    def acts(self) -> bool:
        return self.viewer is not None and self.viewer == self.state.player

    @property
    def age(self) -> int:
        return steps.age_of(self.state.step)

    @property
    def age_shown(self) -> int:
        """A traveller in time opens the Past for everyone."""
        return steps.PAST if self.state.step in (steps.CHANGING, steps.ADDING) else self.age

    @property
    def rival_name(self) -> str:
        return self.names[1 - self.state.turn]

    def storeys(self, pile: int) -> tuple[str, ...]:
        return tuple(self.pictures[kind] for kind in tokens_in(self.state.setup, pile))


def ranked_advice(advisor: Advisor, state: LineageState) -> list[int]:
    """The advisor's offers, best first. Ties keep their order, so a scene never flickers."""
    advice = Advice()
    advisor.advise(state, advice)
    order = sorted(range(advice.count), key=lambda at: -advice.worths[at])
    return [advice.actions[at] for at in order]


def sensible_run(
    advisor: Advisor, state: LineageState, during: Sequence[int]
) -> tuple[tuple[int, ...], LineageState]:
    """The advisor's actions while the same seat is at these steps, and where they lead."""
    after = state.copy()
    actions: list[int] = []
    while after.player == state.player and after.step in during:
        actions.append(ranked_advice(advisor, after)[0])
        after.advance(actions[-1])
    return tuple(actions), after
