"""The roll: where the ship goes, what its row produces, and what happens if the bank is short."""

from typing import Final

from mypy_extensions import i64

from pentapolis.games.elasund import phases
from pentapolis.games.elasund.board import (
    GOLD,
    GOOD_NAMES,
    INFLUENCE,
    ROW_NAMES,
    ROWS,
    kind_of,
    owner_of,
)
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules import abilities, cards
from pentapolis.kit import piles
from pentapolis.kit.piles import Pile
from pentapolis.kit.sets import NONE

PIRATES: Final = 7
DETOUR: Final = 2
"""How many rows the ship moves when its own row is rolled."""


def row_rolled(total: i64) -> i64:
    return total - 2 if total < PIRATES else total - 3


def roll(city: City, low: i64, high: i64) -> None:
    total = low + high
    row = row_rolled(total)
    if city.listening:
        message = "rolls-pirates" if total == PIRATES else "rolls"
        if total != PIRATES and row == city.ship:
            message = "rolls-the-ships-row"
        city.tell("roll", city.turn, message, dice=[low, high], total=total)
    abilities.fire(city, abilities.ROLL, city.turn)
    if total == PIRATES:
        city.phase = phases.RAID
    elif row != city.ship:
        dock(city, row)
    elif row < DETOUR:
        dock(city, row + DETOUR)
    elif row + DETOUR >= ROWS:
        dock(city, row - DETOUR)
    else:
        city.phase = phases.STEER


def dock(city: City, row: i64) -> None:
    city.ship = row
    if city.listening:
        city.tell("sail", city.turn, "docks", row=ROW_NAMES[row], place=f"row-{ROW_NAMES[row]}")
    gold, influence = yields(city, row)
    _produce_gold(city, gold)
    _produce_influence(city, influence)
    abilities.fire(city, abilities.DOCK)


def yields(city: City, row: i64) -> tuple[Pile, Pile]:
    """The gold and the influence that a row produces, each by seat."""
    setup = city.setup
    gold: Pile = 0
    influence: Pile = 0
    previous: i64 = NONE
    for square in range(row * setup.columns, (row + 1) * setup.columns):
        tile = city.tiles[square]
        if tile != previous and tile != NONE:
            product = setup.products[kind_of(tile)]
            gold += piles.of(owner_of(tile), i64(product == GOLD))
            influence += piles.of(owner_of(tile), i64(product == INFLUENCE))
        previous = tile
    return gold, influence


def _produce_gold(city: City, due: Pile) -> None:
    if piles.total(due) > city.bank_gold:
        _halve_gold(city)
        return
    for seat in range(city.setup.players):
        gold = piles.count(due, seat)
        cards.receive(city, seat, gold)
        if city.listening and gold > 0:
            city.tell("produce", seat, "earns", gold=gold)


def _halve_gold(city: City) -> None:
    if city.listening:
        city.tell("shortage", NONE, "gold-is-short")
    for seat in range(city.setup.players):
        half = city.gold[seat] // 2
        cards.pay(city, seat, half)
        if city.listening and half > 0:
            city.tell("return", seat, "returns-gold", gold=half)


def _produce_influence(city: City, due: Pile) -> None:
    if piles.total(due) <= piles.total(city.deck + city.discards):
        city.phase = phases.DRAW
        city.owed = due
        return
    city.phase = phases.SHORTAGE
    for seat in range(city.setup.players):
        city.owed += piles.of(seat, city.influence(seat) // 2)
    if city.listening:
        city.tell("shortage", NONE, "influence-is-short")


def return_influence(city: City, colour: i64) -> None:
    seat = cards.next_to_settle(city)
    cards.discard(city, seat, colour, 1)
    city.owed -= piles.one(seat)
    if city.listening:
        city.tell("return", seat, "returns-influence", good=GOOD_NAMES[colour])
