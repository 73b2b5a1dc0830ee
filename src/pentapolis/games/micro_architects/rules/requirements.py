"""How requirements follow landmarks between sites: the blocks of a city, and the offer."""

from mypy_extensions import i64

from pentapolis.games.micro_architects.board import BLOCK_NAMES, OFFER
from pentapolis.games.micro_architects.phases import ACTING, CHOOSING
from pentapolis.games.micro_architects.position import Cities
from pentapolis.kit import sets
from pentapolis.kit.sets import NONE, Set


def send(position: Cities, origin: i64, destination: i64, both_ways: bool) -> None:
    """A landmark has gone from one site to another, so a requirement must be chosen to follow.

    If a second landmark went the other way, the first choice is `held` until the second is made.
    So it cannot be sent straight back.
    """
    position.phase = CHOOSING
    position.origin = origin
    position.destination = destination
    position.both_ways = both_ways
    cards = choices(position)
    if cards == 0:
        _carry(position, 0)
    elif not sets.several(cards):
        choose(position, sets.first(cards))


def follow_swap(
    position: Cities, one: i64, other: i64, leaves_one: bool, leaves_other: bool
) -> None:
    """Two sites have swapped buildings. The flags say from which of them a landmark left."""
    if one == other:
        return
    if leaves_one:
        send(position, one, other, leaves_other)
    elif leaves_other:
        send(position, other, one, False)


def choices(position: Cities) -> Set:
    return position.requirements_at(position.turn, position.origin)


def choose(position: Cities, card: i64) -> None:
    if position.listening:
        message = "takes-requirement" if position.origin == OFFER else "moves-requirement"
        block = position.destination
        if block == OFFER:
            message, block = "returns-requirement", position.origin
        name = position.setup.requirements[card].name
        position.tell("requirement", position.turn, message, card=name, block=BLOCK_NAMES[block])
    _carry(position, sets.only(card))


def _carry(position: Cities, chosen: Set) -> None:
    """`chosen` is empty only where the deck ran out and left a landmark with no requirement."""
    origin, destination = position.origin, position.destination
    position.put_requirements(position.turn, origin, sets.without(choices(position), chosen))
    if position.both_ways:
        position.held = chosen
        send(position, destination, origin, False)
        return
    _lay(position, destination, chosen)
    _lay(position, origin, position.held)
    position.origin = NONE
    position.destination = NONE
    position.held = 0
    position.phase = ACTING


def _lay(position: Cities, site: i64, cards: Set) -> None:
    there = position.requirements_at(position.turn, site)
    position.put_requirements(position.turn, site, sets.either(there, cards))
