"""Tries out each way to change the city, and shortlists the best."""

from mypy_extensions import i64

from pentapolis.games.micro_architects.advisor.appraisal import (
    BOAT,
    EVERY_KIND,
    NEW_REQUIREMENT,
    OWN_REQUIREMENT,
    Appraisal,
)
from pentapolis.games.micro_architects.advisor.shortlist import Shortlist
from pentapolis.games.micro_architects.rules.actions import (
    BACKUP,
    BUILD,
    overhaul_action,
    relocate_action,
)
from pentapolis.games.micro_architects.rules.board import (
    ANY,
    BLOCKS,
    EVERYWHERE,
    KINDS,
    LANDMARK,
    SPACES,
    bit,
    block_spaces,
    lowest,
)
from pentapolis.games.micro_architects.rules.remodelling import overhaul_partners, replaceable_by
from pentapolis.games.micro_architects.rules.requirements import OFFER, site_of
from pentapolis.games.micro_architects.rules.state import CityState


def try_builds(state: CityState, city: Appraisal, spaces: i64, by_kind: list[Shortlist]) -> None:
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
            for kind in range(i64(KINDS)):
                if state.in_pile(state.row, kind) > 0:
                    city.toggle(kind, space)
                    gain = filled + city.change(bit(kind)) + city.credit(BOAT, boats)
                    if kind == LANDMARK:
                        gain += _follow(state, city, OFFER, site_of(state.turn, space))
                    by_kind[kind].consider(BUILD + kind * SPACES + space, gain, city.purpose)
                    city.toggle(kind, space)
            city.toggle(ANY, space)
            left &= left - 1


def try_backup_plans(state: CityState, city: Appraisal, best: Shortlist) -> None:
    for gained in range(i64(KINDS)):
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
            best.consider(BACKUP + gained * SPACES + space, gain, city.purpose)
            _swap(city, space, given, gained)
            spaces &= spaces - 1


def try_overhauls(state: CityState, city: Appraisal, best: Shortlist) -> None:
    seat = state.turn
    built = state.spaces_with(seat, ANY)
    while built:
        late = lowest(built)
        late_kind = state.kind_at(seat, late)
        partners = overhaul_partners(state, late)
        while partners:
            early = lowest(partners)
            early_kind = state.kind_at(seat, early)
            _swap(city, early, early_kind, late_kind)
            _swap(city, late, early_kind, late_kind)
            gain = city.change(bit(early_kind) | bit(late_kind))
            if early_kind == LANDMARK:
                gain += _follow(state, city, site_of(seat, early), site_of(seat, late))
            if late_kind == LANDMARK:
                gain += _follow(state, city, site_of(seat, late), site_of(seat, early))
            best.consider(overhaul_action(early, late), gain, city.purpose)
            _swap(city, early, early_kind, late_kind)
            _swap(city, late, early_kind, late_kind)
            partners &= partners - 1
        built &= built - 1


def try_relocations(state: CityState, city: Appraisal, best: Shortlist) -> None:
    seat = state.turn
    boats_before = city.boats_worth()
    built = state.spaces_with(seat, ANY)
    while built:
        origin = lowest(built)
        kind = state.kind_at(seat, origin)
        _swap(city, origin, kind, ANY)
        empty = EVERYWHERE ^ state.spaces_with(seat, ANY)
        while empty:
            target = lowest(empty)
            _swap(city, target, kind, ANY)
            gain = city.change(EVERY_KIND)
            gain += city.credit(BOAT, city.boats_worth() - boats_before)
            if kind == LANDMARK:
                gain += _follow(state, city, site_of(seat, origin), site_of(seat, target))
            best.consider(relocate_action(origin, target), gain, city.purpose)
            _swap(city, target, kind, ANY)
            empty &= empty - 1
        _swap(city, origin, kind, ANY)
        built &= built - 1


def _swap(city: Appraisal, space: i64, one_kind: i64, other_kind: i64) -> None:
    city.toggle(one_kind, space)
    city.toggle(other_kind, space)


def _follow(state: CityState, city: Appraisal, origin: i64, destination: i64) -> i64:
    """The gain from the best requirement that could follow a landmark."""
    gain = city.best_move(state.sites[origin], origin, destination)
    return city.credit(NEW_REQUIREMENT if origin == OFFER else OWN_REQUIREMENT, gain)
