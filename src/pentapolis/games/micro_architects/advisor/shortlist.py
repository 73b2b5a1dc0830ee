"""Keeps the best few of many like actions, so that the advice stays varied."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.advisor import Advice


@final
class Shortlist:
    def __init__(self, length: i64, reasons: list[str]) -> None:
        self.reasons = reasons
        """By purpose."""
        self.count: i64 = 0
        self.actions = vec[i64]([0] * length)
        self.worths = vec[i64]([0] * length)
        self.purposes = vec[i64]([0] * length)

    def consider(self, action: i64, worth: i64, purpose: i64) -> None:
        """An action that comes again is kept at the best of its worths."""
        slot: i64 = 0
        weakest: i64 = 0
        while slot < self.count and self.actions[slot] != action:
            if self.worths[slot] < self.worths[weakest]:
                weakest = slot
            slot += 1
        if slot == len(self.actions):
            slot = weakest
        if slot == self.count:
            self.count += 1
        elif worth <= self.worths[slot]:
            return
        self.actions[slot] = action
        self.worths[slot] = worth
        self.purposes[slot] = purpose

    def hand_over(self, out: Advice, bonus: i64) -> None:
        """Offer what was kept, and start afresh."""
        for slot in range(self.count):
            reason = self.reasons[self.purposes[slot]]
            offer(out, self.actions[slot], self.worths[slot] + bonus, reason)
        self.count = 0


def offer(out: Advice, action: i64, hundredths: i64, reason: str) -> None:
    out.offer(action, in_points(hundredths), reason)


def in_points(hundredths: i64) -> float:
    return float(hundredths) / 100.0
