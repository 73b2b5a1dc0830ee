"""One folder a game. Each names its `Game` class `GAME`, and is found without being listed."""
