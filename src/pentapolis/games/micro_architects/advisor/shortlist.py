"""Keeps the best two of many like actions, so that the advice stays varied."""

from typing import Final, final

from mypy_extensions import i64

from pentapolis.core.advisor import Advice

_NONE: Final = -1


@final
class Shortlist:
    def __init__(self, reasons: list[str]) -> None:
        self.reasons = reasons
        """By purpose."""
        self.action: i64 = _NONE
        self.worth: i64 = 0
        self.purpose: i64 = 0
        self.next_action: i64 = _NONE
        self.next_worth: i64 = 0
        self.next_purpose: i64 = 0

    def consider(self, action: i64, worth: i64, purpose: i64) -> None:
        if self.action == _NONE or worth > self.worth:
            self.next_action = self.action
            self.next_worth = self.worth
            self.next_purpose = self.purpose
            self.action = action
            self.worth = worth
            self.purpose = purpose
        elif self.next_action == _NONE or worth > self.next_worth:
            self.next_action = action
            self.next_worth = worth
            self.next_purpose = purpose

    def hand_over(self, out: Advice, bonus: i64) -> None:
        """Offer what was kept, and start afresh."""
        if self.action != _NONE:
            offer(out, self.action, self.worth + bonus, self.reasons[self.purpose])
        if self.next_action != _NONE:
            offer(out, self.next_action, self.next_worth + bonus, self.reasons[self.next_purpose])
        self.action = _NONE
        self.next_action = _NONE


def offer(out: Advice, action: i64, hundredths: i64, reason: str) -> None:
    out.offer(action, float(hundredths) / 100.0, reason)
