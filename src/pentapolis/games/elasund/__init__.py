"""Elasund: claim sites with permits, build a harbour town, and place ten cubes first."""

from pentapolis.games.elasund.game import Elasund

GAME = Elasund
