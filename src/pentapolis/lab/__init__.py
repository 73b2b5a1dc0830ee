"""The playtest lab: batches of bot games, and what they say about a game and its bots."""
