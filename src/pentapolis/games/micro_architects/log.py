"""The events that the rules announce, in plain words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pentapolis.core.wording import counted
from pentapolis.games.micro_architects import names
from pentapolis.games.micro_architects.names import BLOCK_NAMES, SINGULAR, SPACE_NAMES, a_building
from pentapolis.games.micro_architects.rules.board import BLOCKS, KINDS, members
from pentapolis.games.micro_architects.rules.setup import GOALS, REQUIREMENTS, SERVICES

if TYPE_CHECKING:
    from pentapolis.games.micro_architects.rules.state import CityState

_NOBODY = -1


def started_round(state: CityState) -> None:
    tokens = counted(state.setup.tokens[state.round - 1], "action token")
    phrase = "Round {round}: everyone gets {tokens}, and {who} is First Player"
    state.tell("round", state.turn, phrase, round=state.round, tokens=tokens)


def cleaned_up(state: CityState) -> None:
    phrase = "The backup plans go back in the bag, and the requirements on offer are discarded"
    state.tell("cleanup", _NOBODY, phrase)


def drew_row(state: CityState, row: int) -> None:
    state.tell("plans", _NOBODY, "Row {row}: {plans}", row=row + 1, plans=_plans(state, row))


def drew_backup_plans(state: CityState, pile: int) -> None:
    state.tell("plans", _NOBODY, "Backup plans: {plans}", plans=_plans(state, pile))


def _plans(state: CityState, pile: int) -> str:
    return names.pile_words([state.in_pile(pile, kind) for kind in range(KINDS)])


def opened_row(state: CityState) -> None:
    state.tell("row", state.turn, "Row {row} opens, and {who} picks first", row=state.row + 1)


def dealt(state: CityState, deck: int, card: int) -> None:
    name = state.setup.decks[deck][card].name
    if deck == GOALS:
        scores_in = (len(state.goals) - 1) // state.setup.goals_a_round + 1
        state.tell("deal", _NOBODY, "Goal for round {round}: {card}", card=name, round=scores_in)
    else:
        kind = names.DECK_NAMES[deck][:-1]
        state.tell("deal", _NOBODY, "The {deck} {card} is turned up", card=name, deck=kind)


def reshuffled(state: CityState, deck: int) -> None:
    phrase = "The discarded {deck} are shuffled into a new deck"
    state.tell("reshuffle", _NOBODY, phrase, deck=names.DECK_NAMES[deck])


def _on_space(state: CityState, kind: str, phrase: str, space: int, **facts: str) -> None:
    place = names.space_key(state.turn, space)
    state.tell(kind, state.turn, phrase, "", False, place=place, space=SPACE_NAMES[space], **facts)


def built(state: CityState, kind: int, space: int) -> None:
    phrase = "{who} builds {building} on {space}"
    _on_space(state, "build", phrase, space, building=a_building(kind))


def overhauled(state: CityState, one_kind: int, one: int, other_kind: int, other: int) -> None:
    phrase = "Overhaul: {who} swaps the {building} on {origin} with the {other} on {space}"
    facts = {"building": SINGULAR[one_kind], "other": SINGULAR[other_kind]}
    _on_space(state, "overhaul", phrase, other, origin=SPACE_NAMES[one], **facts)


def used_backup_plan(state: CityState, given: int, gained: int, space: int) -> None:
    phrase = "Backup Plan: {who} swaps the {given} on {space} for {building}"
    _on_space(state, "backup", phrase, space, given=SINGULAR[given], building=a_building(gained))


def relocated(state: CityState, kind: int, origin: int, target: int) -> None:
    phrase = "Relocation: {who} moves the {building} from {origin} to {space}"
    facts = {"building": SINGULAR[kind], "origin": SPACE_NAMES[origin]}
    _on_space(state, "relocate", phrase, target, **facts)


def earned_boat(state: CityState, block: int) -> None:
    phrase = "{who} fills the block {block} and earns a boat"
    place = names.ring_key(state.turn, block)
    state.tell("boat", state.turn, phrase, block=BLOCK_NAMES[block], place=place)


def chose_requirement(state: CityState, card: int, from_offer: bool, to_offer: bool) -> None:
    if to_offer:
        phrase = "{who} returns {card} from the block {block} to the offer"
    elif from_offer:
        phrase = "{who} takes {card} for the block {block}"
    else:
        phrase = "{who} moves {card} along to the block {block}"
    block = BLOCK_NAMES[(state.origin if to_offer else state.destination) % BLOCKS]
    name = state.setup.decks[REQUIREMENTS][card].name
    state.tell("requirement", state.turn, phrase, card=name, block=block)


def demanded(state: CityState) -> None:
    state.tell("demand", state.turn, "Demanding Residents: {who} asks to see more services")


def declined(state: CityState) -> None:
    state.tell("decline", state.turn, "{who} buys none of them")


def bought(state: CityState, card: int) -> None:
    name = state.setup.services[card].name
    price = counted(state.setup.service_price, "boat")
    state.tell("buy", state.turn, "{who} buys {card} for {price}", card=name, price=price)


def discarded_services(state: CityState, cards: int) -> None:
    for card in members(cards):
        name = state.setup.decks[SERVICES][card].name
        state.tell("discard", _NOBODY, "{card} is discarded", card=name)


def scored(state: CityState, seat: int, deck: int, card: int, points: int) -> None:
    unmet = deck == REQUIREMENTS and points == 0
    state.tell(
        "score",
        seat,
        "{who} has not met {card}" if unmet else "{who} scores {points} for {card}",
        card=state.setup.decks[deck][card].name,
        place=names.card_key(deck, card),
        points=points,
        source=names.SOURCES[deck],
    )
