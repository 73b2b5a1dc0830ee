"""Plays two versions of a game on the same seeds, and says what differs."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from pentapolis.core.game import Game
from pentapolis.lab import wording
from pentapolis.lab.edits import edits, renames
from pentapolis.lab.estimates import Estimate, games_to_show, holm
from pentapolis.lab.keys import EFFECT, GAIN, PICKED, SCORED, USED, Key
from pentapolis.lab.lineup import Lineup
from pentapolis.lab.measuring.study import LEAST_GAMES, Study
from pentapolis.lab.measuring.trials import LEAST_WEIGHT
from pentapolis.lab.report.claims import Claim
from pentapolis.lab.report.findings import find
from pentapolis.lab.runs import Run

Verdict = Literal["fixed", "new", "remains", "perhaps fixed", "perhaps new"]
VERDICTS: dict[Verdict, str] = {
    "fixed": "Fixed",
    "new": "New",
    "remains": "Still there",
    "perhaps fixed": "Gone, but that may be luck",
    "perhaps new": "Found now, but it may have been there before",
}
RISK = 0.02
"""The chance of any false "changed". It leaves room below one in twenty for rough tails."""
_SAME_FAULT = {"unwanted card": "weak card", "unseen card": "unreachable card"}
_SHARE_TOLERANCE = 0.05
_AMOUNT_TOLERANCE = 0.05  # of the figure, or of 2 if it is smaller


@dataclass(frozen=True)
class Difference:
    key: Key
    before: Estimate
    after: Estimate
    change: Estimate

    @property
    def tolerance(self) -> float:
        """A change smaller than this counts as none."""
        if wording.is_share(self.key):
            return _SHARE_TOLERANCE
        return _AMOUNT_TOLERANCE * max(abs(self.before.value), 2)

    @property
    def is_negligible(self) -> bool:
        return max(map(abs, self.change.interval)) <= self.tolerance

    @property
    def is_fine_print(self) -> bool:
        """It is about one card or action."""
        return self.key.kind in (PICKED, EFFECT, USED, SCORED)

    def more_games(self, games: int, risk: float) -> int:
        """Enough for a four in five chance of either verdict, if the change is what it seems."""
        size = abs(self.change.value)
        to_change = games_to_show(self.change, size, risk)
        needed = min(to_change, games_to_show(self.change, self.tolerance - size))
        return max(1, math.ceil(games * (needed / self.change.games - 1) / 100)) * 100

    def as_json(self) -> dict[str, Any]:
        return {
            **self.key.as_json(),
            "label": wording.label(self.key),
            "before": self.before.as_json(),
            "after": self.after.as_json(),
            "change": self.change.as_json(),
            "tolerance": self.tolerance,
        }


@dataclass(frozen=True)
class Fate:
    """What became of a finding about either version."""

    verdict: Verdict
    claim: Claim
    difference: Difference | None
    """In the figure that it rests on, if both versions have that."""

    @property
    def is_settled(self) -> bool:
        return not self.verdict.startswith("perhaps")

    def figures(self) -> str:
        if (moved := self.difference) is None:
            return ""
        before, after = (wording.in_full(moved.key, side) for side in (moved.before, moved.after))
        if label := wording.label(moved.key):
            return f"{label}: was {before}, is {after}."
        return f"{self.claim.detail} That was {before}, and is {after}."

    def as_json(self) -> dict[str, Any]:
        claim = self.claim
        figure = self.difference and self.difference.as_json()
        about = {"kind": claim.kind, "subject": claim.subject, "headline": claim.headline}
        return {"verdict": self.verdict, **about, "figure": figure}


class Comparison:
    """Each version's games are those of its report, so a run that has kept them plays none."""

    def __init__(self, before: Lineup, after: Lineup, games: int, run: Run) -> None:
        self.lineup, self.seed = after, before.seed
        self.edits = edits(before.game, after.game)
        self.games = games
        self._renames = renames(before.game, after.game)
        old = Study(before, games, run, label="Playing the first version")
        new = Study(after, games, run, label="Playing the second version")
        self._old, self._new = old.figures, new.figures
        differences = list(self._differences())
        differences.sort(key=lambda each: -abs(each.change.value) / each.tolerance)
        sure = holm([each.change.p_differs(0) for each in differences], RISK)
        self.changed = [each for each, passed in zip(differences, sure, strict=True) if passed]
        others = [each for each, passed in zip(differences, sure, strict=True) if not passed]
        self.unchanged = [each for each in others if each.is_negligible]
        risk = RISK / 2 / len(differences)
        needs = [(each, each.more_games(games, risk)) for each in others if not each.is_negligible]
        self.open = sorted(needs, key=lambda need: need[1])
        """Each with the number of games more that it needs."""
        self.fates = sorted(self._fates(old, new), key=lambda fate: [*VERDICTS].index(fate.verdict))

    def summary(self) -> str:
        count = Counter(fate.verdict for fate in self.fates)
        if not count:
            return "Neither version has a finding in this many games."
        unsure = sum(not fate.is_settled for fate in self.fates)
        told = f"{count['fixed']} fixed, {count['new']} new, {count['remains']} still there"
        return f"Findings: {told}{f', {unsure} not settled' if unsure else ''}."

    def as_json(self) -> dict[str, Any]:
        lineup = self.lineup
        return {
            "game": lineup.game.id,
            "players": lineup.game.players,
            "bots": list(lineup.bots),
            "seed": self.seed,
            "games": self.games,
            "edits": self.edits,
            "findings": [fate.as_json() for fate in self.fates],
            "changed": [each.as_json() for each in self.changed],
            "unchanged": [each.as_json() for each in self.unchanged],
            "open": [{**each.as_json(), "more_games": games} for each, games in self.open],
        }

    def _differences(self) -> Iterator[Difference]:
        for key in sorted({*map(self._now, self._old), *self._new}):
            if wording.label(key) and (difference := self._difference(key)):
                yield difference

    def _difference(self, key: Key) -> Difference | None:
        old, new = self._old, self._new
        was = _renamed(key, {now: was for was, now in self._renames.items()})
        if min(old[was].games, new[key].games) < LEAST_GAMES:
            return None
        if key.kind in (EFFECT, GAIN) and min(old.weight(was), new.weight(key)) < LEAST_WEIGHT:
            return None
        return Difference(key, old[was], new[key], old.change(was, new, key))

    def _now(self, key: Key) -> Key:
        return _renamed(key, self._renames)

    def _fates(self, old: Study, new: Study) -> Iterator[Fate]:
        """A finding may come or go by luck, so its figure must have moved as well."""
        earlier = self._faults(old, self._renames)
        for fault, claim in self._faults(new, {}).items():
            verdict: Verdict = "remains"
            if earlier.pop(fault, None) is None:
                name = claim.subject
                was_there = _has_row(old.game, name) or name in self._renames.values()
                is_added = _has_row(new.game, name) and not was_there
                has_moved = self._has_moved(claim.figure, down=claim.is_low)
                verdict = "new" if is_added or has_moved else "perhaps new"
            yield Fate(verdict, claim, self._difference(claim.figure))
        for (_, subject), claim in earlier.items():
            key = self._now(claim.figure)
            is_removed = _has_row(old.game, claim.subject) and not _has_row(new.game, subject)
            is_fixed = is_removed or self._has_moved(key, down=not claim.is_low)
            yield Fate("fixed" if is_fixed else "perhaps fixed", claim, self._difference(key))

    def _faults(self, study: Study, names: Mapping[str, str]) -> dict[tuple[str, str], Claim]:
        """The weightiest finding of each kind about each subject."""
        faults: dict[tuple[str, str], Claim] = {}
        found = find(study.figures, study.game, self.lineup.is_skilled())
        for claim in (*found.claims, *found.absorbed):
            kind = _SAME_FAULT.get(claim.kind, claim.kind)
            faults.setdefault((kind, names.get(claim.subject, claim.subject)), claim)
        return faults

    def _has_moved(self, key: Key, down: bool) -> bool:
        """A finding about a card's effect may rest on the wins or on the points."""
        keys = [key, GAIN(*key.of)] if key.kind is EFFECT else [key]
        changes = [each.change for each in map(self._difference, keys) if each]
        return any(each.interval[1] < 0 if down else each.interval[0] > 0 for each in changes)


def _renamed(key: Key, names: Mapping[str, str]) -> Key:
    return Key(key.name, tuple(names.get(part, part) for part in key.of))


def _has_row(game: Game, name: str) -> bool:
    return any(
        row.text(table.columns[0].name) == name
        for table in game.tables
        for row in game.content[table.name]
    )
