"""A line about every card: where it is in the workbook, what it says, and how it did."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from statistics import median
from typing import Any

from pentapolis.core.game import Game
from pentapolis.lab import wording
from pentapolis.lab.estimates import Estimate
from pentapolis.lab.keys import EFFECT, PICKED, REACHED, SCORED
from pentapolis.lab.measuring.effects import beyond, card_decks, effects, usual
from pentapolis.lab.measuring.sums import Figures
from pentapolis.lab.measuring.trials import ALONE, DEALT, FORCED
from pentapolis.lab.report.cards import LOPSIDED, by_deck, card_tables, is_measured
from pentapolis.lab.report.claims import Claim

_IN_LINE = 0.05
"""A card is in line only if its effect's whole interval is this near to its deck's."""
_HOW = {DEALT: "Dealt by lot", FORCED: "Taken by lot", ALONE: "Taken, rather than left,"}
_VERDICTS = (
    "Perhaps stronger than most",
    "Perhaps weaker than most",
    "In line with its deck",
    "Worth taking",
    "Makes little difference",
    "Not settled",
)
"""Of a card that was measured in several ways, the first that any of them gives is told."""
_STRONGER, _WEAKER, _EVEN, _USEFUL, _IDLE, _OPEN = _VERDICTS
_UNTRIED = "In these games nobody picked it or drew it. To judge a change to it, compare versions."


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
    judged: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for card, verdict, fact in (*_by_effect(figures), *_by_points(figures), *_by_picks(figures)):
        judged[card].append((verdict, fact))
    found = {claim.subject: claim for claim in reversed(claims) if claim.section == "cards"}
    tried = {card for _, _, card in EFFECT.among(figures)}
    tried |= {of[1] for of in SCORED.among(figures) if not is_measured(figures, SCORED(*of))}
    for table in card_tables(figures, game):
        first, *others = (column.name for column in table.columns)
        for row in game.content[table.name]:
            name = row.text(first)
            facts = [fact for _, fact in judged[name]]
            if name in found:
                verdict = found[name].headline
            elif verdicts := [verdict for verdict, _ in judged[name] if verdict]:
                verdict = min(verdicts, key=_VERDICTS.index)
            elif facts or name in tried:
                verdict = _OPEN
                facts.append("Too few games tried it to measure its effect.")
            elif figures.happened(REACHED(name)):
                verdict, facts = "Nothing to compare it with", [_UNTRIED]
            else:
                verdict = "Never in play"
            cell = f"{row.letters[first]}{row.line}"
            text = "; ".join(
                f"{column} {row.text(column)}" for column in others if row.text(column)
            )
            yield CardVerdict(name, table.name, cell, text, verdict, name in found, " ".join(facts))


def _by_effect(figures: Figures) -> Iterator[tuple[str, str, str]]:
    """A card, a verdict or "", and a sentence."""
    for how, deck in card_decks(figures):
        wins = effects(figures, EFFECT, how, deck)
        middle = usual(how, wins.values())
        for card, effect in wins.items():
            verdict = _alone(effect) if how == ALONE else _in_its_deck(effect, middle)
            likely = wording.likely(EFFECT(how, deck, card), effect)
            yield card, verdict, f"{_HOW[how]} from “{deck}”: {likely}."


def _in_its_deck(effect: Estimate, middle: float) -> str:
    low, high = effect.interval
    if max(beyond(low, middle), beyond(high, middle)) <= _IN_LINE:
        return _EVEN
    return _STRONGER if low > max(middle, 0) else _WEAKER if high < min(middle, 0) else _OPEN


def _alone(effect: Estimate) -> str:
    low, high = effect.interval
    return _USEFUL if low > 0 else _IDLE if max(-low, high) <= _IN_LINE else _OPEN


def _by_points(figures: Figures) -> Iterator[tuple[str, str, str]]:
    for deck, cards in by_deck(SCORED.among(figures)).items():
        keys = {card: SCORED(deck, card) for card in cards}
        middle = median(figures[key].value for key in keys.values())
        for card, key in keys.items():
            if is_measured(figures, key) and (middle or figures[key].value):
                low, high = figures[key].interval
                verdict = _EVEN if middle / LOPSIDED <= low and high <= middle * LOPSIDED else _OPEN
                points = wording.in_full(key, figures[key])
                yield card, verdict, f"Turned up, it gives each player {points} points."


def _by_picks(figures: Figures) -> Iterator[tuple[str, str, str]]:
    for deck, card in PICKED.among(figures):
        if is_measured(figures, key := PICKED(deck, card)):
            rate = wording.in_full(key, figures[key])
            yield card, "", f"Picked from {rate} of its offers in “{deck}”."
