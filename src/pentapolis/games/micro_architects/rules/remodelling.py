"""The three actions that change a city: Overhaul, Backup Plan and Relocation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.micro_architects import log
from pentapolis.games.micro_architects.rules import requirements
from pentapolis.games.micro_architects.rules.actions import BACKUP, OVERHAUL, RELOCATE
from pentapolis.games.micro_architects.rules.board import (
    ANY,
    KINDS,
    LANDMARK,
    bit,
    block_of,
    lowest,
    members,
)
from pentapolis.games.micro_architects.rules.building import earn_boat
from pentapolis.games.micro_architects.rules.requirements import OFFER, site_of
from pentapolis.games.micro_architects.rules.supply import BACKUP_PLANS

if TYPE_CHECKING:
    from pentapolis.games.micro_architects.rules.state import CityState


def list_selections(state: CityState, out: Actions) -> None:
    """The first half of each action that can be completed."""
    seat = state.turn
    built = state.spaces_with(seat, ANY)
    for kind in range(i64(KINDS)):
        if replaceable_by(state, kind):
            out.add(BACKUP + kind)
    if state.spaces_with(seat, state.kind_at(seat, lowest(built))) != built:
        out.add_each(OVERHAUL, built)
    else:
        for space in members(built):
            if overhaul_partners(state, space):
                out.add(OVERHAUL + space)
    if state.empty_spaces(seat):
        out.add_each(RELOCATE, built)


def overhaul_partners(state: CityState, space: i64) -> i64:
    """The buildings with which a swap would change something, if only their requirements."""
    seat = state.turn
    kind = state.kind_at(seat, space)
    partners = state.spaces_with(seat, ANY) & ~state.spaces_with(seat, kind)
    if kind == LANDMARK:
        here = site_of(seat, space)
        for other in members(state.spaces_with(seat, LANDMARK)):
            there = site_of(seat, other)
            if there != here and state.sites[here] | state.sites[there]:
                partners |= bit(other)
    return partners


def overhaul(state: CityState, one: i64, other: i64) -> None:
    seat = state.turn
    one_kind = state.kind_at(seat, one)
    other_kind = state.kind_at(seat, other)
    state.tokens[seat] -= 1
    _replace(state, one, one_kind, other_kind)
    _replace(state, other, other_kind, one_kind)
    if state.listening:
        log.overhauled(state, one_kind, one, other_kind, other)
    requirements.follow_swap(
        state,
        site_of(seat, one),
        site_of(seat, other),
        one_kind == LANDMARK,
        other_kind == LANDMARK,
    )


def replaceable_by(state: CityState, kind: i64) -> i64:
    """Where a backup plan of this kind would change something, if only a requirement."""
    if state.in_pile(BACKUP_PLANS, kind) == 0:
        return 0
    built = state.spaces_with(state.turn, ANY)
    if kind == LANDMARK and state.sites[OFFER]:
        return built
    return built & ~state.spaces_with(state.turn, kind)


def backup_plan(state: CityState, gained: i64, space: i64) -> None:
    seat = state.turn
    given = state.kind_at(seat, space)
    state.tokens[seat] -= 1
    _replace(state, space, given, gained)
    state.add_to_pile(BACKUP_PLANS, gained, -1)
    state.add_to_pile(BACKUP_PLANS, given, 1)
    if state.listening:
        log.used_backup_plan(state, given, gained, space)
    requirements.follow_swap(
        state, site_of(seat, space), OFFER, given == LANDMARK, gained == LANDMARK
    )


def relocate(state: CityState, origin: i64, target: i64) -> None:
    seat = state.turn
    kind = state.kind_at(seat, origin)
    state.tokens[seat] -= 1
    state.toggle(seat, kind, origin)
    state.toggle(seat, kind, target)
    if state.listening:
        log.relocated(state, kind, origin, target)
    earn_boat(state, block_of(target))
    requirements.follow_swap(
        state, site_of(seat, origin), site_of(seat, target), kind == LANDMARK, False
    )


def _replace(state: CityState, space: i64, old: i64, new: i64) -> None:
    state.toggle(state.turn, old, space)
    state.toggle(state.turn, new, space)
