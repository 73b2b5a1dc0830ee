"""Sends each decision to the part of the advisor that knows about it."""

from typing import Final, cast, final

from librt.random import Random
from mypy_extensions import i64

from pentapolis.core.advisor import Advice, Advisor
from pentapolis.core.state import State
from pentapolis.games.elasund.advisor import answers, building, claiming
from pentapolis.games.elasund.advisor.outlook import Outlook
from pentapolis.games.elasund.advisor.plans import Plans
from pentapolis.games.elasund.advisor.playout import quick_step
from pentapolis.games.elasund.advisor.standing import standing
from pentapolis.games.elasund.advisor.weights import Weights
from pentapolis.games.elasund.advisor.winning import winning_action
from pentapolis.games.elasund.rules import actions, stages
from pentapolis.games.elasund.rules.setup import NONE
from pentapolis.games.elasund.rules.state import City

_WIN: Final = 1000.0


@final
class CityAdvisor(Advisor):
    def __init__(self, players: i64) -> None:
        super().__init__(doubt=1.5, horizon=7 * players)
        self.weights = Weights()

    def advise(self, state: State, out: Advice) -> None:
        city = cast(City, state)
        outlook = Outlook(city, self.weights)
        stage = city.stage
        if stage == stages.BUILD or stage == stages.REPLACE:
            _offer_building_step(outlook, out)
        elif stage == stages.SPECIAL:
            claiming.offer_special_actions(outlook, out)
        elif stage == stages.ANY_ROW:
            claiming.offer_placements(outlook, Plans(outlook), 0, city.setup.squares, out)
        elif stage == stages.BONUS:
            claiming.offer_bonus(outlook, Plans(outlook), out)
        elif stage == stages.CHANGE:
            claiming.offer_changes(outlook, out)
        elif stage == stages.RAID or stage == stages.STEER:
            answers.offer_rows(outlook, Plans(outlook), out)
        elif stage == stages.REHOUSE:
            answers.offer_homes(outlook, out)
        elif stage == stages.FOUND:
            answers.offer_foundations(outlook, out)
        else:
            answers.offer_discards(outlook, out)

    def evaluate(self, state: State, seat: i64) -> float:
        return standing(cast(City, state), seat)

    def playout(self, state: State, rng: Random) -> i64:
        city = cast(City, state)
        stage = city.stage
        if stage == stages.BUILD or stage == stages.BONUS or stage == stages.ANY_ROW:
            return quick_step(Outlook(city, self.weights), rng)
        if stage == stages.SPECIAL:
            cash_in = city.legal().has(actions.PAY_ONE_OF_EACH)
            return actions.PAY_ONE_OF_EACH if cash_in else actions.END_TURN
        self._advice.clear()
        if stage == stages.RAID or stage == stages.STEER:
            answers.offer_rows(Outlook(city, self.weights), None, self._advice)
        else:
            self.advise(city, self._advice)
        return self._advice.best(rng)


def _offer_building_step(outlook: Outlook, out: Advice) -> None:
    city = outlook.city
    win = winning_action(city, False)
    reason = "You can place your last cube this turn."
    if win == NONE and city.legal().has(actions.BUILD_CHURCH):
        win = winning_action(city, True)
        reason = "With the right church piece, you place your last cube this turn."
    if win != NONE:
        out.offer(win, _WIN, reason)
        return
    plans = Plans(outlook)
    base = claiming.offer_permit_step(outlook, plans, out) if city.stage == stages.BUILD else 0.0
    building.offer_builds(outlook, plans, base, out)
