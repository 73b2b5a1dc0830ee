"""Sends each decision to the part of the advisor that knows about it."""

from typing import cast, final

from librt.random import Random
from mypy_extensions import i64

from pentapolis.core.advisor import Advice, Advisor
from pentapolis.core.state import State
from pentapolis.core.weights import Values
from pentapolis.games.elasund import phases
from pentapolis.games.elasund.advisor import answers, building, claiming
from pentapolis.games.elasund.advisor.outlook import WIN, Outlook
from pentapolis.games.elasund.advisor.plans import Plans
from pentapolis.games.elasund.advisor.playout import quick_step
from pentapolis.games.elasund.advisor.standing import standing
from pentapolis.games.elasund.advisor.weights import Weights
from pentapolis.games.elasund.advisor.winning import winning_action
from pentapolis.games.elasund.position import City
from pentapolis.kit.sets import NONE


@final
class CityAdvisor(Advisor):
    def __init__(self, players: i64, values: Values) -> None:
        self.weights = Weights(values)
        super().__init__(self.weights.doubt, horizon=7 * players)
        self.topics = 0  # half-way through a turn, a standing says little

    def advise(self, state: State, out: Advice) -> None:
        city = cast(City, state)
        outlook = Outlook(city, self.weights)
        phase = city.phase
        if phase == phases.BUILD or phase == phases.REPLACE:
            _offer_building_step(outlook, out)
        elif phase == phases.SPECIAL:
            claiming.offer_special_actions(outlook, out)
        elif phase == phases.ANY_ROW:
            claiming.offer_placements(outlook, Plans(outlook), city.empty_squares(), out)
        elif phase == phases.BONUS:
            claiming.offer_bonus(outlook, Plans(outlook), out)
        elif phase == phases.CHANGE:
            claiming.offer_changes(outlook, out)
        elif phase == phases.RAID or phase == phases.STEER:
            answers.offer_rows(outlook, Plans(outlook), out)
        elif phase == phases.REHOUSE:
            answers.offer_homes(outlook, out)
        elif phase == phases.FOUND:
            answers.offer_foundations(outlook, out)
        else:
            answers.offer_discards(outlook, out)
        if city.resume != NONE and phase != phases.SHORTAGE:
            out.offer(city.verbs.decline.action, 0.0, "why-decline")

    def evaluate(self, state: State, seat: i64) -> float:
        return standing(cast(City, state), self.weights, seat)

    def playout(self, state: State, rng: Random) -> i64:
        city = cast(City, state)
        phase = city.phase
        if phase == phases.BUILD or phase == phases.BONUS or phase == phases.ANY_ROW:
            return quick_step(Outlook(city, self.weights), rng)
        if phase == phases.SPECIAL and not city.setup.uses:
            cash_in = city.verbs.pay_one_of_each.action
            return cash_in if city.legal().has(cash_in) else city.verbs.end_turn.action
        self._advice.clear()
        if phase == phases.RAID or phase == phases.STEER:
            answers.offer_rows(Outlook(city, self.weights), None, self._advice)
        else:
            self.advise(city, self._advice)
        return self._advice.best(rng)


def _offer_building_step(outlook: Outlook, out: Advice) -> None:
    city = outlook.city
    win = winning_action(city, False)
    reason = "why-win"
    if win == NONE and city.legal().has(city.verbs.build_church.action):
        win = winning_action(city, True)
        reason = "why-lucky-win"
    if win != NONE:
        out.offer(win, WIN, reason)
        return
    plans = Plans(outlook)
    base = claiming.offer_permit_step(outlook, plans, out) if city.phase == phases.BUILD else 0.0
    building.offer_builds(outlook, plans, base, out)
