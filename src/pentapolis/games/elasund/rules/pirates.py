"""A roll of 7: the pirates' row, the cards that they take, and what towers win back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.elasund.rules import actions, cards, stages, walls
from pentapolis.games.elasund.rules.cards import (
    BANK,
    CARD_NAMES,
    DISCARDS,
    GOLD,
    GOODS,
    PLUNDER,
    SHOWN,
)
from pentapolis.games.elasund.rules.setup import NONE, ROW_NAMES, ROWS, Building
from pentapolis.games.elasund.rules.tiles import corner_of, owner_of

if TYPE_CHECKING:
    from pentapolis.games.elasund.rules.state import City


def list_rows(city: City, out: Actions) -> None:
    for row in range(ROWS):
        if row != city.ship:
            out.add(actions.SAIL + row)


def cubes_on_row(building: Building, row: i64) -> i64:
    """Cubes stand down a tile's west side, one a row. Any more share its last row."""
    if building.cubes <= row:
        return 0
    return building.cubes - row if row == building.height - 1 else 1


def tribute(city: City, seat: i64, row: i64) -> i64:
    """The cards that pirates in this row would take from the seat, which is at most all it has."""
    setup = city.setup
    count: i64 = 0
    previous: i64 = NONE
    for square in range(row * setup.columns, (row + 1) * setup.columns):
        tile = city.tiles[square]
        if tile != previous and tile != NONE and owner_of(tile) == seat:
            building = city.building_of(tile)
            if setup.pirates_count_cubes:
                count += cubes_on_row(building, row - corner_of(tile) // setup.columns)
            elif building.cubes > 0:
                count += 1
        previous = tile
    if setup.pirates_count_cubes and walls.tower_beside(city, row) == seat:
        count += 1
    return min(count, city.gold(seat) + city.influence(seat))


def raid(city: City, row: i64) -> None:
    city.ship = row
    city.stage = stages.TRIBUTE
    for seat in range(city.setup.players):
        city.owed[seat] = tribute(city, seat, row)
    if city.listening:
        name = ROW_NAMES[row]
        phrase = "{who} sends the pirates to row {row}"
        if cards.next_to_settle(city) == NONE:
            phrase += ", where they find nothing"
        city.tell("raid", city.turn, phrase, row=name, place=f"row-{name}")


def next_victim(city: City) -> i64:
    """The next seat with influence at stake. Gold goes by itself when there is no choice."""
    while True:
        seat = cards.next_to_settle(city)
        if seat == NONE:
            return NONE
        if city.influence(seat) > 0 and not (city.gold(seat) > 0 and loses_all(city, seat)):
            return seat
        give_up(city, GOLD)


def loses_all(city: City, seat: i64) -> bool:
    return city.owed[seat] == city.gold(seat) + city.influence(seat)


def give_up(city: City, good: i64) -> None:
    seat = cards.next_to_settle(city)
    cards.show(city, seat, PLUNDER, good, 1)
    city.owed[seat] -= 1
    if city.listening:
        city.tell("tribute", seat, "{who} gives the pirates {what}", what=CARD_NAMES[good])


def prepare_loot(city: City) -> None:
    plunder = city.gold(PLUNDER) + city.influence(PLUNDER)
    city.owed[city.turn] = min(plunder, walls.towers(city, city.turn))
    city.stage = stages.LOOT


def loot(city: City, good: i64) -> None:
    """The plunder lies face up, so everyone knows which card was taken."""
    cards.move(city, PLUNDER, city.turn, good, 1)
    city.owed[city.turn] -= 1
    if good != GOLD:
        city.cards[(SHOWN + city.turn) * GOODS + good] += 1
    if city.listening:
        phrase = "{who}'s tower wins {what} from the pirates"
        city.tell("loot", city.turn, phrase, "", True, what=CARD_NAMES[good])


def sail_away(city: City) -> None:
    for good in range(GOODS):
        target = BANK if good == GOLD else DISCARDS
        cards.move(city, PLUNDER, target, good, city.held(PLUNDER, good))
