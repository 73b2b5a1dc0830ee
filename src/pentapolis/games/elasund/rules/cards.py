"""Gold and influence. Cards only ever move from pile to pile, and seats are piles 0 to 3."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.elasund.rules.setup import NONE

if TYPE_CHECKING:
    from pentapolis.games.elasund.rules.state import City

GOLD: Final = 0
RED: Final = 1
BLUE: Final = 2
GREEN: Final = 3
GOODS: Final = 4
GOOD_NAMES: Final = ("gold", "red", "blue", "green")
CARD_NAMES: Final = ("1 gold", "a red influence", "a blue influence", "a green influence")
INFLUENCE: Final = 1
"""What a building produces, if not GOLD: a card of any colour."""

BANK: Final = 4  # its influence is the face-down deck
DISCARDS: Final = 5
PLUNDER: Final = 6  # what the pirates have taken, face up

# These piles hold no cards. They count what an attentive player would remember.
SHUFFLED: Final = 7  # the deck as it was when last shuffled
DRAWN: Final = 8  # + seat: what the seat has drawn from that deck, known to it alone
SHOWN: Final = 12  # + seat: influence that all saw it take from the pirates, and it must still hold
PILES: Final = 16


def move(city: City, source: i64, target: i64, good: i64, count: i64) -> None:
    city.cards[source * GOODS + good] -= count
    city.cards[target * GOODS + good] += count


def pay(city: City, seat: i64, gold: i64) -> None:
    move(city, seat, BANK, GOLD, gold)


def take_gold(city: City, seat: i64, wanted: i64) -> None:
    """A player takes what the bank has."""
    gold = min(wanted, city.gold(BANK))
    move(city, BANK, seat, GOLD, gold)
    if city.listening:
        phrase = "{who} takes {gold} gold" + ("" if gold == wanted else ": the bank has no more")
        city.tell("take", seat, phrase, gold=gold)


def show(city: City, seat: i64, target: i64, good: i64, count: i64) -> None:
    """Play cards from a hand face up. They may be the very ones that the seat was known to hold."""
    move(city, seat, target, good, count)
    shown = (SHOWN + seat) * GOODS + good
    city.cards[shown] -= min(count, city.cards[shown])


def list_sets(city: City, out: Actions, first: i64, size: i64) -> None:
    """An action for each colour of which the active player holds `size` cards."""
    for colour in range(RED, GOODS):
        if city.held(city.turn, colour) >= size:
            out.add(first + colour - RED)


def spend_set(city: City, colour: i64, size: i64) -> None:
    show(city, city.turn, DISCARDS, colour, size)
    if city.listening:
        phrase = "{who} spends {count} {colour} influence"
        city.tell("spend", city.turn, phrase, count=size, colour=GOOD_NAMES[colour])


def holds_one_of_each(city: City, seat: i64) -> bool:
    return city.held(seat, RED) > 0 and city.held(seat, BLUE) > 0 and city.held(seat, GREEN) > 0


def spend_one_of_each(city: City) -> None:
    for colour in range(RED, GOODS):
        show(city, city.turn, DISCARDS, colour, 1)
    if city.listening:
        city.tell("spend", city.turn, "{who} spends one influence of each colour", count=3)


def next_to_settle(city: City) -> i64:
    """The first seat, from the active one on, that has cards to draw or to give up."""
    setup = city.setup
    for steps in range(setup.players):
        seat = setup.seat_after(city.turn, steps)
        if city.owed[seat] > 0:
            return seat
    return NONE


def influence_left(city: City) -> i64:
    return city.influence(BANK) + city.influence(DISCARDS)


def prepare_draw(city: City) -> bool:
    """Whether a card is to be drawn. The discards are reshuffled if it takes that."""
    if next_to_settle(city) == NONE:
        return False
    if city.influence(BANK) > 0:
        return True
    if city.influence(DISCARDS) > 0:
        _reshuffle(city)
        return True
    for seat in range(city.setup.players):
        city.owed[seat] = 0
    if city.listening:
        city.tell("empty", NONE, "There is no influence left to draw")
    return False


def _reshuffle(city: City) -> None:
    for colour in range(RED, GOODS):
        count = city.held(DISCARDS, colour)
        move(city, DISCARDS, BANK, colour, count)
        city.cards[SHUFFLED * GOODS + colour] = count
        for seat in range(city.setup.players):
            city.cards[(DRAWN + seat) * GOODS + colour] = 0
    if city.listening:
        city.tell("reshuffle", NONE, "The discards are shuffled into a new influence deck")


def draw(city: City, colour: i64) -> None:
    seat = next_to_settle(city)
    move(city, BANK, seat, colour, 1)
    city.cards[(DRAWN + seat) * GOODS + colour] += 1
    city.owed[seat] -= 1
    if city.listening:
        phrase, cover = "{who} draws a {colour} influence", "{who} draws an influence card"
        city.tell("draw", seat, phrase, cover, True, colour=GOOD_NAMES[colour])
