"""A table's clock. Its times are uptimes, so that an outage is charged to nobody."""

from dataclasses import dataclass, replace
from typing import Any

DAY = 86_400
RETURN_SECONDS = 60
"""What a player whose time ran out has on coming back, unless the clock began with less."""


@dataclass(frozen=True)
class Clock:
    seconds: int
    """What each seat starts with."""
    increment: int | None
    """What a seat gains once another is to act. With `None`, it gets its whole time again."""
    left: tuple[float, ...] = ()
    """Each seat's time, as it was at `since`. It is empty until the game begins."""
    turn: int | None = None
    since: float | None = None
    """When `turn`'s time began to run. It does not while a bot plays the seat."""

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Clock":
        return cls(**{**data, "left": tuple(data["left"])})

    def as_wish(self) -> dict[str, int]:
        """As a request asks for it."""
        if self.increment is None:
            return {"days": self.seconds // DAY}
        return {"seconds": self.seconds, "increment": self.increment}

    @property
    def deadline(self) -> float | None:
        if self.turn is None or self.since is None:
            return None
        return self.since + self.left[self.turn]

    def unused(self) -> "Clock":
        return Clock(self.seconds, self.increment)

    def left_at(self, now: float) -> list[float]:
        left = list(self.left)
        if self.turn is not None and self.since is not None:
            left[self.turn] = max(left[self.turn] - max(now - self.since, 0), 0)
        return left

    def shown(self, now: float) -> dict[str, Any]:
        left = [round(seconds, 2) for seconds in self.left_at(now)]
        return {"left": left, "running": None if self.since is None else self.turn}

    def following(self, players: int, turn: int | None, runs: bool, now: float) -> "Clock":
        """The clock once it is this seat's turn, or nobody's."""
        if (turn, runs) == (self.turn, self.since is not None):
            return self
        left = self.left_at(now) or [float(self.seconds)] * players
        if self.turn not in (None, turn):
            gained = self.seconds if self.increment is None else left[self.turn] + self.increment
            left[self.turn] = gained
        return replace(self, left=tuple(left), turn=turn, since=now if runs else None)

    def run_out(self) -> "Clock":
        again = min(self.seconds, RETURN_SECONDS)
        left = tuple(again if seat == self.turn else had for seat, had in enumerate(self.left))
        return replace(self, left=left, since=None)
