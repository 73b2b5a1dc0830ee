"""Players that are programs. None knows a game by name, and none sees more than its seat."""

from pentapolis.bots.base import Bot
from pentapolis.bots.names import make_bot

__all__ = ["Bot", "make_bot"]
