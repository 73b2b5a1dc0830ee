"""Plants effects of known size in each game, and counts those that the lab finds."""
