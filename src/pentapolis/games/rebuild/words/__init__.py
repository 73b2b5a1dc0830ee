"""Every sentence of the game, and its rules page."""

from pathlib import Path

from pentapolis.core.messages import catalogue

say = catalogue(Path(__file__).parent)
