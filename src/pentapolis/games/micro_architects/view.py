"""The position in words, and back. Nothing in this game is secret, so all seats see the same."""

from collections.abc import Iterable, Mapping
from typing import Any

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.game import View
from pentapolis.games.micro_architects.names import (
    BLOCK_NAMES,
    DECK_NAMES,
    KIND_WORDS,
    SOURCES,
    SPACE_NAMES,
)
from pentapolis.games.micro_architects.rules.actions import (
    BACKING_UP,
    CHOOSING,
    OVERHAULING,
    PLACING,
    RELOCATING,
)
from pentapolis.games.micro_architects.rules.board import BLOCKS, members
from pentapolis.games.micro_architects.rules.requirements import OFFER
from pentapolis.games.micro_architects.rules.rounds import first_player
from pentapolis.games.micro_architects.rules.scoring import ENTRY
from pentapolis.games.micro_architects.rules.setup import (
    DECKS,
    GOALS,
    REQUIREMENTS,
    SERVICES,
    Setup,
)
from pentapolis.games.micro_architects.rules.state import CityState
from pentapolis.games.micro_architects.rules.supply import BACKUP_PLANS, BAG

_STEPS = (
    "take",
    "place",
    "relocate",
    "overhaul",
    "backup",
    "choose requirement",
    "act",
    "demand",
    "end of turn",
    "over",
)
_DEALS = (None, "building", "goal", "service", "extra service", "requirement")
_SELECTIONS = {
    PLACING: KIND_WORDS,
    BACKING_UP: KIND_WORDS,
    RELOCATING: SPACE_NAMES,
    OVERHAULING: SPACE_NAMES,
}
_SPACES = {name: space for space, name in enumerate(SPACE_NAMES)}


class Views:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.names = [[card.name for card in deck] for deck in setup.decks]
        self.numbers = [{name: at for at, name in enumerate(deck)} for deck in self.names]

    def write(self, state: CityState) -> dict[str, Any]:
        seats = range(self.setup.players)
        selectable = _SELECTIONS.get(state.step)
        return {
            "step": _STEPS[state.step],
            "selected": selectable[state.selected] if selectable else None,
            "turn": state.turn,
            "first_player": first_player(state),
            "dealing": _DEALS[state.dealing],
            "to_draw": state.to_draw,
            "open_row": state.row,
            "rows": [_write_pile(state, row) for row in seats],
            "backup_plans": _write_pile(state, BACKUP_PLANS),
            "bag": _write_pile(state, BAG),
            "goals": [self.names[GOALS][card] for card in state.goals],
            "requirements": {
                "offer": self._cards(REQUIREMENTS, state.sites[OFFER]),
                "discards": self._cards(REQUIREMENTS, state.requirement_discards),
            },
            "services": {
                "offer": self._cards(SERVICES, state.service_offer),
                "extras": self._cards(SERVICES, state.service_extras),
                "discards": self._cards(SERVICES, state.service_discards),
            },
            "choice": self._write_choice(state) if state.step == CHOOSING else None,
            "cities": [self._write_city(state, seat) for seat in seats],
            "last_scoring": [
                [seat, DECK_NAMES[deck], self.names[deck][card], points]
                for seat, deck, card, points in last_scoring(state)
            ],
        }

    def read(self, view: View, state: CityState) -> None:
        """Make a new state into the one that the view shows."""
        state.step = _STEPS.index(view["step"])
        if selectable := _SELECTIONS.get(state.step):
            state.selected = selectable.index(view["selected"])
        state.dealing = _DEALS.index(view["dealing"])
        state.turn, state.row, state.to_draw = view["turn"], view["open_row"], view["to_draw"]
        if not len(view["rows"]) == len(view["cities"]) == self.setup.players:
            raise ValueError("it is for another number of players")
        piles = {
            **dict(enumerate(view["rows"])),
            BACKUP_PLANS: view["backup_plans"],
            BAG: view["bag"],
        }
        for pile, counts in piles.items():
            for kind, word in enumerate(KIND_WORDS):
                state.add_to_pile(pile, kind, counts.get(word, 0) - state.in_pile(pile, kind))
        state.goals = vec[i64]([self.numbers[GOALS][name] for name in view["goals"]])
        state.sites[OFFER] = self._mask(REQUIREMENTS, view["requirements"]["offer"])
        state.requirement_discards = self._mask(REQUIREMENTS, view["requirements"]["discards"])
        state.service_offer = self._mask(SERVICES, view["services"]["offer"])
        state.service_extras = self._mask(SERVICES, view["services"]["extras"])
        state.service_discards = self._mask(SERVICES, view["services"]["discards"])
        if view["choice"]:
            self._read_choice(view["choice"], state)
        for seat, city in enumerate(view["cities"]):
            self._read_city(city, state, seat)
        entries: list[int] = []
        for seat, deck_name, name, points in view["last_scoring"]:
            deck = DECK_NAMES.index(deck_name)
            entries += seat, deck, self.numbers[deck][name], points
        state.last_scoring = vec[i64](entries)
        state.requirement_deck -= sum(state.sites) + state.requirement_discards + state.held
        shown = state.service_offer + state.service_extras
        state.service_deck -= sum(state.services) + state.service_discards + shown

    def _write_choice(self, state: CityState) -> dict[str, Any]:
        origin, destination = (
            "offer" if site == OFFER else BLOCK_NAMES[site % BLOCKS]
            for site in (state.origin, state.destination)
        )
        held = self._cards(REQUIREMENTS, state.held)
        return {"from": origin, "to": destination, "both_ways": state.both_ways, "held": held}

    def _read_choice(self, choice: Mapping[str, Any], state: CityState) -> None:
        state.origin, state.destination = (
            OFFER if site == "offer" else state.turn * BLOCKS + BLOCK_NAMES.index(site)
            for site in (choice["from"], choice["to"])
        )
        state.both_ways = choice["both_ways"]
        state.held = self._mask(REQUIREMENTS, choice["held"])

    def _write_city(self, state: CityState, seat: int) -> dict[str, Any]:
        spent = state.spent_boats[seat]
        return {
            "buildings": {
                word: [SPACE_NAMES[space] for space in members(state.spaces_with(seat, kind))]
                for kind, word in enumerate(KIND_WORDS)
            },
            "latest": [SPACE_NAMES[space] for space in members(state.latest[seat])],
            "requirements": {
                name: self._cards(REQUIREMENTS, cards)
                for block, name in enumerate(BLOCK_NAMES)
                if (cards := state.requirements_at(seat, block))
            },
            "services": self._cards(SERVICES, state.services[seat]),
            "tokens": state.tokens[seat],
            "boats": [BLOCK_NAMES[block] for block in members(state.boats[seat] & ~spent)],
            "spent_boats": [BLOCK_NAMES[block] for block in members(spent)],
            "points": {name: state.points[seat * DECKS + at] for at, name in enumerate(SOURCES)},
        }

    def _read_city(self, city: Mapping[str, Any], state: CityState, seat: int) -> None:
        for kind, word in enumerate(KIND_WORDS):
            for name in city["buildings"][word]:
                state.toggle(seat, kind, _SPACES[name])
        state.latest[seat] = sum(1 << _SPACES[name] for name in city["latest"])
        for block, cards in city["requirements"].items():
            state.sites[seat * BLOCKS + BLOCK_NAMES.index(block)] = self._mask(REQUIREMENTS, cards)
        state.services[seat] = self._mask(SERVICES, city["services"])
        state.tokens[seat] = city["tokens"]
        state.spent_boats[seat] = _blocks(city["spent_boats"])
        state.boats[seat] = _blocks(city["boats"]) | state.spent_boats[seat]
        for deck, name in enumerate(SOURCES):
            state.points[seat * DECKS + deck] = city["points"][name]

    def _cards(self, deck: int, mask: int) -> list[str]:
        return [self.names[deck][card] for card in members(mask)]

    def _mask(self, deck: int, names: Iterable[str]) -> int:
        return sum(1 << self.numbers[deck][name] for name in names)


def last_scoring(state: CityState) -> list[list[int]]:
    """The seat, deck, card and points of each card in the latest scoring phase, in turn."""
    numbers = list(state.last_scoring)
    return [numbers[at : at + ENTRY] for at in range(0, len(numbers), ENTRY)]


def _write_pile(state: CityState, pile: int) -> dict[str, int]:
    counts = ((word, state.in_pile(pile, kind)) for kind, word in enumerate(KIND_WORDS))
    return {word: count for word, count in counts if count}


def _blocks(names: Iterable[str]) -> int:
    return sum(1 << BLOCK_NAMES.index(name) for name in names)
