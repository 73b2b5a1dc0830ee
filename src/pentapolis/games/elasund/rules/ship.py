"""The roll: where the ship goes, what its row produces, and what happens if the bank is short."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.elasund.rules import actions, cards, stages
from pentapolis.games.elasund.rules.bits import bit
from pentapolis.games.elasund.rules.cards import BANK, GOLD, INFLUENCE
from pentapolis.games.elasund.rules.setup import NONE, ROW_NAMES, ROWS
from pentapolis.games.elasund.rules.tiles import kind_of, owner_of

if TYPE_CHECKING:
    from pentapolis.games.elasund.rules.state import City

PIRATES: Final = 7
DETOUR: Final = 2
"""How many rows the ship moves when its own row is rolled."""


def row_rolled(total: i64) -> i64:
    return total - 2 if total < PIRATES else total - 3


def roll(city: City, action: i64) -> None:
    low, high = actions.dice_of(action)
    total = low + high
    row = row_rolled(total)
    city.last_roll = action
    if city.listening:
        remark = ": the ship is there already" if row == city.ship else ""
        phrase = "{who} rolls {total}" + (": pirates!" if total == PIRATES else remark)
        city.tell("roll", city.turn, phrase, dice=[low, high], total=total)
    if total == PIRATES:
        city.stage = stages.RAID
    elif row != city.ship:
        dock(city, row)
    elif row < DETOUR:
        dock(city, row + DETOUR)
    elif row + DETOUR >= ROWS:
        dock(city, row - DETOUR)
    else:
        city.stage = stages.STEER


def list_detours(city: City, out: Actions) -> None:
    out.add(actions.SAIL + city.ship - DETOUR)
    out.add(actions.SAIL + city.ship + DETOUR)


def dock(city: City, row: i64) -> None:
    city.ship = row
    if city.listening:
        name = ROW_NAMES[row]
        city.tell("sail", city.turn, "The ship docks at row {row}", row=name, place=f"row-{name}")
    due = yields(city, row)
    _produce_gold(city, due)
    _produce_influence(city, due)


def yields(city: City, row: i64) -> i64:
    """The cards that a row produces, as a byte for each seat and product: see `share`."""
    setup = city.setup
    tiles = city.tiles
    counts: i64 = 0
    previous: i64 = NONE
    for square in range(row * setup.columns, (row + 1) * setup.columns):
        tile = tiles[square]
        if tile != previous and tile != NONE and setup.products[kind_of(tile)] != NONE:
            counts += bit(_byte(owner_of(tile), setup.products[kind_of(tile)]))
        previous = tile
    return counts


def _byte(seat: i64, product: i64) -> i64:
    return (product * 4 + seat) * 8


def share(counts: i64, seat: i64, product: i64) -> i64:
    return counts >> _byte(seat, product) & 255


def _total(counts: i64, product: i64) -> i64:
    total: i64 = 0
    for seat in range(i64(4)):
        total += share(counts, seat, product)
    return total


def _produce_gold(city: City, due: i64) -> None:
    if _total(due, GOLD) > city.gold(BANK):
        _halve_gold(city)
        return
    for seat in range(city.setup.players):
        gold = share(due, seat, GOLD)
        if gold > 0:
            cards.move(city, BANK, seat, GOLD, gold)
            if city.listening:
                city.tell("produce", seat, "{who} earns {gold} gold", gold=gold)


def _halve_gold(city: City) -> None:
    if city.listening:
        city.tell("shortage", NONE, "The bank cannot pay the gold, so everyone returns half")
    for seat in range(city.setup.players):
        half = city.gold(seat) >> 1
        cards.pay(city, seat, half)
        if half > 0 and city.listening:
            city.tell("return", seat, "{who} returns {gold} gold", gold=half)


def _produce_influence(city: City, due: i64) -> None:
    short = _total(due, INFLUENCE) > cards.influence_left(city)
    city.stage = stages.SHORTAGE if short else stages.DRAW
    for seat in range(city.setup.players):
        city.owed[seat] = city.influence(seat) >> 1 if short else share(due, seat, INFLUENCE)
    if short and city.listening:
        city.tell("shortage", NONE, "There is too little influence, so everyone returns half")


def return_influence(city: City, colour: i64) -> None:
    seat = cards.next_to_settle(city)
    cards.show(city, seat, cards.DISCARDS, colour, 1)
    city.owed[seat] -= 1
    if city.listening:
        city.tell("return", seat, "{who} returns {what}", what=cards.CARD_NAMES[colour])
