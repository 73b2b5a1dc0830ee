"""The decisions of building: the cell, the stack and the launch of a drone."""

from markupsafe import Markup

from pentapolis.core.language import cache_by_language
from pentapolis.drawing import panels
from pentapolis.drawing.svg import group, svg
from pentapolis.games.lineage import phases
from pentapolis.games.lineage.board import CELL_NAMES
from pentapolis.games.lineage.position import Land
from pentapolis.games.lineage.rules import expansions, routine
from pentapolis.games.lineage.rules.abilities import price
from pentapolis.games.lineage.rules.designs import is_open
from pentapolis.games.lineage.scene import designs, pieces, terrain
from pentapolis.games.lineage.scene.layout import centre
from pentapolis.games.lineage.scene.offers import FLIGHTS, block, by_routine, trail
from pentapolis.games.lineage.scene.viewing import At, rival, storeys
from pentapolis.games.lineage.words import say
from pentapolis.kit import cells


def add_sites(at: At) -> None:
    land, verbs = at.position, at.position.verbs
    actions, after = by_routine(land, phases.BUILDING, phases.STACKING, phases.LAUNCHING)
    new = cells.members(cells.without(after.families[land.turn].expansions, land.mine.expansions))
    at.offer(actions, say("build-for-me", count=len(new)), ghost=trail(new[:1], new))
    if after.phase == phases.ROLLING_TO_FLY and after.turn == land.turn:
        label, detail = say.titled("build-and-fly", count=len(new))
        at.choices.append(panels.choice("build-and-fly", label, detail=detail, note="roll"))
        at.offer(actions, label, "build-and-fly", run=FLIGHTS)
    warning = say("stop-building.warning", count=len(new))
    at.offer(verbs.stop_building.action, say("stop-building"), gives_up=True, warning=warning)

    # A lone stack plays itself. Otherwise the routine one goes with the cell.
    stacking, after = by_routine(at.after(at.legal[0]), phases.STACKING)
    unasked = land.copy()
    unasked.ask(phases.STACKING)
    plain = routine.stack(unasked)
    stack = expansions.stack_of(land, plain)
    tower, pile = pieces.tower(land.turn, storeys(land.setup, stack)), land.setup.by_name(stack)
    cost = _cost(land, expansions.price_of(land, plain))
    gains = (say("build.drone"),) if after.phase == phases.LAUNCHING else ()
    for action, cell, _ in at.legal_for(verbs.build):
        key, ghost = CELL_NAMES[cell], group(tower, at=centre(cell))
        preview = say("build.preview", safe=cells.has(land.mine.inner_ring, cell))
        actions = (action, *stacking)
        at.offer(actions, say("build"), key, preview=preview, ghost=ghost, gains=gains, losses=cost)
        if stacking:
            at.offer(action, say("build"), "other-tokens", key)
    for design in range(verbs.design.count):
        for action, cell, _ in at.legal_for(verbs.build) if _show_design(at, design) else ():
            # With no other stack, the design plays itself.
            _offer_design(at, (action, verbs.design.on(design))[: 1 + len(stacking)], design, cell)
    if stacking:
        label, detail = say.titled("other-tokens", pile=pile)
        at.choices.append(panels.choice("other-tokens", label, detail=detail, note="stacks"))
        at.steps["other-tokens"] = say("other-tokens.step")
    block_taken_ground(at)
    block(at, expansions.free_ground(land), say("no-link"))


def _cost(land: Land, pile: int) -> tuple[str, ...]:
    paid = land.setup.by_name(pile)
    return (say("pile", pile=paid),) if paid else ()


def _show_design(at: At, index: int) -> bool:
    """Put its card in the hand, and tell whether the player can have it."""
    land, design, key = at.position, at.position.setup.designs[index], f"design-{index}"
    at.choices.append(designs.choice(land.setup, land.turn, index))
    if is_open(land, index):
        at.steps[key] = say("design-step", card=design.name)
    elif land.copies(land.turn, index) >= design.limit:
        at.block(key, reason=say("design-limit", count=design.limit))
    else:
        due = land.setup.by_name(price(land, design.cost, index, False))
        held = land.setup.by_name(land.mine.stockpile)
        lacking = {name: n - held.get(name, 0) for name, n in due.items() if n > held.get(name, 0)}
        at.block(key, reason=say("no-tokens", pile=lacking))
    return is_open(land, index)


def _offer_design(at: At, actions: tuple[int, ...], index: int, cell: int) -> None:
    land, design = at.position, at.position.setup.designs[index]
    at.offer(
        actions,
        say("launch" if design.is_drone else "build"),
        f"design-{index}",
        *(() if land.phase == phases.STACKING else (CELL_NAMES[cell],)),
        preview=designs.abilities(land.setup, index),
        ghost=group(designs.piece(land.setup, land.turn, index), at=centre(cell)),
        losses=_cost(land, price(land, design.cost, index, False)),
    )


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
    for design in range(land.verbs.design.count):
        if _show_design(at, design):
            _offer_design(at, (land.verbs.design.on(design),), design, land.site)
    for action, index, _ in at.legal_for(land.verbs.stack):
        key, pile = f"pile-{action}", setup.by_name(setup.stacks[index])
        picture = _recipe(land.turn, storeys(land.setup, setup.stacks[index]))
        at.choices.append(panels.item(key, picture, name=say("pile", pile=pile), note="stacks"))
        at.offer(action, say("stack", pile=pile), key)


@cache_by_language(512)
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
    for design in range(verbs.design.count, len(at.position.setup.designs)):
        _show_design(at, design)
    for action, design, cell in at.legal_for(verbs.launch_design):
        _offer_design(at, (action,), design, cell)
