"""Information-set Monte Carlo tree search, guided by a game's advisor. Its modules are compiled."""


def heed_interrupts() -> None:
    """Python handles Ctrl-C on entering interpreted code, and this file is never compiled."""
