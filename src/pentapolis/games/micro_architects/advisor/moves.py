"""Tries out each way to change the city, and shortlists the best.

Before a selection is made, its best completion speaks for it. After, each space speaks for itself.
"""

from mypy_extensions import i64

from pentapolis.games.micro_architects.advisor.appraisal import (
    BOAT,
    EVERY_KIND,
    NEW_REQUIREMENT,
    OWN_REQUIREMENT,
    Appraisal,
)
from pentapolis.games.micro_architects.advisor.shortlist import Shortlist
from pentapolis.games.micro_architects.rules import selection
from pentapolis.games.micro_architects.rules.actions import BACKUP, OVERHAUL, RELOCATE, TAKE
from pentapolis.games.micro_architects.rules.board import (
    ANY,
    BLOCKS,
    LANDMARK,
    bit,
    block_spaces,
    lowest,
)
from pentapolis.games.micro_architects.rules.remodelling import replaceable_by
from pentapolis.games.micro_architects.rules.requirements import OFFER, site_of
from pentapolis.games.micro_architects.rules.state import CityState


def try_builds(state: CityState, city: Appraisal, kinds: i64, spaces: i64, best: Shortlist) -> None:
    """Each space is first filled with no kind in particular, which most cards cannot tell apart."""
    before = city.settle()
    boats_before = city.boats_worth()
    for block in range(i64(BLOCKS)):
        left = spaces & block_spaces(block)
        if left == 0:
            continue
        city.toggle(ANY, lowest(left))
        boats = city.boats_worth() - boats_before
        city.toggle(ANY, lowest(left))
        while left:
            space = lowest(left)
            city.toggle(ANY, space)
            filled = city.settle() - before
            untried = kinds
            while untried:
                kind = lowest(untried)
                city.toggle(kind, space)
                gain = filled + city.change(bit(kind)) + city.credit(BOAT, boats)
                if kind == LANDMARK:
                    gain += _follow(state, city, OFFER, site_of(state.turn, space))
                best.consider(_action(state, TAKE + kind, space), gain, city.purpose)
                city.toggle(kind, space)
                untried &= untried - 1
            city.toggle(ANY, space)
            left &= left - 1


def try_backup_plan(state: CityState, city: Appraisal, gained: i64, best: Shortlist) -> None:
    spaces = replaceable_by(state, gained)
    while spaces:
        space = lowest(spaces)
        given = state.kind_at(state.turn, space)
        _swap(city, space, given, gained)
        gain = city.change(bit(given) | bit(gained))
        if given == LANDMARK:
            gain += _follow(state, city, site_of(state.turn, space), OFFER)
        if gained == LANDMARK:
            gain += _follow(state, city, OFFER, site_of(state.turn, space))
        best.consider(_action(state, BACKUP + gained, space), gain, city.purpose)
        _swap(city, space, given, gained)
        spaces &= spaces - 1


def try_overhaul(state: CityState, city: Appraisal, one: i64, others: i64, best: Shortlist) -> None:
    seat = state.turn
    one_kind = state.kind_at(seat, one)
    while others:
        other = lowest(others)
        other_kind = state.kind_at(seat, other)
        _swap(city, one, one_kind, other_kind)
        _swap(city, other, one_kind, other_kind)
        gain = city.change(bit(one_kind) | bit(other_kind))
        if one_kind == LANDMARK:
            gain += _follow(state, city, site_of(seat, one), site_of(seat, other))
        if other_kind == LANDMARK:
            gain += _follow(state, city, site_of(seat, other), site_of(seat, one))
        best.consider(_action(state, OVERHAUL + one, other), gain, city.purpose)
        _swap(city, one, one_kind, other_kind)
        _swap(city, other, one_kind, other_kind)
        others &= others - 1


def try_relocation(state: CityState, city: Appraisal, origin: i64, best: Shortlist) -> None:
    seat = state.turn
    kind = state.kind_at(seat, origin)
    boats_before = city.boats_worth()
    _swap(city, origin, kind, ANY)
    empty = state.empty_spaces(seat)
    while empty:
        target = lowest(empty)
        _swap(city, target, kind, ANY)
        gain = city.change(EVERY_KIND)
        gain += city.credit(BOAT, city.boats_worth() - boats_before)
        if kind == LANDMARK:
            gain += _follow(state, city, site_of(seat, origin), site_of(seat, target))
        best.consider(_action(state, RELOCATE + origin, target), gain, city.purpose)
        _swap(city, target, kind, ANY)
        empty &= empty - 1
    _swap(city, origin, kind, ANY)


def _action(state: CityState, selecting: i64, space: i64) -> i64:
    if selection.is_open(state.step):
        return selection.target_action(state.step, space)
    return selecting


def _swap(city: Appraisal, space: i64, one_kind: i64, other_kind: i64) -> None:
    city.toggle(one_kind, space)
    city.toggle(other_kind, space)


def _follow(state: CityState, city: Appraisal, origin: i64, destination: i64) -> i64:
    """The gain from the best requirement that could follow a landmark."""
    gain = city.best_move(state.sites[origin], origin, destination)
    return city.credit(NEW_REQUIREMENT if origin == OFFER else OWN_REQUIREMENT, gain)
