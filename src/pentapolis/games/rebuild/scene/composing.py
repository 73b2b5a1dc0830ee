"""The composer in which a deal or a counter is put together with plus and minus buttons."""

from collections import Counter
from itertools import combinations, permutations

from pentapolis.core.composer import Composer, Dial, DialGroup, DialPage, Limit, Unsendable
from pentapolis.core.wording import counted
from pentapolis.drawing import icons
from pentapolis.drawing.theme import seat_colour
from pentapolis.games.rebuild.rules import barter, deals
from pentapolis.games.rebuild.rules.actions import SEND
from pentapolis.games.rebuild.rules.phases import DRAFTING
from pentapolis.games.rebuild.rules.seats import only
from pentapolis.games.rebuild.rules.state import City
from pentapolis.games.rebuild.rules.tokens import GOODS, count
from pentapolis.games.rebuild.scene import parts
from pentapolis.games.rebuild.scene.controls import Controls
from pentapolis.games.rebuild.words import TOKENS, seats_in, tokens_of, transfers_in


def leg_title(controls: Controls, giver: int, taker: int) -> str:
    names = controls.names
    if giver == controls.viewer:
        return f"You give {names[taker]}"
    if taker == controls.viewer:
        return f"You get from {names[giver]}"
    return f"{names[giver]} gives {names[taker]}"


def deal_composer(controls: Controls) -> Composer:
    """A counter opens on the offer that it answers, and a half-made draft on itself."""
    city = controls.city
    seat = city.player
    rivals = seats_in(barter.traders(city) & ~only(seat))
    rivals.sort(key=lambda rival: rival != city.author)
    dials = _Dials(controls)
    pages = [
        DialPage(controls.names[r], [dials.leg(seat, r), dials.leg(r, seat), dials.pledge(r)])
        for r in rivals
    ]
    if len(rivals) > 1:
        pages.append(DialPage("Others", [dials.leg(*pair) for pair in permutations(rivals, 2)]))
    return Composer(
        "Your counter-offer" if city.offer else "Your proposal",
        pages,
        "Send counter" if city.offer else "Send offer",
        (SEND,),
        _limits(controls, [seat, *rivals]),
        [Unsendable((), "Add goods or a pledge."), *_unchanged(city)],
        marks_changes=bool(city.offer),
    )


class _Dials:
    def __init__(self, controls: Controls) -> None:
        city = controls.city
        self.controls = controls
        self.drafted = Counter(_steps(city, city.draft))
        self.offered = Counter(_steps(city, city.offer))
        self.start = self.drafted if city.step == DRAFTING and city.draft else self.offered

    def leg(self, giver: int, taker: int) -> DialGroup:
        city = self.controls.city
        dials = [
            self._dial(
                _action(city, giver, taker, good), TOKENS[good], parts.small_token(good), held
            )
            for good in range(GOODS)
            if (held := count(city.holdings(giver), good))
        ]
        return DialGroup(
            leg_title(self.controls, giver, taker), dials, "" if dials else "No goods to give."
        )

    def pledge(self, rival: int) -> DialGroup:
        flag = icons.small("flag", 20, seat_colour(rival).fill)
        dial = self._dial(self.controls.city.setup.pledge + rival, "alliance", flag, 1)
        title = f"Pledge to {self.controls.names[rival]}"
        return DialGroup(title, [dial], "A pledge joins all in the deal, and binds nobody.")

    def _dial(self, action: int, label: str, icon: str, most: int) -> Dial:
        return Dial(
            action,
            label,
            icon,
            most,
            self.start[action],
            self.drafted[action],
            self.offered[action],
        )


def _action(city: City, giver: int, taker: int, good: int) -> int:
    return city.setup.transfer_action[deals.transfer(giver, taker, good)]


def _steps(city: City, deal: int) -> list[int]:
    """The actions by which the acting seat would draft the deal."""
    pledges = seats_in(deals.pledgers(deal) & ~only(city.player))
    transfers = [_action(city, *transfer) for transfer in transfers_in(deal)]
    return [*(city.setup.pledge + seat for seat in pledges), *transfers]


def _limits(controls: Controls, seats: list[int]) -> list[Limit]:
    city = controls.city
    limits = []
    for giver in seats:
        who = "You have" if giver == controls.viewer else f"{controls.names[giver]} has"
        for good in range(GOODS):
            if held := count(city.holdings(giver), good):
                actions = tuple(
                    _action(city, giver, taker, good) for taker in seats if taker != giver
                )
                limits.append(Limit(actions, held, f"{who} only {tokens_of(held, good)}."))
    every = tuple(action for limit in limits for action in limit.actions)
    most = city.setup.transfers_per_deal
    return [*limits, Limit(every, most, f"A deal moves at most {counted(most, 'good')}.")]


def _unchanged(city: City) -> list[Unsendable]:
    """Each way to draft the offer over again: a pledge to one party is a pledge to all."""
    if not city.offer:
        return []
    others = seats_in(deals.pledgers(city.offer) & ~only(city.player))
    pledges = (each for size in range(len(others) + 1) for each in combinations(others, size))
    drafts = (deals.with_pledgers(city.offer, sum(map(only, each))) for each in pledges)
    return [
        Unsendable(tuple(_steps(city, draft)), "Change something, or go back and accept.")
        for draft in drafts
        if barter.as_sent(city, draft, city.player) == city.offer
    ]
