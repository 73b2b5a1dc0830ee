"""How a game ended."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

ROUND_LIMIT: Final = "round limit"


class TieBreak(NamedTuple):
    """What parted the winner from the nearest rival with the same score."""

    name: str
    winner: int
    rival: int


@dataclass(frozen=True)
class Outcome:
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    reason: str
    tie_break: TieBreak | None = field(default=None, compare=False, repr=False)

    def share(self, seat: int) -> float:
        """The seat's part of the win: a shared win is split evenly."""
        return 1 / len(self.winners) if seat in self.winners else 0.0

    def as_json(self) -> dict[str, Any]:
        return {"winners": list(self.winners), "scores": list(self.scores), "reason": self.reason}


def ranked(
    standings: Sequence[Sequence[int]], reason: str, tie_breaks: Sequence[str] = ()
) -> Outcome:
    """The outcome from each seat's score followed by its `tie_breaks`. Full ties are shared."""
    rows = [tuple(standing) for standing in standings]
    best = max(rows)
    winners = tuple(seat for seat, row in enumerate(rows) if row == best)
    rival = max((row for row in rows if row != best and row[0] == best[0]), default=None)
    tie_break = None
    if rival:
        at = next(at for at in range(len(best)) if best[at] != rival[at])
        tie_break = TieBreak(tie_breaks[at - 1] if tie_breaks else "", best[at], rival[at])
    return Outcome(winners, tuple(row[0] for row in rows), reason, tie_break)
