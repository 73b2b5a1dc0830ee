"""Every legal action as a path of taps. The two halves of a change to the city are one move."""

from pentapolis.core.scene import Move
from pentapolis.games.micro_architects import phases
from pentapolis.games.micro_architects.board import EVERYWHERE, OFFER
from pentapolis.games.micro_architects.components.cards import Card
from pentapolis.games.micro_architects.phases import (
    ACTING,
    BACKING_UP,
    DEMANDING,
    OVERHAULING,
    PLACING,
    RELOCATING,
)
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.rules import requirements, selection, services
from pentapolis.games.micro_architects.rules.rounds import builds_left
from pentapolis.games.micro_architects.rules.scoring import points_at, points_for
from pentapolis.games.micro_architects.scene import city, highlights, wording
from pentapolis.games.micro_architects.scene.guidance import requirement_move
from pentapolis.games.micro_architects.scene.previews import Previews
from pentapolis.games.micro_architects.scene.studio import (
    RESIDENTS_KEY,
    At,
    backup_key,
    plan_key,
    space_keys,
)
from pentapolis.games.micro_architects.words import say
from pentapolis.kit import sets
from pentapolis.kit.scenes import sentences
from pentapolis.kit.sets import NONE


def add_moves(at: At) -> None:
    position, verbs, setup = at.position, at.position.verbs, at.position.setup
    previews = Previews(position)
    if position.selected != NONE:
        _add_changes(at, previews, position.phase, position.selected)
        return
    begins = {
        verbs.take: PLACING,
        verbs.backup: BACKING_UP,
        verbs.overhaul: OVERHAULING,
        verbs.relocate: RELOCATING,
    }
    for action in at.legal:
        verb, target, _ = verbs.read(action)
        if verb in begins:
            _add_changes(at, previews, begins[verb], target, action)
        elif verb is verbs.buy:
            _add_purchase(at, action, setup.services[target])
        elif verb is verbs.choose:
            _add_choice(at, action, setup.requirements[target])
        elif verb is verbs.demand:
            preview = say("demand.preview", count=setup.services_demanded)
            at.offer(action, say("demand"), RESIDENTS_KEY, preview=preview)
        else:
            at.offer(action, say("end-turn" if verb is verbs.end_turn else "buy-none"))


def _add_changes(at: At, previews: Previews, phase: int, selected: int, *begun: int) -> None:
    """`begun` is the action that selects, unless that has been taken already."""
    position, seat = at.position, at.position.turn
    keys = space_keys(seat, EVERYWHERE)
    if phase in (PLACING, BACKING_UP):
        kind, start = selected, plan_key(selected) if phase == PLACING else backup_key(selected)
    else:
        kind, start = position.kind_at(seat, selected), keys[selected]
    message, completion = f"move-{phases.NAMES[phase]}", selection.completion(position, phase)
    label, price = say(message), "" if phase == PLACING else say("costs-a-token") + " "
    spaces = sets.members(selection.targets(position, phase, selected))
    for space in spaces:
        # The only space names itself.
        actions = begun if len(spaces) == 1 else (*begun, completion.on(space))
        after = selection.tried(position, phase, selected, space)
        words, badge = previews.describe(after)
        ghost = city.ghost(kind, space) if phase in (PLACING, RELOCATING) else ""
        at.moves.append(Move(actions, label, (start, keys[space]), price + words, ghost, (), badge))
        if phase == PLACING:
            _add_shortcut(at, message, after)


def _add_shortcut(at: At, message: str, after: Cities) -> None:
    """Most turns end after the building, so one tap does both, unless there is cause to pause."""
    move, seat = at.moves[-1], after.turn
    has_cause = services.can_afford(after) or builds_left(after, seat) == 0
    if after.phase == ACTING and after.tokens[seat] > 0 and not has_cause:
        shown = move.path, move.preview, move.ghost, move.marks
        at.moves.append(Move(move.actions, say(f"{message}.then-act"), *shown))
        move.actions += (after.verbs.end_turn.action,)


def _add_purchase(at: At, action: int, card: Card) -> None:
    position, town = at.position, at.position.city(at.position.turn)
    points, price = points_for(card, town), position.setup.service_price
    preview = sentences(
        say("buy.preview", rule=wording.rule(card), points=points, price=price),
        position.phase != DEMANDING and say("would-end-turn"),
    )
    marks = space_keys(position.turn, sum(highlights.scoring_buildings(card.pattern, town)))
    label = say("buy", card=card.name)
    at.offer(action, label, card.key, preview=preview, marks=marks, badge=f"+{points}")


def _add_choice(at: At, action: int, card: Card) -> None:
    position, seat, block = at.position, at.position.turn, at.position.destination
    message, rule = requirement_move(position), wording.rule(card)
    if block == OFFER:
        at.offer(action, say(message), card.key, preview=say("would-return", rule=rule))
        return
    points = points_at(card, position.city(seat), block)
    at.offer(
        action,
        say(message),
        card.key,
        preview=say("would-be-met", rule=rule, met=points > 0),
        marks=space_keys(seat, card.pattern.areas[block]),
        badge=f"+{points}" if points else "",
    )
    if position.origin == OFFER and sets.size(position.latest[seat]) == 1:
        after = position.copy()
        requirements.choose(after, card.number)
        _add_shortcut(at, message, after)
