"""What tiles, walls and church pieces are worth to one seat at one moment."""

from typing import Final, final

from mypy_extensions import i64

from pentapolis.games.elasund.advisor.appraiser import CityAppraiser
from pentapolis.games.elasund.advisor.weights import Weights
from pentapolis.games.elasund.board import GOLD, PIECES, corner_of, owner_of
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules import church, sites, walls
from pentapolis.games.elasund.setup import FIXED, HUT, Building
from pentapolis.kit import piles, sets
from pentapolis.kit.sets import NONE

WIN: Final = 1000.0
_STURDY: Final = 4
"""Few tiles are larger than this size."""


def odds(city: City, building: Building, corner: i64) -> float:
    """The chance that a roll is one of a tile's rows."""
    setup = city.setup
    top = corner // setup.columns
    weight: i64 = 0
    for row in range(top, top + building.height):
        weight += setup.row_weights[row]
    return float(weight) / float(setup.total_weight)


def cubes_to_go(city: City) -> i64:
    """How many cubes the leader lacks."""
    most: i64 = 0
    for cubes in city.cubes:
        most = max(most, cubes)
    return city.setup.cubes - most


@final
class Outlook:
    def __init__(self, city: City, weights: Weights) -> None:
        self.city = city
        self.weights = weights
        self.seat = city.player
        self.rolls_left = float(city.setup.players * cubes_to_go(city)) * weights.rounds_per_cube
        self._appraiser: CityAppraiser | None = None
        self._priced: i64 = NONE
        self._own_price: i64 = 0
        self._threats = 0.0
        for rival in range(city.setup.players):
            if rival != self.seat:
                self._threats += self._threat(rival)

    def _threat(self, seat: i64) -> float:
        return 1.0 / float(self.city.setup.cubes - self.city.cubes[seat] + 1)

    def stake(self, seat: i64) -> float:
        """What a gain of 1 by this seat is worth to us: worst, if it is about to win."""
        if seat == self.seat:
            return 1.0
        return -self.weights.spite * self._threat(seat) / self._threats

    def card(self) -> float:
        """One influence card, which is worth less in a full hand and near the end."""
        weights = self.weights
        room = weights.roomy_hand / (1.0 + float(self.city.influence(self.seat)))
        return weights.influence * min(room, self.rolls_left / weights.rolls_to_spend, 1.0)

    def idle_gold(self, price: i64) -> float:
        """The part of a price that is no loss, because the seat has more than it can soon use."""
        idle = float(self.city.gold[self.seat]) - self.weights.working_gold
        return self.weights.idle_gold * max(0.0, min(float(price), idle))

    def more_gold(self, gold: i64) -> float:
        return float(gold) - self.idle_gold(gold)

    def income(self, building: Building, corner: i64) -> float:
        if building.produces == NONE:
            return 0.0
        card = 1.0 if building.produces == GOLD else self.weights.influence
        return card * self.rolls_left * odds(self.city, building, corner)

    def abilities(self, building: Building, corner: i64, stands: bool) -> float:
        if not building.abilities:
            return 0.0
        if self._appraiser is None:
            self._appraiser = CityAppraiser(self.city, self.weights, self.seat, self.rolls_left)
        return self._appraiser.of(building, odds(self.city, building, corner), stands)

    def swing(self, after: City) -> float:
        """What abilities have brought everyone since this moment."""
        city, weights = self.city, self.weights
        worth = 0.0
        for seat in range(city.setup.players):
            cards = piles.count(after.due, seat) - piles.count(after.forfeit, seat)
            worth += self.stake(seat) * (
                float(after.gold[seat] - city.gold[seat])
                + float(cards) * (self.card() if seat == self.seat else weights.influence)
                + float(after.trade[seat] - city.trade[seat]) * weights.windmill
                + float(after.cubes[seat] - city.cubes[seat]) * weights.cube
            )
        return worth

    def tile(self, building: Building, corner: i64) -> float:
        """A standing tile, to its owner."""
        if building.supply == HUT:
            return self.weights.moved_hut * self.income(building, corner)
        windmills = self.city.setup.windmills_under(building, corner)
        return (
            self.weights.cube * float(building.cubes)
            + self.weights.windmill * float(windmills)
            + self.income(building, corner)
        )

    def clearing(self, tile: i64) -> float:
        building = self.city.building_of(tile)
        if building.supply == FIXED:
            return 0.0
        worth = self.tile(building, corner_of(tile))
        if building.supply != HUT:
            worth += self.abilities(building, corner_of(tile), True)
        return -self.stake(owner_of(tile)) * worth

    def price(self, building: Building, corner: i64) -> i64:
        """Discounts are slow to add up, and the same for all of a building's sites."""
        if building.kind != self._priced:
            self._priced = building.kind
            self._own_price = sites.own_price(self.city, self.seat, building)
        return self._own_price + sites.fees(self.city, self.seat, building, corner)

    def site(self, building: Building, corner: i64) -> float:
        """Building here, with all that it pulls down, less its price."""
        city = self.city
        worth = self.tile(building, corner) - float(self.price(building, corner))
        worth += self.abilities(building, corner, False)
        if building.size < _STURDY:
            worth -= self.weights.fragile
        for index in range(len(building.offsets)):
            square = corner + building.offsets[index]
            if city.tiles[square] != NONE:
                if not _met_before(city, building, corner, index):
                    worth += self.clearing(city.tiles[square])
            elif city.permit_on[square] != NONE and owner_of(city.permit_on[square]) != self.seat:
                worth += self.weights.permit_denied
        return worth

    def build(self, building: Building, corner: i64) -> float:
        """The same, counting the permits that could have served another site."""
        worth = self.site(building, corner)
        for offset in building.offsets:
            permit = self.city.permit_on[corner + offset]
            if permit != NONE and owner_of(permit) == self.seat:
                worth -= self.weights.permit_used
        return worth

    def wall(self, end: i64) -> float:
        """A wall is its share of the next tower, if there is still room to reach that."""
        city = self.city
        setup = city.setup
        number = city.walls_built(self.seat)
        price = walls.price(city, self.seat, end)
        worth = self.card() * float(setup.wall_influence[number]) - float(price)
        room = len(city.walls) - piles.total(city.wall_lengths)
        for ahead in range(min(room, len(setup.wall_towers) - number)):
            if setup.wall_towers[number + ahead] > 0:
                share = 1.0 if ahead == 0 else self.weights.towards_tower / float(ahead + 1)
                return worth + share * (self.weights.cube + self.weights.tower)
        return worth

    def church_piece(self) -> float:
        city = self.city
        worth = self.weights.cube - float(church.price(city, self.seat))
        if city.church_corner == NONE:
            return worth
        return worth + self.church_site(city.church_corner)

    def church_site(self, corner: i64) -> float:
        """What the average piece still to come would pull down."""
        city = self.city
        total = 0.0
        pieces = 0.0
        for piece in range(PIECES):
            if not sets.has(city.church_pieces, piece):
                tile = city.tiles[corner + city.setup.piece_offset(piece)]
                total += 0.0 if tile == NONE else self.clearing(tile)
                pieces += 1.0
        return total / pieces


def _met_before(city: City, building: Building, corner: i64, index: i64) -> bool:
    tile = city.tiles[corner + building.offsets[index]]
    for earlier in range(index):
        if city.tiles[corner + building.offsets[earlier]] == tile:
            return True
    return False
