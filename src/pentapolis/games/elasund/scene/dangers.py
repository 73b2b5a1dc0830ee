"""Marks where a rival could place their last cube, going by what everyone can see."""

from collections.abc import Iterator

from pentapolis.core.advisor import Advice
from pentapolis.core.scene import Danger
from pentapolis.games.elasund import phases
from pentapolis.games.elasund.board import number_of
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.scene.board import At
from pentapolis.games.elasund.scene.geography import permit_key, supply_key
from pentapolis.games.elasund.setup import CHURCH
from pentapolis.games.elasund.words import say
from pentapolis.kit import cells
from pentapolis.kit.sets import NONE

_NEAR = 4
"""A rival who lacks more cubes than this is not looked at."""


def dangers(at: At) -> Iterator[Danger]:
    city = at.position
    if city.phase in (phases.PEEK, phases.FOUND):  # nobody can build on a half-founded church
        return
    for rival, name in enumerate(at.names):
        if rival not in (at.seat, city.turn) and city.setup.cubes - city.cubes[rival] <= _NEAR:
            keys = _way_to_win(_about_to_build(city, rival))
            if keys:
                yield Danger(keys, say("could-win", who=name))


def _about_to_build(city: City, seat: int) -> City:
    """With the gold that the seat has now, and no influence, whose colours are secret."""
    later = city.copy()
    later.turn = later.player = seat
    later.phase, later.builds_left = phases.BUILD, city.setup.builds_per_turn
    later.hands[seat] = later.owed = later.due = later.forfeit = later.favours = 0
    later.resume = NONE
    return later


def _way_to_win(city: City) -> tuple[str, ...]:
    """What the first build of a win would use."""
    advice = Advice()
    city.game.make_advisor().advise(city, advice)
    if advice.reasons[0] not in ("why-win", "why-lucky-win"):
        return ()
    verb, target, corner = city.verbs.read(advice.actions[0])
    if verb is city.verbs.build_wall:
        return (city.setup.wall_names[city.next_wall_space(target)],)
    if verb is city.verbs.build_church:
        return (supply_key(CHURCH),)
    own = cells.both(city.setup.buildings[target].squares(corner), city.permits_of(city.turn))
    return tuple(permit_key(city.turn, number_of(city.permit_on[at])) for at in cells.members(own))
