"""The roll: where the ship goes, what its row produces, and what happens if the bank is short."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.elasund.rules import actions, cards, stages
from pentapolis.games.elasund.rules.cards import BANK, GOLD, INFLUENCE
from pentapolis.games.elasund.rules.setup import NONE, ROW_NAMES, ROWS
from pentapolis.games.elasund.rules.tiles import owner_of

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
    _produce_gold(city, row)
    _produce_influence(city, row)


def yields(city: City, row: i64, product: i64) -> i64:
    """How many cards of one kind a row produces for each seat, a byte a seat: see `share`."""
    columns = city.setup.columns
    counts: i64 = 0
    previous: i64 = NONE
    for square in range(row * columns, (row + 1) * columns):
        tile = city.tiles[square]
        if tile != previous and tile != NONE and city.building_of(tile).produces == product:
            counts += 1 << owner_of(tile) * 8
        previous = tile
    return counts


def share(counts: i64, seat: i64) -> i64:
    return counts >> seat * 8 & 255


def _total(counts: i64) -> i64:
    return share(counts, 0) + share(counts, 1) + share(counts, 2) + share(counts, 3)


def _produce_gold(city: City, row: i64) -> None:
    due = yields(city, row, GOLD)
    if _total(due) > city.gold(BANK):
        _halve_gold(city)
        return
    for seat in range(city.setup.players):
        gold = share(due, seat)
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


def _produce_influence(city: City, row: i64) -> None:
    due = yields(city, row, INFLUENCE)
    short = due != 0 and _total(due) > cards.influence_left(city)
    city.stage = stages.SHORTAGE if short else stages.DRAW
    for seat in range(city.setup.players):
        city.owed[seat] = city.influence(seat) >> 1 if short else share(due, seat)
    if short and city.listening:
        city.tell("shortage", NONE, "There is too little influence, so everyone returns half")


def return_influence(city: City, colour: i64) -> None:
    seat = cards.next_to_settle(city)
    cards.show(city, seat, cards.DISCARDS, colour, 1)
    city.owed[seat] -= 1
    if city.listening:
        city.tell("return", seat, "{who} returns {what}", what=cards.CARD_NAMES[colour])
