"""Preserve Your Lineage: two families share one land through its Past, Present and Future."""

from pentapolis.games.lineage.game import Lineage

GAME = Lineage
