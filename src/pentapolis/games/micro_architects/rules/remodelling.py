"""The three actions that change a city: Overhaul, Backup Plan and Relocation."""

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.micro_architects.board import (
    ANY,
    KIND_NAMES,
    KINDS,
    LANDMARK,
    OFFER,
    SPACE_NAMES,
    block_of,
)
from pentapolis.games.micro_architects.phases import BACKING_UP, OVERHAULING, RELOCATING
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.rules.abilities import can_pay_for
from pentapolis.games.micro_architects.rules.building import announce, earn_boat
from pentapolis.games.micro_architects.rules.requirements import follow_swap
from pentapolis.kit import piles, sets
from pentapolis.kit.sets import Set


def list_selections(position: Cities, out: Actions) -> None:
    """The first half of each action that can be completed."""
    seat, verbs = position.turn, position.verbs
    built = position.spaces_with(seat, ANY)
    if can_pay_for(position, BACKING_UP):
        for kind in range(i64(KINDS)):
            if replaceable_by(position, kind):
                out.add(verbs.backup.on(kind))
    if can_pay_for(position, OVERHAULING):
        out.add_each(verbs.overhaul.action, _swappable(position, built))
    if can_pay_for(position, RELOCATING) and position.empty_spaces(seat):
        out.add_each(verbs.relocate.action, built)


def _swappable(position: Cities, built: Set) -> Set:
    if built and _all_but(position, position.kind_at(position.turn, sets.first(built))):
        return built
    return sets.gathered([at for at in sets.members(built) if overhaul_partners(position, at)])


def overhaul_partners(position: Cities, space: i64) -> Set:
    """The buildings with which a swap would change something, if only their requirements."""
    seat = position.turn
    kind = position.kind_at(seat, space)
    partners = _all_but(position, kind)
    if kind == LANDMARK:
        here = block_of(space)
        for other in sets.members(position.spaces_with(seat, LANDMARK)):
            there = block_of(other)
            # These are equal only within one block, or where neither block has any.
            if position.requirements_at(seat, here) != position.requirements_at(seat, there):
                partners = sets.adding(partners, other)
    return partners


def overhaul(position: Cities, one: i64, other: i64) -> None:
    seat = position.turn
    kind, other_kind = position.kind_at(seat, one), position.kind_at(seat, other)
    _replace(position, one, kind, other_kind)
    _replace(position, other, other_kind, kind)
    if position.listening:
        origin, swapped = SPACE_NAMES[one], KIND_NAMES[other_kind]
        announce(position, "overhaul", "overhauls", kind, other, origin=origin, other=swapped)
    follow_swap(position, block_of(one), block_of(other), kind == LANDMARK, other_kind == LANDMARK)


def replaceable_by(position: Cities, kind: i64) -> Set:
    """Where a backup plan of this kind would change something, if only a requirement."""
    if piles.count(position.backup_plans, kind) == 0:
        return 0
    if kind == LANDMARK and position.requirement_offer:
        return position.spaces_with(position.turn, ANY)
    return _all_but(position, kind)


def backup_plan(position: Cities, gained: i64, space: i64) -> None:
    given = position.kind_at(position.turn, space)
    _replace(position, space, given, gained)
    position.backup_plans += piles.one(given) - piles.one(gained)
    if position.listening:
        announce(position, "backup", "uses-backup-plan", gained, space, given=KIND_NAMES[given])
    follow_swap(position, block_of(space), OFFER, given == LANDMARK, gained == LANDMARK)


def relocate(position: Cities, origin: i64, target: i64) -> None:
    seat = position.turn
    kind = position.kind_at(seat, origin)
    position.toggle(seat, kind, origin)
    position.toggle(seat, kind, target)
    if position.listening:
        announce(position, "relocate", "relocates", kind, target, origin=SPACE_NAMES[origin])
    earn_boat(position, block_of(target))
    follow_swap(position, block_of(origin), block_of(target), kind == LANDMARK, False)


def _all_but(position: Cities, kind: i64) -> Set:
    seat = position.turn
    return sets.without(position.spaces_with(seat, ANY), position.spaces_with(seat, kind))


def _replace(position: Cities, space: i64, old: i64, new: i64) -> None:
    position.toggle(position.turn, old, space)
    position.toggle(position.turn, new, space)
