"""How unequal the cards of a deck are, as one figure."""

import math
from collections.abc import Sequence
from statistics import fmean, pstdev

from pentapolis.core.content.header import fold
from pentapolis.core.errors import BadArgument, unknown
from pentapolis.lab.estimates import Estimate
from pentapolis.lab.keys import EFFECT, SCORED
from pentapolis.lab.measuring.effects import card_decks, effects
from pentapolis.lab.measuring.sums import Figures
from pentapolis.lab.report.cards import by_deck


def spread(figures: Figures, deck: str) -> Estimate:
    """The standard deviation of the cards' effects on winning.

    For cards that score for everyone it is that of their points, as a share of the mean.
    """
    by_lot, scoring = card_decks(figures), by_deck(SCORED.among(figures))
    known = {fold(name): name for name in (*scoring, *(name for _, name in by_lot))}
    if fold(deck) not in known:
        raise unknown("deck", deck, sorted(known.values()))
    deck = known[fold(deck)]
    ways = (how for how, name in by_lot if name == deck)
    wins = max((effects(figures, EFFECT, how, deck) for how in ways), key=len, default={})
    if len(wins) > 1:
        return _deviation(list(wins.values()), 1, figures.games)
    points = [figures[SCORED(deck, card)] for card in scoring.get(deck, ())]
    if len(points) > 1 and (usual := fmean(each.value for each in points)) > 0:
        return _deviation(points, usual, figures.games)
    raise BadArgument(
        f"{figures.games:,} games do not measure two cards of “{deck}”. Give it more --games."
    )


def _deviation(cards: Sequence[Estimate], unit: float, games: int) -> Estimate:
    error = max(card.error for card in cards) / math.sqrt(len(cards) - 1)
    return Estimate(pstdev(card.value for card in cards) / unit, error / unit, games)
