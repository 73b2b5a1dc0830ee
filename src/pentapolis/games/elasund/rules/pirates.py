"""A roll of 7: the pirates' row, the cards that they take, and what towers win back."""

from mypy_extensions import i64

from pentapolis.games.elasund import phases
from pentapolis.games.elasund.board import GOLD, GOOD_NAMES, ROW_NAMES, corner_of, owner_of
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules import abilities, cards, walls
from pentapolis.games.elasund.setup import Building
from pentapolis.kit import piles
from pentapolis.kit.piles import Pile
from pentapolis.kit.sets import NONE


def cubes_on_row(building: Building, row: i64) -> i64:
    """Cubes stand down a tile's west side, one a row. Any more share its last row."""
    if building.cubes <= row:
        return 0
    return building.cubes - row if row == building.height - 1 else i64(1)


def _demands(city: City, row: i64) -> Pile:
    setup = city.setup
    demands: Pile = 0
    previous: i64 = NONE
    for square in range(row * setup.columns, (row + 1) * setup.columns):
        tile = city.tiles[square]
        if tile != previous and tile != NONE:
            building = city.building_of(tile)
            cubes = min(building.cubes, 1)
            if setup.pirates_count_cubes:
                cubes = cubes_on_row(building, row - corner_of(tile) // setup.columns)
            demands += piles.of(owner_of(tile), cubes)
        previous = tile
    if setup.pirates_count_cubes and (owner := walls.tower_beside(city, row)) != NONE:
        demands += piles.one(owner)
    return demands


def _as_far_as_held(city: City, demands: Pile) -> Pile:
    taken: Pile = 0
    for seat in range(city.setup.players):
        held = city.gold[seat] + city.influence(seat)
        taken += piles.of(seat, min(piles.count(demands, seat), held))
    return taken


def tributes(city: City, row: i64) -> Pile:
    """By seat, the cards that pirates in this row would take, which is at most all that it has."""
    if not city.setup.watchers.watch(abilities.RAID):
        return _as_far_as_held(city, _demands(city, row))
    after = city.copy()
    raid(after, row)
    return after.owed


def raid(city: City, row: i64) -> None:
    city.ship = row
    city.phase = phases.TRIBUTE
    demands = city.owed = _demands(city, row)
    if city.listening:
        message = "raids" if _as_far_as_held(city, demands) != 0 else "raids-in-vain"
        city.tell("raid", city.turn, message, row=ROW_NAMES[row], place=f"row-{ROW_NAMES[row]}")
    abilities.fire(city, abilities.RAID)
    city.owed = _as_far_as_held(city, city.owed)


def next_victim(city: City) -> i64:
    """The next seat with influence at stake. Gold goes by itself when there is no choice."""
    while True:
        seat = cards.next_to_settle(city)
        if seat == NONE:
            return NONE
        if city.hands[seat] != 0 and not (city.gold[seat] > 0 and loses_all(city, seat)):
            return seat
        give_up(city, GOLD)


def loses_all(city: City, seat: i64) -> bool:
    return city.owed_by(seat) == city.gold[seat] + city.influence(seat)


def give_up(city: City, good: i64) -> None:
    seat = cards.next_to_settle(city)
    if good == GOLD:
        city.gold[seat] -= 1
    else:
        cards.show(city, seat, good, 1)
    city.plunder += piles.one(good)
    city.owed -= piles.one(seat)
    if city.listening:
        city.tell("tribute", seat, "gives-up", good=GOOD_NAMES[good])


def prepare_loot(city: City) -> None:
    city.owed = piles.of(city.turn, min(piles.total(city.plunder), walls.towers(city, city.turn)))
    city.phase = phases.LOOT


def loot(city: City, good: i64) -> None:
    """The plunder lies face up, so everyone knows which card was taken."""
    seat, card = city.turn, piles.one(good)
    city.plunder -= card
    city.owed -= piles.one(seat)
    if good == GOLD:
        city.gold[seat] += 1
    else:
        city.hands[seat] += card
        city.shown[seat] += card
    if city.listening:
        city.tell("loot", seat, "loots", reveals=True, good=GOOD_NAMES[good])


def sail_away(city: City) -> None:
    city.bank_gold += piles.count(city.plunder, GOLD)
    city.discards += piles.without(city.plunder, GOLD)
    city.plunder = 0
