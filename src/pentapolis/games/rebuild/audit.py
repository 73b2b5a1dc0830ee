"""What must hold in every position."""

from collections.abc import Iterator

from pentapolis.games.rebuild.rules import barter, deals
from pentapolis.games.rebuild.rules.seats import among
from pentapolis.games.rebuild.rules.setup import CAMP
from pentapolis.games.rebuild.rules.state import City
from pentapolis.games.rebuild.rules.tokens import SURVIVOR, count, covers, one
from pentapolis.games.rebuild.words import TOKENS, seats_in


def faults(city: City) -> Iterator[str]:
    setup = city.setup
    seats = range(setup.players)
    piles = [city.supply, *city.stock, *(number * one(SURVIVOR) for number in city.survivors)]
    for token, word in enumerate(TOKENS):
        found = sum(count(pile, token) for pile in piles)
        if found != count(setup.supply, token):
            yield f"there are {found} of {word}"
    if city.stock[CAMP]:
        yield "the camp holds tokens"
    if any(count(stock, SURVIVOR) for stock in city.stock):
        yield "a survivor has no leader"
    taken = [zone for zone in city.zone_of if zone != CAMP]
    if len(set(taken)) < len(taken):
        yield "two leaders share a zone"
    if (
        sum(min(points, setup.points_to_win - 1) for points in city.points)
        > setup.design.victory_tokens
    ):
        yield "there are too many victory tokens"
    for seat in seats:
        if (
            sum(city.earned[seat * setup.exchanges : (seat + 1) * setup.exchanges])
            != city.points[seat]
        ):
            yield f"the points of seat {seat} do not add up"
        if any(not among(city.allies[ally], seat) for ally in seats_in(city.allies[seat])):
            yield f"seat {seat} has a one-sided alliance"
    for deal in (city.draft, city.offer):
        if deals.named_in(deal) & ~barter.traders(city):
            yield "a deal names somebody in the camp"
        if not all(covers(city.holdings(seat), deals.given_by(deal, seat)) for seat in seats):
            yield "a deal gives what is not held"
