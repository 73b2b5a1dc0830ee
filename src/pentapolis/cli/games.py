"""`pentapolis games` and `pentapolis rules`."""

import re
from typing import Any

from pentapolis.cli.batches import GameId, Json
from pentapolis.cli.output import print_json
from pentapolis.core.game import Game
from pentapolis.core.language import ENGLISH, language
from pentapolis.core.messages import say
from pentapolis.core.registry import game_class, game_classes


def games(as_json: Json = False) -> None:
    """List the games."""
    if as_json:
        print_json([_described(kind) for kind in game_classes()])
        return
    for kind in game_classes():
        about = kind.about
        seats = "-".join(map(str, sorted({about.seats[0], about.seats[-1]})))
        print(f"{kind.id:<18}{about.title} ({seats} players, {about.minutes} minutes)")
        print(f"{'':<18}{about.pitch}")
        for option in kind.offered_options:
            choices = "|".join(str(choice).lower() for choice in option.choices)
            print(f"{'':<18}--option {option.name}={choices}")
            print(f"{'':<20}{option.help}")


def rules(game: GameId) -> None:
    """Show a game's rules."""
    from rich.console import Console
    from rich.markdown import Markdown

    without_figures = re.sub(r"!\[[^]]*\]\(figure:[^)]*\)", "", game_class(game).rules_page())
    Console().print(Markdown(without_figures))
    if language() != ENGLISH:
        print(f"\n{say('model-translated')}")


def _described(kind: type[Game]) -> dict[str, Any]:
    about = kind.about
    return {
        "id": kind.id,
        "title": about.title,
        "pitch": about.pitch,
        "credit": about.credit,
        "players": list(about.seats),
        "minutes": about.minutes,
        "rules": kind.latest_rules,
        "options": {option.name: list(option.choices) for option in kind.offered_options},
    }
