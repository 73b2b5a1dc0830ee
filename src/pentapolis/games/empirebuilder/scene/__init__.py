"""Everything that EmpireBuilder shows: the map, the cards, the moves and the teaching."""
