"""Puts the scene together."""

from pentapolis.core.game import Game
from pentapolis.core.scene import Artist


class CityArtist(Artist):
    def __init__(self, game: Game) -> None:
        self.game = game
