"""What every part of a scene is drawn from."""

from pentapolis.games.lineage import phases
from pentapolis.games.lineage.board import CELL_NAMES
from pentapolis.games.lineage.position import Land
from pentapolis.games.lineage.setup import Setup
from pentapolis.kit import cells, piles
from pentapolis.kit.cells import Cells
from pentapolis.kit.scenes import SceneBuilder

At = SceneBuilder[Land, None]


def age_shown(land: Land) -> int:
    """A traveller in time opens the Past for everyone."""
    return phases.PAST if land.phase in (phases.CHANGING, phases.ADDING) else land.age


def rival(at: At) -> str:
    """The name of the player whose turn it is not."""
    return at.names[1 - at.position.turn]


def storeys(setup: Setup, pile: int) -> tuple[str, ...]:
    """The picture of each token."""
    return tuple(setup.pictures[kind] for kind in piles.members(pile))


def stack_keys(area: Cells) -> tuple[str, ...]:
    return tuple(f"stack-{CELL_NAMES[cell]}" for cell in cells.members(area))
