"""What tapping a thing says about it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.scene import Note
from pentapolis.core.wording import counted
from pentapolis.games.micro_architects import names
from pentapolis.games.micro_architects.rules.board import BLOCKS, COLOURS, KINDS, members
from pentapolis.games.micro_architects.rules.requirements import OFFER
from pentapolis.games.micro_architects.rules.scoring import points_at, points_for
from pentapolis.games.micro_architects.rules.setup import GOALS, REQUIREMENTS, SERVICES, Card, Setup
from pentapolis.games.micro_architects.rules.state import CityState
from pentapolis.games.micro_architects.scene import highlights, wording
from pentapolis.games.micro_architects.scene.sides import goal_round

_COLOUR_WORDS = ("yellow", "green", "blue", "purple", "red")


def notes(state: CityState, home: int, seats: Sequence[str]) -> dict[str, Note]:
    setup = state.setup
    found = dict(_fixed_notes(setup))
    found[names.NEXT_ROWS_KEY] = Note("The next rows", _next_rows(state))
    for slot, number in enumerate(state.goals):
        found[names.card_key(GOALS, number)] = _goal(state, slot, home, seats)
    for number in members(state.service_offer | state.service_extras):
        price = f"It costs {counted(setup.service_price, 'boat')}, and scores every round."
        found[names.card_key(SERVICES, number)] = _service(state, number, home, seats, price)
    for number in members(state.sites[OFFER] | state.held):
        words = "It comes with a landmark, and scores in every round in which it is met."
        found[names.card_key(REQUIREMENTS, number)] = _note(setup.requirements[number], words)
    for seat in range(setup.players):
        for number in members(state.services[seat]):
            words = "It scores for its owner in every round."
            found[names.card_key(SERVICES, number)] = _service(state, number, seat, seats, words)
        for block in range(BLOCKS):
            for number in members(state.requirements_at(seat, block)):
                found[names.card_key(REQUIREMENTS, number)] = _requirement(
                    state, number, seat, block
                )
    return found


@lru_cache(maxsize=4096)
def keys_of(seat: int, spaces: int) -> tuple[str, ...]:
    return tuple(names.space_key(seat, space) for space in members(spaces))


@lru_cache(maxsize=512)
def _rule(card: Card) -> str:
    return f"Scores {wording.rule(card)}. {wording.small_print(card.pattern)}".rstrip()


def _note(card: Card, words: str, marks: Iterable[tuple[str, ...]] = ()) -> Note:
    return Note(card.name, f"{_rule(card)} {words}", tuple(filter(None, marks)))


@lru_cache(maxsize=8192)
def _lit(card: Card, seat: int, city: tuple[int, ...]) -> tuple[tuple[str, ...], ...]:
    """Sets, blocks and groups are told apart. Buildings that count singly are lit alike."""
    masks = highlights.scoring_buildings(card.pattern, vec[i64](city))
    if all(mask & (mask - 1) == 0 for mask in masks):
        masks = [sum(masks)]
    return tuple(keys_of(seat, mask) for mask in masks)


def _goal(state: CityState, slot: int, home: int, seats: Sequence[str]) -> Note:
    card, due = state.setup.goals[state.goals[slot]], goal_round(state, slot)
    if due < state.round:
        return _note(card, f"It was scored in round {due}, and will not score again.")
    now = ", ".join(f"{name} {points_for(card, state.city(at))}" for at, name in enumerate(seats))
    words = f"It scores when round {due} ends. So far: {now}."
    return _note(card, words, _lit(card, home, tuple(state.city(home))))


def _service(state: CityState, number: int, seat: int, seats: Sequence[str], words: str) -> Note:
    card = state.setup.services[number]
    now = f"So far, {seats[seat]} would get {points_for(card, state.city(seat))}."
    return _note(card, f"{words} {now}", _lit(card, seat, tuple(state.city(seat))))


def _requirement(state: CityState, number: int, seat: int, block: int) -> Note:
    card, city = state.setup.requirements[number], state.city(seat)
    area = card.pattern.areas[block]
    wanted = highlights.wanted_in(card.pattern, city, area)
    verdict = "is met" if points_at(card, city, block) else "is not met, which costs nothing"
    words = f"It belongs to the block {names.BLOCK_NAMES[block]}, and {verdict}."
    return _note(card, words, [keys_of(seat, wanted), keys_of(seat, area & ~wanted)])


def _next_rows(state: CityState) -> str:
    rows = [
        f"Row {row + 1}: {names.pile_words([state.in_pile(row, kind) for kind in range(KINDS)])}."
        for row in range(state.row + 1, state.setup.players)
    ]
    rule = "A row opens when the one before it is empty. After the last, the round is scored."
    return " ".join([*rows, rule])


@lru_cache(maxsize=16)
def _fixed_notes(setup: Setup) -> dict[str, Note]:
    price = counted(setup.service_price, "boat")
    found = {
        "plans": Note("Building plans", "On your turn, take one building from this row."),
        "backups": Note(
            "Backup plans",
            "After you build, an action token swaps one of your buildings for one of these.",
        ),
        "tokens": Note(
            "Action tokens",
            "After you build, each buys one action: swap two of your buildings, move one, swap one "
            "for a backup plan, or call the residents. Unspent tokens are kept, and break a tie.",
        ),
        names.RESIDENTS_KEY: Note(
            "Demanding Residents",
            f"After you build, if you have {price}, an action token turns up "
            f"{setup.services_demanded} more of the services. You may then buy any one on show, "
            "besides the turn's usual purchase.",
        ),
        "ring": Note("Life ring", "Fill the block next to it, and a boat moors here."),
        "boat": Note("Boat", f"Earned by filling a block. A service costs {price}."),
        "spent boat": Note("Spent boat", "It stays keel up, since each block pays only once."),
        "landmark": Note(
            "Landmark",
            "It has no colour. It brings a requirement, which scores in every round in which it "
            "is met, and which follows the landmark if it moves.",
        ),
    }
    for kind in range(COLOURS):
        words = f"The {_COLOUR_WORDS[kind]} kind. It scores only where a card asks for it."
        found[names.KIND_WORDS[kind]] = Note(names.SINGULAR[kind].capitalize(), words)
    for ground in ("green", "grey"):
        for side, by in (("river", "the river"), ("mountain", "the mountains")):
            words = f"It is by {by}, in a {ground} block. Any building may stand here."
            found[f"{ground} {side}"] = Note("Empty space", words)
    return found
