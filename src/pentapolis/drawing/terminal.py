"""A seat's view as plain text."""

from collections.abc import Sequence

from pentapolis.core.game import Game, View
from pentapolis.core.scene import Standing


def as_text(game: Game, view: View, names: Sequence[str] | None = None) -> str:
    names = names or game.about.seat_names[: game.players]
    scene = game.scene(view, names)
    width = max(map(len, names))
    standings = [
        f"{'>' if seat == view['player'] else ' '} {name:<{width}}  {_summary(standing)}"
        for seat, (name, standing) in enumerate(zip(names, scene.standings, strict=True))
    ]
    heading = f"{game.about.title}: {scene.progress}"
    parts = (heading, game.artist.text(view, names), "\n".join(standings))
    return "\n\n".join((*parts, scene.verdict or scene.prompt))


def _summary(standing: Standing) -> str:
    goods = (f"{good.name} {good.count}" for good in standing.goods)
    return ", ".join((f"score {standing.score}", *goods, *standing.tags))
