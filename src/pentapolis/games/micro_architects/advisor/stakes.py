"""The cards that a city will be scored for, each as a worth that follows changes to the city."""

from typing import Final, cast, final

from librt.vecs import append, vec
from mypy_extensions import i64

from pentapolis.games.micro_architects.advisor.appraiser import CityAppraiser, contest
from pentapolis.games.micro_architects.advisor.promise import WHOLE, lacking, worth
from pentapolis.games.micro_architects.advisor.weights import OUT_OF_REACH, Weights
from pentapolis.games.micro_architects.board import (
    ANY,
    toggle,
)
from pentapolis.games.micro_architects.components.cards import Card, Clause
from pentapolis.games.micro_architects.components.patterns import AROUND, ONCE, Pattern
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.rules.nouns import Counted
from pentapolis.games.micro_architects.rules.patterns import count
from pentapolis.games.micro_architects.setup import Setup
from pentapolis.kit import sets
from pentapolis.kit.effects.abilities import Ability
from pentapolis.kit.effects.parts import Condition, Occasion
from pentapolis.kit.sets import Set

# What a gain is mostly for.
NOTHING_MUCH: Final = 0
PRESENT_GOAL: Final = 1
COMING_GOAL: Final = 2
OWN_SERVICE: Final = 3
OWN_REQUIREMENT: Final = 4
BOAT: Final = 5
NEW_REQUIREMENT: Final = 6


@final
class Stake:
    """A card that the city will be scored for."""

    def __init__(self, pattern: Pattern) -> None:
        self.pattern = pattern
        self.purpose: i64 = NOTHING_MUCH
        self.each: i64 = 0
        self.hope: i64 = 0
        self.block: i64 = 0
        self.worth: i64 = 0
        self.doubt: i64 = 0
        """Not 0 for a condition: then `each` is won once, if the count is beyond the `bar`."""
        self.bar: i64 = 0
        self.beyond: i64 = 1
        """1 for above, and -1 for below."""


class Stakes:
    """Keeps a copy of the city, in which the advisor tries things out."""

    def __init__(self, setup: Setup, weights: Weights) -> None:
        self.setup = setup
        self.weights = weights
        self.position: Cities | None = None
        self.seat: i64 = 0
        self.city = vec[i64]()
        self.odds = vec[i64]([0] * (OUT_OF_REACH + 1))
        """By the buildings that a requirement lacks: the scorings in which it should be met."""
        self.stakes = vec[Stake]()
        self.stake_count: i64 = 0
        self.fixed: i64 = 0
        """What the cards are worth beyond their stakes, however the city changes."""
        self.purpose: i64 = NOTHING_MUCH
        """Set by `change`, as is `main_gain`: what the card that gained most is."""
        self.main_gain: i64 = 0
        self.rates: dict[Pattern, int] = {}

    def toggle(self, kind: i64, space: i64) -> None:
        toggle(self.city, kind, space)

    def build(self, kind: i64, space: i64) -> None:
        """Done again, it takes the building away."""
        toggle(self.city, ANY, space)
        toggle(self.city, kind, space)

    def settle(self) -> i64:
        """The worth of the city's cards as it stands, from which `change` then measures."""
        total = self.fixed
        for index in range(self.stake_count):
            stake = self.stakes[index]
            stake.worth = self.worth_of(stake)
            total += stake.worth
        return total

    def change(self, kinds: Set) -> i64:
        """The gain since `settle`, if only these kinds have been toggled."""
        total: i64 = 0
        self.purpose = NOTHING_MUCH
        self.main_gain = 0
        for index in range(self.stake_count):
            stake = self.stakes[index]
            if sets.meet(stake.pattern.kinds, kinds):
                gain = self.worth_of(stake) - stake.worth
                total += gain
                self.credit(stake.purpose, gain)
        return total

    def credit(self, purpose: i64, gain: i64) -> i64:
        if gain > self.main_gain:
            self.main_gain = gain
            self.purpose = purpose
        return gain

    def worth_of(self, stake: Stake) -> i64:
        pattern = stake.pattern
        if pattern.form == AROUND:
            return stake.each * self.odds[lacking(pattern, self.city, pattern.areas[stake.block])]
        if stake.doubt:
            return stake.each * self._odds(stake) // WHOLE
        return worth(pattern, self.city, self.weights, stake.each, stake.hope)

    def _odds(self, stake: Stake) -> i64:
        lead = stake.beyond * (WHOLE * count(stake.pattern, self.city) - stake.bar)
        return (WHOLE + WHOLE * lead // (max(lead, -lead) + stake.doubt)) // 2

    def _worth_from(self, first: i64) -> i64:
        total: i64 = 0
        for index in range(first, self.stake_count):
            total += self.worth_of(self.stakes[index])
        return total

    def appraiser(self) -> CityAppraiser:
        return CityAppraiser(cast(Cities, self.position), self.seat, self.weights, self.rates)

    def _stake(self, pattern: Pattern, purpose: i64, each: i64, hope: i64, block: i64) -> Stake:
        if self.stake_count == len(self.stakes):
            self.stakes = append(self.stakes, Stake(pattern))
        stake = self.stakes[self.stake_count]
        self.stake_count += 1
        stake.pattern = pattern
        stake.purpose = purpose
        stake.each = each
        stake.hope = hope
        stake.block = block
        stake.doubt = 0
        return stake

    def _stake_clause(
        self, clause: Clause, purpose: i64, each: i64, hope: i64, builds: i64
    ) -> None:
        """Its count and its condition are staked apart, each as if the other stood still."""
        pattern = clause.pattern
        if clause.is_plain:
            self._stake(pattern, purpose, each, hope, 0)
            return
        appraiser, first, times = self.appraiser(), self.stake_count, 0.0
        for seat in range(self.setup.players):
            if (seat != self.seat) == clause.of_rivals:
                times += appraiser.counted(pattern, seat, float(builds))
        full, odds = i64(times * float(each)), i64(WHOLE)
        if clause.condition is not None:
            odds = self._stake_condition(clause.condition, purpose, full, builds)
        if not clause.of_rivals and pattern.form != ONCE:
            self._stake(pattern, purpose, each * odds // WHOLE, hope * odds // WHOLE, 0)
        self._make_up(first, full * odds // WHOLE)

    def _stake_ability(self, card: Card, ability: Ability, builds: i64) -> None:
        """The kit says what it is worth, and its first step what to build for."""
        appraiser, first, step = self.appraiser(), self.stake_count, ability.steps[0]
        appraiser.is_owned = sets.has(appraiser.position.services[self.seat], card.number)
        whole = appraiser.of(ability)
        if ability.once == "game" and appraiser.position.is_used(card, ability):
            whole = 0.0
        if step.condition is not None:
            whole /= max(step.condition.chance(appraiser), 0.01)
            odds = self._stake_condition(step.condition, OWN_SERVICE, i64(whole), builds)
            whole *= float(odds) / float(WHOLE)
        scale = step.scale
        if scale is not None and not scale.of_rivals and isinstance(scale.count, Counted):
            each = i64(whole / max(appraiser.expected(scale.count), 1.0))
            self._stake(scale.count.pattern, OWN_SERVICE, each, 0, 0)
        self._make_up(first, i64(whole))

    def _stake_condition(self, condition: Condition, purpose: i64, prize: i64, builds: i64) -> i64:
        """Returns its odds. Only one on a pattern can be built for."""
        appraiser = self.appraiser()
        goal = contest(condition, appraiser, float(builds))
        if goal is None:
            holds = float(condition.holds(appraiser.position, Occasion("", self.seat)))
            odds = (holds + condition.chance(appraiser)) / 2.0 if builds else holds
            return i64(odds * float(WHOLE))
        stake = self._stake(goal[0], purpose, prize, 0, 0)
        stake.bar, stake.beyond = i64(goal[1] * float(WHOLE)), goal[2]
        stake.doubt = self.weights.doubtful_lead + self.weights.doubtful_lead_a_build * builds
        stake.doubt = max(stake.doubt, i64(1))
        return self._odds(stake)

    def _make_up(self, first: i64, whole: i64) -> None:
        """So that the stakes from the `first` on come to this worth, as the city stands."""
        self.fixed += whole - self._worth_from(first)
