"""Where a permit would do most good: each is judged by the best building that it brings nearer."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.elasund.advisor.outlook import Outlook
from pentapolis.games.elasund.board import BLUE, GREEN, RED, ROWS, owner_of
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules import permits, sites
from pentapolis.games.elasund.setup import Building
from pentapolis.kit import cells
from pentapolis.kit.cells import Cells
from pentapolis.kit.sets import NONE


def longest_suit(city: City, seat: i64) -> i64:
    colour: i64 = RED if city.held(seat, RED) >= city.held(seat, BLUE) else BLUE
    return colour if city.held(seat, colour) >= city.held(seat, GREEN) else GREEN


@final
class Plans:
    """The gain from a permit of each value on each empty square."""

    def __init__(self, outlook: Outlook) -> None:
        city = outlook.city
        setup = city.setup
        self.outlook = outlook
        self.gains = vec[float]([0.0] * (setup.squares * setup.permits))
        self.waiting = 0.0
        """The gain of the best site that lacks only gold."""
        self.waiting_price: i64 = 0
        self._discount = permits.discount(city, outlook.seat)
        self._in_hand = setup.permits - cells.size(city.permits_of(outlook.seat))
        for building in setup.for_sale:
            if city.in_supply(building, outlook.seat) > 0:
                for row in range(ROWS - building.height + 1):
                    for column in range(setup.columns - building.width + 1):
                        self._consider(building, row * setup.columns + column)

    def gain(self, value: i64, square: i64) -> float:
        return self.gains[square * self.outlook.city.setup.permits + value]

    def best_value(self, square: i64) -> i64:
        """The permit in hand that is best for a square, or NONE if the seat can pay for none."""
        city, seat = self.outlook.city, self.outlook.seat
        best: i64 = NONE
        for value in range(min(city.setup.permits, city.gold[seat] + self._discount + 1)):
            if city.permit_square(seat, value) == NONE and (
                best == NONE or self.placing(value, square) > self.placing(best, square)
            ):
                best = value
        return best

    def placing(self, value: i64, square: i64) -> float:
        return self.gain(value, square) - float(max(0, value - self._discount))

    def best_placing(self, squares: Cells) -> float:
        best = 0.0
        room = cells.both(squares, self.outlook.city.empty_squares())
        while cells.some(room):
            square, room = cells.first(room), cells.rest(room)
            value = self.best_value(square)
            if value != NONE:
                best = max(best, self.placing(value, square))
        return best

    def _consider(self, building: Building, corner: i64) -> None:
        outlook = self.outlook
        city, seat, weights = outlook.city, outlook.seat, outlook.weights
        largest: i64 = 0
        empty: i64 = 0
        covered: i64 = 0
        own: i64 = 0
        for offset in building.offsets:
            tile, permit = city.tiles[corner + offset], city.permit_on[corner + offset]
            if tile != NONE:
                largest = max(largest, city.building_of(tile).size)
            elif permit == NONE:
                empty += 1
            else:
                covered += 1
                own += i64(owner_of(permit) == seat)
        lacking = building.permits - covered
        if largest > building.size or lacking > min(empty, self._in_hand):
            return
        worth = outlook.site(building, corner)
        if largest == building.size:
            cards = city.setup.influence_to_replace
            if city.held(seat, longest_suit(city, seat)) < cards:
                return
            worth -= outlook.card() * float(cards)
        price = outlook.price(building, corner)
        worth += outlook.idle_gold(price)
        least = i64(NONE) if covered == own else self._least_for_majority(building, corner)
        if lacking <= 0 and least == NONE:
            if price > city.gold[seat] and worth > self.waiting:
                self.waiting, self.waiting_price = worth, price
            return
        worth -= weights.permit_missing * float(max(0, lacking - 1))
        elsewhere = weights.backlog * float(city.setup.permits - self._in_hand - own)
        for value in range(max(least, 0), city.setup.permits):
            short = float(max(0, price + value - city.gold[seat]))
            gain = weights.plan * worth - weights.gold_missing * short - elsewhere
            self._note(building, corner, value, gain + weights.high_permit * float(value))

    def _least_for_majority(self, building: Building, corner: i64) -> i64:
        """The lowest permit that would give the seat the majority, or NONE if it has it."""
        city, seat = self.outlook.city, self.outlook.seat
        bids = sites.bids_under(city, building, corner)
        strongest = sites.highest_rival_bid(city, bids, seat)
        mine = max(0, sites.bid(bids, seat))
        return NONE if mine > strongest else strongest + 1 - mine

    def _note(self, building: Building, corner: i64, value: i64, gain: float) -> None:
        if gain > 0.0:
            each = self.outlook.city.setup.permits
            for offset in building.offsets:
                index = (corner + offset) * each + value
                self.gains[index] = max(self.gains[index], gain)
