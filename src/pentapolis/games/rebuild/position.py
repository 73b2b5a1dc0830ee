"""Everything on the table. Nothing is secret."""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.core.state import CHANCE
from pentapolis.games.rebuild import board, phases
from pentapolis.games.rebuild.actions import Verbs
from pentapolis.games.rebuild.board import CAMP, SURVIVOR, TOKEN_NAMES, Deal
from pentapolis.games.rebuild.components.zones import Face, Zone
from pentapolis.games.rebuild.setup import Setup
from pentapolis.kit import piles, sets
from pentapolis.kit.fields import given, public
from pentapolis.kit.piles import Pile
from pentapolis.kit.position import Position
from pentapolis.kit.sets import NONE, Set
from pentapolis.kit.shapes import NUMBER, Counts, Keyed, Name, OrNone, Row, Shape, seat, seats

REMEMBERED: Final = 12
"""How many of each seat's declined offers stay on record."""


@final
class _Deal(Shape):
    def write(self, value: Any) -> object:
        if value == 0:
            return None
        transfers = [
            [board.giver_of(each), board.taker_of(each), TOKEN_NAMES[board.good_of(each)]]
            for each in board.transfers_in(value)
        ]
        return {"transfers": transfers, "pledge": sets.members(board.pledgers_of(value))}

    def read(self, seen: Any) -> Any:
        if not seen:
            return 0
        deal = board.with_pledgers(0, sets.gathered(seen["pledge"]))
        for giver, taker, good in seen["transfers"]:
            transfer = board.transfer_of(giver, taker, TOKEN_NAMES.index(good))
            deal = board.with_transfer(deal, transfer)
        return deal


@final
class _Latest(Row):
    """A row that fills from the front, as a list without its blanks."""

    def write(self, value: Any) -> object:
        row: vec[i64] = value
        return [self.each.write(item) for item in row if item != 0]

    def read(self, seen: Any) -> Any:
        return super().read(seen + [None] * (self.length - len(seen)))


_DEAL = _Deal()
_TOKENS = Counts(TOKEN_NAMES)


def _stocks(setup: Setup) -> Shape:
    return Keyed([zone.name for zone in setup.ruins], _TOKENS, blanks=True, start=1)


def _zone(setup: Setup) -> Shape:
    return Name([zone.name for zone in setup.zones])


def _by_exchange(setup: Setup) -> Shape:
    return Counts([exchange.name for exchange in setup.exchanges])


@final
class City(Position):
    setup: Setup = given()
    verbs: Verbs = given()

    phase: i64 = public(Name(phases.NAMES), start=phases.SET_UP)
    step: i64 = public(Name(phases.STEP_NAMES), start=phases.START)
    turn: i64 = public(seat, start=0)
    """Whose turn of the phase it is. During a deal that is the proposer."""
    token_holder: i64 = public(seat, start=0)
    contenders: Set = public(seats, at="roll_for_token.to_roll")
    highest_roll: i64 = public(at="roll_for_token.highest")
    highest_rollers: Set = public(seats, at="roll_for_token.ahead")

    supply: Pile = public(_TOKENS)
    stock: vec[Pile] = public(_stocks, at="zones")

    zone_of: vec[i64] = public(_zone, at="leaders.*.zone", start=CAMP)
    survivors: vec[i64] = public(at="leaders.*.survivors")
    points: vec[i64] = public(at="leaders.*.points", shared=True)
    earned: vec[Pile] = public(_by_exchange, at="leaders.*.points_from", shared=True)
    allies: vec[Set] = public(seats, at="leaders.*.allies", shared=True)
    betrayed_by: vec[Set] = public(seats, at="leaders.*.betrayed_by", shared=True)
    declined: vec[Deal] = public(
        _Latest(_DEAL, REMEMBERED), at="leaders.*.declined_offers", shared=True
    )
    """Each seat's latest offers that were declined or countered, newest first."""
    refusals: vec[i64] = public(
        lambda setup: Row(NUMBER, setup.players), at="leaders.*.refused_in", shared=True
    )

    faces: vec[i64] = public(lambda setup: Row(OrNone(), len(setup.dice)), at="dice", by_hand=True)
    placed: Set = public(at="dice", by_hand=True)
    """The dice that did put a token on the board."""
    die: i64 = public(lambda setup: Name(range(1, len(setup.dice) + 1)), at="die_in_hand", start=0)

    draft: Deal = public(_DEAL)
    offer: Deal = public(_DEAL, at="offer.deal")
    author: i64 = public(seat, at="offer.author")
    awaited: Set = public(seats, at="offer.awaited")
    counters: i64 = public(at="offer.counters")
    earlier_offer: Deal = public(_DEAL, at="offer.replaces")

    def legal(self) -> Actions:
        rolling = self.player == CHANCE and (
            self.phase != phases.POWER or self.step == phases.ROLLING
        )
        return self.verbs.faces if rolling else super().legal()

    # Zones and dice

    def zone(self, seat: i64) -> Zone:
        return self.setup.zones[self.zone_of[seat]]

    def occupant(self, zone: i64) -> i64:
        for leader in range(self.setup.players):
            if self.zone_of[leader] == zone:
                return leader
        return NONE

    def shown_by(self, die: i64) -> Face:
        return self.setup.dice[die].faces[self.faces[die]]

    # Tokens and points

    def holdings(self, seat: i64) -> Pile:
        """The tokens of the seat's zone, threats too, and its own survivors."""
        return self.holdings_in(self.zone_of[seat], seat)

    def holdings_in(self, zone: i64, seat: i64) -> Pile:
        return self.stock[zone] + piles.of(SURVIVOR, self.survivors[seat])

    def convert(self, seat: i64, cost: Pile, product: Pile) -> None:
        """Pay some tokens to the supply and take others from it."""
        after = self.holdings(seat) - cost + product
        self.supply += cost - product
        self.survivors[seat] = piles.count(after, SURVIVOR)
        self.stock[self.zone_of[seat]] = piles.without(after, SURVIVOR)

    def earn(self, seat: i64, exchange: i64, points: i64) -> None:
        self.points, self.earned = self.points[:], self.earned[:]
        self.points[seat] += points
        self.earned[seat] += piles.of(exchange, points)

    def victory_tokens_held(self) -> i64:
        held: i64 = 0
        for points in self.points:
            held += min(points, self.setup.points_to_win - 1)
        return held

    # What the seats remember of each other

    def was_declined(self, author: i64, deal: Deal) -> bool:
        for index in range(author * REMEMBERED, (author + 1) * REMEMBERED):
            if self.declined[index] == deal:
                return True
        return False

    def remember_offer(self) -> None:
        newest, before = self.author * REMEMBERED, self.declined
        self.declined = before[:]
        self.declined[newest] = self.offer
        for index in range(newest + 1, newest + REMEMBERED):
            self.declined[index] = before[index - 1]

    def refused_in(self, author: i64, seat: i64) -> i64:
        """The last round in which the seat declined the author, or 0."""
        return self.refusals[author * self.setup.players + seat]

    def remember_refusal(self, author: i64, seat: i64) -> None:
        self.refusals = self.refusals[:]
        self.refusals[author * self.setup.players + seat] = self.round
