"""The actions that are open in each phase."""

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.lineage import phases
from pentapolis.games.lineage.position import Land
from pentapolis.games.lineage.rules import designs, drones, expansions, past, present, time_travel
from pentapolis.kit import cells
from pentapolis.kit.sets import NONE


def list_actions(land: Land, out: Actions) -> None:
    """The dice to walk and to fly are not here: `Land.legal` has them ready."""
    phase, verbs = land.phase, land.verbs
    if phase == phases.FLYING:
        cells.add_each(out, verbs.fly.action, drones.destinations(land))
    elif phase == phases.WALKING:
        cells.add_each(out, verbs.walk.action, present.in_reach(land))
        out.add(verbs.stop_walking.action)
    elif phase == phases.ROLLING_TO_BUILD:
        verbs.add_faces(out, land.setup.build_die)
    elif phase == phases.BUILDING:
        cells.add_each(out, verbs.build.action, expansions.sites(land))
        out.add(verbs.stop_building.action)
    elif phase == phases.STACKING:
        expansions.list_stacks(land, out)
    elif phase == phases.LAUNCHING:
        cells.add_each(out, verbs.launch.action, land.mine.city)
        designs.list_drones(land, out)
    elif phase == phases.ATTACKING:
        verbs.add_faces(out, land.setup.attack_die)
    elif phase == phases.STEALING:
        expansions.list_loot(land, out)
    elif phase == phases.TRAVELLING:
        if not cells.some(land.mine.time_stacks):
            out.add(verbs.end_turn.action)
        time_travel.list_time_stacks(land, out)
    elif phase == phases.CHANGING:
        time_travel.list_changes(land, out)
    elif phase == phases.SETTLING:
        past.list_villages(land, out)
    elif phase == phases.STARTING:
        cells.add_each(out, verbs.start.action, land.mine.settlement)
    else:
        past.list_vacant_squares(land, out)


def forced_action(land: Land) -> i64:
    """The acting seat's only action, or NONE if it has a choice."""
    if land.phase == phases.FLYING:
        ends = drones.destinations(land)
        return i64(NONE) if cells.some(cells.rest(ends)) else land.verbs.fly.on(cells.first(ends))
    if land.phase == phases.WALKING or land.phase == phases.BUILDING:
        return NONE  # neither is asked without a cell to choose, and one may always stop
    legal = Actions()
    list_actions(land, legal)
    return legal.at(0) if legal.count == 1 else i64(NONE)
