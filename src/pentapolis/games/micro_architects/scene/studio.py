"""What every part of the scene works with: the builder, and the keys of things to tap."""

from dataclasses import dataclass
from functools import lru_cache

from pentapolis.games.micro_architects.board import KIND_NAMES, space_key
from pentapolis.games.micro_architects.components.cards import Card
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.setup import Setup
from pentapolis.kit import sets
from pentapolis.kit.scenes import SceneBuilder

ACT_KEY = "act"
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


def offers_to_act(at: At) -> bool:
    """Whether the token lies ready to keep the turn going, in the residents' place."""
    return ACT_KEY in at.steps


def goals_by_round(position: Cities) -> list[tuple[Card, int]]:
    """Each goal, with the round in which it scores."""
    setup = position.setup
    return [(setup.goals[card], setup.round_of_goal(at)) for at, card in enumerate(position.goals)]


def plan_key(kind: int) -> str:
    return f"plan-{KIND_NAMES[kind]}"


def backup_key(kind: int) -> str:
    return f"backup-{KIND_NAMES[kind]}"


@lru_cache(maxsize=4096)
def space_keys(seat: int, spaces: int) -> tuple[str, ...]:
    return tuple(space_key(seat, space) for space in sets.members(spaces))
