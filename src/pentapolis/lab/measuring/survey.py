"""What a report learns from games besides its own: other player counts, and a pace in minutes."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pentapolis.core.content.problems import ContentError
from pentapolis.core.registry import load, load_stored
from pentapolis.lab import keys
from pentapolis.lab.keys import DECISIONS, SEAT, Key
from pentapolis.lab.lineup import Lineup
from pentapolis.lab.measuring.study import LEAST_GAMES, Evidence, Study
from pentapolis.lab.runs import Run

_USUAL_PLAYERS = 3
_PACE_GAMES = 40
_FEWER = 8  # times, at each other player count
_SIDE_BY_SIDE = (
    keys.ROUNDS(),
    DECISIONS(),
    keys.WINNING_SCORE(),
    keys.MARGIN(),
    keys.LEAD_CHANGES(),
    keys.LEADER(50),
    keys.SHARED(),
)


class Survey:
    def __init__(self, own: Evidence, run: Run, other_games: int | None = None) -> None:
        """`other_games` are played at each other count, if `own` was played by one kind of bot."""
        game = own.game
        self._usual = min(game.about.seats, key=lambda count: abs(count - _USUAL_PLAYERS))
        standard = Lineup.of(load(game.id, self._usual, rules=game.rules), ["greedy"], 0)
        timed = Study(standard, _PACE_GAMES, run, experiments=False, label="Taking the pace")
        self.seconds_a_decision = 60 * game.about.minutes / timed.figures[DECISIONS()].value
        self._own = own
        self.counts = [own]
        if other_games is None:
            other_games = max(own.figures.games // _FEWER, LEAST_GAMES)
        if other_games and isinstance(own, Study) and _suits_any_count(own.lineup):
            for other in _other_counts(own.lineup):
                label = f"With {other.game.players} players"
                self.counts.append(Study(other, other_games, run, experiments=False, label=label))
        self.counts.sort(key=lambda count: count.game.players)

    def minutes(self, games: Evidence) -> int:
        return max(1, round(games.figures[DECISIONS()].value * self.seconds_a_decision / 60))

    def basis(self) -> str:
        return (
            f"The minutes are not measured. They allow {self.seconds_a_decision:.1f} seconds a "
            f"decision, the pace at which {self._usual} players would finish the original game in "
            f"its stated {self._own.game.about.minutes} minutes."
        )

    def side_by_side(self) -> list[Key]:
        wanted = *map(SEAT, range(self.counts[-1].game.players)), *_SIDE_BY_SIDE
        return [key for key in wanted if any(key in count.figures for count in self.counts)]

    def as_json(self) -> dict[str, Any]:
        return {
            "minutes": self.minutes(self._own),
            "seconds_a_decision": self.seconds_a_decision,
            "by_players": [
                {
                    "players": count.game.players,
                    "minutes": self.minutes(count),
                    "figures": [
                        {**key.as_json(), **count.figures[key].as_json()}
                        for key in self.side_by_side()
                        if key in count.figures
                    ],
                }
                for count in self.counts
            ],
        }


def _suits_any_count(lineup: Lineup) -> bool:
    """A user's network is for one number of players."""
    [name, *others] = lineup.bots
    return not others and not (name.startswith("learned") and "@" in name)


def _other_counts(lineup: Lineup) -> Iterator[Lineup]:
    """Those that the content is fit for."""
    game = lineup.game
    for players in game.about.seats:
        if players != game.players:
            with suppress(ContentError):
                content = game.content.as_json()
                other = load_stored(game.id, players, game.options, content, game.rules)
                yield replace(lineup, game=other)
