"""For tests that hold for all five games."""

from functools import cache

import pytest

import pentapolis
from pentapolis.bots.play import play_game

GAMES = pentapolis.list_games()
SET_UPS = [(game, players) for game in GAMES for players in pentapolis.load(game).about.seats]

each_game = pytest.mark.parametrize("game_id", GAMES)
each_set_up = pytest.mark.parametrize(("game_id", "players"), SET_UPS)


@cache
def finished(game_id, seed=0):
    """A watched two-player game between greedy bots. It is shared: don't change it."""
    return play_game(pentapolis.load(game_id), ["greedy", "greedy"], seed, watched=True)


def state_after(match, steps):
    state = match.game.new_state()
    for step in match.history[:steps]:
        state.apply(step.action)
    return state


def a_choice(game_id, fraction=0.5):
    """A state that far through a game, or soon after, in which a seat has several actions."""
    match = finished(game_id)
    start = int(len(match.history) * fraction)
    state = state_after(match, start)
    for step in match.history[start:]:
        if state.player >= 0 and len(state.legal_actions()) > 1:
            return state
        state.apply(step.action)
    raise AssertionError("no choice is left")


def short_rebuild(folder):
    """The path of a table of numbers with which 2 points win Rebuild."""
    rows = pentapolis.load("rebuild").content.as_json()["numbers"]
    values = {row["name"]: row["value"] for row in rows} | {"points to win": 2}
    table = folder / "numbers.csv"
    table.write_text("name,value\n" + "".join(f"{name},{n}\n" for name, n in values.items()))
    return table
