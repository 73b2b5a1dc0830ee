"""The steps of Barter. A bot cannot judge half a deal, so each step leads to a whole one."""

from typing import Final, final

from mypy_extensions import i64

from pentapolis.core.advisor import Advice
from pentapolis.games.rebuild.advisor.dealmaker import Dealmaker
from pentapolis.games.rebuild.advisor.diplomacy import (
    HANDS_OVER_THE_WIN,
    SETS_UP_THE_WIN,
    UNWANTED_PLEDGE,
    Diplomat,
    one_point_away,
)
from pentapolis.games.rebuild.advisor.planner import Planner
from pentapolis.games.rebuild.rules import barter, deals
from pentapolis.games.rebuild.rules.actions import ACCEPT, COUNTER, DECLINE, PASS, PROPOSE, SEND
from pentapolis.games.rebuild.rules.phases import ANSWERING, DRAFTING
from pentapolis.games.rebuild.rules.seats import among, first_from, only, several
from pentapolis.games.rebuild.rules.state import City

_WORTH_HAGGLING: Final = 0.1
"""How much better a counter must be than a first offer that is good already."""
_A_GOOD_DEAL: Final = "This deal brings you nearer a point, and the others gain enough to agree."


@final
class Negotiator:
    def __init__(self, planner: Planner) -> None:
        self.diplomat = Diplomat(planner)
        self.dealmaker = Dealmaker(self.diplomat)

    def advise(self, city: City, out: Advice) -> None:
        if city.step == DRAFTING:
            self._steer(city, out)
        elif city.step == ANSWERING:
            self._answer(city, out)
        else:
            self._open(city, out)

    def _open(self, city: City, out: Advice) -> None:
        seat = city.player
        for ally in range(city.setup.players):
            ahead = one_point_away(city, ally) and city.points[ally] > city.points[seat]
            if ahead and among(city.allies[seat], ally):
                why = "Your ally is one point from winning, and deserves no more favours."
                out.offer(city.setup.renounce + ally, 1.0, why)
                return
        if several(barter.traders(city)) and self.dealmaker.search(city):
            out.offer(PROPOSE, self.dealmaker.appeal, _A_GOOD_DEAL)
            out.offer(PASS, 0.0, "A deal would help a rival at least as much as you.")
        else:
            out.offer(PASS, 0.0, "No deal that others would take helps you now.")

    def _answer(self, city: City, out: Advice) -> None:
        self.diplomat.weigh(city, city.offer, barter.parties(city, city.offer, city.author))
        appeal = self.diplomat.appeal(city, city.player)
        out.offer(DECLINE, 0.0, _why_decline(city, appeal))
        if appeal > 0.0:
            out.offer(ACCEPT, appeal, "You gain more by it than it costs to help the others.")
        open_to_talk = appeal <= 0.0 or city.counters == 0
        if open_to_talk and city.legal().has(COUNTER) and self.dealmaker.search(city):
            worth = self.dealmaker.appeal - (_WORTH_HAGGLING if appeal > 0.0 else 0.0)
            out.offer(COUNTER, worth, "These terms suit you better, and the others may agree.")

    def _steer(self, city: City, out: Advice) -> None:
        if self.dealmaker.search(city):
            step = _step_towards(city, self.dealmaker.best)
            out.offer(step, self.dealmaker.appeal, _A_GOOD_DEAL)
        else:
            why = "This draft leads to no deal that suits everybody."
            out.offer(PASS if city.offer == 0 else DECLINE, 0.0, why)


def _step_towards(city: City, deal: i64) -> i64:
    missing = deals.beyond(deal, city.draft)
    if missing != 0:
        return city.setup.transfer_action[deals.transfer_at(missing, 0)]
    if barter.as_sent(city, city.draft, city.player) == deal:
        return SEND
    unpledged = deals.pledgers(deal) & ~deals.pledgers(city.draft) & ~only(city.player)
    return city.setup.pledge + first_from(unpledged, 0)


def _why_decline(city: City, appeal: float) -> str:
    if appeal == HANDS_OVER_THE_WIN:
        return "It would hand a rival the winning point."
    if appeal == SETS_UP_THE_WIN:
        return "With it, a rival’s zone would bring the winning point next round."
    if among(city.betrayed_by[city.player], city.author):
        return "They broke a pledge to you, and this does not make up for it."
    if appeal == UNWANTED_PLEDGE:
        return "This alliance would do you no good."
    if appeal > 0.0:
        return "It helps you, but it helps a rival too."
    return "It helps the others more than it helps you."
