"""Whether findings hold when other bots play."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pentapolis.lab import wording
from pentapolis.lab.estimates import Estimate, holm
from pentapolis.lab.keys import EFFECT
from pentapolis.lab.lineup import Lineup
from pentapolis.lab.measuring.study import LEAST_GAMES, Study
from pentapolis.lab.report.cards import estimate_of
from pentapolis.lab.report.claims import Claim
from pentapolis.lab.report.findings import RISK, candidates, find
from pentapolis.lab.runs import Run

_FEWER = 8  # times the report's games, which goes far since they try only the cards found
_PLAIN = ("greedy",), ("normal",)


def second_bots(lineup: Lineup) -> str | None:
    """Bots of another strength that cost no more time, if one kind of bot has all the seats."""
    if len(lineup.bots) > 1 or lineup.bots == ("random",):
        return None
    return "easy" if lineup.bots in _PLAIN else "greedy"


@dataclass(frozen=True)
class Echo:
    """A finding, among other bots."""

    claim: Claim
    bots: str
    estimate: Estimate | None
    holds: bool
    differs: bool

    @property
    def verdict(self) -> Literal["holds", "changes", "not settled"]:
        return "changes" if self.differs else "holds" if self.holds else "not settled"

    def __str__(self) -> str:
        bots = f"the weaker {self.bots} bots" if self.bots == "easy" else f"{self.bots} bots"
        if self.estimate is None:
            return f"With {bots} there were too few games to tell."
        if self.differs:
            told = f"it holds with {bots}, but at" if self.holds else f"with {bots} it is"
            told = f"It changes with the bots' strength: {told}"
        elif self.holds:
            low, high = self.estimate.interval
            by_points = self.claim.figure.kind is EFFECT and low < 0 < high
            told = f"It holds with {bots} too{', by the points' * by_points}:"
        else:
            told = f"With {bots} it is not settled:"
        return f"{told} {wording.likely(self.claim.figure, self.estimate)}."

    def as_json(self) -> dict[str, Any]:
        figure = self.estimate.as_json() if self.estimate else {}
        return {"bots": self.bots, "verdict": self.verdict, "text": str(self), **figure}


def echoes(study: Study, bots: str, run: Run) -> list[Echo]:
    """One for each of the study's findings."""
    claims = find(study.figures, study.game, study.lineup.is_skilled()).claims
    if not claims:
        return []
    lineup = Lineup.of(study.game, [bots], study.lineup.seed).apart("second")
    [name] = lineup.titles()
    games = max(math.ceil(study.figures.games / _FEWER), LEAST_GAMES)
    subjects = {claim.subject for claim in claims}
    other = Study(lineup, games, run, label=f"With {name}", subjects=subjects, giants=study.giants)
    again = candidates(other.figures, other.game, lineup.is_skilled())
    estimates = [estimate_of(other.figures, claim.figure) for claim in claims]
    gaps = [
        theirs.p_outside(ours) if theirs and (ours := estimate_of(study.figures, c.figure)) else 1
        for c, theirs in zip(claims, estimates, strict=True)
    ]
    return [
        Echo(claim, name, estimate, _is_among(claim, again), differs)
        for claim, estimate, differs in zip(claims, estimates, holm(gaps, RISK), strict=True)
    ]


def _is_among(claim: Claim, others: Sequence[Claim]) -> bool:
    fault = claim.kind, claim.figure
    return any((c.kind, c.figure) == fault and c.importance and c.p < RISK for c in others)
