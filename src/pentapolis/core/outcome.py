"""How a game ended."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Final

ROUND_LIMIT: Final = "round limit"


@dataclass(frozen=True)
class Outcome:
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    reason: str

    def share(self, seat: int) -> float:
        """The seat's part of the win: a shared win is split evenly."""
        return 1 / len(self.winners) if seat in self.winners else 0.0

    def as_json(self) -> dict[str, Any]:
        return {"winners": list(self.winners), "scores": list(self.scores), "reason": self.reason}


def ranked(standings: Sequence[Sequence[int]], reason: str) -> Outcome:
    """The outcome from each seat's score followed by its tie-breaks. Full ties are shared."""
    rows = [tuple(standing) for standing in standings]
    best = max(rows)
    winners = tuple(seat for seat, row in enumerate(rows) if row == best)
    return Outcome(winners, tuple(row[0] for row in rows), reason)
