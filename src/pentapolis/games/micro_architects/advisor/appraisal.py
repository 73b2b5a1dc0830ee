"""What one seat's city is worth over the rest of the game, in hundredths of a point."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.micro_architects.advisor.promise import WHOLE, lacking
from pentapolis.games.micro_architects.advisor.stakes import (
    COMING_GOAL,
    OWN_REQUIREMENT,
    OWN_SERVICE,
    PRESENT_GOAL,
    Stakes,
)
from pentapolis.games.micro_architects.advisor.weights import OUT_OF_REACH, Weights
from pentapolis.games.micro_architects.board import (
    ANY,
    BLOCK_SIZE,
    BLOCKS,
    OFFER,
    block_spaces,
)
from pentapolis.games.micro_architects.components.patterns import Pattern
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.rules.nouns import Building
from pentapolis.games.micro_architects.rules.patterns import counted_singly
from pentapolis.games.micro_architects.rules.rounds import builds_left
from pentapolis.games.micro_architects.setup import Setup
from pentapolis.kit import piles, sets
from pentapolis.kit.effects.rivals import A_RIVAL
from pentapolis.kit.piles import Pile
from pentapolis.kit.sets import Set

_USUAL_GROWTH: Final = 15


@final
class Appraisal(Stakes):
    def __init__(self, setup: Setup, service_growth: list[int], weights: Weights) -> None:
        super().__init__(setup, weights)
        self.service_growth = vec[i64]([i64(rate) for rate in service_growth])
        growing = [rate for rate in service_growth if rate > 0] or [_USUAL_GROWTH]
        self.usual_growth: i64 = sum(growing) // len(growing)
        self.scorings: i64 = 0
        self.builds = vec[i64]([0] * setup.rounds)
        """For each scoring to come, the buildings that the seat has yet to take before it."""
        self.hope: i64 = 0
        self.paid_blocks: Set = 0
        self.unspent_boats: i64 = 0
        self.lures: list[tuple[Pattern, int]] = []
        """What the seat's services reward it for building, with the reward."""

    def begin(self, position: Cities, seat: i64, placing: i64) -> None:
        """Take up a seat's position. `placing` is 1 if it is about to place a building."""
        setup = self.setup
        self.city = position.city(seat)
        self.paid_blocks = position.paid_blocks(seat)
        self.unspent_boats = position.unspent_boats(seat)
        self._look_ahead(position.round, builds_left(position, seat) - placing)
        self.stake_count = 0
        self.position = position
        self.seat = seat
        self.fixed = 0
        self._stake_goals(position)
        cards = position.services[seat]
        while cards:
            self.stake_service(sets.first(cards))
            cards = sets.rest(cards)
        if setup.has_abilities:
            self._find_lures()
        for block in range(i64(BLOCKS)):
            cards = position.requirements_at(seat, block)
            while cards:
                requirement = setup.requirements[sets.first(cards)]
                self._stake(requirement.pattern, OWN_REQUIREMENT, requirement.points, 0, block)
                cards = sets.rest(cards)

    def _look_ahead(self, round_now: i64, builds: i64) -> None:
        self.scorings = self.setup.rounds - round_now + 1
        self.hope = 0
        for ahead in range(self.scorings):
            if ahead > 0:
                builds += self.setup.row_lengths[round_now + ahead - 1]
            self.builds[ahead] = builds
            self.hope += self._hope(builds)
        self.odds[0] = self.scorings * WHOLE
        too_many = self.weights.too_many_needed
        for needed in range(i64(1), OUT_OF_REACH):
            odds: i64 = 0
            for ahead in range(self.scorings):
                tries = self.builds[ahead] - needed + 1
                if tries > 0:
                    wait = self.weights.builds_for_a_wanted_one * needed
                    odds += WHOLE * WHOLE * tries // (WHOLE * tries + wait)
            self.odds[needed] = odds * too_many // (too_many + WHOLE * needed)

    def _stake_goals(self, position: Cities) -> None:
        a_round = self.setup.goals_a_round
        share: i64 = WHOLE
        for ahead in range(self.scorings):
            first = (position.round - 1 + ahead) * a_round
            purpose: i64 = COMING_GOAL if ahead else PRESENT_GOAL
            for slot in range(first, min(first + a_round, i64(len(position.goals)))):
                goal = self.setup.goals[position.goals[slot]]
                for clause in goal.clauses:
                    each, builds = clause.points * share, self.builds[ahead]
                    hope = each * self._hope(builds) // WHOLE
                    self._stake_clause(clause, purpose, each, hope, builds)
            share = share * self.weights.kept_each_round // WHOLE

    def stake_service(self, card: i64) -> None:
        service = self.setup.services[card]
        builds = (self.builds[0] + self.builds[self.scorings - 1]) // 2
        for clause in service.clauses:
            each = clause.points * self.scorings * WHOLE
            self._stake_clause(clause, OWN_SERVICE, each, clause.points * self.hope, builds)
        for ability in service.abilities:
            self._stake_ability(service, ability, builds)

    def _find_lures(self) -> None:
        appraiser = self.appraiser()
        self.lures = []
        for card in appraiser.position.services_of(self.seat):
            for ability in card.abilities:
                moment = ability.moment
                if isinstance(moment, Building) and ability.whose != A_RIVAL:
                    each = ability.steps[0].worth(appraiser)
                    if not appraiser.position.is_used(card, ability):
                        self.lures.append((moment.built.pattern, int(each)))

    def lure(self, space: i64) -> i64:
        """The reward for the building that is being tried there."""
        total: i64 = 0
        for pattern, reward in self.lures:
            if sets.has(counted_singly(pattern, self.city), space):
                total += reward
        return self.credit(OWN_SERVICE, total)

    def requirement_at(self, card: i64, site: i64) -> i64:
        if site == OFFER:
            return 0
        requirement = self.setup.requirements[card]
        area = requirement.pattern.areas[site]
        return requirement.points * self.odds[lacking(requirement.pattern, self.city, area)]

    def best_move(self, cards: Set, origin: i64, destination: i64) -> i64:
        """The most that can be gained by sending one of these requirements along."""
        best: i64 = 0
        left = cards
        while left and origin != destination:
            card = sets.first(left)
            gain = self.requirement_at(card, destination) - self.requirement_at(card, origin)
            if left == cards or gain > best:
                best = gain
            left = sets.rest(left)
        return best

    def service(self, card: i64) -> i64:
        """What a service would score from now on, as the city grows towards it."""
        first, fixed = self.stake_count, self.fixed
        self.stake_service(card)
        now = self._worth_from(first) + self.fixed - fixed
        self.stake_count, self.fixed = first, fixed
        return now + self.growth(self.service_growth[card])

    def growth(self, rate: i64) -> i64:
        total: i64 = 0
        for ahead in range(self.scorings):
            total += rate * self.builds[ahead]
        return total

    def usual_service(self, ahead: i64) -> i64:
        """What the best of a few services scores in one of the scorings to come."""
        buildings = WHOLE * (sets.size(self.city[ANY]) + self.builds[ahead])
        growth = self.usual_growth * (buildings + self.weights.head_start)
        return growth * self.weights.focus // WHOLE // WHOLE

    def boats_worth(self) -> i64:
        """The services that can be paid for before each scoring, by filling the fullest blocks."""
        blocks_by_gap: Pile = 0
        for block in range(i64(BLOCKS)):
            if not sets.has(self.paid_blocks, block):
                gaps = sets.without(block_spaces(block), self.city[ANY])
                blocks_by_gap += piles.one(sets.size(gaps))
        price = self.setup.service_price
        boats = self.unspent_boats
        total = (boats // price) * self._service_after(0)
        needed: i64 = 0
        for gap in range(i64(BLOCK_SIZE + 1)):
            for _ in range(piles.count(blocks_by_gap, gap)):
                needed += gap
                boats += 1
                if boats % price == 0:
                    total += self._service_after(needed)
        return total

    def _service_after(self, needed: i64) -> i64:
        total: i64 = 0
        for ahead in range(self.scorings):
            spare = self.builds[ahead] - needed
            if spare >= 0:
                odds = self.weights.boats_just_in_time + self.weights.each_build_to_spare * spare
                odds += self.weights.boats_close_by // (needed + 2)
                total += self.usual_service(ahead) * min(odds, i64(WHOLE)) // WHOLE
        return total

    def _hope(self, builds: i64) -> i64:
        return WHOLE * WHOLE * builds // (WHOLE * builds + self.weights.builds_for_half_hope)
