"""What must hold in every position."""

from collections.abc import Iterator

from pentapolis.games.rebuild.board import CAMP, SURVIVOR, given_by, named_in
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.rules import barter
from pentapolis.kit import heaps, piles, sets


def faults(city: City) -> Iterator[str]:
    setup = city.setup
    seats = range(setup.players)
    places = [city.supply, *city.stock, heaps.of(SURVIVOR, sum(city.survivors))]
    for token in setup.tokens:
        found = sum(heaps.count(heap, token.kind) for heap in places)
        if found != heaps.count(setup.supply, token.kind):
            yield f"there are {found} of {token.name}"
    if city.stock[CAMP]:
        yield "the camp holds tokens"
    if any(heaps.count(stock, SURVIVOR) for stock in city.stock):
        yield "a survivor has no leader"
    taken = [zone for zone in city.zone_of if zone != CAMP]
    if len(set(taken)) < len(taken):
        yield "two leaders share a zone"
    if city.victory_tokens_held() > setup.victory_tokens:
        yield "there are too many victory tokens"
    for seat in seats:
        if piles.total(city.earned[seat]) != city.points[seat]:
            yield f"the points of seat {seat} do not add up"
        if not all(sets.has(city.allies[ally], seat) for ally in sets.members(city.allies[seat])):
            yield f"seat {seat} has a one-sided alliance"
    if sum(points >= setup.points_to_win for points in city.points) > 1:
        yield "two seats have won"
    for deal in (city.draft, city.offer):
        if not sets.within(named_in(deal), barter.traders(city)):
            yield "a deal names somebody in the camp"
        if not all(heaps.covers(city.holdings(seat), given_by(deal, seat)) for seat in seats):
            yield "a deal gives what is not held"
