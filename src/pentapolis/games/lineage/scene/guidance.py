"""The prompt, the verdict, and each rule at the moment when it first matters."""

from collections.abc import Iterator

from pentapolis.core.outcome import Outcome
from pentapolis.core.scene import Lesson
from pentapolis.core.state import CHANCE
from pentapolis.games.lineage import phases
from pentapolis.games.lineage.board import CELL_NAMES, within
from pentapolis.games.lineage.position import Land
from pentapolis.games.lineage.rules import drones, present, time_travel
from pentapolis.games.lineage.scene.flying import attack_odds
from pentapolis.games.lineage.scene.notes import rule_numbers
from pentapolis.games.lineage.scene.viewing import At, age_shown, rival
from pentapolis.games.lineage.words import say
from pentapolis.kit import cells


def prompt(at: At) -> str:
    land, who = at.position, at.names[at.position.turn]
    message = f"prompt-{phases.NAMES[land.phase]}".replace(" ", "-")
    if not at.legal:
        return say("prompt-chance" if land.player == CHANCE else f"{message}.others", who=who)
    if land.phase == phases.WALKING:
        at.focus.append(f"walker-{land.turn}")
        is_free = cells.some(cells.without(land.tokens, present.obstacles(land)))
        return say(message if is_free else "prompt-wait", moves=land.allowance, rival=rival(at))
    if land.phase == phases.FLYING:
        at.focus.append(CELL_NAMES[land.flying_from()])
        in_range = cells.meet(drones.destinations(land), within(land.flying_from(), land.allowance))
        return say(
            message if in_range else "prompt-fly-further",
            drone=land.drone + 1,
            drones=len(land.mine.drones),
            place=CELL_NAMES[land.flying_from()],
            cells=land.allowance,
            recharges=land.mine.guarded_last_turn,
        )
    if land.phase == phases.TRAVELLING:
        stack = cells.size(land.mine.time_stacks) + 1
        return say(message, stack=stack, count=time_travel.stacks_needed(land))
    if land.phase in (phases.STACKING, phases.STEALING):
        place = CELL_NAMES[land.site if land.phase == phases.STACKING else land.attacked]
        at.focus.append(place)
        return say(message, place=place)
    return say(message, count=land.allowance, rules=land.setup.rules)


def verdict(at: At, outcome: Outcome) -> str:
    land, winner = at.position, outcome.winners[0]
    facts = {"who": at.names[winner], "rival": at.names[1 - winner], "rounds": land.age_round}
    if land.phase == phases.LANDED:
        return say("verdict-landing", **facts)
    if tie := outcome.tie_break:
        return say("verdict-stockpile", **facts, more=tie.winner, fewer=tie.rival)
    return say("verdict-shared" if len(outcome.winners) > 1 else "verdict-most", **facts)


def lessons(at: At) -> Iterator[Lesson]:
    land, setup, phase = at.position, at.position.setup, at.position.phase
    is_threatened = len(land.theirs.drones) > 0
    due = {
        "village": phase == phases.SETTLING,
        "present": phase == phases.STARTING,
        "walk": phase == phases.WALKING,
        "build": phase == phases.BUILDING,
        "designs": phase == phases.BUILDING and bool(setup.designs),
        "boosts": land.age == phases.FUTURE and bool(setup.designs) and len(land.mine.drones) > 0,
        "chain": phase == phases.BUILDING and land.mine.built > 0 and is_threatened,
        "attack": phase == phases.FLYING,
        "guard": phase == phases.FLYING and is_threatened,
        "recharge": phase == phases.FLYING and land.mine.guarded_last_turn,
        "landing": phase == phases.FLYING and not cells.some(land.theirs.expansions),
        "trip": phase == phases.TRAVELLING,
        "change": phase == phases.CHANGING,
    }
    costs = dict(zip(setup.names, setup.extraction, strict=True))
    for key in filter(due.get, due if at.legal else ()):
        facts = {"costs": costs, "odds": attack_odds(setup), **rule_numbers(setup)}
        yield Lesson(key, *say.titled(f"lesson-{key}", **facts), _subject(land, key))


def _subject(land: Land, lesson: str) -> tuple[str, ...]:
    """A lesson of the Past has none, and so leaves the whole board clear."""
    if lesson == "landing":
        return (f"home-{1 - land.turn}",)
    if land.phase == phases.FLYING:
        return (f"drone-{land.turn}-{land.drone}",)
    if land.phase == phases.WALKING:
        return (f"walker-{land.turn}",)
    return () if age_shown(land) == phases.PAST else (f"home-{land.turn}",)
