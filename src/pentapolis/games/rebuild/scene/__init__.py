"""How the game is drawn and tapped."""
