"""The prompt, the verdict, and each rule at the moment when it first matters."""

from collections.abc import Iterator
from typing import Final

from pentapolis.core.outcome import Outcome
from pentapolis.core.scene import Lesson
from pentapolis.core.state import CHANCE
from pentapolis.games.empirebuilder import phases
from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.rules import round_zero, scoring, turns
from pentapolis.games.empirebuilder.scene.keys import bench_key, mission_key, underling_key
from pentapolis.games.empirebuilder.scene.missions import due
from pentapolis.games.empirebuilder.scene.pictures import At
from pentapolis.games.empirebuilder.words import say
from pentapolis.kit import cardsets, cells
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
    if world.phase == phases.TURN:
        facts["usable"] = turns.can_use_any(world, world.acting().unused())
    elif world.phase == phases.ROUND_ZERO:
        offers = {"builder": round_zero.builders_on_offer, "tile": round_zero.tiles_on_offer}
        facts["things"] = [thing for thing, offer in offers.items() if offer(world)]
        facts["settled"] = round_zero.has_settled(world)
    elif world.phase == phases.WELCOMING:
        facts["card"] = world.setup.underling_names[world.hired]
        at.focus += [underling_key(world.hired)] if at.legal else []
    elif world.phase == phases.MOVING:
        at.focus.append(world.setup.board.names[world.lifted])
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
        yield Lesson(key, *say.titled(f"lesson-{key}"), about=_subject(world, key))


def _subject(world: World, lesson: str) -> tuple[str, ...]:
    """Nothing means the whole map."""
    own = world.acting()
    if lesson == "public":
        return tuple(
            mission_key(i)
            for i in cardsets.members(world.public_missions)
            if world.round in due(world, i)
        )
    key, things = {
        "turn": (underling_key, own.unused()),
        "buying": (underling_key, turns.affordable(world)),
        "council": (bench_key, own.inactive),
        "exchange": (bench_key, own.inactive),
        "missions": (mission_key, own.missions()),
        "scoring": (mission_key, scoring.scorable(world, own.missions())),
    }.get(lesson, (str, 0))
    return (
        (underling_key(world.hired),)
        if lesson == "welcoming"
        else tuple(map(key, cardsets.members(things)))
    )
