"""Where recorded games differ from bots' games of the same version."""

import math
from dataclasses import dataclass, replace
from typing import Any

from pentapolis.lab import wording
from pentapolis.lab.estimates import Estimate, Rate, holm
from pentapolis.lab.keys import EFFECT, Key
from pentapolis.lab.measuring.study import LEAST_GAMES, Evidence, Study
from pentapolis.lab.report.findings import RISK

_LEAST_RECORDED = 5


@dataclass(frozen=True)
class Gap:
    key: Key
    recorded: Estimate
    bots: Estimate

    @property
    def p(self) -> float:
        """Against the nearest value that the bots' games allow, so it errs on the safe side."""
        recorded = self.recorded
        if not isinstance(recorded, Rate):  # a few games can look steady by luck
            usual = self.bots.error * math.sqrt(self.bots.games / recorded.games)
            recorded = replace(recorded, error=max(recorded.error, usual))
        return recorded.p_outside(self.bots)

    def as_json(self) -> dict[str, Any]:
        sides = {"recorded": self.recorded.as_json(), "bots": self.bots.as_json()}
        return {**self.key.as_json(), "label": wording.label(self.key), **sides}


class Contrast:
    def __init__(self, recorded: Evidence, bots: Study) -> None:
        self.bots = bots
        ours, theirs = recorded.figures, bots.figures
        gaps = [
            Gap(key, ours[key], theirs[key])
            for key in sorted({*ours, *theirs})
            if wording.label(key) and key.kind is not EFFECT
        ]
        gaps = [
            gap
            for gap in gaps
            if gap.recorded.games >= _LEAST_RECORDED and gap.bots.games >= LEAST_GAMES
        ]
        sure = holm([gap.p for gap in gaps], RISK)
        self.compared = len(gaps)
        self.differences = sorted(
            (gap for gap, passed in zip(gaps, sure, strict=True) if passed), key=lambda gap: gap.p
        )
