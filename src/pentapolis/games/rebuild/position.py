"""Everything on the table. Nothing is secret."""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.core.state import CHANCE
from pentapolis.games.rebuild import board, phases
from pentapolis.games.rebuild.actions import Verbs
from pentapolis.games.rebuild.board import CAMP, MOST_LIMITED, SURVIVOR, Deal
from pentapolis.games.rebuild.components.zones import Face, Zone
from pentapolis.games.rebuild.setup import Setup
from pentapolis.kit import heaps, piles, sets
from pentapolis.kit.fields import given, hidden, public
from pentapolis.kit.heaps import Heap
from pentapolis.kit.piles import Pile
from pentapolis.kit.position import Position
from pentapolis.kit.sets import NONE, Set
from pentapolis.kit.shapes import NUMBER, Counts, Keyed, Name, OrNone, Row, Shape, seat, seats

REMEMBERED: Final = 12
"""How many of each seat's declined offers stay on record."""


@final
class _Tokens(Shape):
    """A heap, as a count for each kind that it has."""

    def __init__(self, setup: Setup) -> None:
        self.names = [token.name for token in setup.tokens]

    def write(self, value: Any) -> object:
        heap: Heap = value
        found = {}
        kind: i64 = 0
        while heaps.has_from(heap, kind):
            if heaps.count(heap, kind) != 0:
                found[self.names[kind]] = heaps.count(heap, kind)
            kind += 1
        return found

    def read(self, seen: Any) -> Any:
        heap: Heap = 0
        for name, count in seen.items():
            kind = self.names.index(name)
            if not 0 <= count <= heaps.most(kind):
                raise ValueError(f"there cannot be {count} {name}")
            heap += heaps.of(kind, count)
        return heap


@final
class _Deal(Shape):
    def __init__(self, setup: Setup) -> None:
        self.names = [token.name for token in setup.tokens]
        self.goods = {token.name: token.kind for token in setup.tokens if token.is_good}

    def write(self, value: Any) -> object:
        if value == 0:
            return None
        transfers = [
            [board.giver_of(each), board.taker_of(each), self.names[board.good_of(each)]]
            for each in board.transfers_in(value)
        ]
        return {"transfers": transfers, "pledge": sets.members(board.pledgers_of(value))}

    def read(self, seen: Any) -> Any:
        if not seen:
            return 0
        deal = board.with_pledgers(0, sets.gathered(seen["pledge"]))
        for giver, taker, good in seen["transfers"]:
            transfer = board.transfer_of(giver, taker, self.goods[good])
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


def _stocks(setup: Setup) -> Shape:
    return Keyed([zone.name for zone in setup.ruins], _Tokens(setup), blanks=True, start=1)


def _zone(setup: Setup) -> Shape:
    return Name([zone.name for zone in setup.zones])


def _by_exchange(setup: Setup) -> Shape:
    return Counts(setup.sources)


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

    supply: Heap = public(_Tokens)
    stock: vec[Heap] = public(_stocks, at="zones")

    zone_of: vec[i64] = public(_zone, at="leaders.*.zone", start=CAMP)
    survivors: vec[i64] = public(at="leaders.*.survivors")
    points: vec[i64] = public(at="leaders.*.points", shared=True)
    earned: vec[Pile] = public(_by_exchange, at="leaders.*.points_from", shared=True)
    allies: vec[Set] = public(seats, at="leaders.*.allies", shared=True)
    betrayed_by: vec[Set] = public(seats, at="leaders.*.betrayed_by", shared=True)
    declined: vec[Deal] = public(
        lambda setup: _Latest(_Deal(setup), REMEMBERED), at="leaders.*.declined_offers", shared=True
    )
    """Each seat's latest offers that were declined or countered, newest first."""
    refusals: vec[i64] = public(
        lambda setup: Row(NUMBER, setup.players), at="leaders.*.refused_in", shared=True
    )

    faces: vec[i64] = public(lambda setup: Row(OrNone(), len(setup.dice)), at="dice", by_hand=True)
    placed: Set = public(at="dice", by_hand=True)
    """The dice that did put a token on the board."""
    die: i64 = public(lambda setup: Name(range(1, len(setup.dice) + 1)), at="die_in_hand", start=0)

    draft: Deal = public(_Deal)
    offer: Deal = public(_Deal, at="offer.deal")
    author: i64 = public(seat, at="offer.author")
    awaited: Set = public(seats, at="offer.awaited")
    counters: i64 = public(at="offer.counters")
    earlier_offer: Deal = public(_Deal, at="offer.replaces")

    used: Set = hidden()
    """Each seat's uses, this round, of the abilities that are limited. See `views.py`."""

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

    def holdings(self, seat: i64) -> Heap:
        """The tokens of the seat's zone, threats too, and its own survivors."""
        return self.holdings_in(self.zone_of[seat], seat)

    def holdings_in(self, zone: i64, seat: i64) -> Heap:
        return self.stock[zone] + heaps.of(SURVIVOR, self.survivors[seat])

    def convert(self, seat: i64, cost: Heap, product: Heap) -> None:
        """Pay some tokens to the supply and take others from it."""
        after = self.holdings(seat) - cost + product
        self.supply += cost - product
        self.survivors[seat] = heaps.count(after, SURVIVOR)
        self.stock[self.zone_of[seat]] = heaps.without(after, SURVIVOR)

    def earn(self, seat: i64, source: i64, points: i64) -> None:
        self.points, self.earned = self.points[:], self.earned[:]
        self.points[seat] += points
        self.earned[seat] += piles.of(source, points)

    def winner(self) -> i64:
        for leader in range(self.setup.players):
            if self.points[leader] >= self.setup.points_to_win:
                return leader
        return NONE

    def victory_tokens_held(self) -> i64:
        held: i64 = 0
        for points in self.points:
            held += min(points, self.setup.points_to_win - 1)
        return held

    # Abilities that work once a round, by their place in `Setup.limited`

    def has_used(self, seat: i64, ability: i64) -> bool:
        return sets.has(self.used, seat * MOST_LIMITED + ability)

    def note_use(self, seat: i64, ability: i64) -> None:
        self.used = sets.adding(self.used, seat * MOST_LIMITED + ability)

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
