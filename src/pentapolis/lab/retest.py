"""Tests one subject afresh, on seeds of its own, with bots of several strengths."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pentapolis.bots.weights import shipped
from pentapolis.core.content.header import fold
from pentapolis.core.errors import BadArgument, unknown
from pentapolis.core.game import Game
from pentapolis.lab import wording
from pentapolis.lab.estimates import Estimate, holm
from pentapolis.lab.keys import Key
from pentapolis.lab.lineup import Lineup
from pentapolis.lab.measuring.study import LEAST_GAMES, MOST_GAMES, Study
from pentapolis.lab.report.cards import estimate_of
from pentapolis.lab.report.claims import Claim
from pentapolis.lab.report.findings import RISK, candidates, confirmed, subjects_of
from pentapolis.lab.runs import Run

SECONDS = 50
"""With the time to start and to write up, a minute."""
MOST_SECONDS = 24 * 3600
_MOST_GROWTH = 12  # times: a few games say little about the pace


def ladder(game: Game) -> list[str]:
    """The quick bots that can play this version: the usual ones, weaker ones and stronger ones."""
    network = shipped(game)
    return ["greedy", "easy", *(["learned"] if network and network.fits(game) else [])]


def known_subject(game: Game, typed: str, run: Run) -> str:
    """As a report spells it."""
    quick = Lineup.of(game, ["greedy"], 0)
    glance = Study(quick, LEAST_GAMES, run, experiments=False, label="Looking it up", subjects=())
    names = {fold(name): name for name in subjects_of(glance.figures, game)}
    if fold(typed) not in names:
        raise unknown("subject", typed, list(names.values()))
    return names[fold(typed)]


@dataclass(frozen=True)
class Rung:
    """What one kind of bot showed."""

    bots: str
    games: int
    found: Sequence[Claim]
    key: Key | None
    estimate: Estimate | None

    @property
    def verdict(self) -> str:
        return self.found[0].headline if self.found else "Nothing stands out"

    def __str__(self) -> str:
        figure = "There were too few games to measure it."
        if self.key and self.estimate:
            label = wording.label(self.key) or "Its figure"
            figure = f"{label}: {wording.in_full(self.key, self.estimate)}."
        return f"With {self.bots} bots: {self.verdict}. {figure}"

    def as_json(self) -> dict[str, Any]:
        figure = self.key and self.estimate and self.key.as_json() | self.estimate.as_json()
        found = [{"kind": claim.kind, "headline": claim.headline} for claim in self.found]
        return {"bots": self.bots, "games": self.games, "findings": found, "figure": figure}


class Retest:
    """Each lineup plays `games`, or else as many as fit in its share of the `seconds`."""

    def __init__(
        self,
        lineups: Sequence[Lineup],
        subject: str,
        run: Run,
        games: int | None = None,
        seconds: float = SECONDS,
    ) -> None:
        if not 0 < seconds <= MOST_SECONDS:
            raise BadArgument(f"Seconds must be over 0, and {MOST_SECONDS:,} at most.")
        end = time.monotonic() + seconds
        self.lineup, self._run = lineups[0], run
        self.subject = subject
        studies = []
        for done, lineup in enumerate(lineups):
            share = (end - time.monotonic()) / (len(lineups) - done)
            studies.append(
                self._fill(lineup, share) if games is None else self._play(lineup, games)
            )
        asked = [self._claims(study) for study in studies]
        found = [confirmed(claims, RISK / len(studies)).claims for claims in asked]
        key = next((claim.figure for claims in (*found, *asked) for claim in claims), None)
        self.rungs = [
            Rung(
                ", ".join(study.lineup.titles()),
                study.figures.games + study.forced_games + study.replayed_games,
                its,
                key,
                key and estimate_of(study.figures, key),
            )
            for study, its in zip(studies, found, strict=True)
        ]
        first, *others = (rung.estimate for rung in self.rungs)
        gaps = [other.p_outside(first) for other in others if first and other]
        self.changes = any(holm(gaps, RISK))
        """Whether the figure differs with the bots by more than luck explains."""

    def summary(self) -> str:
        first = self.rungs[0]
        told = f"Found on fresh games: {first.verdict}." if first.found else ""
        told = told or f"Fresh games show no finding about “{self.subject}” with {first.bots} bots."
        if self.changes:
            return f"{told} It changes with the bots' strength."
        if len(self.rungs) > 1:
            return f"{told} The other bots differ by no more than luck explains."
        return told

    def as_json(self) -> dict[str, Any]:
        game = self.lineup.game
        return {
            "game": game.id,
            "players": game.players,
            "seed": self.lineup.seed,
            "subject": self.subject,
            "summary": self.summary(),
            "found": bool(self.rungs[0].found),
            "changes_with_bots": self.changes,
            "by_bots": [rung.as_json() for rung in self.rungs],
        }

    def _play(self, lineup: Lineup, games: int) -> Study:
        label = f"With {', '.join(lineup.titles())}"
        return Study(lineup.apart("retest"), games, self._run, label=label, subjects=[self.subject])

    def _fill(self, lineup: Lineup, seconds: float) -> Study:
        """Only the clock sets the number of games, never what they show."""
        end, games = time.monotonic() + seconds, LEAST_GAMES
        while True:
            began = time.monotonic()
            study = self._play(lineup, games)
            now = time.monotonic()
            growth = (end - now) / max(now - began, 1e-3)
            if growth < 1.5 or games == MOST_GAMES:
                return study
            games = min(
                int(games * (growth if growth <= _MOST_GROWTH else growth**0.5)), MOST_GAMES
            )

    def _claims(self, study: Study) -> list[Claim]:
        claims = candidates(study.figures, study.game, study.lineup.is_skilled())
        return [claim for claim in claims if claim.subject == self.subject]
