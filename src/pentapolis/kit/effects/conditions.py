"""The conditions that every game has: a count against a number, or against rivals."""

from typing import Any, final

from mypy_extensions import i64

from pentapolis.kit.effects import rivals
from pentapolis.kit.effects.parts import Appraiser, Condition, Count, Facts, Occasion, Sign


@final
class Having(Condition):
    """`you have 3 cities`, `you have at most 2 wood`, `you have no gold`"""

    def __init__(self, count: Count, bound: str, number: i64) -> None:
        super().__init__("having")
        self.count = count
        self.bound = bound
        """One of "least", "most" and "exactly"."""
        self.number = number

    def holds(self, position: Any, at: Occasion) -> bool:
        over = self.count.of(position, at.owner, at) - self.number
        return over == 0 or self.bound == ("least" if over > 0 else "most")

    def chance(self, appraiser: Appraiser) -> float:
        """Each one more is taken to be less likely, by the same factor."""
        usual = max(0.0, appraiser.expected(self.count))
        further = usual / (1.0 + usual)
        reached: float = further ** float(self.number)
        if self.bound == "least":
            return reached
        return 1.0 - reached * further if self.bound == "most" else reached * (1.0 - further)

    def facts(self) -> Facts:
        bound = self.bound if self.number else "none"
        return {**super().facts(), "bound": bound, "noun": self.count.facts(self.number)}

    def signs(self) -> list[Sign]:
        bound = {"least": "+", "most": "−", "exactly": ""}[self.bound] if self.number else ""
        return [*self.count.signs(0), (f"{self.number}{bound}", 0)]


@final
class Outdoing(Condition):
    """`you have the most cities`, `you have fewer points than a rival`. A tie is not enough."""

    def __init__(self, count: Count, more: bool, whom: i64) -> None:
        super().__init__("outdoing")
        self.count = count
        self.more = more
        self.whom = whom

    def holds(self, position: Any, at: Occasion) -> bool:
        mine = self.count.of(position, at.owner, at)
        others = [self.count.of(position, s, at) for s in rivals.meant(position, self.whom, at)]
        outdone = [mine > theirs if self.more else mine < theirs for theirs in others]
        return any(outdone) and (self.whom == rivals.A_RIVAL or all(outdone))

    def chance(self, appraiser: Appraiser) -> float:
        if self.whom == rivals.THAT_RIVAL:
            return 0.4
        beaten = appraiser.rivals if self.whom == rivals.A_RIVAL else 1.0
        return 0.8 * beaten / (appraiser.rivals + 1.0)

    def facts(self) -> Facts:
        noun, whom = self.count.facts(2), rivals.NAMES[self.whom]
        return {**super().facts(), "more": self.more, "noun": noun, "whom": whom}

    def signs(self) -> list[Sign]:
        return [*self.count.signs(0), (">" if self.more else "<", 0), (rivals.NAMES[self.whom], 0)]
