"""What a move would bring: read from a copy on which it is played, or counted as scoring counts."""

from collections import defaultdict
from functools import partial
from itertools import takewhile
from typing import Final, NamedTuple

from pentapolis.core.language import cache_by_language
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.components.cubes import Cubes
from pentapolis.games.empirebuilder.components.underlings import Step, Underling
from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.rules import steps
from pentapolis.games.empirebuilder.scene.keys import mission_key
from pentapolis.games.empirebuilder.scene.missions import prospects, survey_without, will_score
from pentapolis.games.empirebuilder.words import say
from pentapolis.kit import cells
from pentapolis.kit.scenes import sentences, signed
from pentapolis.kit.sets import NONE

_PART_OF_A_MOVE: Final = (
    "ability",
    "use",
    "pay",
    "gain",
    "points",
    "hire",
    "buy",
    "take tile",
    "empty pile",
)


def exchange_of(after: World) -> dict[str, tuple[str, ...]]:
    """A move's `gains` and `losses`. What then plays itself, such as scoring, is not the move's."""
    gains: list[str] = []
    losses: list[str] = []
    for event in takewhile(lambda event: event.kind in _PART_OF_A_MOVE, after.events or ()):
        if event.kind == "ability":
            if event.seat == (after.events or [])[0].seat:
                goods = say("ability-goods", goods=[event.facts["goods"]])
                (gains if event.phrase == "ability-gains" else losses).append(goods)
        elif event.kind == "pay":
            losses.append(say("cubes", cubes=event.facts["cubes"]))
        elif event.kind == "points":
            gains.append(say("points", points=event.facts["points"]))
        elif event.facts.get("cubes"):
            gains.append(say("cubes", cubes=event.facts["cubes"]))
    return {"gains": tuple(gains), "losses": tuple(losses)}


def shortfall(world: World, held: Cubes, underling: Underling) -> str:
    """Why none of its options can be used, by the one that is nearest to being paid for."""

    def missing(step: Step) -> dict[str, int]:
        return cubes.by_name(cubes.minus(steps.price(world, step), held))

    if not underling.options:
        return say("note-triggers")
    step = min((run[0] for run in underling.options), key=lambda step: sum(missing(step).values()))
    if not missing(step) and not steps.is_open(world, step):
        return say("cannot-yet")
    if missing(step) or step.effect.asks == NONE:
        return say("needs-cubes", cubes=missing(step))
    return say(f"cannot-{step.effect.key}")


class Bearing(NamedTuple):
    """What a building on a hex would do for the viewer's missions."""

    words: str
    badge: str
    gains: tuple[str, ...]
    losses: tuple[str, ...]
    marks: tuple[str, ...]
    harms: tuple[str, ...]


@cache_by_language(256)
def bearing_on_missions(world: World, place: int, city: bool) -> Bearing:
    """Of having a settlement or a city there, in place of the one being moved, if any."""
    before, lifted = prospects(world, world.turn), prospects(world, world.turn, world.lifted)
    survey = survey_without(world, world.turn, world.lifted)
    cities = cells.adding(survey.cities, place) if city else survey.cities
    survey.suppose(cells.adding(survey.buildings, place), cities)
    changes, told = {}, defaultdict[str, list[int]](list)
    for index in filter(partial(will_score, world), before):
        made = survey.count_sets(world.setup.missions[index])
        if made != before[index].sets:
            changes[index] = made - before[index].sets
        elif made > lifted[index].sets:
            told["keeps"].append(index)
        elif lifted[index].is_advanced_by(place):
            told["advances"].append(index)
    names, net = world.setup.mission_names, sum(changes.values())
    up, down = [i for i in changes if changes[i] > 0], [i for i in changes if changes[i] < 0]
    words = sentences(*(say(verb, cards=[names[i] for i in each]) for verb, each in told.items()))
    return Bearing(
        words if words or changes else say("advances-nothing"),
        signed(net) if net else "",
        tuple(say("sets-of", sets=changes[i], card=names[i]) for i in up),
        tuple(say("sets-of", sets=-changes[i], card=names[i]) for i in down),
        tuple(map(mission_key, (*up, *told["keeps"], *told["advances"]))),
        tuple(map(mission_key, down)),
    )
