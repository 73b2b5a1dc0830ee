"""The playtest lab: batches of bot games, and what they say about a design."""
