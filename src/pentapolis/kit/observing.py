"""Writes sets into an observation, in time that goes with their members and not their size."""

from mypy_extensions import i64

from pentapolis.core.features import Features
from pentapolis.kit import cardsets, cells, sets
from pentapolis.kit.cardsets import Cards
from pentapolis.kit.cells import Cells
from pentapolis.kit.sets import Set


def flags(out: Features, group: Set, length: i64) -> None:
    """A number for each of the `length` that could be a member."""
    written: i64 = 0
    while group:
        member, group = sets.first(group), sets.rest(group)
        out.one_hot(member - written, member - written + 1)
        written = member + 1
    out.skip(length - written)


def card_flags(out: Features, group: Cards, length: i64) -> None:
    written: i64 = 0
    while group:
        card, group = cardsets.first(group), cardsets.rest(group)
        out.skip(card - written)
        out.flag(True)
        written = card + 1
    out.skip(length - written)


def cell_flags(out: Features, area: Cells, length: i64) -> None:
    written: i64 = 0
    while cells.some(area):
        cell, area = cells.first(area), cells.rest(area)
        out.one_hot(cell - written, cell - written + 1)
        written = cell + 1
    out.skip(length - written)
