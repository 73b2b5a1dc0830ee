"""Puts a scene together from a view."""

from pentapolis.core.scene import Artist
from pentapolis.games.rebuild.game import Rebuild


class RebuildArtist(Artist):
    def __init__(self, game: Rebuild) -> None:
        self.game = game
