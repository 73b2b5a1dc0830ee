"""The prompt, the verdict, and each rule at the moment when it first matters."""

from collections.abc import Iterator
from typing import Final

from pentapolis.core.outcome import Outcome
from pentapolis.core.scene import Lesson
from pentapolis.core.state import CHANCE
from pentapolis.games.empirebuilder import phases
from pentapolis.games.empirebuilder.rules import round_zero
from pentapolis.games.empirebuilder.scene.pictures import At
from pentapolis.games.empirebuilder.words import say
from pentapolis.kit import cells
from pentapolis.kit.scenes import sentences
from pentapolis.kit.sets import NONE

_LESSONS: Final = {
    phases.ROUND_ZERO: "round-zero",
    phases.TURN: "turn",
    phases.BUYING: "buying",
    phases.WELCOMING: "welcoming",
    phases.COUNCIL: "council",
    phases.LIFTING: "moving",
    phases.MOVING: "moving",
    phases.SCORING: "scoring",
}


def prompt(at: At) -> str:
    world = at.position
    message = f"prompt-{phases.NAMES[world.phase]}".replace(" ", "-")
    facts: dict[str, object] = {"coins": world.coins, "left": world.left, "choices": len(at.legal)}
    if world.phase == phases.ROUND_ZERO:
        offers = {"builder": round_zero.builders_on_offer, "tile": round_zero.tiles_on_offer}
        facts["things"] = [thing for thing, offer in offers.items() if offer(world)]
        facts["settled"] = round_zero.has_settled(world)
    elif world.phase == phases.WELCOMING:
        facts["card"] = world.setup.underling_names[world.hired]
    elif world.phase == phases.PAYING:
        facts |= world.current_step().facts()
    if at.legal or world.player == CHANCE:
        return say(message, **facts)
    return say(f"{message}.others", who=at.names[world.turn], **facts)


def verdict(at: At, outcome: Outcome) -> str:
    last = say("verdict", round=at.position.setup.last_round)
    if len(outcome.winners) > 1:
        return sentences(last, say("verdict-shared"))
    if tie := outcome.tie_break:
        message = "verdict-cubes" if tie.name == "cubes" else "verdict-building-value"
        return sentences(last, say(message, winner=tie.winner, rival=tie.rival))
    return last


def lessons(at: At) -> Iterator[Lesson]:
    if not at.legal:
        return
    world, own = at.position, at.position.acting()
    on_turn = world.phase == phases.TURN
    matters = {
        _LESSONS.get(world.phase, ""): world.phase in _LESSONS,
        "missions": world.phase == phases.ROUND_ZERO and cells.some(own.settlements),
        "building": on_turn and own.used,
        "exchange": on_turn and own.inactive,
        "separated": on_turn and own.used and world.round > 1,
        "public": on_turn and world.setup.round(world.round).public != NONE,
    }
    for key in filter(matters.get, matters):
        yield Lesson(key, *say.titled(f"lesson-{key}"))
