"""The decisions of building: the cell, the stack and the launch of a drone."""

from functools import lru_cache

from markupsafe import Markup

from pentapolis.core.advisor import Advisor
from pentapolis.core.scene import Move, Panel
from pentapolis.core.wording import counted
from pentapolis.drawing import panels
from pentapolis.drawing.svg import group, svg
from pentapolis.games.lineage.advisor.judgement import inner_ring
from pentapolis.games.lineage.rules import expansions, steps
from pentapolis.games.lineage.rules.actions import BUILD, LAUNCH, STOP_BUILDING
from pentapolis.games.lineage.rules.board import both, either, first, has, listed, without
from pentapolis.games.lineage.rules.piles import count, pile_of
from pentapolis.games.lineage.rules.state import LineageState
from pentapolis.games.lineage.scene import pieces, terrain
from pentapolis.games.lineage.scene.context import Context, ranked_advice, sensible_run
from pentapolis.games.lineage.scene.layout import centre
from pentapolis.games.lineage.scene.offers import Offers, trail
from pentapolis.games.lineage.texts import CELL_NAMES, pile_words

_BUILDING_STEPS = (steps.BUILDING, steps.STACKING, steps.LAUNCHING)


def site(context: Context, advisor: Advisor) -> Offers:
    state = context.state
    offers = Offers(f"Build up to {counted(state.allowance, 'expansion')} on your ground.")
    actions, after = sensible_run(advisor, state, _BUILDING_STEPS)
    planned = listed(without(after.family(state.turn).expansions, state.mine.expansions))
    offers.moves = [Move(actions, f"Build {len(planned)} for me"), Move((STOP_BUILDING,), "Stop")]
    offers.sketch = trail(planned[:1], planned)

    cells = expansions.sites(state)
    stack_action, stack = _sensible_stack(state, advisor, first(cells))
    for cell in listed(cells):
        key = (CELL_NAMES[cell],)
        ghost = group(pieces.tower(state.turn, context.storeys(stack)), at=centre(cell))
        preview = f"Uses {pile_words(state.setup, stack)}. {_effect(state, cell)}"
        offers.moves.append(Move((BUILD + cell, *stack_action), "Build", key, preview, ghost))
        if stack_action:
            ghost = group(pieces.scaffold(state.turn), at=centre(cell))
            preview = "Choose the tokens for this expansion yourself."
            offers.moves.append(Move((BUILD + cell,), "Other tokens", key, preview, ghost))

    block_taken_ground(context, offers)
    offers.block(expansions.free_ground(state), "It touches neither your city nor your expansions.")
    return offers


def block_taken_ground(context: Context, offers: Offers) -> None:
    state = context.state
    ground = expansions.unbuilt_ground(state, state.mine)
    time_stacks = either(state.mine.time_stacks, state.theirs.time_stacks)
    offers.block(both(state.mine.ground, state.ruins), "A ruin can never be built on.")
    offers.block(both(ground, time_stacks), "A time stack stands there.")
    offers.block(
        both(ground, state.theirs.drone_cells()), f"{context.rival_name}’s drone is there."
    )


def _sensible_stack(
    state: LineageState, advisor: Advisor, cell: int
) -> tuple[tuple[int, ...], int]:
    """Its action, unless there is no other and it plays itself, and its tokens."""
    after = state.copy()
    after.advance(BUILD + cell)
    if after.stacks[cell]:
        return (), after.stacks[cell]
    action = ranked_advice(advisor, after)[0]
    return (action,), state.setup.stacks[action - state.setup.stack_block]


def builds_to_next_drone(state: LineageState, seat: int) -> int:
    per_drone = state.setup.expansions_per_drone
    return per_drone - state.family(seat).built % per_drone


def _effect(state: LineageState, cell: int) -> str:
    more = builds_to_next_drone(state, state.turn) - 1
    drone = f"Then {more} more for a drone." if more else "It earns you a drone."
    if has(inner_ring(state.mine), cell):
        return f"Beside your city, it cannot be cut off. {drone}"
    return f"It falls if its chain to your city is cut. {drone}"


def stack(context: Context, advisor: Advisor) -> Offers:
    state, setup = context.state, context.state.setup
    offers = Offers(f"Choose the tokens for your expansion on {CELL_NAMES[state.chosen]}.")
    offers.moves.append(Move((ranked_advice(advisor, state)[0],), "Choose for me"))
    legal = set(state.legal_actions())
    items = []
    for action, pile in enumerate(setup.stacks, start=setup.stack_block):
        key, words = f"pile-{action}", pile_words(setup, pile)
        picture = _recipe(state.turn, context.storeys(pile))
        items.append(panels.item(key, picture, name=words, note="stacks"))
        if action in legal:
            offers.moves.append(Move((action,), f"Build with {words}", (key,)))
        else:
            lacking = pile_words(setup, _shortfall(state, pile))
            offers.reasons[key] = f"Needs more tokens: {lacking}."
    offers.panel = Panel("stacks", "Stacks", "hand", panels.row(*items))
    return offers


@lru_cache(maxsize=512)
def _recipe(seat: int, pictures: tuple[str, ...]) -> Markup:
    """A tower, over its tokens."""
    wide = max(60, 20 * len(pictures))
    spots = ((20 * at - 10 * (len(pictures) - 1), 40) for at in range(len(pictures)))
    emblems = (
        group(terrain.emblem(one, 20), at=spot) for one, spot in zip(pictures, spots, strict=True)
    )
    return svg(wide, 86, pieces.tower(seat, pictures), emblems, origin=(-wide / 2, -34))


def _shortfall(state: LineageState, pile: int) -> int:
    return sum(
        pile_of(kind, max(0, count(pile, kind) - count(state.mine.stockpile, kind)))
        for kind in range(state.setup.kinds)
    )


def launch(context: Context, advisor: Advisor) -> Offers:
    state = context.state
    best = ranked_advice(advisor, state)[0]
    moves = [Move((best,), f"Launch at {CELL_NAMES[best - LAUNCH]}")]
    moves += [Move((LAUNCH + at,), "Launch", (CELL_NAMES[at],)) for at in listed(state.mine.home)]
    sketch = trail([best - LAUNCH], [best - LAUNCH])
    return Offers(
        "You have earned a drone. Launch it from a cell of your city.", moves, sketch=sketch
    )
