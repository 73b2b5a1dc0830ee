"""A seat's view as plain text."""

from collections.abc import Sequence

from pentapolis.core.game import Game, View
from pentapolis.core.messages import say
from pentapolis.core.scene import Standing


def as_text(game: Game, view: View, names: Sequence[str] | None = None) -> str:
    names = names or game.seat_names
    scene = game.scene(view, names)
    width = max(map(len, names))
    standings = [
        f"{'>' if seat == view['player'] else ' '} {name:<{width}}  {_summary(standing)}"
        for seat, (name, standing) in enumerate(zip(names, scene.standings, strict=True))
    ]
    heading = f"{game.shown_about().title}: {scene.progress}"
    parts = (heading, game.artist.text(view, names), "\n".join(standings))
    return "\n\n".join((*parts, scene.verdict or scene.prompt))


def _summary(standing: Standing) -> str:
    goods = (f"{good.name} {good.count}" for good in standing.goods)
    return ", ".join((say("terminal-score", score=standing.score), *goods, *standing.tags))
