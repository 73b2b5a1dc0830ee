"""Cards that win, cards that lose and cards that nobody wants."""

import math
from collections.abc import Iterator
from dataclasses import replace
from statistics import median

from pentapolis.core.game import Game
from pentapolis.lab.intervals import Estimate
from pentapolis.lab.keys import below, key
from pentapolis.lab.measuring.sums import Figures
from pentapolis.lab.measuring.trials import DEALT, FORCED
from pentapolis.lab.report.claims import Claim

LEAST_WEIGHT = 10
"""Of the sum of p * (1 - p): about twenty trials won by the card. With less, no verdict."""
_WORTH_SAYING = 0.04
_GLARING = 0.12
_IGNORED, _SURELY_UNDER = 0.2, 0.5  # of the deck's usual pick rate
_LOPSIDED = 3  # times more or less than the deck's usual points
_SCARCE = 0.05  # of games
_LEAST_GAMES = 20
_HOW = {DEALT: "who was dealt it", FORCED: "who was made to take it"}


def effects(figures: Figures, kind: str, how: str, deck: str) -> dict[str, Estimate]:
    """The `effect` or `gain` of each card that had enough trials.

    A card with few trials can look steady by luck, so none may seem less noisy than most.
    """
    names = {card: key(kind, how, deck, card) for card in below(figures, kind, how, deck)}
    roots = {card: math.sqrt(figures.weight(name)) for card, name in names.items()}
    found = {
        card: figures[name] for card, name in names.items() if roots[card] ** 2 >= LEAST_WEIGHT
    }
    noise = median([each.error * roots[card] for card, each in found.items()] or [0])
    return {
        card: replace(each, error=max(each.error, noise / roots[card]))
        for card, each in found.items()
    }


def card_claims(figures: Figures) -> Iterator[Claim]:
    for how in (DEALT, FORCED):
        for deck in below(figures, "effect", how):
            yield from _strengths(figures, how, deck)
    for deck in below(figures, "picked"):
        yield from _neglect(figures, deck)
    for deck in below(figures, "scored"):
        yield from _payouts(figures, deck)


def absences(figures: Figures, game: Game) -> Iterator[Claim]:
    """Rows that no game met, in a table that holds a deck. Such a card has no other figure."""
    decks = [
        set(below(figures, *kind, deck))
        for kind in (("picked",), ("scored",), ("effect", DEALT))
        for deck in below(figures, *kind)
    ]
    for table in game.tables:
        names = [row.text(table.columns[0].name) for row in game.content[table.name]]
        if not table.unique or not any(deck <= set(names) for deck in decks):
            continue
        for card in names:
            if not figures.happened(name := key("seen", card)):
                yield Claim(
                    "unseen card",
                    card,
                    f"{card} never comes up",
                    f"In {figures.games:,} games it was never dealt, and no player could take it. "
                    "It may cost too much, or be meant for another number of players.",
                    name,
                    name,
                    (1 - _SCARCE) ** figures.games,
                    0.05,
                    "cards",
                )


def _strengths(figures: Figures, how: str, deck: str) -> Iterator[Claim]:
    """A card must stand out from its deck's middle, as one giant makes all others look weak."""
    wins, gains = effects(figures, "effect", how, deck), effects(figures, "gain", how, deck)
    if not wins:
        return
    usual_win, usual_gain = (median(each.value for each in of.values()) for of in (wins, gains))
    for card, win in wins.items():
        gain = gains[card]
        strong = win.value > 0
        size = abs(win.value) if len(wins) < 3 else _beyond(win.value, usual_win)
        p_win, p_gain = _p(win, usual_win, strong), _p(gain, usual_gain, strong)
        if len(wins) < 3:
            p_win, p_gain = _p(win, 0, strong), _p(gain, 0, strong)
        if strong:
            verdict = "is overpowered" if size >= _GLARING else "is stronger than most"
        else:
            verdict = "is close to useless" if size >= _GLARING else "is weaker than most"
        detail = (
            f"A player {_HOW[how]}, rather than another from “{deck}”, won "
            f"{abs(win.value) * 100:.0f} {'more' if strong else 'fewer'} games in 100, and "
            f"finished {abs(gain.value):.1f} points {'better' if gain.value > 0 else 'worse'} off."
        )
        if win.interval[0] < 0 < win.interval[1]:
            detail += " The finding rests on the points: the wins alone could be luck."
        yield Claim(
            "strong card" if strong else "weak card",
            card,
            f"{card} {verdict}",
            detail,
            key("effect", how, deck, card),
            key("won with" if strong else "lost with", how, deck, card),
            min(1, 4 * min(p_win, p_gain)),  # two outcomes, in either direction
            (size if strong else 0.7 * size) if size >= _WORTH_SAYING else 0,
            "cards",
        )


def _beyond(value: float, usual: float) -> float:
    """How far an effect lies beyond both zero and the deck's usual one."""
    return value - max(usual, 0) if value > 0 else min(usual, 0) - value


def _p(estimate: Estimate, usual: float, strong: bool) -> float:
    return estimate.p_above(max(usual, 0)) if strong else estimate.p_below(min(usual, 0))


def _neglect(figures: Figures, deck: str) -> Iterator[Claim]:
    names = {card: key("picked", deck, card) for card in below(figures, "picked", deck)}
    usual = median(figures[name].value for name in names.values())
    usual = usual or sum(figures[name].value for name in names.values()) / len(names)
    for card, name in names.items():
        picked = figures[name]
        if usual > 0:
            often, importance = ("never", 0.05) if picked.value == 0 else ("seldom", 0.04)
            yield Claim(
                "unwanted card",
                card,
                f"{card} is {often} picked",
                f"The bots took it {picked.value:.1%} of the times that they could, against "
                f"{usual:.1%} for the usual one from “{deck}”. It may be useless, or do "
                "something that they do not value.",
                name,
                key("passed over", deck, card),
                _p_so_few(figures, name, _SURELY_UNDER * usual),
                importance if picked.value < _IGNORED * usual else 0,
                "cards",
            )


def _p_so_few(figures: Figures, name: str, rate: float) -> float:
    """For a card never picked, each game counts as one chance: its offers are much alike."""
    picked = figures[name]
    return (1 - rate) ** picked.games if picked.value == 0 else picked.p_below(rate)


def _payouts(figures: Figures, deck: str) -> Iterator[Claim]:
    """A card that scores for everyone has no owner to favour, but it can swamp a game or idle."""
    names = {card: key("scored", deck, card) for card in below(figures, "scored", deck)}
    usual = median(figures[name].value for name in names.values())
    for card, name in names.items():
        points = figures[name]
        if usual <= 0 or points.games < _LEAST_GAMES:
            continue
        rich = points.value > usual
        p = points.p_above(usual * _LOPSIDED) if rich else points.p_below(usual / _LOPSIDED)
        yield Claim(
            "strong card" if rich else "weak card",
            card,
            f"{card} {'is overpowered' if rich else 'hardly scores'}",
            f"When it was turned up it gave each player {points.value:.1f} points, against "
            f"{usual:.1f} for the usual one from “{deck}”.",
            name,
            key("scored most" if rich else "scored least", deck, card),
            min(1, 2 * p),
            0.12 if rich else 0.045,
            "cards",
        )
