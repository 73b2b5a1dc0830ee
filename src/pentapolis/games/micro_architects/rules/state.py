"""A game in progress, and which part of the rules answers each action."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from pentapolis.core.actions import Actions
from pentapolis.core.outcome import Outcome, ranked
from pentapolis.core.state import CHANCE, State
from pentapolis.games.micro_architects.rules import (
    building,
    remodelling,
    requirements,
    rounds,
    selection,
    services,
    supply,
)
from pentapolis.games.micro_architects.rules.actions import (
    ACTING,
    BACKING_UP,
    BACKUP,
    CARDS,
    CHOOSING,
    DECLINE,
    DEMAND,
    DEMANDING,
    END_TURN,
    OVERHAUL,
    OVERHAULING,
    PLACE,
    PLACING,
    RELOCATE,
    RELOCATING,
    TAKE,
    TAKING,
    TURN_DONE,
)
from pentapolis.games.micro_architects.rules.board import (
    ANY,
    BLOCKS,
    CITY_MASKS,
    EVERYWHERE,
    KINDS,
    SPACES,
    bit,
    size,
)
from pentapolis.games.micro_architects.rules.requirements import OFFER
from pentapolis.games.micro_architects.rules.setup import DECKS, Setup
from pentapolis.games.micro_architects.rules.supply import BAG, NOTHING, PILES

if TYPE_CHECKING:
    from pentapolis.core.game import Game

LAST_ROUND_SCORED: Final = "last round scored"


@final
@mypyc_attr(serializable=True)
class CityState(State):
    def __init__(self, game: Game, setup: Setup) -> None:
        super().__init__(game, CHANCE)
        players = setup.players
        self.setup = setup
        self.step: i64 = TAKING
        self.selected: i64 = 0
        """The kind or the space that the first half of a move named."""
        self.turn: i64 = 0
        """The seat whose turn it is, also while chance deals."""
        self.row: i64 = 0
        self.dealing: i64 = NOTHING
        self.to_draw: i64 = 0
        """The buildings that this round's rows and backup plans still lack."""

        self.piles = _zeros(PILES * KINDS)
        """How many of each kind lie in each row, in the backup plans and in the bag."""
        for kind in range(i64(KINDS)):
            self.piles[BAG * KINDS + kind] = setup.bag[kind]
        self.goals = vec[i64]()
        """In the order of scoring. Copies share it, so it is replaced and never changed."""
        self.service_deck = bit(len(setup.services)) - 1
        self.service_offer: i64 = 0
        self.service_extras: i64 = 0
        self.service_discards: i64 = 0
        self.requirement_deck = bit(len(setup.requirements)) - 1
        self.requirement_discards: i64 = 0
        self.sites = _zeros(OFFER + 1)
        """The requirements beside each seat's blocks, and those on offer."""

        # While a requirement is being chosen: see `requirements.send`.
        self.origin: i64 = 0
        self.destination: i64 = 0
        self.both_ways = False
        self.held: i64 = 0

        self.cities = _zeros(players * CITY_MASKS)
        self.latest = _zeros(players)
        """The one or two spaces of each seat's latest change to its city."""
        self.tokens = _zeros(players)
        self.boats = _zeros(players)
        """A bit for each block that has earned its boat, spent or not."""
        self.spent_boats = _zeros(players)
        self.services = _zeros(players)
        self.points = _zeros(players * DECKS)
        self.last_scoring = vec[i64]()
        """The seat, deck, card and points of each entry in turn. Shared, as `goals` is."""
        rounds.start_round(self)
        rounds.proceed(self)

    def copy(self) -> CityState:
        twin = CityState.__new__(CityState)
        twin.copy_base(self)
        twin.setup = self.setup
        twin.step = self.step
        twin.selected = self.selected
        twin.turn = self.turn
        twin.row = self.row
        twin.dealing = self.dealing
        twin.to_draw = self.to_draw
        twin.piles = self.piles[:]
        twin.goals = self.goals
        twin.service_deck = self.service_deck
        twin.service_offer = self.service_offer
        twin.service_extras = self.service_extras
        twin.service_discards = self.service_discards
        twin.requirement_deck = self.requirement_deck
        twin.requirement_discards = self.requirement_discards
        twin.sites = self.sites[:]
        twin.origin = self.origin
        twin.destination = self.destination
        twin.both_ways = self.both_ways
        twin.held = self.held
        twin.cities = self.cities[:]
        twin.latest = self.latest[:]
        twin.tokens = self.tokens[:]
        twin.boats = self.boats[:]
        twin.spent_boats = self.spent_boats[:]
        twin.services = self.services[:]
        twin.points = self.points[:]
        twin.last_scoring = self.last_scoring
        return twin

    def list_actions(self, out: Actions) -> None:
        step = self.step
        if self.dealing != NOTHING:
            supply.list_deals(self, out)
        elif step == TAKING:
            out.add_each(TAKE, building.kinds_on_offer(self))
        elif step == CHOOSING:
            out.add_each(self.setup.choose, self.sites[self.origin])
        elif step == ACTING:
            out.add(END_TURN)
            if services.can_demand(self):
                out.add(DEMAND)
            if self.tokens[self.turn] > 0:
                remodelling.list_selections(self, out)
            services.list_purchases(self, out)
        elif step == DEMANDING:
            if self.service_extras:
                out.add(DECLINE)
            services.list_purchases(self, out)
        else:
            spaces = selection.targets(self, step, self.selected)
            out.add_each(selection.target_action(step, 0), spaces)

    def perform(self, action: i64) -> None:
        if self.dealing != NOTHING:
            supply.deal(self, action)
        elif action == END_TURN:
            self.step = TURN_DONE
        elif action == DEMAND:
            services.demand(self)
        elif action == DECLINE:
            services.decline(self)
        elif action < BACKUP:
            selection.select(self, PLACING, action - TAKE)
        elif action < OVERHAUL:
            selection.select(self, BACKING_UP, action - BACKUP)
        elif action < RELOCATE:
            selection.select(self, OVERHAULING, action - OVERHAUL)
        elif action < PLACE:
            selection.select(self, RELOCATING, action - RELOCATE)
        elif action < CARDS:
            selection.complete(self, (action - PLACE) % SPACES)
        elif action < self.setup.choose:
            services.buy(self, action - self.setup.buy)
        else:
            requirements.choose(self, action - self.setup.choose)
        rounds.proceed(self)

    def score(self, seat: i64) -> i64:
        total: i64 = 0
        for deck in range(i64(DECKS)):
            total += self.points[seat * DECKS + deck]
        return total

    def result(self) -> Outcome:
        standings: list[list[int]] = []
        for seat in range(self.setup.players):
            standings.append([self.score(seat), self.tokens[seat], self.unspent_boats(seat)])
        return ranked(standings, LAST_ROUND_SCORED)

    def city(self, seat: i64) -> vec[i64]:
        """A copy of the seat's seven masks."""
        return self.cities[seat * CITY_MASKS : (seat + 1) * CITY_MASKS]

    def spaces_with(self, seat: i64, kind: i64) -> i64:
        return self.cities[seat * CITY_MASKS + kind]

    def empty_spaces(self, seat: i64) -> i64:
        return EVERYWHERE ^ self.spaces_with(seat, ANY)

    def kind_at(self, seat: i64, space: i64) -> i64:
        """The kind of building on a space, or -1."""
        for kind in range(i64(KINDS)):
            if self.spaces_with(seat, kind) & bit(space):
                return kind
        return -1

    def toggle(self, seat: i64, kind: i64, space: i64) -> None:
        """Put a building on an empty space, or take it off again."""
        self.cities[seat * CITY_MASKS + kind] ^= bit(space)
        self.cities[seat * CITY_MASKS + ANY] ^= bit(space)
        self.latest[seat] |= bit(space)

    def in_pile(self, pile: i64, kind: i64) -> i64:
        return self.piles[pile * KINDS + kind]

    def pile_size(self, pile: i64) -> i64:
        total: i64 = 0
        for kind in range(i64(KINDS)):
            total += self.piles[pile * KINDS + kind]
        return total

    def add_to_pile(self, pile: i64, kind: i64, copies: i64) -> None:
        self.piles[pile * KINDS + kind] += copies

    def unspent_boats(self, seat: i64) -> i64:
        return size(self.boats[seat] & ~self.spent_boats[seat])

    def requirements_at(self, seat: i64, block: i64) -> i64:
        return self.sites[seat * BLOCKS + block]


def _zeros(length: i64) -> vec[i64]:
    return vec[i64]([0] * length)
