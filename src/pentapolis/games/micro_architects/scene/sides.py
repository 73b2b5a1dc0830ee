"""The panels beside the boards: goals, the viewer's cards, the two offers and the score sheet."""

from collections.abc import Iterator

from markupsafe import Markup

from pentapolis.core.language import cache_by_language
from pentapolis.core.scene import Panel
from pentapolis.core.state import OVER
from pentapolis.drawing import icons, panels, pieces
from pentapolis.drawing.svg import join
from pentapolis.games.micro_architects.board import BLOCK_NAMES
from pentapolis.games.micro_architects.components.cards import REQUIREMENTS, SERVICES, Card
from pentapolis.games.micro_architects.rules.abilities import service_price
from pentapolis.games.micro_architects.rules.scoring import last_scoring, points_at, points_for
from pentapolis.games.micro_architects.scene import faces, wording
from pentapolis.games.micro_architects.scene.studio import At, Studio, goals_by_round, home_seat
from pentapolis.games.micro_architects.words import say
from pentapolis.kit.scenes import for_everyone

_FIT_BESIDE_A_PICTURE = 70


def side_panels(at: At) -> Iterator[Panel]:
    yield Panel("goals", say("panel-goals"), "hand", _goals(at))
    yield Panel("cards", say("panel-cards", you=at.seat is not None), "side", _own_cards(at))
    yield Panel("offers", say("panel-offers"), "side", join(_services(at), _requirements(at)))
    if scored := last_scoring(at.position):
        sheet = join(_score_lines(at, scored), _scored_goals(at))
        yield Panel("scoring", say("panel-scores"), "side", sheet)


@cache_by_language(2048)
def _item(art: Studio, card: Card, caption: str = "", spent: bool = False) -> Markup:
    words = wording.rule(card)
    return panels.plaque(
        card.key,
        say.name(card.name),
        words,
        None if card.abilities and len(words) > _FIT_BESIDE_A_PICTURE else faces.thumbnail(card),
        colour=faces.PAINTS[card.deck],
        caption=caption,
        spent=spent,
    )


def _goals(at: At) -> Markup:
    position, items = at.position, []
    for card, due in goals_by_round(position):
        if due >= position.round:
            is_now = due == position.round and position.player != OVER
            message = "goal-pays-now" if is_now else "goal-pays"
            points = points_for(card, position, home_seat(at))
            items.append(_item(at.art, card, say(message, round=due, points=points)))
    return panels.row(items)


@for_everyone
def _scored_goals(at: At) -> Markup:
    """They leave the Goals panel, of which a phone shows only two at a time."""
    items = [
        _item(at.art, card, say("goal-was-scored", round=due), True)
        for card, due in goals_by_round(at.position)
        if due < at.position.round
    ]
    return panels.row(items) if items else Markup()


def _own_cards(at: At) -> Markup:
    position, home = at.position, home_seat(at)
    city, captions = position.city(home), {}
    for card, block in position.requirements_of(home):
        met = points_at(card, city, block) > 0
        captions[card] = say("is-met", name=BLOCK_NAMES[block], met=met)
    for card in position.setup.cards(REQUIREMENTS, position.held if position.turn == home else 0):
        captions[card] = say("on-its-way")
    for card in position.services_of(home):
        pays = say("service-pays", points=points_for(card, position, home)) if card.clauses else ""
        captions[card] = " · ".join(filter(None, (pays, _readiness(at, card))))
    cards = sorted(captions, key=lambda card: (card.deck, card.number))
    items = [_item(at.art, card, captions[card]) for card in cards]
    return panels.row(items) if items else panels.remark(say("no-cards"))


def _readiness(at: At, card: Card) -> str:
    limited = [each for each in card.abilities if each.once or not each.moment]
    if not limited:
        return ""
    return say("is-used", used=all(at.position.is_used(card, each) for each in limited))


def _services(at: At) -> Markup:
    position, setup = at.position, at.position.setup
    shown = {"extra": position.service_extras, "service": position.service_offer}
    you, items = at.seat is not None, []
    for kind, cards in shown.items():
        for card in setup.cards(SERVICES, cards):
            points = points_for(card, position, home_seat(at))
            caption = say(f"{kind}-would-pay", you=you, points=points) if card.clauses else ""
            items.append(_item(at.art, card, caption))
    price = service_price(position, False) if position.turn == at.seat else setup.service_price
    return _offer("services-on-offer", items, price=price)


@for_everyone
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
        line = tuple(
            (say.name(card.name), points) for owner, card, points in scored if owner == seat
        )
        yield _score_line(at.art, seat, name, seat == at.seat, ended, line)


@cache_by_language(256)
def _score_line(
    art: Studio, seat: int, who: str, you: bool, ended: int, line: tuple[tuple[str, int], ...]
) -> Markup:
    total = sum(points for _, points in line)
    cards = [{"name": name, "points": points} for name, points in line]
    badge = icons.small(pieces.seat_badge(seat, size=22), 16)
    words = say("score-line", who=who, you=you, points=total, round=ended, cards=cards)
    return panels.remark(badge, f" {words}")
