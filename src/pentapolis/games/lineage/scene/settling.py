"""The decisions of the Past and the Present: the village, the start and each walk."""

from markupsafe import Markup

from pentapolis.core.advisor import Advisor
from pentapolis.core.scene import Move
from pentapolis.core.wording import counted
from pentapolis.drawing.pieces import pawn
from pentapolis.drawing.svg import group, join
from pentapolis.games.lineage.rules import past, present, steps
from pentapolis.games.lineage.rules.actions import START, STOP_WALKING, VILLAGE, WALK
from pentapolis.games.lineage.rules.board import (
    FULL_GROUND,
    NONE,
    SQUARES,
    both,
    cells_of,
    corner_of,
    first,
    ground_of,
    has,
    is_empty,
    listed,
    one_step,
    only,
    overlap,
    size,
    without,
)
from pentapolis.games.lineage.rules.piles import height
from pentapolis.games.lineage.rules.state import LineageState
from pentapolis.games.lineage.scene.board import ground_tint
from pentapolis.games.lineage.scene.context import Context, sensible_run
from pentapolis.games.lineage.scene.homes import home
from pentapolis.games.lineage.scene.layout import centre, square_centre
from pentapolis.games.lineage.scene.offers import Offers, trail
from pentapolis.games.lineage.texts import CELL_NAMES, SQUARE_NAMES


def village(context: Context, advisor: Advisor) -> Offers:
    state = context.state
    offers = Offers("Found your village. A number shows how much ground it gives.")
    offers.moves = [_village_move(state, action - VILLAGE) for action in state.legal_actions()]
    for square in range(SQUARES):
        if not past.is_vacant(state, square):
            continue
        if overlap(state.theirs.ground, cells_of(square)):
            reason = f"It is adjacent to {context.rival_name}’s village."
        elif past.may_hold_village(state, square):
            reason = f"It would leave {context.rival_name} nothing but the edge."
        else:
            reason = "A village must be adjacent to a resource."
        offers.reasons[SQUARE_NAMES[square]] = reason
    return offers


def _village_move(state: LineageState, square: int) -> Move:
    ground = ground_of(square)
    near = [at for at in range(SQUARES) if state.past[at] != NONE and has(ground, corner_of(at))]
    preview = f"{size(ground)} cells to build on in the Future"
    if shared := size(both(ground, state.theirs.ground)):
        preview += f", {shared} of them shared"
    preview += f", and {counted(len(near), 'resource')} next door."
    if size(ground) < FULL_GROUND:
        preview += " Beware: on the edge a city has little room, and usually loses."
    return Move(
        (VILLAGE + square,),
        "Settle here",
        (SQUARE_NAMES[square],),
        preview,
        join(
            ground_tint(state.turn, ground, 0.4),
            group(home(steps.PAST, state.turn), at=square_centre(square)),
        ),
        badge=str(size(ground)),
    )


def start(context: Context, advisor: Advisor) -> Offers:
    cells = listed(context.state.mine.home)
    moves = [Move((START + cell,), "Start here", (CELL_NAMES[cell],)) for cell in cells]
    return Offers("Choose the cell of your settlement that your walker starts on.", moves)


def walk(context: Context, advisor: Advisor) -> Offers:
    state = context.state
    moves = counted(state.allowance, "move")
    offers = Offers(f"You have {moves}. Land on a token to extract it.")
    if is_empty(without(state.tokens, present.obstacles(state))):
        offers.prompt = f"{context.rival_name} is extracting the last token, so just stop."
    _suggest_route(state, advisor, offers)
    offers.moves.append(Move((STOP_WALKING,), "Stop here"))
    reach = present.in_reach(state, state.allowance)
    offers.moves += [_walk_move(state, cell) for cell in listed(reach)]
    offers.block(state.theirs.home, f"You cannot enter {context.rival_name}’s settlement.")
    offers.block(only(state.theirs.walker), f"{context.rival_name} is standing there.")
    for cell in listed(without(state.tokens, reach)):
        far = present.steps_to(state, cell)
        reason = f"It is {counted(far, 'step')} away, and you have {moves}."
        offers.block(only(cell), f"{context.rival_name} is in the way." if far == NONE else reason)
    return offers


def _suggest_route(state: LineageState, advisor: Advisor, offers: Offers) -> None:
    actions, after = sensible_run(advisor, state, (steps.WALKING,))
    stops = [action - WALK for action in actions if action != STOP_WALKING]
    if not stops:
        return
    gained = height(after.family(state.turn).haul - state.mine.haul)
    if gained:
        label = f"Collect {counted(gained, 'token')}"
    else:
        label = (
            f"{'Extract' if has(state.tokens, stops[-1]) else 'Walk to'} {CELL_NAMES[stops[-1]]}"
        )
    offers.moves.append(Move(actions, label))
    way = [state.mine.walker]
    for stop in stops:
        way += _way(state, way[-1], stop)[1:]
    offers.sketch = trail(way, stops)


def _way(state: LineageState, start: int, goal: int) -> list[int]:
    """A shortest way between two cells that have one."""
    rings = [only(goal)]
    while not has(rings[-1], start):
        rings.append(without(one_step(rings[-1]), present.obstacles(state)))
    way = [start]
    for ring in reversed(rings[:-1]):
        way.append(first(both(one_step(only(way[-1])), ring)))
    return way


def _walk_move(state: LineageState, cell: int) -> Move:
    way = _way(state, state.mine.walker, cell)
    cost = len(way) - 1
    label, badge, preview = f"Walk to {CELL_NAMES[cell]}", str(cost), counted(cost, "step")
    if has(state.tokens, cell):
        kind = state.kind_at(cell)
        work = state.setup.extraction[kind]
        label = f"Extract {state.setup.names[kind]}"
        badge = f"{cost}+{work}" if work else badge
        preview += f", and {counted(work, 'move') if work else 'nothing'} to extract"
        cost += work
    left = state.allowance - cost
    if left < 0:
        preview += f". You owe {-left} from your next roll, and gain the token once it is paid."
    else:
        preview += f". That leaves {counted(left, 'move')}." if left else ". That ends your turn."
    return Move(
        (WALK + cell,), label, (CELL_NAMES[cell],), preview, _ghost(state, way), badge=badge
    )


def _ghost(state: LineageState, way: list[int]) -> Markup:
    return join(trail(way, []), pawn(state.turn, *centre(way[-1]), 50))
