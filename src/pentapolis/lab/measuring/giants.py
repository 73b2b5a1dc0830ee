"""Keeps one broken card from getting others blamed.

A card is judged against what else was on offer, so one that is often offered beside a giant looks
weak and unwanted. The rest of a giant's deck is therefore measured again without it.
"""

from collections.abc import Collection, Sequence

from pentapolis.lab.keys import EFFECT, GAIN, PICKED, Key
from pentapolis.lab.measuring import sums
from pentapolis.lab.measuring.notes import Card, Detail, Notes
from pentapolis.lab.measuring.trials import ALONE, LEAST_WEIGHT

GIANT = 0.15
"""A giant's whole interval is above this effect on winning."""


def giants_in(figures: sums.Figures) -> list[Card]:
    return [
        (deck, card)
        for how, deck, card in EFFECT.among(figures)
        if how != ALONE
        and figures.weight(key := EFFECT(how, deck, card)) >= LEAST_WEIGHT
        and figures[key].interval[0] > GIANT
    ]


def is_overshadowed(key: Key, giants: Collection[Card]) -> bool:
    is_of_a_card = key.kind is PICKED or (key.kind in (EFFECT, GAIN) and key.of[0] != ALONE)
    card = key.of[-2:]
    return is_of_a_card and card not in giants and any(deck == card[0] for deck, _ in giants)


def picks_without(giants: Collection[Card], details: Sequence[Detail]) -> sums.Sums:
    """Pick rates over the offers from which no giant was taken."""
    picks = sums.Sums()
    for number, detail in enumerate(details if giants else ()):
        notes = Notes()
        for (offer, picked), times in detail.choices.items():
            for card in offer if picked not in giants else ():
                notes.add(PICKED(*card), times * (card == picked), times)
        picks.add(number, notes.measures)
    return picks.only(lambda key: is_overshadowed(key, giants))
