"""What games are made of: sets, cells, piles, seats, verbs, fields and the scene builder."""
