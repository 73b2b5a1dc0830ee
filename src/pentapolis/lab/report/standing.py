"""Where there is no finding: what the games show to be healthy, and what they leave unsettled."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import median
from typing import Any

from pentapolis.core.outcome import ROUND_LIMIT
from pentapolis.core.wording import listed
from pentapolis.lab import wording
from pentapolis.lab.estimates import Estimate, games_to_show
from pentapolis.lab.keys import CARELESS, EFFECT, ENDING, SEAT
from pentapolis.lab.measuring.effects import card_decks, effects
from pentapolis.lab.measuring.study import MOST_GAMES, Evidence, Study
from pentapolis.lab.report import findings
from pentapolis.lab.report.cards import out_of_reach

FAIR_WITHIN = 0.03
"""Seats are called fair only if every seat's whole interval is this near a fair share."""


@dataclass(frozen=True)
class Doubt:
    subject: str
    text: str
    games_needed: int | None = None
    """In all, to settle it four times in five if the figure is what it seems."""

    def __str__(self) -> str:
        if self.games_needed is None:
            return self.text
        return f"{self.text} If that is right, about {self.games_needed:,} games would settle it."

    def as_json(self) -> dict[str, Any]:
        return {"subject": self.subject, "text": str(self), "games_needed": self.games_needed}


class Standing:
    def __init__(self, evidence: Evidence, found: findings.Findings, skilled: bool) -> None:
        self.healthy: list[str] = []
        self.unsettled: list[Doubt] = []
        self._figures, self._game, self._found = evidence.figures, evidence.game, found
        self._fair = 1 / evidence.game.players
        kinds = {claim.kind for claim in found.claims}
        if not kinds & {"seat advantage", "seat disadvantage"}:
            self._seats()
        # Of recorded games, those that were given up are not even counted.
        if isinstance(evidence, Study) and not self._figures.happened(ENDING(ROUND_LIMIT)):
            self.healthy.append(f"All {self._figures.games:,} games came to a proper end.")
        if skilled and "luck" not in kinds and CARELESS(100) in self._figures:
            self._luck()
        if "runaway leader" not in kinds:
            self._race()
        self._cards()

    def _seats(self) -> None:
        fair = self._fair
        rates = [self._figures[SEAT(place)] for place in range(self._game.players)]
        ends = [end for rate in rates for end in rate.interval]
        if max(abs(end - fair) for end in ends) <= FAIR_WITHIN:
            self.healthy.append(
                f"Seats look fair: each is within {FAIR_WITHIN * 100:.0f} wins in 100 of a fair "
                f"share, and likely to win {min(ends):.1%} to {max(ends):.1%} of games."
            )
            return
        gaps = [abs(rate.value - fair) for rate in rates]
        place = next(at for at, gap in enumerate(gaps) if math.isclose(gap, max(gaps)))
        needs = [max(map(games_to_show, rates, (FAIR_WITHIN - gap for gap in gaps)))]
        if gaps[place] >= findings.FAIR_ENOUGH:
            needs.append(games_to_show(rates[place], gaps[place], self._found.risk_each / 2))
        won = wording.in_full(SEAT(place), rates[place])
        text = f"the {wording.player(place)} won {won}, where a fair share is {fair:.0%}."
        self._doubt("seats", f"Whether seats are fair is not settled: {text}", needs)

    def _luck(self) -> None:
        lucky, limit = self._figures[CARELESS(100)], findings.LUCKY * self._fair
        if lucky.interval[1] < limit:
            wins = f"a player who moves at random wins {lucky.value:.0%} of the time"
            self.healthy.append(f"Skill matters: {wins}.")
        else:
            won = f"a player who moved at random won {wording.in_full(CARELESS(100), lucky)}"
            text = f"How much luck counts is not settled: {won}."
            self._doubt("luck", text, [self._to_tell(lucky, limit)])

    def _race(self) -> None:
        key, when = findings.half_time(self._figures)
        if key not in self._figures:
            return
        leader, limit = self._figures[key], findings.runaway_limit(self._game.players)
        if leader.interval[1] < limit:
            loses = f"whoever leads {when} loses {1 - leader.value:.0%} of the time"
            self.healthy.append(f"Comebacks happen: {loses}.")
        else:
            won = f"whoever led {when} won {wording.in_full(key, leader)}"
            text = f"Whether the leader runs away with it is not settled: {won}."
            self._doubt("leader", text, [self._to_tell(leader, limit)])

    def _cards(self) -> None:
        figures = self._figures
        named = {claim.subject for claim in self._found.claims if claim.section == "cards"}
        if idle := [card for card in out_of_reach(figures, self._game) if card not in named]:
            text = f"No player could take {listed(idle, 'or')} in these games, which may be chance."
            self.unsettled.append(Doubt("cards out of reach", text))
        widths = [
            each.interval[1] - each.value
            for how, deck in card_decks(figures)
            for each in effects(figures, EFFECT, how, deck).values()
        ]
        if widths:
            text = (
                "A card with no finding may still be a little strong or weak: the usual one's "
                f"effect is known to within {median(widths) * 100:.0f} wins in 100. Four times the "
                "games would halve that."
            )
            self.unsettled.append(Doubt("cards", text))

    def _to_tell(self, estimate: Estimate, limit: float) -> float:
        """The games that would put it on one side of `limit`. Not every game counts towards it."""
        gap = estimate.value - limit
        if gap > 0:
            needed = games_to_show(estimate, gap, self._found.risk_each)
        else:
            needed = games_to_show(estimate, -gap)
        return needed * self._figures.games / estimate.games

    def _doubt(self, subject: str, text: str, needs: Iterable[float]) -> None:
        needed = max(min(needs), 1.5 * self._figures.games)
        if needed > MOST_GAMES:
            self.unsettled.append(Doubt(subject, f"{text} It lies too near the line to call."))
            return
        step = 10 ** max(len(str(int(needed))) - 2, 1)
        self.unsettled.append(Doubt(subject, text, math.ceil(needed / step) * step))
