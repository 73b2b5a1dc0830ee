"""Gold and influence: paying, spending, drawing and reshuffling."""

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.elasund.board import GOOD_NAMES, GOODS, RED
from pentapolis.games.elasund.position import City
from pentapolis.kit import piles, seats
from pentapolis.kit.sets import NONE
from pentapolis.kit.verbs import Verb


def pay(city: City, seat: i64, gold: i64) -> None:
    city.gold[seat] -= gold
    city.bank_gold += gold


def receive(city: City, seat: i64, gold: i64) -> None:
    pay(city, seat, -gold)


def take_gold(city: City, seat: i64, wanted: i64) -> None:
    """A player takes what the bank has."""
    gold = min(wanted, city.bank_gold)
    receive(city, seat, gold)
    if city.listening:
        city.tell("take", seat, "takes-gold" if gold == wanted else "takes-last-gold", gold=gold)


def show(city: City, seat: i64, colour: i64, count: i64) -> None:
    """Take cards from a hand face up. They may be the very ones that the seat was known to hold."""
    city.hands[seat] -= piles.of(colour, count)
    city.shown[seat] -= piles.of(colour, min(count, piles.count(city.shown[seat], colour)))


def discard(city: City, seat: i64, colour: i64, count: i64) -> None:
    show(city, seat, colour, count)
    city.discards += piles.of(colour, count)


def list_sets(city: City, out: Actions, payment: Verb, size: i64) -> None:
    """A payment in each colour of which the active player holds `size` cards."""
    hand = city.hands[city.turn]
    for colour in range(i64(RED), GOODS):
        out.add_if(payment.on(colour), piles.count(hand, colour) >= size)


def spend_set(city: City, colour: i64, size: i64) -> None:
    discard(city, city.turn, colour, size)
    if city.listening:
        city.tell("spend", city.turn, "spends", count=size, colour=GOOD_NAMES[colour])


def holds_one_of_each(city: City, seat: i64) -> bool:
    return piles.kinds_with(city.hands[seat], 1) == GOODS - RED


def spend_one_of_each(city: City) -> None:
    for colour in range(i64(RED), GOODS):
        discard(city, city.turn, colour, 1)
    if city.listening:
        city.tell("spend", city.turn, "spends-one-of-each", count=3)


def next_to_settle(city: City) -> i64:
    """The first seat, from the active one on, that has cards to draw or to give up."""
    players = city.setup.players
    for steps in range(players):
        seat = seats.after(city.turn, steps, players)
        if city.owed_by(seat) > 0:
            return seat
    return NONE


def prepare_draw(city: City) -> bool:
    """Whether a card is to be drawn. The discards are reshuffled if it takes that."""
    if city.owed == 0:
        return False
    if city.deck == 0 and city.discards != 0:
        _reshuffle(city)
    if city.deck != 0:
        return True
    city.owed = 0
    if city.listening:
        city.tell("empty", NONE, "deck-is-empty")
    return False


def _reshuffle(city: City) -> None:
    city.deck = city.shuffled = city.discards
    city.discards = 0
    for seat in range(city.setup.players):
        city.drawn[seat] = 0
    if city.listening:
        city.tell("reshuffle", NONE, "deck-is-reshuffled")


def draw(city: City, colour: i64) -> None:
    seat, card = next_to_settle(city), piles.one(colour)
    city.deck -= card
    city.hands[seat] += card
    city.drawn[seat] += card
    city.owed -= piles.one(seat)
    if city.listening:
        city.tell("draw", seat, "draws", "draws-unseen", True, colour=GOOD_NAMES[colour])
