"""The decisions of a trip in time: the stacks, and the change to the Past."""

from pentapolis.core.advisor import Advisor
from pentapolis.core.scene import Move, Panel
from pentapolis.core.wording import counted
from pentapolis.drawing import panels
from pentapolis.drawing.icons import icon, small
from pentapolis.drawing.svg import group
from pentapolis.games.lineage.rules import expansions, steps, time_travel
from pentapolis.games.lineage.rules.actions import ADD, END_TURN, REMOVE
from pentapolis.games.lineage.rules.board import CELLS, NONE, listed, size, without
from pentapolis.games.lineage.rules.piles import count
from pentapolis.games.lineage.scene import pieces, terrain
from pentapolis.games.lineage.scene.building import block_taken_ground
from pentapolis.games.lineage.scene.context import Context, sensible_run
from pentapolis.games.lineage.scene.layout import centre, square_centre
from pentapolis.games.lineage.scene.offers import Offers, trail
from pentapolis.games.lineage.texts import CELL_NAMES, SQUARE_NAMES


def time_stack(context: Context, advisor: Advisor) -> Offers:
    state, setup = context.state, context.state.setup
    placed = size(state.mine.time_stacks)
    needed = time_travel.stacks_needed(state)
    if placed:
        offers = Offers(f"Place time stack {placed + 1} of {needed}, next to what you have placed.")
    else:
        offers = Offers(f"Place {counted(needed, 'time stack')} to travel back, or end your turn.")
    actions, after = sensible_run(advisor, state, (steps.TRAVELLING,))
    planned = listed(without(after.family(state.turn).time_stacks, state.mine.time_stacks))
    offers.moves.append(Move(actions, "Travel in time"))
    offers.sketch = trail(planned[:1], planned)
    for action in state.legal_actions():
        if action == END_TURN:
            offers.moves.append(Move((action,), "End turn"))
            continue
        kind, cell = divmod(action - setup.time_stack_block, CELLS)
        name = setup.names[kind]
        preview = f"Sets aside {name} ×{setup.time_stack_tokens} until your next turn begins."
        ghost = group(pieces.time_stack(state.turn, context.pictures[kind]), at=centre(cell))
        offers.moves.append(Move((action,), name.capitalize(), (CELL_NAMES[cell],), preview, ghost))
    block_taken_ground(context, offers)
    cramped = f"There is no room here for {needed} stacks side by side."
    offers.block(expansions.free_ground(state), "Time stacks must touch." if placed else cramped)
    return offers


def change(context: Context, advisor: Advisor) -> Offers:
    state, setup = context.state, context.state.setup
    offers = Offers("You are in the Past. Tap a resource to remove it, or add a new one.")
    legal = set(state.legal_actions())
    spent = "You have changed this resource already, and may do so only once."
    for square, kind in enumerate(state.past):
        if REMOVE + square in legal:
            offers.moves.append(_removal(context, square))
        elif kind != NONE:
            offers.reasons[SQUARE_NAMES[square]] = spent
    choices = []
    for kind, name in enumerate(setup.names):
        key, label = f"add-{kind}", f"Add {name}"
        held = count(state.mine.stockpile + state.pile_on(state.mine.time_stacks), kind)
        detail = f"Yours: {held} → {held + setup.added_tokens}"
        if ADD + kind in legal:
            offers.moves.append(Move((ADD + kind,), label, (key,)))
        else:
            detail = "Not now"
            is_spent = not time_travel.may_change(state.mine, kind)
            offers.reasons[key] = spent if is_spent else "The Past has no empty square."
        picture = small(terrain.emblem(context.pictures[kind]), 28)
        choices.append(panels.choice(key, label, picture, detail=detail, note=f"resource-{kind}"))
    offers.panel = Panel("additions", "Add", "hand", panels.row(*choices))
    return offers


def _removal(context: Context, square: int) -> Move:
    state = context.state
    kind = state.past[square]
    name, lost = state.setup.names[kind], time_travel.loss_from_removing(state, kind)
    held = count(state.theirs.stockpile, kind)
    return Move(
        (REMOVE + square,),
        f"Remove {name}",
        (SQUARE_NAMES[square],),
        f"{context.rival_name}’s stockpile of {name} goes from {held} to {held - lost}.",
        icon("cross", *square_centre(square), 80),
        badge=f"−{lost}" if lost else "0",
    )
