"""Where the next games should look: at the cards whose verdict is still in doubt."""

import ast
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from pentapolis.lab.keys import EFFECT, GAIN
from pentapolis.lab.measuring.effects import (
    WORTH_SAYING,
    beyond,
    card_decks,
    effects,
    p_beyond,
    usual,
)
from pentapolis.lab.measuring.judging import Forecast
from pentapolis.lab.measuring.notes import Card, Detail
from pentapolis.lab.measuring.sums import Figures
from pentapolis.lab.measuring.trials import ALONE, DEALT, Odds

_FORCED_PICKS = 4  # of a seat's: more would say more about each card, but in stranger games
_UNKNOWN = 0.25  # the doubt about a card that has no figure yet
_SETTLED = 0.02
_LOADING = 0.4  # the share of a lot's odds that goes by doubt
_SELDOM = 0.02  # times a game
_TELLING = 0.04  # an effect that a report should not miss
_BEYOND_DOUBT = 1e-7  # far under a finding's p, so that to stop on it adds no false alarms
_GAMES_READ = 1000


@dataclass(frozen=True)
class Focus:
    share: float
    """Of the picks, how many are forced where doubt is middling."""
    doubts: Mapping[Card, float] = field(default_factory=dict)
    """From 0 to 1, for each card that can be tried."""
    moments: Mapping[Card, float] = field(default_factory=dict)
    """How often a card can be tried, in a game in which it can."""
    alone: Sequence[Card] = ()
    """Those that are hardly ever picked from among others of their deck."""
    unwanted: Sequence[Card] = ()
    """Those of them that are hardly ever picked at all, so are tried whenever they are legal."""
    giants: Sequence[Card] = ()
    forecast: Forecast = field(default_factory=Forecast)

    @classmethod
    def first(cls, details: Sequence[Detail], figures: Figures) -> "Focus":
        """From games that the bots played as they liked."""
        details = details[:_GAMES_READ]
        offered, picked, compared = _Count(), _Count(), _Count()
        for detail in details:
            offered.add(_offers(detail))
            picked.add(_picks(detail))
            compared.add(_comparisons(detail))
        seldom = _SELDOM * len(details)
        alone = sorted(card for card in offered.times if compared.times[card] < seldom)
        unwanted = [card for card in alone if picked.times[card] < seldom]
        moments = {(deck, card): 2.0 for how, deck, card in EFFECT.among(figures) if how == DEALT}
        for card in sorted(offered.times):
            count = offered if card in unwanted else picked if card in alone else compared
            moments[card] = count.times[card] / count.games[card]
        return cls(share_for(details), dict.fromkeys(moments, _UNKNOWN), moments, alone, unwanted)

    def on(self, names: Collection[str]) -> "Focus":
        return replace(self, doubts={card: float(card[1] in names) for card in self.doubts})

    def after(self, figures: Figures) -> "Focus":
        """A card's doubt is about the chance that it deserves another verdict than it has."""
        doubts: dict[Card, float] = {}
        for how, deck in card_decks(figures):
            wins, gains = (effects(figures, kind, how, deck) for kind in (EFFECT, GAIN))
            usual_win, usual_gain = usual(how, wins.values()), usual(how, gains.values())
            for card, win in wins.items() if how != ALONE else ():
                strong = win.value > 0
                size = replace(win, value=beyond(win.value, usual_win))
                p = min(p_beyond(win, usual_win, strong), p_beyond(gains[card], usual_gain, strong))
                doubt = size.p_below(_TELLING)
                if p < _BEYOND_DOUBT:
                    doubt = min(doubt, size.p_above(WORTH_SAYING))
                doubts[deck, card] = max(round(doubt, 3), doubts.get((deck, card), 0))
        return replace(self, doubts={card: doubts.get(card, _UNKNOWN) for card in self.doubts})

    @property
    def is_settled(self) -> bool:
        return all(doubt < _SETTLED for doubt in self.doubts.values())

    def chance_of_forcing(self, offer: Collection[Card]) -> float:
        doubt = max(self.doubts.get(card, _UNKNOWN) for card in offer)
        return min(self.share * (0.5 + 2 * doubt), 0.9)

    def loaded(self, fair: Odds) -> Odds:
        doubts: Mapping[Any, float] = self.doubts
        leanings = {card: p * (doubts.get(card, 0) + _SETTLED) for card, p in fair.items()}
        scale = _LOADING / sum(leanings.values())
        return {card: (1 - _LOADING) * p + scale * leanings[card] for card, p in fair.items()}

    def __reduce__(self) -> tuple[Any, ...]:
        """Equal ones must pickle alike, since a journal is named after its task."""
        return _thawed, (repr({**vars(self), "forecast": tuple(self.forecast)}),)


def share_for(details: Sequence[Detail]) -> float:
    picks = sum(
        times
        for detail in details
        for (offer, picked), times in detail.choices.items()
        if len(_beside(picked, offer)) > 1
    )
    seats = sum(len(detail.hands) for detail in details)
    return min(max(_FORCED_PICKS * seats / max(picks, 1), 1 / 4), 2 / 3)


def _thawed(text: str) -> Focus:
    fields = ast.literal_eval(text)
    return Focus(**{**fields, "forecast": Forecast(*fields["forecast"])})


class _Count:
    def __init__(self) -> None:
        self.times, self.games = Counter[Card](), Counter[Card]()

    def add(self, game: Sequence[Card]) -> None:
        self.times.update(game)
        self.games.update(set(game))


def _offers(detail: Detail) -> list[Card]:
    return [card for offer, _ in detail.choices.elements() for card in offer]


def _picks(detail: Detail) -> list[Card]:
    return [picked for _, picked in detail.choices.elements() if picked]


def _comparisons(detail: Detail) -> list[Card]:
    """Each card, for each time that a seat chose between it and others of its deck."""
    offers = (_beside(picked, offer) for offer, picked in detail.choices.elements())
    return [card for offer in offers if len(offer) > 1 for card in offer]


def _beside(picked: Card | None, offer: Collection[Card]) -> list[Card]:
    return [card for card in offer if picked and card[0] == picked[0]]
