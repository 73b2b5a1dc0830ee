"""Information-set Monte Carlo tree search, guided by a game's advisor. All of it is compiled."""
