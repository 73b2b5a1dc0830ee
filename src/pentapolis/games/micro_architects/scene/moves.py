"""Every legal action as a path of taps. The two halves of a change to the city are one move."""

from collections.abc import Iterator

from pentapolis.core.scene import Move
from pentapolis.core.wording import counted
from pentapolis.games.micro_architects import names
from pentapolis.games.micro_architects.rules import requirements, selection, services
from pentapolis.games.micro_architects.rules.actions import (
    ACTING,
    BACKING_UP,
    BACKUP,
    DECLINE,
    DEMAND,
    DEMANDING,
    END_TURN,
    OVERHAUL,
    OVERHAULING,
    PLACE,
    PLACING,
    RELOCATE,
    RELOCATING,
    TAKE,
)
from pentapolis.games.micro_architects.rules.board import BLOCKS, EVERYWHERE, members, size
from pentapolis.games.micro_architects.rules.requirements import OFFER
from pentapolis.games.micro_architects.rules.rounds import builds_left
from pentapolis.games.micro_architects.rules.scoring import points_at, points_for
from pentapolis.games.micro_architects.rules.setup import REQUIREMENTS, SERVICES
from pentapolis.games.micro_architects.rules.state import CityState
from pentapolis.games.micro_architects.scene import city, highlights, wording
from pentapolis.games.micro_architects.scene.notes import keys_of
from pentapolis.games.micro_architects.scene.previews import Previews

_SELECTIONS = (
    (RELOCATE, RELOCATING),
    (OVERHAUL, OVERHAULING),
    (BACKUP, BACKING_UP),
    (TAKE, PLACING),
)
_LABELS = {
    PLACING: "Build",
    RELOCATING: "Relocate",
    OVERHAULING: "Overhaul",
    BACKING_UP: "Use backup plan",
}


def moves(state: CityState) -> Iterator[Move]:
    previews = Previews(state)
    if selection.is_open(state.step):
        yield from _changes(previews, state.step, state.selected, ())
        return
    setup = state.setup
    for action in state.legal_actions():
        if action == END_TURN:
            yield Move((action,), "End turn")
        elif action == DECLINE:
            yield Move((action,), "Buy none")
        elif action == DEMAND:
            words = (
                f"Spend a token to see {setup.services_demanded} more. You may then buy any one."
            )
            yield Move((action,), "Demand services", (names.RESIDENTS_KEY,), words)
        elif action < PLACE:
            first, step = next(run for run in _SELECTIONS if action >= run[0])
            yield from _changes(previews, step, action - first, (action,))
        elif action < setup.choose:
            yield _purchase(state, action)
        else:
            yield from _choice(state, action)


def _selection_key(seat: int, step: int, selected: int) -> str:
    if step in (RELOCATING, OVERHAULING):
        return names.space_key(seat, selected)
    return names.plan_key(selected) if step == PLACING else names.backup_key(selected)


def _changes(
    previews: Previews, step: int, selected: int, begun: tuple[int, ...]
) -> Iterator[Move]:
    """`begun` is the action that selects, unless that has been taken already."""
    state, seat = previews.state, previews.state.turn
    spaces = members(selection.targets(state, step, selected))
    start = _selection_key(seat, step, selected)
    kind = selected if step in (PLACING, BACKING_UP) else state.kind_at(seat, selected)
    price = "" if step == PLACING else "Costs a token. "
    label, keys = _LABELS[step], keys_of(seat, EVERYWHERE)
    first_target = selection.target_action(step, 0)
    for space in spaces:
        # The only space names itself.
        actions = begun if len(spaces) == 1 else (*begun, first_target + space)
        after = selection.tried(state, step, selected, space)
        words, badge = previews.describe(after)
        ghost = city.ghost(kind, space) if step in (PLACING, RELOCATING) else ""
        move = Move(actions, label, (start, keys[space]), price + words, ghost, (), badge)
        yield from _with_shortcut(move, after) if step == PLACING else (move,)


def _with_shortcut(move: Move, after: CityState) -> tuple[Move, ...]:
    """Most turns end after the building, so one tap does both, unless there is cause to pause."""
    seat = after.turn
    has_cause = services.can_afford(after) or builds_left(after, seat) == 0
    if after.step != ACTING or after.tokens[seat] == 0 or has_cause:
        return (move,)
    shown = move.path, move.preview, move.ghost, move.marks
    return (
        Move((*move.actions, END_TURN), move.label, *shown, move.badge),
        Move(move.actions, f"{move.label}, then act", *shown),
    )


def _purchase(state: CityState, action: int) -> Move:
    setup, number = state.setup, action - state.setup.buy
    card, town = setup.services[number], state.city(state.turn)
    points = points_for(card, town)
    ending = "" if state.step == DEMANDING else " It ends your turn."
    price = counted(setup.service_price, "boat")
    words = f"{wording.rule(card)}: {points} a round so far. Costs {price}.{ending}"
    lit = sum(highlights.scoring_buildings(card.pattern, town))
    path = (names.card_key(SERVICES, number),)
    return Move(
        (action,),
        f"Buy {card.name}",
        path,
        words,
        marks=keys_of(state.turn, lit),
        badge=f"+{points}",
    )


def _choice(state: CityState, action: int) -> tuple[Move, ...]:
    number = action - state.setup.choose
    card, path = state.setup.requirements[number], (names.card_key(REQUIREMENTS, number),)
    if state.destination == OFFER:
        words = f"{wording.rule(card)}. It goes back to the offer."
        return (Move((action,), "Give it up", path, words),)
    block = state.destination % BLOCKS
    points = points_at(card, state.city(state.turn), block)
    verdict = "It is met already." if points else "It is not met yet."
    move = Move(
        (action,),
        "Take it" if state.origin == OFFER else "Move it",
        path,
        f"{wording.rule(card)}. {verdict}",
        marks=keys_of(state.turn, card.pattern.areas[block]),
        badge=f"+{points}" if points else "",
    )
    after = state.copy()
    requirements.choose(after, number)
    was_built = size(state.latest[state.turn]) == 1 and state.origin == OFFER
    return _with_shortcut(move, after) if was_built else (move,)
