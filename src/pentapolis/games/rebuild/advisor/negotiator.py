"""The steps of Barter. A bot cannot judge half a deal, so each step leads to a whole one."""

from typing import final

from mypy_extensions import i64

from pentapolis.core.advisor import Advice
from pentapolis.games.rebuild import board
from pentapolis.games.rebuild.advisor.dealmaker import Dealmaker
from pentapolis.games.rebuild.advisor.diplomacy import (
    HANDS_OVER_THE_WIN,
    SETS_UP_THE_WIN,
    UNWANTED_PLEDGE,
    Diplomat,
    one_point_away,
)
from pentapolis.games.rebuild.advisor.planner import Planner
from pentapolis.games.rebuild.board import Deal
from pentapolis.games.rebuild.phases import ANSWERING, DRAFTING
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.rules import barter
from pentapolis.kit import sets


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
            if ahead and sets.has(city.allies[seat], ally):
                out.offer(city.verbs.renounce.on(ally), 1.0, "why-renounce")
                return
        if sets.several(barter.traders(city)) and self.dealmaker.search(city):
            out.offer(city.verbs.propose.action, self.dealmaker.appeal, "why-deal")
            out.offer(city.verbs.pass_turn.action, 0.0, "why-pass")
        else:
            out.offer(city.verbs.pass_turn.action, 0.0, "why-no-deal")

    def _answer(self, city: City, out: Advice) -> None:
        self.diplomat.weigh(city, city.offer, barter.parties(city, city.offer, city.author))
        appeal = self.diplomat.appeal(city, city.player)
        out.offer(city.verbs.decline.action, 0.0, _why_decline(city, appeal))
        if appeal > 0.0:
            out.offer(city.verbs.accept.action, appeal, "why-accept")
        open_to_talk = appeal <= 0.0 or city.counters == 0
        counter = city.verbs.counter.action
        if open_to_talk and city.legal().has(counter) and self.dealmaker.search(city):
            bother = self.diplomat.weights.worth_haggling if appeal > 0.0 else 0.0
            out.offer(counter, self.dealmaker.appeal - bother, "why-counter")

    def _steer(self, city: City, out: Advice) -> None:
        if self.dealmaker.search(city):
            step = _step_towards(city, self.dealmaker.best)
            out.offer(step, self.dealmaker.appeal, "why-deal")
        else:
            give_up = city.verbs.pass_turn if city.offer == 0 else city.verbs.decline
            out.offer(give_up.action, 0.0, "why-give-up")


def _step_towards(city: City, deal: Deal) -> i64:
    missing = board.beyond(deal, city.draft)
    if missing != 0:
        return city.verbs.adding(board.transfer_at(missing, 0))
    if barter.as_sent(city, city.draft, city.player) == deal:
        return city.verbs.send.action
    unpledged = sets.without(board.pledgers_of(deal), board.pledgers_of(city.draft))
    return city.verbs.pledge.on(sets.first(sets.dropping(unpledged, city.player)))


def _why_decline(city: City, appeal: float) -> str:
    if appeal == HANDS_OVER_THE_WIN:
        return "why-decline-win"
    if appeal == SETS_UP_THE_WIN:
        return "why-decline-next-win"
    if sets.has(city.betrayed_by[city.player], city.author):
        return "why-decline-traitor"
    if appeal == UNWANTED_PLEDGE:
        return "why-decline-pledge"
    if appeal > 0.0:
        return "why-decline-envy"
    return "why-decline"
