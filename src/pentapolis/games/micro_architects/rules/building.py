"""Taking a building from the open row, and the boat for filling a block."""

from mypy_extensions import i64

from pentapolis.games.micro_architects.board import (
    ANY,
    BLOCK_NAMES,
    KIND_NAMES,
    LANDMARK,
    OFFER,
    SPACE_NAMES,
    block_of,
    block_spaces,
    ring_key,
    space_key,
)
from pentapolis.games.micro_architects.phases import BLOCK_FILLED, PLACING
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.rules import abilities, requirements
from pentapolis.kit import piles, sets
from pentapolis.kit.sets import Set


def kinds_on_offer(position: Cities) -> Set:
    return piles.kinds(position.rows[position.open_row])


def build(position: Cities, kind: i64, space: i64) -> None:
    position.rows[position.open_row] -= piles.one(kind)
    position.toggle(position.turn, kind, space)
    if position.listening:
        announce(position, "build", "builds", kind, space)
    abilities.fire(position, PLACING, position.turn, space)
    earn_boat(position, block_of(space))
    if kind == LANDMARK:
        requirements.send(position, OFFER, block_of(space), False)


def earn_boat(position: Cities, block: i64) -> None:
    """A spent boat stays on its life ring, so a block pays once however often it is filled."""
    seat = position.turn
    is_full = sets.within(block_spaces(block), position.spaces_with(seat, ANY))
    if is_full and not sets.has(position.paid_blocks(seat), block):
        position.boats[seat] = sets.adding(position.boats[seat], block)
        if position.listening:
            place = ring_key(seat, block)
            position.tell("boat", seat, "earns-boat", block=BLOCK_NAMES[block], place=place)
        abilities.fire(position, BLOCK_FILLED, seat, block)


def announce(
    position: Cities, event: str, message: str, kind: i64, space: i64, **facts: str
) -> None:
    """A building of this kind has come to a space."""
    facts["building"], facts["space"] = KIND_NAMES[kind], SPACE_NAMES[space]
    facts["place"] = space_key(position.turn, space)
    position.tell(event, position.turn, message, "", False, **facts)
