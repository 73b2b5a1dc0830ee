"""Keeps one broken card from getting others blamed.

A card is judged against what else was on offer, so one that is often offered beside a giant looks
weak and unwanted. The rest of a giant's deck is therefore measured again without it.
"""

from collections.abc import Collection, Iterator, Sequence

from pentapolis.lab.keys import EFFECT, GAIN, PICKED, Key
from pentapolis.lab.measuring import sums
from pentapolis.lab.measuring.notes import Card, Detail, Lot, Notes
from pentapolis.lab.measuring.trials import FORCED, LEAST_WEIGHT, note_lots

GIANT = 0.15
"""A giant's whole interval is above this effect on winning."""


def giants_in(figures: sums.Figures) -> list[Card]:
    return [
        (deck, card)
        for how, deck, card in EFFECT.among(figures)
        if how == FORCED
        and figures.weight(key := EFFECT(how, deck, card)) >= LEAST_WEIGHT
        and figures[key].interval[0] > GIANT
    ]


def apart_from(
    giants: Collection[Card], figures: sums.Figures, details: Sequence[Detail]
) -> sums.Figures:
    decks = {deck for deck, _ in giants}

    def is_overshadowed(key: Key) -> bool:
        is_of_a_pick = key.kind is PICKED or (key.kind in (EFFECT, GAIN) and key.of[0] == FORCED)
        return is_of_a_pick and key.of[-2] in decks and key.of[-2:] not in giants

    totals: sums.Totals = {}
    blocks: sums.Blocks = {}
    for number, detail in enumerate(details):
        notes = Notes()
        note_lots(notes, FORCED, _lots_without(giants, detail.lots))
        for (offer, picked), times in detail.choices.items():
            for card in offer if picked not in giants else ():
                notes.add(PICKED(*card), times * (card == picked), times)
        measures = {key: each for key, each in notes.measures.items() if is_overshadowed(key)}
        sums.add_game(totals, measures)
        sums.add_to_block(blocks, number, measures)
    return figures.replacing(is_overshadowed, totals, blocks)


def _lots_without(giants: Collection[Card], lots: Sequence[Lot]) -> Iterator[Lot]:
    """A lot that did not fall on a giant was still a fair one among the other cards."""
    for lot in lots:
        if lot.got not in giants:
            others = [card for card in lot.odds if card not in giants]
            yield lot._replace(odds=dict.fromkeys(others, 1 / len(others)))
