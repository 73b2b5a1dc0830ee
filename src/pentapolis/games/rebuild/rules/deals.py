"""A deal as one int, so that equal deals are equal numbers. 0 is the empty deal.

A *transfer* is one good from one seat to another. A deal holds up to eight, in ascending order and
seven bits apiece, and above them the seats that pledge an alliance.
"""

from typing import Final

from mypy_extensions import i64

from pentapolis.games.rebuild.rules.seats import only
from pentapolis.games.rebuild.rules.tokens import one

MOST_TRANSFERS: Final = 8
TRANSFER_CODES: Final = 64
_BITS: Final = 7
_SLOT: Final = 127
_PLEDGE_SHIFT: Final = 56
_TRANSFERS: Final = 0xFFFFFFFFFFFFFF


def transfer(giver: i64, taker: i64, good: i64) -> i64:
    return (giver << 4) | (taker << 2) | good


def giver_of(code: i64) -> i64:
    return code >> 4


def taker_of(code: i64) -> i64:
    return (code >> 2) & 3


def good_of(code: i64) -> i64:
    return code & 3


def size(deal: i64) -> i64:
    rest = deal & _TRANSFERS
    total: i64 = 0
    while rest != 0:
        rest >>= _BITS
        total += 1
    return total


def transfer_at(deal: i64, index: i64) -> i64:
    return ((deal >> (index * _BITS)) & _SLOT) - 1


def with_transfer(deal: i64, code: i64) -> i64:
    """The deal, which must not be full, with one more transfer."""
    rest = deal & _TRANSFERS
    shift: i64 = 0
    while rest != 0 and (rest & _SLOT) <= code:
        rest >>= _BITS
        shift += _BITS
    return deal - (rest << shift) + (((rest << _BITS) | (code + 1)) << shift)


def without_transfer_at(deal: i64, index: i64) -> i64:
    shift = index * _BITS
    rest = (deal & _TRANSFERS) >> shift
    return deal - (rest << shift) + ((rest >> _BITS) << shift)


def pledgers(deal: i64) -> i64:
    return deal >> _PLEDGE_SHIFT


def with_pledgers(deal: i64, seats: i64) -> i64:
    return (deal & _TRANSFERS) | (seats << _PLEDGE_SHIFT)


def named_in(deal: i64) -> i64:
    """The seats that give, get or pledge."""
    seats = pledgers(deal)
    for index in range(size(deal)):
        code = transfer_at(deal, index)
        seats |= only(giver_of(code)) | only(taker_of(code))
    return seats


def given_by(deal: i64, seat: i64) -> i64:
    bundle: i64 = 0
    rest = deal & _TRANSFERS
    while rest != 0:
        code = (rest & _SLOT) - 1
        rest >>= _BITS
        if giver_of(code) == seat:
            bundle += one(good_of(code))
    return bundle


def taken_by(deal: i64, seat: i64) -> i64:
    bundle: i64 = 0
    for index in range(size(deal)):
        code = transfer_at(deal, index)
        if taker_of(code) == seat:
            bundle += one(good_of(code))
    return bundle


def beyond(deal: i64, other: i64) -> i64:
    """The transfers of `deal` that `other` lacks."""
    extra: i64 = 0
    at: i64 = 0
    end = size(other)
    for index in range(size(deal)):
        code = transfer_at(deal, index)
        while at < end and transfer_at(other, at) < code:
            at += 1
        if at < end and transfer_at(other, at) == code:
            at += 1
        else:
            extra = with_transfer(extra, code)
    return extra
