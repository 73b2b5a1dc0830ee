"""EmpireBuilder: hire underlings, claim land, and shape it to fit your missions."""

from pentapolis.games.empirebuilder.game import EmpireBuilder

GAME = EmpireBuilder
