"""What tapping a thing says about it."""

from collections.abc import Iterable
from functools import lru_cache

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.language import cache_by_language
from pentapolis.core.scene import Note
from pentapolis.games.micro_architects.board import BLOCK_NAMES, KIND_NAMES
from pentapolis.games.micro_architects.components.cards import REQUIREMENTS, SERVICES, Card
from pentapolis.games.micro_architects.position import PLANS
from pentapolis.games.micro_architects.rules.scoring import points_at, points_for
from pentapolis.games.micro_architects.scene import highlights, wording
from pentapolis.games.micro_architects.scene.city import City
from pentapolis.games.micro_architects.scene.studio import (
    ACT_KEY,
    NEXT_ROWS_KEY,
    RESIDENTS_KEY,
    At,
    Studio,
    goals_by_round,
    home_seat,
    space_keys,
)
from pentapolis.games.micro_architects.words import say
from pentapolis.kit import sets
from pentapolis.kit.scenes import for_everyone, sentences

_TOPICS = (
    *("plans", "backups", "tokens", ACT_KEY, RESIDENTS_KEY, "ring", "boat", "spent boat"),
    *KIND_NAMES,
    *("green river", "green mountain", "grey river", "grey mountain"),
)


def notes_for(at: At) -> dict[str, Note]:
    position, setup = at.position, at.position.setup
    notes = {**_fixed_notes(at.art), NEXT_ROWS_KEY: _next_rows(at), **_requirements(at)}
    for card, due in goals_by_round(position):
        notes[card.key] = _goal(at, card, due)
    for seat, (who, city) in enumerate(zip(at.names, _cities(at), strict=True)):
        owner = seat, who, seat == at.seat, city
        for card in position.services_of(seat):
            points = points_for(card, position, seat)
            notes[card.key] = _service(at.art, card, "service-owned", points, *owner)
        if seat == home_seat(at):
            for card in setup.cards(SERVICES, position.services_on_show()):
                points = points_for(card, position, seat)
                notes[card.key] = _service(at.art, card, "service-on-offer", points, *owner)
    return notes


@for_everyone
def _cities(at: At) -> list[City]:
    return [tuple(at.position.city(seat)) for seat in range(len(at.names))]


@for_everyone
def _requirements(at: At) -> dict[str, Note]:
    position = at.position
    unowned = position.setup.cards(
        REQUIREMENTS, sets.either(position.requirement_offer, position.held)
    )
    notes = {card.key: _note(at.art, card, say("requirement-on-offer")) for card in unowned}
    for seat, city in enumerate(_cities(at)):
        for card, block in position.requirements_of(seat):
            notes[card.key] = _requirement(at.art, card, seat, block, city)
    return notes


@cache_by_language(512)
def _rule(art: Studio, card: Card) -> str:
    return wording.explanation(card)


def _note(art: Studio, card: Card, words: str, marks: Iterable[tuple[str, ...]] = ()) -> Note:
    return Note(say.name(card.name), f"{_rule(art, card)} {words}", tuple(filter(None, marks)))


@lru_cache(maxsize=8192)
def _lit(card: Card, seat: int, city: City) -> tuple[tuple[str, ...], ...]:
    """Sets, blocks and groups are told apart. Buildings that count singly are lit alike."""
    groups = highlights.lit_for(card, vec[i64](city))
    if not any(map(sets.several, groups)):
        groups = [sum(set(groups))]
    return tuple(space_keys(seat, group) for group in groups)


def _goal(at: At, card: Card, due: int) -> Note:
    if due < at.position.round:
        return _note(at.art, card, say("goal-is-done", round=due))
    words = _goal_so_far(due, at.seat, _standing_on(at, card))
    return _note(at.art, card, words, _lit(card, home_seat(at), _cities(at)[home_seat(at)]))


@for_everyone
def _standing_on(at: At, card: Card) -> tuple[tuple[str, int], ...]:
    return tuple((who, points_for(card, at.position, s)) for s, who in enumerate(at.names))


@cache_by_language(8192)
def _goal_so_far(due: int, viewer: int | None, standing: tuple[tuple[str, int], ...]) -> str:
    seats = [
        {"who": who, "you": seat == viewer, "points": points}
        for seat, (who, points) in enumerate(standing)
    ]
    return say("goal-so-far", round=due, seats=seats)


@cache_by_language(8192)
def _service(
    art: Studio, card: Card, message: str, points: int, seat: int, who: str, you: bool, city: City
) -> Note:
    message += "" if card.clauses else ".ability"
    words = say(message, price=art.setup.service_price, points=points, who=who, you=you)
    return _note(art, card, words, _lit(card, seat, city))


@cache_by_language(8192)
def _requirement(art: Studio, card: Card, seat: int, block: int, built: City) -> Note:
    city, area = vec[i64](built), card.pattern.areas[block]
    wanted = highlights.wanted_in(card.pattern, city, area)
    words = say("requirement-owned", block=BLOCK_NAMES[block], met=points_at(card, city, block) > 0)
    words = sentences(words, wording.shortfall(card.pattern, city, block))
    marks = space_keys(seat, wanted), space_keys(seat, sets.without(area, wanted))
    return _note(art, card, words, marks)


@for_everyone
def _next_rows(at: At) -> Note:
    rows = [
        say("later-row", row=row + 1, plans=PLANS.write(at.position.rows[row]))
        for row in range(at.position.open_row + 1, len(at.names))
    ]
    title, rule = say.titled("note-next-rows")
    return Note(title, sentences(*rows, rule))


@cache_by_language(16)
def _fixed_notes(art: Studio) -> dict[str, Note]:
    facts = {"price": art.setup.service_price, "count": art.setup.services_demanded}
    return {key: Note(*say.titled(f"note-{key}".replace(" ", "-"), **facts)) for key in _TOPICS}
