"""A player's results and ratings, as their profile shows them."""

import json
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Row

from pentapolis.table.club.ratings import PROVISIONAL_GAMES, shown
from pentapolis.table.rated import bot_ratings


def history_json(results: Sequence[Row[Any]], most: int | None) -> dict[str, Any]:
    """`results` has the oldest first. The latest `most` are listed, and charted for each game."""
    latest = list(reversed(results))
    rated = [result for result in latest if not result.unrated]
    games = dict.fromkeys(result.game for result in rated)
    return {
        "played": len(results),
        "won": sum(result.place == 1 for result in results),
        "ratings": [_rating([one for one in rated if one.game == game], most) for game in games],
        "results": [result_json(result) for result in latest[:most]],
    }


def result_json(result: Row[Any]) -> dict[str, Any]:
    return {
        "table": result.table_id,
        "has_replay": bool(result.has_replay),
        "game": result.game,
        "finished_at": result.finished_at,
        "place": result.place,
        "score": result.score,
        "rivals": json.loads(result.rivals),
        "unrated": result.unrated,
        "rating": None if result.unrated else shown(result.mu),
        "change": None if result.unrated else shown(result.mu) - shown(result.mu_before),
    }


def _rating(latest: Sequence[Row[Any]], most: int | None) -> dict[str, Any]:
    charted = latest[:most][::-1]
    return {
        "game": latest[0].game,
        "games": len(latest),
        "provisional": len(latest) < PROVISIONAL_GAMES,
        "course": [shown(charted[0].mu_before), *(shown(result.mu) for result in charted)],
        "bots": bot_ratings(latest[0].game),
    }
