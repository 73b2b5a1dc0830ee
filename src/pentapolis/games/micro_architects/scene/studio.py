"""What every part of the scene works with: the builder, and the keys of things to tap."""

from dataclasses import dataclass
from functools import lru_cache

from pentapolis.games.micro_architects.board import KIND_NAMES, space_key
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.setup import Setup
from pentapolis.kit import sets
from pentapolis.kit.scenes import SceneBuilder

RESIDENTS_KEY = "residents"
NEXT_ROWS_KEY = "next-rows"


@dataclass(frozen=True, eq=False)
class Studio:
    """Each artist has its own, so a cache that takes it as an argument holds one language."""

    setup: Setup


At = SceneBuilder[Cities, Studio]


def home_seat(at: At) -> int:
    """Whose board is in front: the viewer's, or for a spectator the first."""
    return at.seat or 0


def plan_key(kind: int) -> str:
    return f"plan-{KIND_NAMES[kind]}"


def backup_key(kind: int) -> str:
    return f"backup-{KIND_NAMES[kind]}"


@lru_cache(maxsize=4096)
def space_keys(seat: int, spaces: int) -> tuple[str, ...]:
    return tuple(space_key(seat, space) for space in sets.members(spaces))
