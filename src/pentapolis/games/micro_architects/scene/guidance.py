"""The prompt, the verdict, and each rule at the moment when it first matters."""

from collections.abc import Iterator

from pentapolis.core.outcome import Outcome
from pentapolis.core.scene import Lesson
from pentapolis.core.state import CHANCE, OVER
from pentapolis.games.micro_architects import phases
from pentapolis.games.micro_architects.board import (
    ANY,
    BLOCKS,
    KIND_NAMES,
    LANDMARK,
    OFFER,
    ring_key,
)
from pentapolis.games.micro_architects.components.cards import REQUIREMENTS, SERVICES
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.rules import abilities, requirements
from pentapolis.games.micro_architects.rules.building import kinds_on_offer
from pentapolis.games.micro_architects.rules.rounds import builds_left
from pentapolis.games.micro_architects.rules.services import can_afford, can_decline
from pentapolis.games.micro_architects.scene.studio import (
    ACT_KEY,
    RESIDENTS_KEY,
    At,
    backup_key,
    goals_by_round,
    offers_to_act,
    plan_key,
)
from pentapolis.games.micro_architects.words import say
from pentapolis.kit import piles, sets
from pentapolis.kit.scenes import sentences


def prompt(at: At) -> str:
    position = at.position
    if position.player == CHANCE:
        return say("prompt-chance")
    message = f"prompt-{_duty(position)}" + ("" if at.legal else ".others")
    building = KIND_NAMES[position.selected] if position.phase == phases.PLACING else ""
    words = say(message, who=at.names[position.player], building=building)
    if position.phase == phases.ACTING and at.legal and abilities.usable(position):
        words = sentences(words, say("may-use"))
    if building and at.legal:
        # The only kind was taken unasked, so no step is shown that could explain the badges.
        words += at.steps[plan_key(position.selected)].removeprefix(
            say("after-plan", building=building)
        )
    return words


def _duty(position: Cities) -> str:
    if position.phase == phases.CHOOSING:
        return requirement_move(position)
    if position.phase == phases.ACTING:
        changes = phases.OVERHAULING, phases.RELOCATING, phases.BACKING_UP
        can_change = any(abilities.can_pay_for(position, action) for action in changes)
        if position.service_offer and can_afford(position):
            return "act-or-buy" if can_change else "buy"
        return "act" if can_change else "end"
    if position.phase == phases.DEMANDING and not can_decline(position):
        return "must-buy"
    return phases.NAMES[position.phase]


def requirement_move(position: Cities) -> str:
    if position.origin == OFFER:
        return "take-requirement"
    return "return-requirement" if position.destination == OFFER else "move-requirement"


def verdict(at: At, outcome: Outcome) -> str:
    winners = [at.names[seat] for seat in outcome.winners]
    tie = outcome.tie_break.name.removeprefix("unspent ") if outcome.tie_break else ""
    tie = "shared" if len(winners) > 1 else tie
    return sentences(say("verdict"), bool(tie) and say(f"verdict-{tie}", winners=winners))


def lessons(at: At) -> Iterator[Lesson]:
    """A player is shown each only once, so each is named for as long as it matters."""
    position, seat = at.position, at.seat
    if seat is None:
        return
    phase = position.phase if at.legal else None
    building, acting = phase in (phases.TAKING, phases.PLACING), phase == phases.ACTING
    built = sets.size(position.spaces_with(seat, ANY))
    due = {
        "scoring": len(position.last_scoring) > 0 and position.player != OVER,
        "goals": building,
        "badges": building and built >= 1,
        "boats": building and built >= 2,
        "landmarks": building and built >= 1 and sets.has(kinds_on_offer(position), LANDMARK),
        "act": built >= 3 and offers_to_act(at),
        "requirements follow": phase == phases.CHOOSING and position.origin != OFFER,
        "services": acting and can_afford(position),
        "actions": acting and position.tokens[seat] > 0,
        "uses": acting and bool(abilities.usable(position)),
        "demand": phase == phases.DEMANDING,
    }
    facts = {"price": position.setup.service_price, "last": builds_left(position, seat) == 0}
    for key in filter(due.get, due):
        yield Lesson(
            key,
            *say.titled(f"lesson-{key}".replace(" ", "-"), **facts),
            _about(position, seat, key),
        )


def _about(position: Cities, seat: int, lesson: str) -> tuple[str, ...]:
    setup = position.setup
    match lesson:
        case "scoring" | "goals":
            keys = [card.key for card, due in goals_by_round(position) if due == position.round]
        case "badges":
            keys = [plan_key(kind) for kind in sets.members(kinds_on_offer(position))]
        case "boats":
            keys = [ring_key(seat, block) for block in range(BLOCKS)]
        case "landmarks":
            keys = [plan_key(LANDMARK)]
        case "act":
            keys = [ACT_KEY]
        case "actions":
            backups = sets.members(piles.kinds(position.backup_plans))
            keys = [*map(backup_key, backups), RESIDENTS_KEY]
        case "uses":
            keys = [*{setup.uses[use].card.key: None for use in abilities.usable(position)}]
        case "requirements follow":
            keys = [card.key for card in setup.cards(REQUIREMENTS, requirements.choices(position))]
        case _:
            keys = [card.key for card in setup.cards(SERVICES, position.services_on_show())]
    return tuple(keys)
