"""Tries out each way to change the city, and shortlists the best.

Before a selection is made, its best completion speaks for it. After, each space speaks for itself.
"""

from mypy_extensions import i64

from pentapolis.games.micro_architects.advisor.appraisal import Appraisal
from pentapolis.games.micro_architects.advisor.shortlist import Shortlist
from pentapolis.games.micro_architects.advisor.stakes import BOAT, NEW_REQUIREMENT, OWN_REQUIREMENT
from pentapolis.games.micro_architects.board import (
    ANY,
    BLOCKS,
    CITY_SETS,
    LANDMARK,
    OFFER,
    block_of,
    block_spaces,
)
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.rules import selection
from pentapolis.games.micro_architects.rules.remodelling import replaceable_by
from pentapolis.kit import sets
from pentapolis.kit.sets import NONE, Set


def try_builds(position: Cities, city: Appraisal, kinds: Set, spaces: Set, best: Shortlist) -> None:
    """Each space is first filled with no kind in particular, which most cards cannot tell apart."""
    before = city.settle()
    boats_before = city.boats_worth()
    for block in range(i64(BLOCKS)):
        left = sets.both(spaces, block_spaces(block))
        if left == 0:
            continue
        city.toggle(ANY, sets.first(left))
        boats = city.boats_worth() - boats_before
        city.toggle(ANY, sets.first(left))
        while left:
            space, left = sets.first(left), sets.rest(left)
            city.toggle(ANY, space)
            filled = city.settle() - before
            untried = kinds
            while untried:
                kind, untried = sets.first(untried), sets.rest(untried)
                city.toggle(kind, space)
                gain = filled + city.change(sets.only(kind)) + city.credit(BOAT, boats)
                if city.lures:
                    gain += city.lure(space)
                if kind == LANDMARK:
                    gain += _follow(position, city, OFFER, block_of(space))
                action = _action(position, position.verbs.take.on(kind), space)
                best.consider(action, gain, city.purpose)
                city.toggle(kind, space)
            city.toggle(ANY, space)


def try_backup_plan(position: Cities, city: Appraisal, gained: i64, best: Shortlist) -> None:
    spaces = replaceable_by(position, gained)
    while spaces:
        space, spaces = sets.first(spaces), sets.rest(spaces)
        given = position.kind_at(position.turn, space)
        _swap(city, space, given, gained)
        gain = city.change(sets.adding(sets.only(given), gained))
        if given == LANDMARK:
            gain += _follow(position, city, block_of(space), OFFER)
        if gained == LANDMARK:
            gain += _follow(position, city, OFFER, block_of(space))
        action = _action(position, position.verbs.backup.on(gained), space)
        best.consider(action, gain, city.purpose)
        _swap(city, space, given, gained)


def try_overhaul(position: Cities, city: Appraisal, one: i64, others: Set, best: Shortlist) -> None:
    seat = position.turn
    one_kind = position.kind_at(seat, one)
    while others:
        other, others = sets.first(others), sets.rest(others)
        other_kind = position.kind_at(seat, other)
        _swap(city, one, one_kind, other_kind)
        _swap(city, other, one_kind, other_kind)
        gain = city.change(sets.adding(sets.only(one_kind), other_kind))
        if one_kind == LANDMARK:
            gain += _follow(position, city, block_of(one), block_of(other))
        if other_kind == LANDMARK:
            gain += _follow(position, city, block_of(other), block_of(one))
        action = _action(position, position.verbs.overhaul.on(one), other)
        best.consider(action, gain, city.purpose)
        _swap(city, one, one_kind, other_kind)
        _swap(city, other, one_kind, other_kind)


def try_relocation(position: Cities, city: Appraisal, origin: i64, best: Shortlist) -> None:
    seat = position.turn
    kind = position.kind_at(seat, origin)
    boats_before = city.boats_worth()
    _swap(city, origin, kind, ANY)
    empty = position.empty_spaces(seat)
    while empty:
        target, empty = sets.first(empty), sets.rest(empty)
        _swap(city, target, kind, ANY)
        gain = city.change(sets.below(CITY_SETS))
        gain += city.credit(BOAT, city.boats_worth() - boats_before)
        if kind == LANDMARK:
            gain += _follow(position, city, block_of(origin), block_of(target))
        action = _action(position, position.verbs.relocate.on(origin), target)
        best.consider(action, gain, city.purpose)
        _swap(city, target, kind, ANY)
    _swap(city, origin, kind, ANY)


def _action(position: Cities, selecting: i64, space: i64) -> i64:
    if position.selected != NONE:
        return selection.completion(position, position.phase).on(space)
    return selecting


def _swap(city: Appraisal, space: i64, one_kind: i64, other_kind: i64) -> None:
    city.toggle(one_kind, space)
    city.toggle(other_kind, space)


def _follow(position: Cities, city: Appraisal, origin: i64, destination: i64) -> i64:
    """The gain from the best requirement that could follow a landmark."""
    gain = city.best_move(position.requirements_at(position.turn, origin), origin, destination)
    return city.credit(NEW_REQUIREMENT if origin == OFFER else OWN_REQUIREMENT, gain)
