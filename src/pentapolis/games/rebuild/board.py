"""The names of the tokens and seats, and how a deal is kept."""

from typing import Final

from mypy_extensions import i64

from pentapolis.kit import heaps, sets
from pentapolis.kit.heaps import Heap
from pentapolis.kit.sets import Set

SEAT_NAMES: Final = ("Red", "Blue", "Green", "Yellow")
MOST_SEATS: Final = 4
CAMP: Final = 0
"""The zone in the middle. The others are numbered from 1."""
FACES: Final = 6

# Tokens

TOKEN_NAMES: Final = ("food", "water", "material", "technology", "structure", "survivor", "threat")
FOOD: Final = 0
WATER: Final = 1
MATERIAL: Final = 2
TECHNOLOGY: Final = 3
STRUCTURE: Final = 4
SURVIVOR: Final = 5
THREAT: Final = 6
KINDS: Final = 7
BLANK: Final = -1

RESOURCES: Final = 3
"""Food, water and material come first."""
GOODS: Final = 4
"""With technology they are the goods, which can be bartered or paid against a threat."""

MOST_NEW_GOODS: Final = 4
"""A designer's goods follow the `KINDS` of the box, and then come their threats."""
MOST_LIMITED: Final = 15
"""The abilities that may work only once a round."""


# Deals

Transfer = i64
"""One good from one seat to another."""
Deal = i64
"""Up to eight transfers in ascending order, and above them the seats that pledge an alliance.

Equal deals are thus equal numbers, and 0 is the empty deal.
"""

MOST_TRANSFERS: Final = 8
TRANSFER_CODES: Final = 128
_BITS: Final = 7
_SLOT: Final = 127
_PLEDGE_SHIFT: Final = 56
_TRANSFERS: Final = 0xFF_FFFF_FFFF_FFFF


def transfer_of(giver: i64, taker: i64, good: i64) -> Transfer:
    return giver << 5 | taker << 3 | (good if good < GOODS else good - KINDS + GOODS)


def giver_of(transfer: Transfer) -> i64:
    return transfer >> 5


def taker_of(transfer: Transfer) -> i64:
    return transfer >> 3 & 3


def good_of(transfer: Transfer) -> i64:
    return (transfer & 3) + KINDS * (transfer >> 2 & 1)


def size_of(deal: Deal) -> i64:
    rest = deal & _TRANSFERS
    size: i64 = 0
    while rest != 0:
        rest >>= _BITS
        size += 1
    return size


def transfer_at(deal: Deal, index: i64) -> Transfer:
    return (deal >> index * _BITS & _SLOT) - 1


def transfers_in(deal: Deal) -> list[int]:
    return [transfer_at(deal, index) for index in range(size_of(deal))]


def with_transfer(deal: Deal, transfer: Transfer) -> Deal:
    """The deal, which must not be full, with one more."""
    rest = deal & _TRANSFERS
    shift: i64 = 0
    while rest != 0 and rest & _SLOT <= transfer:
        rest >>= _BITS
        shift += _BITS
    return deal - (rest << shift) + ((rest << _BITS | transfer + 1) << shift)


def without_transfer_at(deal: Deal, index: i64) -> Deal:
    shift = index * _BITS
    rest = (deal & _TRANSFERS) >> shift
    return deal - (rest << shift) + (rest >> _BITS << shift)


def pledgers_of(deal: Deal) -> Set:
    return deal >> _PLEDGE_SHIFT


def with_pledgers(deal: Deal, seats: Set) -> Deal:
    return deal & _TRANSFERS | seats << _PLEDGE_SHIFT


def named_in(deal: Deal) -> Set:
    """The seats that give, get or pledge."""
    seats = pledgers_of(deal)
    for index in range(size_of(deal)):
        transfer = transfer_at(deal, index)
        seats = sets.adding(sets.adding(seats, giver_of(transfer)), taker_of(transfer))
    return seats


def given_by(deal: Deal, seat: i64) -> Heap:
    goods: Heap = 0
    for index in range(size_of(deal)):
        transfer = transfer_at(deal, index)
        if giver_of(transfer) == seat:
            goods += heaps.one(good_of(transfer))
    return goods


def taken_by(deal: Deal, seat: i64) -> Heap:
    goods: Heap = 0
    for index in range(size_of(deal)):
        transfer = transfer_at(deal, index)
        if taker_of(transfer) == seat:
            goods += heaps.one(good_of(transfer))
    return goods


def legs_of(deal: Deal) -> dict[tuple[int, int], int]:
    """The heap that each giver hands to each taker."""
    legs: dict[tuple[int, int], int] = {}
    for transfer in transfers_in(deal):
        pair = int(giver_of(transfer)), int(taker_of(transfer))
        legs[pair] = legs.get(pair, 0) + heaps.one(good_of(transfer))
    return legs


def beyond(deal: Deal, other: Deal) -> Deal:
    """The transfers of `deal` that `other` lacks."""
    extra: Deal = 0
    at: i64 = 0
    end = size_of(other)
    for index in range(size_of(deal)):
        transfer = transfer_at(deal, index)
        while at < end and transfer_at(other, at) < transfer:
            at += 1
        if at < end and transfer_at(other, at) == transfer:
            at += 1
        else:
            extra = with_transfer(extra, transfer)
    return extra
