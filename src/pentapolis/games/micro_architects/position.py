"""Everything on the table. Nothing is secret, and a deck is whatever lies nowhere else."""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.micro_architects import board, phases
from pentapolis.games.micro_architects.actions import Verbs
from pentapolis.games.micro_architects.board import (
    ANY,
    BLOCK_NAMES,
    BLOCKS,
    CITY_SETS,
    KIND_NAMES,
    KINDS,
    OFFER,
    SPACE_NAMES,
)
from pentapolis.games.micro_architects.components.cards import (
    DECKS,
    GOALS,
    REQUIREMENTS,
    SERVICES,
    SOURCES,
    Card,
)
from pentapolis.games.micro_architects.setup import Setup
from pentapolis.kit import sets
from pentapolis.kit.effects.abilities import Ability
from pentapolis.kit.fields import given, public
from pentapolis.kit.piles import Pile
from pentapolis.kit.position import Position
from pentapolis.kit.sets import NONE, Set
from pentapolis.kit.shapes import (
    FLAG,
    NUMBER,
    Counts,
    Keyed,
    Members,
    Name,
    OrNone,
    Row,
    Shape,
    seat,
)

PLANS: Final = Counts(KIND_NAMES)
_ABILITIES: Final = 3
_SPACES: Final = Members(SPACE_NAMES)
_BLOCKS: Final = Members(BLOCK_NAMES)
_SITE: Final = Name((*BLOCK_NAMES, "offer"))
_BY_KIND: Final = Keyed(KIND_NAMES, _SPACES, blanks=True)


@final
class _City(Row):
    """A view leaves out where ANY building stands."""

    def write(self, value: Any) -> object:
        return _BY_KIND.write(value)

    def read(self, seen: Any) -> Any:
        kinds = list(_BY_KIND.read(seen))
        kinds.append(sum(kinds))
        return vec[i64](kinds)


def _requirements(setup: Setup) -> Shape:
    return Members(setup.names[REQUIREMENTS])


def _services(setup: Setup) -> Shape:
    return Members(setup.names[SERVICES])


@final
class Cities(Position):
    setup: Setup = given()
    verbs: Verbs = given()

    phase: i64 = public(Name(phases.NAMES), at="step", start=phases.TAKING)
    selected: i64 = public(OrNone(), by_hand=True)
    """The kind or the space that the first half of a move named."""
    turn: i64 = public(seat, start=0)
    dealing: i64 = public(Name(phases.DEAL_NAMES))
    to_draw: i64 = public()
    """The buildings that this round's rows and backup plans still lack."""

    open_row: i64 = public()
    rows: vec[Pile] = public(PLANS, at="rows.*")
    backup_plans: Pile = public(PLANS)
    bag: vec[i64] = public(Keyed(KIND_NAMES, NUMBER), start=lambda setup: setup.bag, shared=True)
    goals: vec[i64] = public(lambda setup: Row(Name(setup.names[GOALS])), shared=True)
    """In the order of scoring."""
    requirement_offer: Set = public(_requirements, at="requirements.offer")
    requirement_discards: Set = public(_requirements, at="requirements.discards")
    service_offer: Set = public(_services, at="services.offer")
    service_extras: Set = public(_services, at="services.extras")
    service_discards: Set = public(_services, at="services.discards")

    # While a requirement is being chosen: see `requirements.send`.
    origin: i64 = public(_SITE, at="choice.from")
    destination: i64 = public(_SITE, at="choice.to")
    both_ways: bool = public(FLAG, at="choice.both_ways")
    held: Set = public(_requirements, at="choice.held")

    buildings: vec[Set] = public(_City(_SPACES, CITY_SETS), at="cities.*.buildings")
    latest: vec[Set] = public(_SPACES, at="cities.*.latest")
    """The one or two spaces of the seat's latest change to its city."""
    requirements: vec[Set] = public(
        lambda setup: Keyed(BLOCK_NAMES, _requirements(setup)),
        at="cities.*.requirements",
        shared=True,
    )
    services: vec[Set] = public(_services, at="cities.*.services", shared=True)
    tokens: vec[i64] = public(at="cities.*.tokens")
    boats: vec[Set] = public(_BLOCKS, at="cities.*.boats")
    spent_boats: vec[Set] = public(_BLOCKS, at="cities.*.spent_boats", shared=True)
    points: vec[i64] = public(
        Keyed(SOURCES, NUMBER, blanks=True), at="cities.*.points", shared=True
    )
    last_scoring: vec[i64] = public(Row(NUMBER), by_hand=True, shared=True)
    """The seat, deck, card and points of each entry in turn."""

    spare_boats: vec[i64] = public(at="abilities.spare_boats.*", shared=True)
    """Those that came from services, and lie at no life ring."""
    used: vec[Set] = public(
        lambda setup: Row(_services(setup), _ABILITIES), at="abilities.used", shared=True
    )
    """For a card's first, second and third ability: the services on which it is used up."""

    def first_player(self) -> i64:
        return (self.round - 1) % self.setup.players

    def add_to_bag(self, kind: i64, copies: i64) -> None:
        self.bag = self.bag[:]
        self.bag[kind] += copies

    # Cities

    def city(self, seat: i64) -> vec[i64]:
        """A copy of the seat's."""
        return self.buildings[seat * CITY_SETS : (seat + 1) * CITY_SETS]

    def spaces_with(self, seat: i64, kind: i64) -> Set:
        return self.buildings[seat * CITY_SETS + kind]

    def empty_spaces(self, seat: i64) -> Set:
        return board.elsewhere(self.spaces_with(seat, ANY))

    def kind_at(self, seat: i64, space: i64) -> i64:
        for kind in range(i64(KINDS)):
            if sets.has(self.spaces_with(seat, kind), space):
                return kind
        return NONE

    def toggle(self, seat: i64, kind: i64, space: i64) -> None:
        """Put a building on an empty space, or take it off again."""
        board.toggle(self.buildings, seat * CITY_SETS + kind, space)
        board.toggle(self.buildings, seat * CITY_SETS + ANY, space)
        self.latest[seat] = sets.adding(self.latest[seat], space)

    def unspent_boats(self, seat: i64) -> i64:
        return sets.size(self.boats[seat]) + self.spare_boats[seat]

    def paid_blocks(self, seat: i64) -> Set:
        return sets.either(self.boats[seat], self.spent_boats[seat])

    def add_spare_boats(self, seat: i64, boats: i64) -> None:
        self.spare_boats = self.spare_boats[:]
        self.spare_boats[seat] += boats

    def spend_boat(self, seat: i64) -> None:
        if self.spare_boats[seat]:
            self.add_spare_boats(seat, -1)
            return
        block = sets.first(self.boats[seat])
        self.boats[seat] = sets.dropping(self.boats[seat], block)
        self.spent_boats = self.spent_boats[:]
        self.spent_boats[seat] = sets.adding(self.spent_boats[seat], block)

    def add_points(self, seat: i64, deck: i64, points: i64) -> None:
        self.points = self.points[:]
        self.points[seat * DECKS + deck] += points

    def points_from(self, seat: i64, deck: i64) -> i64:
        return self.points[seat * DECKS + deck]

    # Cards

    def requirements_at(self, seat: i64, site: i64) -> Set:
        return self.requirement_offer if site == OFFER else self.requirements[seat * BLOCKS + site]

    def put_requirements(self, seat: i64, site: i64, cards: Set) -> None:
        if site == OFFER:
            self.requirement_offer = cards
        else:
            self.requirements = self.requirements[:]
            self.requirements[seat * BLOCKS + site] = cards

    def requirements_of(self, seat: i64) -> list[tuple[Card, int]]:
        """Each with its block."""
        found: list[tuple[Card, int]] = []
        for block in range(i64(BLOCKS)):
            left = self.requirements_at(seat, block)
            while left:
                card, left = sets.first(left), sets.rest(left)
                found.append((self.setup.requirements[card], block))
        return found

    def add_service(self, seat: i64, card: i64) -> None:
        self.services = self.services[:]
        self.services[seat] = sets.adding(self.services[seat], card)

    def services_of(self, seat: i64) -> list[Card]:
        return self.setup.cards(SERVICES, self.services[seat])

    def is_used(self, card: Card, ability: Ability) -> bool:
        return sets.has(self.used[card.abilities.index(ability)], card.number)

    def set_used(self, card: Card, ability: Ability, used: bool) -> None:
        slot = card.abilities.index(ability)
        others = sets.dropping(self.used[slot], card.number)
        self.used = self.used[:]
        self.used[slot] = sets.adding(others, card.number) if used else others

    def services_on_show(self) -> Set:
        return sets.either(self.service_offer, self.service_extras)

    def goal_deck(self) -> Set:
        deck = sets.below(len(self.setup.goals))
        for goal in self.goals:
            deck = sets.dropping(deck, goal)
        return deck

    def requirement_deck(self) -> Set:
        dealt = self.requirement_offer | self.requirement_discards | self.held
        return _undealt(self.setup.requirements, dealt, self.requirements)

    def service_deck(self) -> Set:
        dealt = self.services_on_show() | self.service_discards
        return _undealt(self.setup.services, dealt, self.services)


def _undealt(deck: list[Card], dealt: Set, owned: vec[i64]) -> Set:
    for cards in owned:
        dealt = sets.either(dealt, cards)
    return sets.without(sets.below(len(deck)), dealt)
