"""The cards' effects, read from a batch's figures."""

import math
from collections.abc import Iterable
from dataclasses import replace
from statistics import median

from pentapolis.lab.estimates import Estimate
from pentapolis.lab.keys import EFFECT, Kind
from pentapolis.lab.measuring.sums import Figures
from pentapolis.lab.measuring.trials import ALONE, LEAST_WEIGHT

WORTH_SAYING = 0.03
_AMPLE_WEIGHT = 10 * LEAST_WEIGHT


def card_decks(figures: Figures) -> dict[tuple[str, str], list[str]]:
    """The cards that came by lot, by how they came and their deck."""
    decks: dict[tuple[str, str], list[str]] = {}
    for how, deck, card in EFFECT.among(figures):
        decks.setdefault((how, deck), []).append(card)
    return decks


def effects(
    figures: Figures, kind: Kind[str, str, str], how: str, deck: str
) -> dict[str, Estimate]:
    """The `EFFECT` or `GAIN` of each card that had enough trials.

    A card with few trials can look steady by luck, so it may not seem less noisy than most.
    """
    names = {card: kind(how, deck, card) for card in card_decks(figures).get((how, deck), ())}
    weights = {card: figures.weight(name) for card, name in names.items()}
    found = {card: figures[name] for card, name in names.items() if weights[card] >= LEAST_WEIGHT}
    noise = median([each.error * math.sqrt(weights[card]) for card, each in found.items()] or [0])
    for card, each in found.items():
        if weights[card] < _AMPLE_WEIGHT:
            found[card] = replace(each, error=max(each.error, noise / math.sqrt(weights[card])))
    return found


def usual(how: str, deck: Iterable[Estimate]) -> float:
    """The effect that a card must stand out from, as a strong one makes all others look weak."""
    values = [each.value for each in deck]
    return median(values) if len(values) >= 3 and how != ALONE else 0


def beyond(value: float, usual: float) -> float:
    """How far an effect lies beyond both zero and the deck's usual one."""
    return value - max(usual, 0) if value > 0 else min(usual, 0) - value


def p_beyond(effect: Estimate, usual: float, strong: bool) -> float:
    return effect.p_above(max(usual, 0)) if strong else effect.p_below(min(usual, 0))
