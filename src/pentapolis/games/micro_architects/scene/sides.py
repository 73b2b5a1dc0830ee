"""The panels beside the boards: goals, the viewer's cards, the two offers and the score sheet."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from markupsafe import Markup

from pentapolis.core.scene import Panel
from pentapolis.core.state import OVER
from pentapolis.core.wording import counted
from pentapolis.drawing import icons, panels, pieces
from pentapolis.drawing.svg import join
from pentapolis.games.micro_architects import names
from pentapolis.games.micro_architects.rules import scoring
from pentapolis.games.micro_architects.rules.actions import CHOOSING
from pentapolis.games.micro_architects.rules.board import BLOCKS, members
from pentapolis.games.micro_architects.rules.requirements import OFFER
from pentapolis.games.micro_architects.rules.setup import GOALS, REQUIREMENTS, SERVICES, Card
from pentapolis.games.micro_architects.rules.state import CityState
from pentapolis.games.micro_architects.scene import faces
from pentapolis.games.micro_architects.view import last_scoring

_THREE_ABREAST = 0.7


def side_panels(
    state: CityState, home: int, is_mine: bool, seats: Sequence[str]
) -> Iterator[Panel]:
    yield Panel("goals", "Goals", "hand", _goals(state, home))
    yield Panel("cards", "Yours" if is_mine else "Cards", "side", _own_cards(state, home))
    offers = [_services(state, home, "For you" if is_mine else "First seat"), _requirements(state)]
    yield Panel(
        "offers", "Offers", "side", join(offers[::-1] if state.step == CHOOSING else offers)
    )
    if state.last_scoring:
        yield Panel("scoring", "Scores", "side", _score_sheet(state, seats))


@lru_cache(maxsize=2048)
def _item(deck: int, number: int, card: Card, caption: str, spent: bool = False) -> Markup:
    key = names.card_key(deck, number)
    picture = faces.picture(deck, card, 1 if deck == GOALS else _THREE_ABREAST)
    return panels.item(key, picture, name=card.name, caption=caption, spent=spent)


def goal_round(state: CityState, slot: int) -> int:
    return slot // state.setup.goals_a_round + 1


def _goals(state: CityState, home: int) -> Markup:
    """Those still to score come first, since a phone shows only two or three at a time."""
    city = state.city(home)
    live, scored = [], []
    for slot, number in enumerate(state.goals):
        card, due = state.setup.goals[number], goal_round(state, slot)
        if due < state.round:
            scored.append(_item(GOALS, number, card, f"Round {due}: scored", True))
            continue
        when = "This round" if due == state.round and state.player != OVER else f"Round {due}"
        live.append(_item(GOALS, number, card, f"{when}: {_pays(scoring.points_for(card, city))}"))
    return panels.row(live, scored)


def _pays(points: int) -> str:
    return counted(points, "point")


def _own_cards(state: CityState, home: int) -> Markup:
    setup, city = state.setup, state.city(home)
    items = []
    for block in range(BLOCKS):
        for number in members(state.requirements_at(home, block)):
            card = setup.requirements[number]
            verdict = "met" if scoring.points_at(card, city, block) else "not met"
            items.append(
                _item(REQUIREMENTS, number, card, f"{names.BLOCK_NAMES[block]}: {verdict}")
            )
    for number in members(state.held if state.turn == home else 0):
        items.append(_item(REQUIREMENTS, number, setup.requirements[number], "On its way"))
    for number in members(state.services[home]):
        card = setup.services[number]
        items.append(
            _item(SERVICES, number, card, f"{_pays(scoring.points_for(card, city))} a round")
        )
    if not items:
        return panels.remark("Requirements and services come here, and score in every round.")
    return panels.row(items)


def _services(state: CityState, home: int, for_whom: str) -> Markup:
    city = state.city(home)
    items = []
    for number in members(state.service_extras) + members(state.service_offer):
        card = state.setup.services[number]
        label = "Extra" if state.service_extras >> number & 1 else for_whom
        items.append(
            _item(SERVICES, number, card, f"{label}: {_pays(scoring.points_for(card, city))}")
        )
    if not items:
        return panels.remark("No service is on offer.")
    return panels.row(items, title=f"Services, {counted(state.setup.service_price, 'boat')} each")


def _requirements(state: CityState) -> Markup:
    cards = state.setup.requirements
    items = [
        _item(REQUIREMENTS, number, cards[number], "") for number in members(state.sites[OFFER])
    ]
    if not items:
        return panels.remark("No requirement is on offer.")
    return panels.row(items, title="For landmarks")


def _score_sheet(state: CityState, seats: Sequence[str]) -> Markup:
    scored = state.round if state.player == OVER else state.round - 1
    lines: list[list[tuple[str, int]]] = [[] for _ in seats]
    for seat, deck, card, points in last_scoring(state):
        lines[seat].append((state.setup.decks[deck][card].name, points))
    return join(
        _score_line(seat, seats[seat], scored, tuple(line)) for seat, line in enumerate(lines)
    )


@lru_cache(maxsize=256)
def _score_line(seat: int, name: str, scored: int, line: tuple[tuple[str, int], ...]) -> Markup:
    total = sum(points for _, points in line)
    cards = ", ".join(f"{card} {points}" for card, points in line)
    badge = icons.small(pieces.seat_badge(seat, size=22), 16)
    return panels.remark(badge, f" {name} scored {total} in round {scored}: {cards}.")
