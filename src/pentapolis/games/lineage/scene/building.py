"""The decisions of building: the cell, the stack and the launch of a drone."""

from collections import Counter
from functools import lru_cache

from markupsafe import Markup

from pentapolis.drawing import panels
from pentapolis.drawing.svg import group, svg
from pentapolis.games.lineage import phases
from pentapolis.games.lineage.board import CELL_NAMES
from pentapolis.games.lineage.rules import expansions, routine
from pentapolis.games.lineage.scene import pieces, terrain
from pentapolis.games.lineage.scene.layout import centre
from pentapolis.games.lineage.scene.offers import block, by_routine, trail
from pentapolis.games.lineage.scene.viewing import At, rival, storeys
from pentapolis.games.lineage.words import say
from pentapolis.kit import cells


def add_sites(at: At) -> None:
    land, verbs = at.position, at.position.verbs
    actions, after = by_routine(land, phases.BUILDING, phases.STACKING, phases.LAUNCHING)
    new = cells.members(cells.without(after.families[land.turn].expansions, land.mine.expansions))
    at.offer(actions, say("build-for-me", count=len(new)), ghost=trail(new[:1], new))
    at.offer(verbs.stop_building.action, say("stop-building"))

    # A lone stack plays itself. Otherwise the routine one goes with the cell.
    stacking, after = by_routine(at.after(at.legal[0]), phases.STACKING)
    stack = after.stacks[verbs.targets[at.legal[0]]]
    tower = pieces.tower(land.turn, storeys(land, stack))
    pile, more = land.setup.by_name(stack), expansions.builds_to_next_drone(land, land.mine) - 1
    for action, cell, _ in at.legal_for(verbs.build):
        key, ghost = CELL_NAMES[cell], group(tower, at=centre(cell))
        preview = say(
            "build.preview", pile=pile, safe=cells.has(land.mine.inner_ring, cell), more=more
        )
        at.offer((action, *stacking), say("build"), key, preview=preview, ghost=ghost)
        if stacking:
            preview = say("other-tokens.preview")
            ghost = group(pieces.scaffold(land.turn), at=centre(cell))
            at.offer(action, say("other-tokens"), key, preview=preview, ghost=ghost)
    block_taken_ground(at)
    block(at, expansions.free_ground(land), say("no-link"))


def block_taken_ground(at: At) -> None:
    land = at.position
    ground = expansions.unbuilt_ground(land, land.mine)
    time_stacks = cells.either(land.mine.time_stacks, land.theirs.time_stacks)
    block(at, cells.both(land.mine.ground, land.ruins), say("no-ruin"))
    block(at, cells.both(ground, time_stacks), say("no-time-stack"))
    block(at, cells.both(ground, land.theirs.drone_cells()), say("no-drone", rival=rival(at)))


def add_stacks(at: At) -> None:
    land, setup = at.position, at.position.setup
    at.offer(routine.step(land), say("stack-for-me"))
    held = setup.by_name(land.mine.stockpile)
    for index, stack in enumerate(setup.stacks):
        action, pile = land.verbs.stack.on(index), setup.by_name(stack)
        key, picture = f"pile-{action}", _recipe(land.turn, storeys(land, stack))
        at.choices.append(panels.item(key, picture, name=say("pile", pile=pile), note="stacks"))
        if action in at.legal:
            at.offer(action, say("stack", pile=pile), key)
        else:
            at.block(key, reason=say("no-tokens", pile=Counter(pile) - Counter(held)))


@lru_cache(maxsize=512)
def _recipe(seat: int, pictures: tuple[str, ...]) -> Markup:
    """A tower, over its tokens."""
    wide, west = max(60, 20 * len(pictures)), 10 - 10 * len(pictures)
    emblems = (
        group(terrain.emblem(picture, 20), at=(west + 20 * place, 40))
        for place, picture in enumerate(pictures)
    )
    return svg(wide, 86, pieces.tower(seat, pictures), emblems, origin=(-wide / 2, -34))


def add_launches(at: At) -> None:
    verbs, plain = at.position.verbs, routine.step(at.position)
    cell = verbs.targets[plain]
    at.offer(plain, say("launch-at", place=CELL_NAMES[cell]), ghost=trail([cell], [cell]))
    for action, cell, _ in at.legal_for(verbs.launch):
        at.offer(action, say("launch"), CELL_NAMES[cell])
