"""What the nouns of abilities and conditions should come to for one seat, in the game to come."""

from typing import Final, final

from mypy_extensions import i64

from pentapolis.games.micro_architects import phases
from pentapolis.games.micro_architects.advisor.promise import WHOLE, growth_rate
from pentapolis.games.micro_architects.advisor.weights import Weights
from pentapolis.games.micro_architects.board import BLOCK_SIZE
from pentapolis.games.micro_architects.components.patterns import Pattern
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.rules.nouns import (
    BOATS,
    POINTS,
    TOKENS,
    Building,
    Buying,
    Counted,
)
from pentapolis.games.micro_architects.rules.patterns import count
from pentapolis.games.micro_architects.rules.rounds import builds_left
from pentapolis.kit.effects.abilities import Ability
from pentapolis.kit.effects.conditions import Having, Outdoing
from pentapolis.kit.effects.parts import Appraiser, Condition, Count, Good, Moment, Occasion
from pentapolis.kit.effects.rivals import A_RIVAL

_SHARE_OF_TOKENS: Final = {
    phases.ANY_ACTION: 1.0,
    phases.BACKING_UP: 0.55,
    phases.OVERHAULING: 0.25,
    phases.RELOCATING: 0.2,
    phases.DEMANDING: 0.05,
}


@final
class CityAppraiser(Appraiser):
    """Worths are in hundredths of a point."""

    def __init__(self, position: Cities, seat: i64, weights: Weights, rates: dict[Pattern, int]):
        """`rates` is a cache of `growth_rate`."""
        setup = position.setup
        super().__init__(setup.players)
        self.position = position
        self.seat = seat
        self.weights = weights
        self.rates = rates
        self.scorings = float(setup.rounds - position.round + 1)
        self.builds = float(builds_left(position, seat) + sum(setup.row_lengths[position.round :]))
        self.is_owned = True
        """Of the card that is being valued."""
        self.is_final = False
        """Whether its ability comes too late for goods to be of use."""

    def of(self, ability: Ability) -> float:
        self.is_final = ability.moment is not None and ability.moment.number == phases.GAME_END
        worth = ability.worth(self)
        self.is_final = False
        return worth if ability.moment is not None else max(worth, 0.0) * self.scorings

    def good(self, good: Good) -> float:
        if self.is_final and good is not POINTS:
            return 0.0
        if good is BOATS:
            price = float(self.position.setup.service_price)
            return float(self.weights.service_a_round) * (self.scorings + 1.0) / 2.0 / price
        return float(self.weights.extra_token if good is TOKENS else i64(WHOLE))

    def expected(self, count: Count) -> float:
        """Halfway through the builds to come."""
        if isinstance(count, Counted):
            return self.counted(count.pattern, self.seat, self.builds / 2.0)
        now = float(count.of(self.position, self.seat, Occasion("", self.seat)))
        if count is POINTS:
            return now + self.builds
        return (now + 1.0) / 2.0 if count is TOKENS or count is BOATS else now + 1.0

    def counted(self, pattern: Pattern, seat: i64, builds: float) -> float:
        """After so many more builds."""
        return float(count(pattern, self.position.city(seat))) + self.rate(pattern) * builds

    def rate(self, pattern: Pattern) -> float:
        if pattern not in self.rates:
            self.rates[pattern] = growth_rate(pattern, WHOLE)
        return float(self.rates[pattern]) / float(WHOLE * WHOLE)

    def often(self, moment: Moment) -> float:
        position, number = self.position, moment.number
        boats = self.builds / float(BLOCK_SIZE)
        if isinstance(moment, Building):
            focus = float(self.weights.focus) / float(WHOLE)
            return self.builds * min(1.0, focus * self.rate(moment.built.pattern))
        if isinstance(moment, Buying):
            if moment.itself:
                return 0.0 if self.is_owned else 1.0
            boats += float(position.unspent_boats(self.seat))
            return max(0.0, boats / float(position.setup.service_price) - float(not self.is_owned))
        if number in _SHARE_OF_TOKENS:
            tokens = position.tokens[self.seat] + sum(position.setup.tokens[position.round :])
            return _SHARE_OF_TOKENS[number] * float(tokens)
        if number == phases.BLOCK_FILLED:
            return boats
        if number == phases.TURN_START:
            return self.builds
        if number == phases.GAME_END:
            return 1.0
        return self.scorings - float(number == phases.ROUND_START)

    def occasions(self, period: str) -> float:
        return {"turn": self.builds + 1.0, "round": self.scorings}.get(period, 1.0)

    def gain(self, after: Cities) -> i64:
        """How much further the seat's goods put it ahead of its rivals' in a changed copy."""
        total = 0.0
        for seat in range(after.setup.players):
            at, share = Occasion("", seat), 1.0 if seat == self.seat else -1.0 / self.rivals
            for good in (POINTS, TOKENS, BOATS):
                change = good.of(after, seat, at) - good.of(self.position, seat, at)
                total += share * self.good(good) * float(change)
        return i64(total)


def contest(
    condition: Condition, appraiser: CityAppraiser, builds: float
) -> tuple[Pattern, float, i64] | None:
    """The pattern of a condition, the count to pass today, and 1 to stay above it or -1 below."""
    if isinstance(condition, Having) and isinstance(condition.count, Counted):
        pattern = condition.count.pattern
        bar = float(condition.number) - appraiser.rate(pattern) * builds
        if condition.bound != "exactly":
            return (
                (pattern, bar - 0.5, 1) if condition.bound == "least" else (pattern, bar + 0.5, -1)
            )
    if isinstance(condition, Outdoing) and isinstance(condition.count, Counted):
        pattern, seats = condition.count.pattern, range(appraiser.position.setup.players)
        theirs = [appraiser.counted(pattern, seat, 0.0) for seat in seats if seat != appraiser.seat]
        bar = max(theirs) if condition.more == (condition.whom != A_RIVAL) else min(theirs)
        return (pattern, bar + 0.5, 1) if condition.more else (pattern, bar - 0.5, -1)
    return None
