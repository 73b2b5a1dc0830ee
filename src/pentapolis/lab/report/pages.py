"""Fills in the lab's pages, each one file that loads nothing."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from pentapolis import __version__
from pentapolis.core.game import Game
from pentapolis.core.wording import listed
from pentapolis.lab import wording


def render(template: str, game: Game, **values: object) -> str:
    cover = Markup(game.artist.figures().get("cover", ""))  # escaped by the artist
    common = {"wording": wording, "listed": listed, "version": __version__}
    return _templates().get_template(template).render(game=game, cover=cover, **common, **values)


@cache
def _templates() -> Environment:
    return Environment(
        loader=PackageLoader("pentapolis.lab.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
