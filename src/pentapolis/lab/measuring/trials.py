"""Measures what a card does to its owner's chances, by lot rather than by who chose it.

Winners may buy a card only because they are already rich. So a card counts here only when chance
handed it out, with a known probability p: a deal, or a pick that the lab forced. Over such trials,
sum((got - p) * result) / sum(p * (1 - p)) estimates the effect of getting it rather than another.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from librt.vecs import vec

from pentapolis.bots.search.playout import winning_chances
from pentapolis.core.advisor import Advisor
from pentapolis.core.outcome import Outcome
from pentapolis.core.state import State
from pentapolis.lab.keys import EFFECT, GAIN
from pentapolis.lab.measuring.notes import Card, Lot, Notes, lead

DEALT = "dealt"
FORCED = "forced"
LEAST_WEIGHT = 10
"""Of the sum of p * (1 - p): about twenty trials won by the card. With less, no verdict."""

_TRUST = 0.75  # in the advisor's chances, which may be overconfident


class Outlook(NamedTuple):
    """How each seat stood before a trial. Subtracting it from the result removes only noise."""

    chances: list[float]
    scores: list[int]

    @classmethod
    def even(cls, players: int) -> "Outlook":
        return cls([1 / players] * players, [0] * players)

    @classmethod
    def of(cls, state: State, advisor: Advisor) -> "Outlook":
        players = state.game.players
        chances = vec[float]([0.0] * players)
        winning_chances(advisor, state, chances)
        hedged = [round(_TRUST * chance + (1 - _TRUST) / players, 3) for chance in chances]
        return cls(hedged, [state.score(seat) for seat in range(players)])


class Trial(NamedTuple):
    seat: int
    odds: Mapping[Card, float]
    got: Card | None
    outlook: Outlook


def note_trials(notes: Notes, how: str, trials: list[Trial], outcome: Outcome) -> None:
    lots = []
    for seat, odds, got, outlook in trials:
        won = outcome.share(seat) - outlook.chances[seat]
        gained = lead(outcome.scores, seat) - lead(outlook.scores, seat)
        lots.append(Lot(odds, got, won, gained))
    note_lots(notes, how, lots)
    if how == FORCED:
        notes.detail.lots += lots


def note_lots(notes: Notes, how: str, lots: Iterable[Lot]) -> None:
    sums: dict[Card, list[float]] = {}
    for odds, got, won, gained in lots:
        for card, p in odds.items():
            if p < 1:
                luck = (card == got) - p
                total = sums.setdefault(card, [0.0, 0.0, 0.0])
                total[0] += luck * won
                total[1] += luck * gained
                total[2] += p * (1 - p)
        if got is not None:
            notes.show(EFFECT(how, *got), won + gained / 1000)
            notes.show(EFFECT(how, *got), -won - gained / 1000, is_low=True)
    for (deck, name), (wins, points, weight) in sums.items():
        notes.add(EFFECT(how, deck, name), wins, weight)
        notes.add(GAIN(how, deck, name), points, weight)
