"""A finished report, as JSON data and as one self-contained page."""

import base64
import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pentapolis.core.record import Record
from pentapolis.core.registry import load
from pentapolis.lab import keys
from pentapolis.lab.estimates import Estimate
from pentapolis.lab.keys import Key
from pentapolis.lab.measuring.archive import Archive
from pentapolis.lab.measuring.effects import card_decks, effects
from pentapolis.lab.measuring.notes import Example
from pentapolis.lab.measuring.study import Study
from pentapolis.lab.measuring.sums import Figures
from pentapolis.lab.measuring.survey import Survey
from pentapolis.lab.report.cards import is_measured
from pentapolis.lab.report.claims import Claim
from pentapolis.lab.report.contrast import Contrast
from pentapolis.lab.report.findings import find, fixed_length
from pentapolis.lab.report.pages import render
from pentapolis.lab.report.pairs import strong_pairs
from pentapolis.lab.report.standing import Standing
from pentapolis.lab.report.strength import Echo
from pentapolis.lab.report.verdicts import card_verdicts

_CAVEAT = (
    "Bots are not people. They never bluff, tire or have fun, and they can miss a strategy that a "
    "person would find. Take each finding as a question for your next playtest."
)
_RECORDS_CAVEAT = (
    "Nobody was made to take a card or to play badly, so these games say less about cards and luck "
    "than bots' games can. The ranges take them as independent: if the same people played most of "
    "them, the figures describe those people."
)
_AT_A_GLANCE = (
    keys.ROUNDS(),
    keys.DECISIONS(),
    keys.WINNING_SCORE(),
    keys.MARGIN(),
    keys.LEAD_CHANGES(),
    keys.SHARED(),
)


@dataclass(frozen=True)
class Finding:
    claim: Claim
    estimate: Estimate
    record_name: str
    record: Record
    echo: Echo | None

    @property
    def level(self) -> str:
        importance = self.claim.importance
        return "major" if importance >= 0.12 else "notable" if importance >= 0.05 else "minor"

    @property
    def record_link(self) -> str:
        data = json.dumps(self.record.as_json(), separators=(",", ":")).encode()
        return f"data:application/json;base64,{base64.b64encode(data).decode()}"

    def as_json(self) -> dict[str, Any]:
        claim = self.claim
        return {
            "kind": claim.kind,
            "subject": claim.subject,
            "level": self.level,
            "headline": claim.headline,
            "detail": claim.detail,
            **self.estimate.as_json(),
            "record": self.record_name,
            "other_bots": self.echo and self.echo.as_json(),
        }


class Report:
    """On a study of bots' games, or on `recorded` ones, which are then set beside the study."""

    def __init__(
        self,
        study: Study,
        recorded: Archive | None = None,
        survey: Survey | None = None,
        echoes: Sequence[Echo] = (),
        lesson: str = "",
    ) -> None:
        """`lesson` says what the bots learned beforehand."""
        self.survey, self.lesson = survey, lesson
        self.lineup = study.lineup
        self.recorded = recorded
        self.contrast = Contrast(recorded, study) if recorded else None
        self.caveat = _RECORDS_CAVEAT if recorded else _CAVEAT
        self.evidence = evidence = recorded or study
        figures = evidence.figures
        self._estimates = _estimates(figures)
        skilled = study.lineup.is_skilled()
        found = find(figures, evidence.game, skilled)
        echo_of = {echo.claim: echo for echo in echoes}
        self.findings = [
            Finding(
                claim,
                self._estimates.get(claim.figure) or figures[claim.figure],
                *evidence.example(Example(claim.figure, claim.is_low)),
                echo_of.get(claim),
            )
            for claim in found.claims
        ]
        standing = Standing(evidence, found, skilled)
        self.healthy, self.unsettled = standing.healthy, standing.unsettled
        self.cards = list(card_verdicts(figures, evidence.game, found.claims))
        self.pairs = strong_pairs(evidence.hands)

    def as_json(self) -> dict[str, Any]:
        evidence, game = self.evidence, self.evidence.game
        data = {
            "game": game.id,
            "players": game.players,
            "options": dict(game.options),
            "bots": list(self.lineup.bots),
            "seed": self.lineup.seed,
            "games": evidence.figures.games,
            "forced_games": evidence.forced_games,
            "replayed_games": evidence.replayed_games,
            "careless_games": evidence.careless_games,
            "lesson": self.lesson,
            "caveat": self.caveat,
            "findings": [finding.as_json() for finding in self.findings],
            "healthy": self.healthy,
            "unsettled": [doubt.as_json() for doubt in self.unsettled],
            "cards": [card.as_json() for card in self.cards],
            "pairs": [pair.as_json() for pair in self.pairs],
            "figures": [
                {**key.as_json(), **estimate.as_json()} for key, estimate in self._estimates.items()
            ],
            "records": {each.record_name: each.record.as_json() for each in self.findings},
        }
        if self.survey:
            data |= self.survey.as_json()
        if self.recorded and self.contrast:
            data["left_out"] = self.recorded.left_out
            data["bot_games"] = self.contrast.bots.figures.games
            data["differences"] = [gap.as_json() for gap in self.contrast.differences]
        return data

    def page(self, name: str = "") -> str:
        """`name` is the version's, if it has one."""
        from pentapolis.lab.report.sections import Sections  # Altair is slow to import

        evidence, game = self.evidence, self.evidence.game
        own = load(game.id, game.players, game.options, rules=game.rules).content.as_json()
        edited = [name for name, rows in game.content.as_json().items() if rows != own[name]]
        flagged = frozenset(finding.claim.figure for finding in self.findings)
        return render(
            "report.html",
            game,
            report=self,
            name=name,
            edited=edited,
            glance=[(key, evidence.figures[key]) for key in _AT_A_GLANCE],
            sections=list(Sections(evidence, flagged)),
        )


def _estimates(figures: Figures) -> dict[Key, Estimate]:
    """Every figure that the games can support."""
    apart: list[object] = [keys.EFFECT, keys.GAIN]
    if not fixed_length(figures):
        apart.append(keys.ROUND_LEADER)
    estimates = {
        key: figures[key] for key in figures if key.kind not in apart and is_measured(figures, key)
    }
    for how, deck in card_decks(figures):
        for kind in (keys.EFFECT, keys.GAIN):
            for card, estimate in effects(figures, kind, how, deck).items():
                estimates[kind(how, deck, card)] = estimate
    return dict(sorted(estimates.items()))
