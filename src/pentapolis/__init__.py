"""Five city-building board games: exact rules, bots, a browser table and a playtest lab."""

from pentapolis import _native  # noqa: F401 - first: it decides how all else is imported
from pentapolis.bots import Bot, make_bot
from pentapolis.core.errors import IllegalAction, PentapolisError
from pentapolis.core.game import Game
from pentapolis.core.outcome import Outcome
from pentapolis.core.played import load_record
from pentapolis.core.registry import list_games, load
from pentapolis.core.state import CHANCE, OVER, State
from pentapolis.drawing.notebook import draw

Game.draw = staticmethod(draw)

__version__ = "0.1.0"

__all__ = [
    "CHANCE",
    "OVER",
    "Bot",
    "Game",
    "IllegalAction",
    "Outcome",
    "PentapolisError",
    "State",
    "draw",
    "list_games",
    "load",
    "load_record",
    "make_bot",
]
