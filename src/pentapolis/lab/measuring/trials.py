"""Measures what a card does to its owner's chances, by lot rather than by who chose it.

Winners may buy a card only because they are already rich. So a card counts here only when chance
handed it out, with a known probability p: a deal, or a pick that the lab forced. Over such trials,
sum((got - p) * result) / sum(p * (1 - p)) estimates the effect of getting it rather than another.
Where the lab loads a lot in favour of some cards, each result is weighed to undo that.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from pentapolis.core.state import State
from pentapolis.lab.keys import EFFECT, GAIN
from pentapolis.lab.measuring.notes import Card, Notes

DEALT = "dealt"
FORCED = "forced"
ALONE = "alone"
"""It was taken or left, with no other card to take in its place."""
LEAST_WEIGHT = 10
"""Of the sum of p * (1 - p): about twenty trials won by the card. With less, no verdict."""

_PAIR = 0.7  # two trials at even odds would weigh 0.5, but these share their luck

Odds = Mapping[Card | None, float]
"""`None` stands for the results that are no card."""


class Lot(NamedTuple):
    how: str
    fair: Odds
    loaded: Odds
    """Those at which it was really drawn."""
    got: Card | None


def deal_of(state: State) -> dict[Card | None, dict[int, int]]:
    """The results of chance that give each card, with their weights."""
    deal: dict[Card | None, dict[int, int]] = {}
    card_of = state.game.card_of
    for action, weight in state.chance_outcomes():
        deal.setdefault(card_of(state, action), {})[action] = weight
    return deal


def odds_of(deal: Mapping[Card | None, Mapping[int, int]]) -> Odds:
    weights = {card: sum(results.values()) for card, results in deal.items()}
    total = sum(weights.values())
    return {card: weight / total for card, weight in weights.items()}


class Ledger:
    """One game's trials. `won` and `gained` are how much better than expected a seat did.

    No card is compared with one of the `giants`, beside which any would look weak.
    """

    def __init__(self, notes: Notes, giants: Collection[Card] = ()) -> None:
        self._notes, self._giants = notes, giants
        self._sums: dict[tuple[str, Card], list[float]] = {}

    def add_lot(self, lot: Lot, won: float, gained: float) -> None:
        how, fair, loaded, got = lot
        rivals = {card: p for card, p in fair.items() if card not in self._giants}
        total = sum(rivals.values())
        spread = sum(p * p / loaded[card] for card, p in rivals.items())
        drawn = rivals.get(got, 0) / loaded[got]
        for card, q in loaded.items():
            p = rivals.get(card, 0)
            if card is not None and (others := total - p) > 1e-9:
                weight = 1 / (1 / q + (spread - p * p / q) / others**2)
                pull = weight * (1 / q if card == got else -drawn / others)
                self._add(how, card, pull * won, pull * gained, weight)
        if got is not None:
            self.show(how, got, won, gained)

    def add_pair(self, how: str, card: Card, won: float, gained: float) -> None:
        """How much better the seat did with the card than without it, on the same dice."""
        self._add(how, card, _PAIR * won, _PAIR * gained, _PAIR)

    def show(self, how: str, card: Card, won: float, gained: float) -> None:
        key, aptness = EFFECT(how, *card), won + gained / 1000
        self._notes.show(key, aptness)
        self._notes.show(key, -aptness, is_low=True)

    def close(self) -> None:
        for (how, card), (wins, points, weight) in self._sums.items():
            self._notes.add(EFFECT(how, *card), wins, weight)
            self._notes.add(GAIN(how, *card), points, weight)

    def _add(self, how: str, card: Card, *amounts: float) -> None:
        total = self._sums.setdefault((how, card), [0.0, 0.0, 0.0])
        total[0] += amounts[0]
        total[1] += amounts[1]
        total[2] += amounts[2]
