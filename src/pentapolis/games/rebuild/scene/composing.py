"""The composer in which a deal or a counter is put together with plus and minus buttons."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, permutations

from pentapolis.core.composer import Composer, Dial, DialGroup, DialPage, Limit, Unsendable
from pentapolis.drawing import icons
from pentapolis.drawing.theme import seat_colour
from pentapolis.games.rebuild import board
from pentapolis.games.rebuild.board import transfer_of
from pentapolis.games.rebuild.components.tokens import Token
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.rules import barter
from pentapolis.games.rebuild.scene.board import At
from pentapolis.games.rebuild.words import say
from pentapolis.kit import heaps, sets
from pentapolis.kit.scenes import sentences


def leg_title(at: At, giver: int, taker: int) -> str:
    side = "giver" if giver == at.seat else "taker" if taker == at.seat else "neither"
    return say("leg", who=at.names[giver], rival=at.names[taker], side=side)


def deal_composer(at: At) -> Composer:
    """A counter opens on the offer that it answers, and a half-made draft on itself."""
    city, seat, dials = at.position, at.position.player, _Dials(at)
    rivals = sets.members(sets.dropping(barter.traders(city), seat))
    rivals.sort(key=lambda rival: rival != city.author)
    pages = [
        DialPage(at.names[r], [dials.leg(seat, r), dials.leg(r, seat), dials.pledge(r)])
        for r in rivals
    ]
    if len(rivals) > 1:
        pages.append(
            DialPage(say("others"), [dials.leg(*pair) for pair in permutations(rivals, 2)])
        )
    title, send = say.titled("send-counter" if city.offer else "send-offer")
    return Composer(
        title,
        pages,
        send,
        (city.verbs.send.action,),
        _limits(at, [seat, *rivals]),
        [Unsendable((), say("deal-is-empty")), *_unchanged(city)],
        marks_changes=bool(city.offer),
    )


class _Dials:
    def __init__(self, at: At) -> None:
        self.at = at
        self.city = city = at.position
        self.drafted = Counter(_steps(city, city.draft))
        self.offered = Counter(_steps(city, city.offer))

    def leg(self, giver: int, taker: int) -> DialGroup:
        dials = [
            self._dial(
                self.city.verbs.adding(transfer_of(giver, taker, good.kind)),
                say("name-of-token", item=good.name),
                icons.small(good.picture),
                held,
            )
            for good, held in _goods(self.city, giver)
        ]
        holds = say(
            "holds", goods=self.city.setup.named(self.city.holdings(giver)), **self.at.who(giver)
        )
        remark = sentences(holds, not dials and say("no-goods"))
        return DialGroup(leg_title(self.at, giver, taker), dials, remark)

    def pledge(self, rival: int) -> DialGroup:
        flag = icons.small("flag", 20, seat_colour(rival).fill)
        dial = self._dial(self.city.verbs.pledge.on(rival), say("pledge-to.dial"), flag, 1)
        allied = sets.has(self.city.allies[self.city.player], rival)
        others = sets.size(barter.traders(self.city)) > 2
        title, remark = say.titled(
            "pledge-to", rival=self.at.names[rival], allied=allied, others=others
        )
        return DialGroup(title, [dial], remark)

    def _dial(self, action: int, label: str, icon: str, most: int) -> Dial:
        drafted, offered = self.drafted[action], self.offered[action]
        return Dial(
            action, label, icon, most, drafted if self.drafted else offered, drafted, offered
        )


def _goods(city: City, seat: int) -> list[tuple[Token, int]]:
    goods = city.setup.goods_in(city.holdings(seat))
    return [(city.setup.tokens[kind], held) for kind, held in heaps.tally(goods)]


def _steps(city: City, deal: int) -> tuple[int, ...]:
    """The actions by which the acting seat would draft the deal."""
    pledges = sets.members(sets.dropping(board.pledgers_of(deal), city.player))
    return *map(city.verbs.pledge.on, pledges), *map(city.verbs.adding, board.transfers_in(deal))


def _limits(at: At, seats: list[int]) -> list[Limit]:
    city = at.position
    limits = [
        Limit(
            tuple(
                city.verbs.adding(transfer_of(giver, to, good.kind)) for to in seats if to != giver
            ),
            held,
            say("has-only", item=good.name, count=held, **at.who(giver)),
        )
        for giver in seats
        for good, held in _goods(city, giver)
    ]
    every = tuple(action for limit in limits for action in limit.actions)
    most = city.setup.transfers_per_deal
    return [*limits, Limit(every, most, say("deal-is-full", count=most))]


def _unchanged(city: City) -> Iterator[Unsendable]:
    """Each way to draft the offer over again: a pledge to one party is a pledge to all."""
    others = sets.members(sets.dropping(board.pledgers_of(city.offer), city.player))
    for size in range(len(others) + 1):
        for pledges in combinations(others, size):
            draft = board.with_pledgers(city.offer, sets.gathered(pledges))
            if draft and barter.as_sent(city, draft, city.player) == city.offer:
                yield Unsendable(_steps(city, draft), say("deal-is-unchanged"))
