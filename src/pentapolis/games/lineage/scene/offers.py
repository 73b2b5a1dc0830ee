"""What the modules for each kind of decision share."""

from markupsafe import Markup

from pentapolis.core.scene import Blocked
from pentapolis.drawing import panels
from pentapolis.drawing.icons import small
from pentapolis.drawing.svg import circle, group, line
from pentapolis.drawing.theme import INK, WHITE
from pentapolis.games.lineage.board import CELL_NAMES
from pentapolis.games.lineage.position import Land
from pentapolis.games.lineage.rules import routine
from pentapolis.games.lineage.scene import terrain
from pentapolis.games.lineage.scene.layout import centre
from pentapolis.games.lineage.scene.viewing import At
from pentapolis.kit import cells
from pentapolis.kit.cells import Cells

FLIGHTS = "fly"
"""The run of a turn's flights, with their loot."""


def by_routine(land: Land, *during: int) -> tuple[tuple[int, ...], Land]:
    """A shortcut: the routine actions while the seat is in these phases, and where they lead."""
    after, actions = land.copy(), []
    while after.player == land.player and after.phase in during:
        actions.append(routine.step(after))
        after.advance(actions[-1])
    return tuple(actions), after


def block(at: At, area: Cells, reason: str) -> None:
    for cell in cells.members(area):
        at.block(CELL_NAMES[cell], reason=reason)


def first_reasons(at: At) -> list[Blocked]:
    """The first reason that was given for each thing that is not lit."""
    found: dict[tuple[str, ...], Blocked] = {}
    for blocked in at.blocked:
        found.setdefault(blocked.path, blocked)
    lit = {move.path for move in at.moves}
    return [blocked for path, blocked in found.items() if path not in lit]


def offer_kind(at: At, action: int, key: str, label: str, detail: str) -> None:
    """A kind of resource to choose in the hand panel."""
    kind = at.position.verbs.targets[action]
    picture = small(terrain.emblem(at.position.setup.pictures[kind]), 28)
    at.choices.append(panels.choice(key, label, picture, detail=detail, note=f"resource-{kind}"))
    if action in at.legal:
        at.offer(action, label, key)


def trail(way: list[int], stops: list[int]) -> Markup:
    """A dotted way through some cells, with a ring at each stop."""
    points = [centre(cell) for cell in way]
    return group(
        line(*points, stroke=INK, stroke_width=8, stroke_dasharray="0 13"),
        line(*points, stroke=WHITE, stroke_width=5, stroke_dasharray="0 13"),
        (circle(*centre(cell), 24, fill="none", stroke=WHITE, stroke_width=3) for cell in stops),
        pointer_events="none",
    )
