"""Rebuild: The Dawn of Civilization, a game of scavenging and barter by Gaétan Lanthier."""

from pentapolis.games.rebuild.game import Rebuild

GAME = Rebuild
