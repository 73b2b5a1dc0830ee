"""The decisions of a trip in time: the stacks, and the change to the Past."""

from pentapolis.drawing.icons import icon
from pentapolis.drawing.svg import group
from pentapolis.games.lineage import phases
from pentapolis.games.lineage.board import CELL_NAMES, SQUARE_NAMES
from pentapolis.games.lineage.rules import expansions, time_travel
from pentapolis.games.lineage.scene import pieces
from pentapolis.games.lineage.scene.building import block_taken_ground
from pentapolis.games.lineage.scene.layout import centre, square_centre
from pentapolis.games.lineage.scene.offers import block, by_routine, offer_kind, trail
from pentapolis.games.lineage.scene.viewing import At, rival
from pentapolis.games.lineage.words import say
from pentapolis.kit import cells, piles, sets
from pentapolis.kit.sets import NONE


def add_time_stacks(at: At) -> None:
    land, setup, mine = at.position, at.position.setup, at.position.mine
    actions, _ = by_routine(land, phases.TRAVELLING)
    planned = sorted(land.verbs.seconds[action] for action in actions)
    at.offer(actions, say("travel"), ghost=trail(planned[:1], planned))
    if at.can(land.verbs.end_turn):
        at.offer(land.verbs.end_turn.action, say("end-turn"), gives_up=True)
    for action, kind, cell in at.legal_for(land.verbs.time_stack):
        card = setup.names[kind]
        preview = say("time-stack.preview", card=card, tokens=setup.time_stack_tokens)
        ghost = group(pieces.time_stack(land.turn, setup.pictures[kind]), at=centre(cell))
        at.offer(
            action, say("time-stack", card=card), CELL_NAMES[cell], preview=preview, ghost=ghost
        )
    block_taken_ground(at)
    reason = "no-touching" if cells.some(mine.time_stacks) else "no-room"
    block(at, expansions.free_ground(land), say(reason, count=time_travel.stacks_needed(land)))


def add_changes(at: At) -> None:
    land, setup = at.position, at.position.setup
    for action, square, _ in at.legal_for(land.verbs.remove):
        kind = land.past[square]
        card, lost = setup.names[kind], piles.count(at.after(action).erased - land.erased, kind)
        at.offer(
            action,
            say("remove", card=card),
            SQUARE_NAMES[square],
            preview=say("remove.preview", card=card, rival=rival(at), tokens=lost),
            ghost=icon("cross", *square_centre(square), 80),
            badge=f"−{lost}" if lost else "",
        )
    for square, kind in enumerate(land.past):
        if kind != NONE:
            at.block(SQUARE_NAMES[square], reason=say("no-second-change"))
    for kind, card in enumerate(setup.names):
        action, held = land.verbs.add.on(kind), piles.count(land.reserve(land.mine), kind)
        message = "add.held" if action in at.legal else "add.barred"
        detail = say(message, before=held, after=held + setup.added_tokens)
        offer_kind(at, action, f"add-{kind}", say("add", card=card), detail)
        is_spent = sets.has(time_travel.changed(land.mine), kind)
        at.block(f"add-{kind}", reason=say("no-second-change" if is_spent else "no-empty-square"))
