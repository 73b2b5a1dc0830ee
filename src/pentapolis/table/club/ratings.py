"""Ratings for each game, by OpenSkill's Plackett-Luce model, from the whole finishing order.

A game is unrated for one of these reasons, which `words/en/pages.ftl` words: earlier, imported,
variant, shared, bot, hint, undo, practice, stand-in, export, unknown and merged.
"""

import json
import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection

from pentapolis.table.entry import HOST, Entry, Seat
from pentapolis.table.rated import START, bot_rating, whose_loss_counts, why_unrated
from pentapolis.table.store import holdings, results, tables

PROVISIONAL_GAMES = 10

_POINTS_A_UNIT = 30
"""At this scale a lead of 400 points wins about nine games in ten, as in chess."""


class Skill(NamedTuple):
    mu: float = 25
    sigma: float = 25 / 3


def shown(mu: float) -> int:
    return round(START + (mu - Skill().mu) * _POINTS_A_UNIT)


def places(entry: Entry) -> list[int]:
    """From 1: the winners, then the others by score, and last whoever resigned. Ties share."""
    outcome: Mapping[str, Any] = entry.outcome or {}
    merits = [
        (False, False, 0) if seat.resigned else (True, at in outcome["winners"], score)
        for at, (seat, score) in enumerate(zip(entry.seats, outcome["scores"], strict=True))
    ]
    merits = [(stayed, won, 0 if won else score) for stayed, won, score in merits]
    return [1 + sum(other > merit for other in merits) for merit in merits]


def rate(skills: Sequence[Skill], order: Sequence[int]) -> list[Skill]:
    from openskill.models import PlackettLuce  # not needed to start

    model = PlackettLuce()
    teams = model.rate([[model.rating(*skill)] for skill in skills], ranks=list(order))
    return [Skill(rating.mu, rating.sigma) for (rating,) in teams]


def when_saving(db: Connection, before: Entry | None, after: Entry) -> None:
    """A game's results are written in the transaction of its last move."""
    if before is None or bool(before.outcome) == bool(after.outcome):
        return
    if after.outcome:
        _write_results(db, after, after.outcome["scores"])
    holdings.set_finished(db, after.id, bool(after.outcome))


def _write_results(db: Connection, entry: Entry, scores: Sequence[int]) -> None:
    owners = holdings.owners(db, entry.id)
    sitters = [owners.get(seat.token_hash, "") for seat in entry.seats]
    existing = results.lock(db, sitters)
    sitters = [player if player in existing else "" for player in sitters]
    people = [player for player in sitters if player]
    skills = [
        Skill(*results.skill(db, player, entry.game) or ()) if player else _bot_skill(entry, seat)
        for player, seat in zip(sitters, entry.seats, strict=True)
    ]
    old = [skill for skill in skills if skill]
    all_known = len(old) == len(skills) and len(set(people)) == len(people)
    unrated, order = why_unrated(entry) or ("" if all_known else "unknown"), places(entry)
    new = rate(old, order) if people and all_known and len(old) > 1 else old
    liable = _liable(db, entry, owners) if all_known else None
    rows = []
    for at, seat in enumerate(entry.seats):
        if not sitters[at]:
            continue
        rating: dict[str, float | None] = dict.fromkeys(("mu_before", "mu", "sigma"))
        counts = not unrated or (sitters[at] == liable and new[at].mu < old[at].mu)
        if counts:
            # Nobody gains by a game that a bot finished for them.
            mu = min(new[at].mu, old[at].mu) if seat.bot else new[at].mu
            rating = {"mu_before": old[at].mu, "mu": mu, "sigma": new[at].sigma}
        rows.append(
            {
                "player_id": sitters[at],
                "table_id": entry.id,
                "game": entry.game,
                "finished_at": int(time.time()),
                "place": order[at],
                "score": scores[at],
                "rivals": json.dumps(
                    [_called(other) for other in entry.seats if other is not seat]
                ),
                "unrated": "" if counts else unrated,
                **rating,
            }
        )
    results.add(db, rows)


def _liable(db: Connection, entry: Entry, owners: Mapping[str, str]) -> str | None:
    """The player who made the game unrated, and so can lose by it but not gain."""
    seat = whose_loss_counts(entry)
    if seat == HOST:
        return owners.get(tables.headings(db, [entry.id])[0].host_hash)
    return None if seat is None else owners.get(entry.seats[seat].token_hash)


def _called(seat: Seat) -> str:
    return seat.name if seat.token_hash else f"{seat.name} ({seat.bot})"


def _bot_skill(entry: Entry, seat: Seat) -> Skill | None:
    rating = bot_rating(entry.game, seat.bot)
    return Skill(Skill().mu + (rating - START) / _POINTS_A_UNIT, 1) if rating else None
