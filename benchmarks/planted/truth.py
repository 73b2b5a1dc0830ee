"""Finds the bonuses that are worth a given number of wins, with none of the lab's measuring.

Bonuses change no move. So one set of games, with picks forced at even odds, serves every size of
bonus and every turn of the names, and what it shows without any bonus is known to be noise. That
makes the true effect far more precise than any report's figure.
"""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from benchmarks.planted.game import ROUNDINGS, Plot
from scipy.optimize import brentq

import pentapolis
from pentapolis.bots.base import advice_on
from pentapolis.bots.play import ask, new_match, seat_bots
from pentapolis.core.game import Game
from pentapolis.core.state import OVER, State

_FORCED_PICKS = 8


class Truth(NamedTuple):
    plot: Plot
    effects: Sequence[float]
    """Of each name."""
    error: float
    """The largest of their standard errors."""


class Games:
    def __init__(self, game_id: str, deck: str, games: int) -> None:
        self._id, self._deck = game_id, deck
        game = pentapolis.load(game_id, 2, rules=1)
        picks = np.mean([self._play(game, number, 0)[2] for number in range(30)])
        share = min(max(_FORCED_PICKS / picks, 1 / 4), 2 / 3)
        played = [self._play(game, number, share) for number in range(games)]
        self._cards = sorted({card for _, tally, _ in played for card in tally})
        self._leads = np.array([each.scores[0] - each.scores[1] for each, _, _ in played])
        self._ties = np.array([each.share(0) for each, _, _ in played])
        rows = [[tally.get(card, [0] * 4) for card in self._cards] for _, tally, _ in played]
        self._tallies = np.array(rows, dtype=float)

    def planted(self, count: int, size: float) -> Truth:
        """`count` names, by turns better and worse than the others by about `size`."""
        places = [place * len(self._cards) // count for place in range(count)]

        def bonuses(points: float) -> list[float]:
            signs = {place: (-1) ** at for at, place in enumerate(places)}
            return [points * signs.get(place, 0) for place in range(len(self._cards))]

        def excess(points: float) -> float:
            return float(np.abs(self._effects(bonuses(points))[0][places]).mean()) - size

        most = float(self._leads.std())
        plot = Plot(self._id, self._deck, self._cards, bonuses(brentq(excess, 0, most, rtol=0.01)))
        effects, errors = self._effects(plot.bonuses)
        return Truth(plot, effects.tolist(), float(errors.max()))

    def _effects(self, bonuses: Sequence[float]) -> tuple[np.ndarray, np.ndarray]:
        pulls = weights = np.zeros(self._tallies.shape[:2])
        for turn in range(len(bonuses)):
            first, second, luck, weight = np.roll(self._tallies, turn, axis=1).transpose(2, 0, 1)
            gained = self._wins(first @ bonuses, second @ bonuses) - self._wins(0, 0)
            pulls, weights = pulls + luck * gained[:, None], weights + weight
        effects = pulls.sum(0) / weights.sum(0)
        return effects, np.sqrt(((pulls - effects * weights) ** 2).sum(0)) / weights.sum(0)

    def _wins(self, first: np.ndarray | float, second: np.ndarray | float) -> np.ndarray:
        """The first seat's share, with these bonuses, over all the roundings."""
        ups = (np.arange(ROUNDINGS)[:, None] + 0.5) / ROUNDINGS
        leads = self._leads + np.floor(first + ups) - np.floor(second + ups)
        return np.where(leads == 0, self._ties, leads > 0).mean(0)

    def _play(self, game: Game, number: int, share: float) -> tuple:
        """For each card: each seat's picks of it, the first seat's luck with it, and its weight."""
        seed, picks, tally = f"truth/{number}", 0, {}
        match, bots, lots = (
            new_match(game, seed),
            seat_bots(["greedy"] * 2, seed),
            random.Random(seed),
        )
        while (state := match.state).player != OVER:
            action = ask(bots[state.player], state)
            wanted = game.card_of(state, action)
            if wanted and len(offer := _offer(state, wanted[0])) > 1:
                picks += 1
                if lots.random() < share:
                    got, p = lots.choice(list(offer)), 1 / len(offer)
                    if got != wanted[1]:
                        action = _best(offer[got], state, bots[state.player])
                    for card in offer if wanted[0] == self._deck else ():
                        sums = tally.setdefault(card, [0] * 4)
                        sums[2] += ((card == got) - p) * (-1) ** state.player
                        sums[3] += p * (1 - p)
            if wanted and wanted[0] == self._deck:
                tally.setdefault(game.card_of(state, action)[1], [0] * 4)[state.player] += 1
            match.dictate(action)
            match.roll()
        return match.state.result(), tally, picks


def _offer(state: State, deck: str) -> dict[str, list[int]]:
    offer: dict[str, list[int]] = {}
    for action in state.legal_actions():
        if (card := state.game.card_of(state, action)) and card[0] == deck:
            offer.setdefault(card[1], []).append(action)
    return offer


def _best(actions: Sequence[int], state: State, bot) -> int:
    advice = advice_on(bot.advisor(state.game), bot.imagined(state))
    worths = {advice.actions[at]: advice.worths[at] for at in range(advice.count)}
    return max(actions, key=lambda action: worths.get(action, -np.inf))
