"""The two halves of a change to a city: selecting a plan or a building, and naming a space."""

from mypy_extensions import i64

from pentapolis.games.micro_architects.phases import (
    ACTING,
    BACKING_UP,
    OVERHAULING,
    PLACING,
    RELOCATING,
)
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.rules import abilities, building, remodelling
from pentapolis.kit.sets import NONE, Set
from pentapolis.kit.verbs import Verb


def select(position: Cities, phase: i64, selected: i64) -> None:
    """Nothing moves and nothing is paid until the space is named."""
    position.phase = phase
    position.selected = selected


def targets(position: Cities, phase: i64, selected: i64) -> Set:
    """The spaces that could complete a selection."""
    if phase == OVERHAULING:
        return remodelling.overhaul_partners(position, selected)
    if phase == BACKING_UP:
        return remodelling.replaceable_by(position, selected)
    return position.empty_spaces(position.turn)


def completion(position: Cities, phase: i64) -> Verb:
    return position.verbs.place if phase == PLACING or phase == RELOCATING else position.verbs.swap


def complete(position: Cities, space: i64) -> None:
    phase, selected = position.phase, position.selected
    select(position, ACTING, NONE)
    position.latest[position.turn] = 0
    if phase == PLACING:
        building.build(position, selected, space)
        return
    abilities.pay_for(position, phase)
    if phase == RELOCATING:
        remodelling.relocate(position, selected, space)
    elif phase == OVERHAULING:
        remodelling.overhaul(position, selected, space)
    else:
        remodelling.backup_plan(position, selected, space)
    abilities.after_action(position, phase)


def tried(position: Cities, phase: i64, selected: i64, space: i64) -> Cities:
    """A copy in which the move is made, but nothing that follows it: no turn or round ends."""
    after = position.copy()
    select(after, phase, selected)
    complete(after, space)
    return after
