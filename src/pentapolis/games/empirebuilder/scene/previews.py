"""What building on a hex would do for the viewer's missions."""

from typing import NamedTuple

from pentapolis.core.wording import counted
from pentapolis.games.empirebuilder.rules.hexes import either, has, only, without
from pentapolis.games.empirebuilder.rules.setup import NONE
from pentapolis.games.empirebuilder.scene.sight import Sight, mission_key


class Effect(NamedTuple):
    words: str
    badge: str
    """The sets that it gains or loses, if any."""
    marks: tuple[str, ...]


def effect_on_missions(sight: Sight, place: int, city: bool) -> Effect:
    """Of having a settlement or a city there, in place of the one being moved, if any."""
    state, empire = sight.state, sight.state.acting()
    prospects = sight.prospects
    buildings = either(empire.buildings, only(place))
    if state.lifted != NONE:
        buildings = without(buildings, only(state.lifted))
    survey = state.survey(state.seat)
    survey.suppose(buildings, either(empire.cities, only(place)) if city else empire.cities)
    gained, closer, lost, marks = [], [], [], []
    change = 0
    for index, prospect in prospects.items():
        mission = sight.setup.missions[index]
        if state.public >> index & 1 and not sight.public_rounds(index):
            continue
        sets = survey.count_sets(mission)
        change += sets - prospect.sets
        if sets > prospect.sets:
            gained.append(f"{mission.name} ({counted(sets, 'set')})")
        elif sets < prospect.sets:
            lost.append(f"{mission.name} ({counted(sets, 'set')} left)")
        elif has(prospect.best, place) and not (
            state.lifted != NONE and has(prospect.support, state.lifted)
        ):
            closer.append(mission.name)
        else:
            continue
        marks.append(mission_key(index))
    told = (("Completes", gained), ("Spoils", lost), ("Advances", closer))
    words = " ".join(f"{verb} {', '.join(names)}." for verb, names in told if names)
    badge = f"{change:+}".replace("-", "−") if change else ""
    return Effect(words or "It advances no mission yet.", badge, tuple(marks))
