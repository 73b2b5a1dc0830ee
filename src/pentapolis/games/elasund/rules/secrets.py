"""Imagining what a seat cannot see: rivals' colours, the deck, and the founder's peek."""

from __future__ import annotations

from typing import TYPE_CHECKING

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.elasund.rules.bits import bit, count_bits, has_bit
from pentapolis.games.elasund.rules.cards import (
    BANK,
    DISCARDS,
    DRAWN,
    GOODS,
    PLUNDER,
    RED,
    SHOWN,
    SHUFFLED,
)
from pentapolis.games.elasund.rules.church import PIECES

if TYPE_CHECKING:
    from pentapolis.games.elasund.rules.state import City


def deal_influence(city: City, viewer: i64, rng: Random) -> None:
    """The deck keeps to what was shuffled into it, and rivals keep what they were seen to take."""
    deck = vec[i64]([0, 0, 0, 0])
    in_hands = vec[i64]([0, 0, 0, 0])
    surplus = -city.influence(BANK)
    for colour in range(RED, GOODS):
        unseen = _unseen(city, viewer, colour)
        drawn = city.held(DRAWN + viewer, colour) if viewer >= 0 else 0
        deck[colour] = min(unseen, city.held(SHUFFLED, colour) - drawn)
        in_hands[colour] = unseen - deck[colour]
        surplus += deck[colour]
    for _ in range(surplus):
        in_hands[_take_any(deck, rng)] += 1
    for colour in range(RED, GOODS):
        city.cards[BANK * GOODS + colour] = deck[colour]
    for seat in range(city.setup.players):
        if seat != viewer:
            _deal_hand(city, seat, in_hands, rng)


def _unseen(city: City, viewer: i64, colour: i64) -> i64:
    seen = city.held(DISCARDS, colour) + city.held(PLUNDER, colour)
    for seat in range(city.setup.players):
        seen += city.held(seat if seat == viewer else SHOWN + seat, colour)
    return city.setup.influence_per_colour - seen


def _deal_hand(city: City, seat: i64, pool: vec[i64], rng: Random) -> None:
    hidden = city.influence(seat) - city.influence(SHOWN + seat)
    for colour in range(RED, GOODS):
        city.cards[seat * GOODS + colour] = city.held(SHOWN + seat, colour)
        city.cards[(DRAWN + seat) * GOODS + colour] = 0
    for _ in range(hidden):
        city.cards[seat * GOODS + _take_any(pool, rng)] += 1


def _take_any(pool: vec[i64], rng: Random) -> i64:
    index: i64 = rng.randrange(pool[1] + pool[2] + pool[3])
    colour: i64 = RED
    while index >= pool[colour]:
        index -= pool[colour]
        colour += 1
    pool[colour] -= 1
    return colour


def deal_peek(city: City, viewer: i64, rng: Random) -> None:
    if viewer >= 0 and viewer == city.founder:
        return
    count = count_bits(city.peeked)
    city.peeked = 0
    while count_bits(city.peeked) < count:
        piece: i64 = rng.randrange(PIECES)
        if not has_bit(city.church_pieces, piece):
            city.peeked |= bit(piece)
