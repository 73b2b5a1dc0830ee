"""Stores records of the current rules versions: `python -m tests.core.released`.

Run it when a game is added or its rules version rises. A stored record is never rewritten.
"""

from pathlib import Path

import pentapolis
from pentapolis.bots.play import play_game

RECORDS = Path(__file__).with_name("records")


def set_ups(game_id):
    """The fewest players, the most with every option changed, and play that reaches a backstop."""
    game = pentapolis.load(game_id)
    changed = {option.name: option.choices[-1] for option in game.offered_options}
    yield "few", game, "greedy"
    yield "many", pentapolis.load(game_id, game.about.seats[-1], changed), "easy"
    yield "random", game, "random"


def main():
    RECORDS.mkdir(exist_ok=True)
    for game_id in pentapolis.list_games():
        for name, game, bot in set_ups(game_id):
            path = RECORDS / f"{game_id}-rules-{game.rules}-{name}.json"
            if not path.exists():
                play_game(game, [bot] * game.players, seed=0).record().write(path)


if __name__ == "__main__":
    main()
