"""What a change to a city would gain and lose, read from a copy in which it has been made."""

from typing import NamedTuple

from pentapolis.core.language import cache_by_language
from pentapolis.games.micro_architects.board import OFFER
from pentapolis.games.micro_architects.components.cards import REQUIREMENTS, Card
from pentapolis.games.micro_architects.phases import CHOOSING
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.rules import requirements
from pentapolis.games.micro_architects.rules.scoring import forecast, points_at
from pentapolis.games.micro_architects.scene import wording
from pentapolis.games.micro_architects.scene.guidance import requirement_move
from pentapolis.games.micro_architects.scene.studio import At, Studio, goals_by_round
from pentapolis.games.micro_architects.words import say
from pentapolis.kit.scenes import sentences


class Effect(NamedTuple):
    words: str
    gains: tuple[str, ...]
    losses: tuple[str, ...]
    points: int


Goods = tuple[int, int, int]
_NOUNS = ("noun-point", "noun-token", "noun-boat")


class Previews:
    """Hundreds of moves have only dozens of effects between them, so each is worded once."""

    def __init__(self, at: At) -> None:
        self.art, position = at.art, at.position
        self.setup = position.setup
        self.seat = position.turn
        self.goods = goods_of(position)
        self.before = forecast(position, self.seat)
        self.later_goals = {
            card: due for card, due in goals_by_round(position) if due > position.round
        }
        self._known: dict[object, Effect] = {}

    def effect(self, after: Cities, price: int) -> Effect:
        """The `price` in tokens is not counted among the losses."""
        points, choice = forecast(after, self.seat), ""
        if after.phase == CHOOSING:
            choice = self._leave_open(after, points)
        goods = goods_of(after, price)
        key = (goods, choice, *points, *points.values())
        if key not in self._known:
            self._known[key] = self._put_in_words(points, goods, choice)
        return self._known[key]

    def _leave_open(self, after: Cities, points: dict[Card, int]) -> str:
        """The requirements that have yet to be chosen among neither gain nor lose so far."""
        cards = self.setup.cards(REQUIREMENTS, requirements.choices(after))
        points.update({card: self.before[card] for card in cards if card in self.before})
        if after.origin != OFFER:
            for card in self.setup.cards(REQUIREMENTS, after.held):
                points[card] = points_at(card, after.city(self.seat), after.origin)
        return _choice(self.art, requirement_move(after), *cards)

    def _put_in_words(self, points: dict[Card, int], goods: Goods, choice: str) -> Effect:
        words, gains, losses = [], [], []
        for card in points | self.before:
            change = points.get(card, 0) - self.before.get(card, 0)
            if card not in points:
                losses.append(say("a-requirement", card=card.name, points=-change))
            elif card not in self.before:
                gains.append(say("a-requirement", card=card.name, points=change))
                words.append(_brings(self.art, card))
            elif change:
                told = _points(self.art, card, abs(change), self.later_goals.get(card, 0))
                (gains if change > 0 else losses).append(told)
        if not gains and not losses and not choice:
            words.append(say("no-card-changes"))
        more, fewer = goods_changed(self.goods, goods)
        total = sum(points.values()) - sum(self.before.values()) + goods[0] - self.goods[0]
        return Effect(sentences(*words, choice), (*gains, *more), (*losses, *fewer), total)


def goods_of(position: Cities, tokens: int = 0, boats: int = 0) -> Goods:
    """Of the seat whose turn it is, with these added."""
    seat = position.turn
    return (
        position.score(seat),
        position.tokens[seat] + tokens,
        position.unspent_boats(seat) + boats,
    )


@cache_by_language(1024)
def goods_changed(before: Goods, after: Goods) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The gains and the losses, in words."""
    changes = [(noun, now - then) for noun, then, now in zip(_NOUNS, before, after, strict=True)]
    return (
        tuple(say(noun, count=by) for noun, by in changes if by > 0),
        tuple(say(noun, count=-by) for noun, by in changes if by < 0),
    )


@cache_by_language(4096)
def _points(art: Studio, card: Card, points: int, later_round: int) -> str:
    return say("points-for-card", card=card.name, points=points, round=later_round)


@cache_by_language(256)
def _brings(art: Studio, card: Card) -> str:
    return say("would-bring", card=card.name, rule=wording.rule(card))


@cache_by_language(1024)
def _choice(art: Studio, move: str, *cards: Card) -> str:
    return say(f"{move}.next", cards=[card.name for card in cards])
