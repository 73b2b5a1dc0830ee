"""The conformance suite, which every game passes, and helpers for rule tests. Needs pytest.

In a game's tests: `test_conformance = conformance("my-game")`.
"""

from pentapolis.testing.helpers import legal_texts, play, same_position
from pentapolis.testing.suite import conformance

__all__ = ["conformance", "legal_texts", "play", "same_position"]
