"""Rates bots by playing them against each other. An entry's process imports this: keep it bare."""
