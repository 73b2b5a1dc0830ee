"""Imagining what a seat cannot see: rivals' colours, the deck, and the founder's peek."""

from librt.random import Random
from mypy_extensions import i64

from pentapolis.core.state import SPECTATOR
from pentapolis.games.elasund.board import GOODS, PIECES, RED
from pentapolis.games.elasund.position import City
from pentapolis.kit import piles, sets
from pentapolis.kit.piles import Pile


def deal_influence(city: City, viewer: i64, rng: Random) -> None:
    """The deck keeps to what was shuffled into it, and rivals keep what they were seen to take."""
    seen = city.discards + city.plunder
    for seat in range(city.setup.players):
        seen += city.hands[seat] if seat == viewer else city.shown[seat]
    undrawn = city.shuffled if viewer == SPECTATOR else city.shuffled - city.drawn[viewer]
    deck: Pile = 0
    in_hands: Pile = 0
    for colour in range(i64(RED), GOODS):
        unseen = city.setup.influence_per_colour - piles.count(seen, colour)
        in_deck = min(unseen, piles.count(undrawn, colour))
        deck += piles.of(colour, in_deck)
        in_hands += piles.of(colour, unseen - in_deck)
    surplus = piles.sample(deck, piles.total(deck) - piles.total(city.deck), rng)
    city.deck = deck - surplus
    in_hands += surplus
    for seat in range(city.setup.players):
        if seat != viewer:
            dealt = piles.sample(
                in_hands, city.influence(seat) - piles.total(city.shown[seat]), rng
            )
            in_hands -= dealt
            city.hands[seat] = city.shown[seat] + dealt
            city.drawn[seat] = 0


def deal_peek(city: City, viewer: i64, rng: Random) -> None:
    if viewer != SPECTATOR and viewer == city.founder:
        return
    count = sets.size(city.peeked)
    city.peeked = 0
    while sets.size(city.peeked) < count:
        piece: i64 = rng.randrange(PIECES)
        if not sets.has(city.church_pieces, piece):
            city.peeked = sets.adding(city.peeked, piece)
