"""What the bots know about the game. Compiled, and in whole hundredths so that ties are exact."""
