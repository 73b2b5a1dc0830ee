"""A line about every card: where it is in the workbook, what it says, and how it did."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from pentapolis.core.game import Game
from pentapolis.lab import wording
from pentapolis.lab.keys import EFFECT, PICKED, REACHED, SCORED
from pentapolis.lab.measuring.sums import Figures
from pentapolis.lab.measuring.trials import DEALT
from pentapolis.lab.report.cards import card_decks, card_tables, effects, is_measured
from pentapolis.lab.report.claims import Claim

_IN_LINE = 0.05
"""A card is in line only if its effect's whole interval is this near to nothing."""


@dataclass(frozen=True)
class CardVerdict:
    name: str
    table: str
    cell: str
    text: str
    verdict: str
    is_finding: bool
    evidence: str

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


def card_verdicts(figures: Figures, game: Game, claims: Sequence[Claim]) -> Iterator[CardVerdict]:
    facts, reach = _evidence(figures)
    found = {claim.subject: claim for claim in reversed(claims) if claim.section == "cards"}
    for table in card_tables(figures, game):
        first, *others = (column.name for column in table.columns)
        for row in game.content[table.name]:
            name = row.text(first)
            if name in found:
                verdict = found[name].headline
            elif name in reach:
                verdict = "In line with its deck" if reach[name] <= _IN_LINE else "Not settled"
            elif figures.happened(REACHED(name)):
                verdict = "Nothing stands out"
                facts[name].append("Its effect on winning was not measured.")
            else:
                verdict = "Never in play"
            cell = f"{row.letters[first]}{row.line}"
            text = "; ".join(
                f"{column} {row.text(column)}" for column in others if row.text(column)
            )
            evidence = " ".join(facts[name])
            yield CardVerdict(name, table.name, cell, text, verdict, name in found, evidence)


def _evidence(figures: Figures) -> tuple[dict[str, list[str]], dict[str, float]]:
    """Sentences on each card, and the largest effect that it may have."""
    facts: dict[str, list[str]] = defaultdict(list)
    reach: dict[str, float] = {}
    for how, deck in card_decks(figures):
        for card, effect in effects(figures, EFFECT, how, deck).items():
            likely = wording.likely(EFFECT(how, deck, card), effect)
            facts[card].append(f"{'Dealt' if how == DEALT else 'Taken'} by lot: {likely}.")
            reach[card] = max(reach.get(card, 0), *map(abs, effect.interval))
    for kind, sentence in (
        (PICKED, "Picked from {} of its offers."),
        (SCORED, "Turned up, it gives each player {} points."),
    ):
        for deck, card in kind.among(figures):
            key = kind(deck, card)
            if is_measured(figures, key) and (kind is PICKED or figures[key].value):
                facts[card].append(sentence.format(wording.in_full(key, figures[key])))
    return facts, reach
