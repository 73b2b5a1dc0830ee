"""The panels beside the boards: goals, the viewer's cards, the two offers and the score sheet."""

from collections.abc import Iterator
from functools import lru_cache

from markupsafe import Markup

from pentapolis.core.scene import Panel
from pentapolis.core.state import OVER
from pentapolis.drawing import icons, panels, pieces
from pentapolis.drawing.svg import join
from pentapolis.games.micro_architects.board import BLOCK_NAMES
from pentapolis.games.micro_architects.components.cards import GOALS, REQUIREMENTS, SERVICES, Card
from pentapolis.games.micro_architects.phases import CHOOSING
from pentapolis.games.micro_architects.rules.scoring import last_scoring, points_at, points_for
from pentapolis.games.micro_architects.scene import faces
from pentapolis.games.micro_architects.scene.studio import At, Studio, home_seat
from pentapolis.games.micro_architects.words import say

_THREE_ABREAST = 0.7


def side_panels(at: At) -> Iterator[Panel]:
    yield Panel("goals", say("panel-goals"), "hand", _goals(at))
    yield Panel("cards", say("panel-cards", you=at.seat is not None), "side", _own_cards(at))
    offers = [_services(at), _requirements(at)]
    if at.position.phase == CHOOSING:
        offers.reverse()
    yield Panel("offers", say("panel-offers"), "side", join(offers))
    if scored := last_scoring(at.position):
        yield Panel("scoring", say("panel-scores"), "side", join(_score_lines(at, scored)))


@lru_cache(maxsize=2048)
def _item(art: Studio, card: Card, caption: str = "", spent: bool = False) -> Markup:
    picture = faces.picture(art, card, 1 if card.deck == GOALS else _THREE_ABREAST)
    return panels.item(card.key, picture, name=card.name, caption=caption, spent=spent)


def _goals(at: At) -> Markup:
    """Those still to score come first, since a phone shows only two or three at a time."""
    position, city = at.position, at.position.city(home_seat(at))
    live, scored = [], []
    for slot, number in enumerate(position.goals):
        card, due = position.setup.goals[number], position.setup.round_of_goal(slot)
        if due < position.round:
            scored.append(_item(at.art, card, say("goal-was-scored", round=due), True))
            continue
        message = (
            "goal-pays" if due > position.round or position.player == OVER else "goal-pays-now"
        )
        live.append(_item(at.art, card, say(message, round=due, points=points_for(card, city))))
    return panels.row(live, scored)


def _own_cards(at: At) -> Markup:
    position, home = at.position, home_seat(at)
    city, items = position.city(home), []
    for card, block in position.requirements_of(home):
        caption = say("is-met", name=BLOCK_NAMES[block], met=points_at(card, city, block) > 0)
        items.append(_item(at.art, card, caption))
    for card in position.setup.cards(REQUIREMENTS, position.held if position.turn == home else 0):
        items.append(_item(at.art, card, say("on-its-way")))
    for card in position.services_of(home):
        items.append(_item(at.art, card, say("service-pays", points=points_for(card, city))))
    return panels.row(items) if items else panels.remark(say("no-cards"))


def _services(at: At) -> Markup:
    position, setup, city = at.position, at.position.setup, at.position.city(home_seat(at))
    shown = {"extra": position.service_extras, "service": position.service_offer}
    you, items = at.seat is not None, []
    for kind, cards in shown.items():
        for card in setup.cards(SERVICES, cards):
            caption = say(f"{kind}-would-pay", you=you, points=points_for(card, city))
            items.append(_item(at.art, card, caption))
    return _offer("services-on-offer", items, price=setup.service_price)


def _requirements(at: At) -> Markup:
    cards = at.position.setup.cards(REQUIREMENTS, at.position.requirement_offer)
    return _offer("requirements-on-offer", [_item(at.art, card) for card in cards])


def _offer(message: str, items: list[Markup], **facts: object) -> Markup:
    if not items:
        return panels.remark(say(f"{message}.none"))
    return panels.row(items, title=say(message, **facts))


def _score_lines(at: At, scored: list[tuple[int, Card, int]]) -> Iterator[Markup]:
    ended = at.position.round - (at.position.player != OVER)
    for seat, name in enumerate(at.names):
        line = tuple((card.name, points) for owner, card, points in scored if owner == seat)
        yield _score_line(at.art, seat, name, ended, line)


@lru_cache(maxsize=256)
def _score_line(
    art: Studio, seat: int, who: str, ended: int, line: tuple[tuple[str, int], ...]
) -> Markup:
    total = sum(points for _, points in line)
    cards = [{"name": name, "points": points} for name, points in line]
    badge = icons.small(pieces.seat_badge(seat, size=22), 16)
    words = say("score-line", who=who, points=total, round=ended, cards=cards)
    return panels.remark(badge, f" {words}")
