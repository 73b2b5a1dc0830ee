"""The base of all that a scene is made of."""

from msgspec import Struct


class Part(Struct, omit_defaults=True):
    """Like a dataclass, but made, compared and written as JSON in C: a move needs hundreds."""
