"""A finished report, as JSON data and as one self-contained page."""

import base64
import json
from dataclasses import dataclass
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from pentapolis import __version__
from pentapolis.core.record import Record
from pentapolis.core.registry import load
from pentapolis.core.wording import listed
from pentapolis.lab import wording
from pentapolis.lab.intervals import Estimate
from pentapolis.lab.keys import parts
from pentapolis.lab.measuring.study import Study
from pentapolis.lab.report.cards import effects
from pentapolis.lab.report.claims import Claim
from pentapolis.lab.report.findings import find, reassurances
from pentapolis.lab.report.sections import Sections

CAVEAT = (
    "Bots are not people. They never bluff, tire or have fun, and they can miss a strategy that a "
    "person would find. Take each finding as a question for your next playtest."
)
_AT_A_GLANCE = ("rounds", "decisions", "winning score", "margin", "lead changes", "shared")


@dataclass(frozen=True)
class Finding:
    claim: Claim
    estimate: Estimate
    record_name: str
    record: Record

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
        }


class Report:
    def __init__(self, study: Study) -> None:
        self._study = study
        self._game = game = study.lineup.game
        self._estimates = _estimates(study)
        claims = find(study.figures, game, skilled="random" not in study.lineup.bots)
        self.findings = [
            Finding(
                claim,
                self._estimates.get(claim.figure) or study.figures[claim.figure],
                *study.example(claim.example),
            )
            for claim in claims
        ]
        self.healthy = list(reassurances(study.figures, game.players, claims))

    def as_json(self) -> dict[str, Any]:
        study, game = self._study, self._game
        return {
            "game": game.id,
            "players": game.players,
            "options": dict(game.options),
            "bots": list(study.lineup.bots),
            "seed": study.lineup.seed,
            "games": study.figures.games,
            "forced_games": study.forced_games,
            "careless_games": study.careless_games,
            "caveat": CAVEAT,
            "findings": [finding.as_json() for finding in self.findings],
            "healthy": self.healthy,
            "figures": [
                {"figure": parts(name)[0], "of": parts(name)[1:], **estimate.as_json()}
                for name, estimate in self._estimates.items()
            ],
            "records": {each.record_name: each.record.as_json() for each in self.findings},
        }

    def page(self) -> str:
        study, game = self._study, self._game
        own = load(game.id, game.players, game.options).content.as_json()
        edited = [name for name, rows in game.content.as_json().items() if rows != own[name]]
        flagged = frozenset(finding.claim.figure for finding in self.findings)
        return (
            _templates()
            .get_template("report.html")
            .render(
                report=self,
                study=study,
                game=game,
                edited=edited,
                cover=Markup(game.artist.figures().get("cover", "")),  # escaped by the artist
                glance=[(name, study.figures[name]) for name in _AT_A_GLANCE],
                sections=list(Sections(study, flagged)),
                wording=wording,
                listed=listed,
                caveat=CAVEAT,
                version=__version__,
            )
        )


def _estimates(study: Study) -> dict[str, Estimate]:
    """Every figure, less the effects of cards that had too few trials."""
    figures = study.figures
    measured = cache(lambda kind, how, deck: effects(figures, kind, how, deck))
    estimates = {}
    for name in figures:
        kind, *details = parts(name)
        if kind not in ("effect", "gain"):
            estimates[name] = figures[name]
        elif estimate := measured(kind, *details[:2]).get(details[2]):
            estimates[name] = estimate
    return estimates


@cache
def _templates() -> Environment:
    return Environment(
        loader=PackageLoader("pentapolis.lab.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
