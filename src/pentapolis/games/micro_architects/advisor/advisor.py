"""The advisor: builds for the cards to come, and keeps its tokens until just before scoring."""

from typing import Final, cast, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.advisor import Advice, Advisor, Remarks
from pentapolis.core.state import State
from pentapolis.core.weights import Values
from pentapolis.games.micro_architects.advisor import moves
from pentapolis.games.micro_architects.advisor.appraisal import Appraisal
from pentapolis.games.micro_architects.advisor.promise import WHOLE
from pentapolis.games.micro_architects.advisor.remarks import TOPICS, Onlooker
from pentapolis.games.micro_architects.advisor.shortlist import Shortlist, in_points, offer
from pentapolis.games.micro_architects.advisor.weights import Weights
from pentapolis.games.micro_architects.board import ANY, KINDS, OFFER, beside, elsewhere
from pentapolis.games.micro_architects.phases import (
    ACTING,
    BACKING_UP,
    CHOOSING,
    DEMANDING,
    GAME_END,
    OVERHAULING,
    PLACING,
    RELOCATING,
    ROUND_END,
    TAKING,
)
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.rules import abilities, requirements, services
from pentapolis.games.micro_architects.rules.building import kinds_on_offer
from pentapolis.games.micro_architects.rules.remodelling import overhaul_partners
from pentapolis.games.micro_architects.rules.rounds import builds_left
from pentapolis.games.micro_architects.setup import Setup
from pentapolis.kit import sets
from pentapolis.kit.sets import NONE, Set

_TIE_BREAK: Final = 1
"""In hundredths of a point, as are all worths here."""
_WHOLE_ROUND: Final = 200
_PLAYOUT_SPACES: Final = 4

_PURPOSES: Final = ("least", "goal", "later-goal", "services", "requirement", "boats", "landmark")


@final
class CityAdvisor(Advisor):
    def __init__(self, setup: Setup, service_growth: list[int], values: Values) -> None:
        self.weights = Weights(values)
        super().__init__(in_points(self.weights.doubt), 7 * setup.players)
        if setup.players == 2:
            # Playing on to the scoring is three times the work, and repays that only in a duel.
            self.horizon = _WHOLE_ROUND
            self.rounds_ahead = 1
        self.city = Appraisal(setup, service_growth, self.weights)
        self.builds = Shortlist(KINDS, [f"why-build-{purpose}" for purpose in _PURPOSES])
        self.remodellings = Shortlist(3, [f"why-token-{purpose}" for purpose in _PURPOSES])
        self.topics = TOPICS
        self._onlooker = Onlooker(self.city, self.builds)

    def advise(self, state: State, out: Advice) -> None:
        position = cast(Cities, state)
        self._advise(position, position.empty_spaces(position.turn), out)

    def remark(self, state: State, actions: vec[i64], out: Remarks) -> None:
        position = cast(Cities, state)
        if position.phase == TAKING:
            self._onlooker.on_kinds(position, actions, out)
        elif position.phase == PLACING:
            self._onlooker.on_spaces(position, actions, out)

    def playout(self, state: State, rng: Random) -> i64:
        """As `advise`, but a kind is picked by looking at a few spaces, mostly beside the town."""
        position = cast(Cities, state)
        if position.phase == ACTING and not self._has_business(position):
            return position.verbs.end_turn.action
        built = position.spaces_with(position.turn, ANY)
        empty = elsewhere(built)
        spaces = _some_of(sets.both(empty, beside(built, 1)), _PLAYOUT_SPACES, rng)
        spaces = sets.either(spaces, _some_of(sets.without(empty, spaces), 1, rng))
        self._advice.clear()
        self._advise(position, spaces if position.phase == TAKING else empty, self._advice)
        return self._advice.best(rng)

    def evaluate(self, state: State, seat: i64) -> float:
        position = cast(Cities, state)
        city, weights = self.city, self.weights
        city.begin(position, seat, 0)
        builds = city.builds[city.scorings - 1]
        total = position.score(seat) * WHOLE + city.settle() + city.boats_worth()
        total += weights.build * builds
        if builds > 0 or position.turn == seat:
            total += weights.kept_token * position.tokens[seat]
        for card in sets.members(position.services[seat]):
            total += city.growth(city.service_growth[card])
        # Softmax compares seats, so the divisor must be the same for all of them.
        to_come = sum(position.setup.row_lengths) - sets.size(position.spaces_with(0, ANY))
        spread = in_points(weights.spread) + in_points(weights.spread_a_build) * float(to_come)
        return in_points(total) / spread

    def _has_business(self, position: Cities) -> bool:
        if position.setup.has_abilities or services.can_afford(position):
            return True
        return builds_left(position, position.turn) == 0

    def _advise(self, position: Cities, spaces: Set, out: Advice) -> None:
        phase = position.phase
        self.city.begin(position, position.turn, i64(phase <= PLACING))
        if phase <= PLACING:
            kinds = kinds_on_offer(position) if phase == TAKING else sets.only(position.selected)
            moves.try_builds(position, self.city, kinds, spaces, self.builds)
            self.builds.hand_over(out, 0)
        elif phase == CHOOSING:
            self._advise_requirement(position, out)
        elif phase == ACTING:
            self._advise_turn(position, out)
        elif phase == DEMANDING:
            if services.can_decline(position):
                offer(out, position.verbs.decline.action, _TIE_BREAK, "why-decline")
            self._advise_purchases(position, 0, out)
        else:
            self._advise_target(position, out)

    def _advise_target(self, position: Cities, out: Advice) -> None:
        city = self.city
        self._settle_for_remodelling(position)
        if position.phase == BACKING_UP:
            moves.try_backup_plan(position, city, position.selected, self.remodellings)
        elif position.phase == OVERHAULING:
            partners = overhaul_partners(position, position.selected)
            moves.try_overhaul(position, city, position.selected, partners, self.remodellings)
        else:
            moves.try_relocation(position, city, position.selected, self.remodellings)
        self.remodellings.hand_over(out, 0)

    def _advise_requirement(self, position: Cities, out: Advice) -> None:
        city = self.city
        otherwise = "why-any-requirement" if position.origin == OFFER else "why-spare-requirement"
        for card in sets.members(requirements.choices(position)):
            gain = city.best_move(sets.only(card), position.origin, position.destination)
            reason = "why-requirement" if gain > 0 else otherwise
            offer(out, position.verbs.choose.on(card), gain, reason)

    def _advise_turn(self, position: Cities, out: Advice) -> None:
        city = self.city
        is_last_turn = city.builds[0] == 0
        token = self._token_worth(position)
        reason = (
            "why-keep" if position.tokens[position.turn] > 0 and not is_last_turn else "why-done"
        )
        offer(out, position.verbs.end_turn.action, 0, reason)
        purchase: i64 = 0
        if services.can_afford(position):
            kept: i64 = _TIE_BREAK
            for ahead in range(i64(is_last_turn), city.scorings):
                kept += city.usual_service(ahead) * self.weights.patience // WHOLE
            purchase = self._advise_purchases(position, kept, out)
            if is_last_turn and services.can_demand(position):
                gain = self._demand_gain(position, kept, purchase)
                gain -= self._cost(position, DEMANDING, token)
                offer(out, position.verbs.demand.action, purchase + gain, "why-demand")
        # A purchase ends the turn, so whatever is worth its token must rank above it.
        if is_last_turn or position.setup.has_abilities:
            self._advise_remodelling(position, purchase, token, out)
        if is_last_turn and position.setup.has_abilities:
            self._advise_uses(position, purchase, out)

    def _advise_uses(self, position: Cities, bonus: i64, out: Advice) -> None:
        for number in abilities.usable(position):
            after = position.copy()
            abilities.use(after, number)
            gain = self.city.appraiser().gain(after)
            if self.city.scorings == 1 and after.score(after.turn) > position.score(after.turn):
                gain = max(gain, i64(2 * _TIE_BREAK))  # goods are about to be worthless
            offer(out, position.verbs.use.on(number), bonus + gain - _TIE_BREAK, "why-use")

    def _cost(self, position: Cities, action: i64, token: i64) -> i64:
        """Of an action: its token unless it is free, less what services give for it."""
        if not position.setup.has_abilities:
            return token
        after = position.copy()
        abilities.after_action(after, action)
        price = abilities.token_price(position, action, False)
        # A free action that would do little before the last turn is better kept.
        cost = token if price else token // 2 if self.city.builds[0] else i64(_TIE_BREAK)
        return cost - self.city.appraiser().gain(after)

    def _is_due(self, position: Cities, action: i64) -> bool:
        if self.city.builds[0] == 0:
            return abilities.can_pay_for(position, action)
        return abilities.token_price(position, action, False) == 0

    def _token_worth(self, position: Cities) -> i64:
        """What the seat's least useful token would gain if it were kept for a later round."""
        if self.city.scorings == 1:
            return _TIE_BREAK + self._worth_at_the_end(position)
        tokens = position.tokens[position.turn] + sum(position.setup.tokens[position.round :])
        glut = self.weights.token_glut * tokens // (self.city.scorings - 1)
        return max(self.weights.token - glut, i64(_TIE_BREAK))

    def _worth_at_the_end(self, position: Cities) -> i64:
        """Of a token, to services that pay for those that are left."""
        if position.tokens[position.turn] == 0 or not position.setup.has_abilities:
            return 0
        kept, spent = position.copy(), position.copy()
        spent.tokens[spent.turn] -= 1
        for after in (kept, spent):
            abilities.fire(after, ROUND_END, NONE, NONE)
            abilities.fire(after, GAME_END, NONE, NONE)
        return max(kept.score(kept.turn) - spent.score(kept.turn), i64(0)) * WHOLE

    def _settle_for_remodelling(self, position: Cities) -> None:
        """The service that the seat is about to buy has a say in how the city is changed."""
        city = self.city
        if position.service_offer and services.can_afford(position):
            best = sets.first(position.service_offer)
            for card in sets.members(position.service_offer):
                if city.service(card) > city.service(best):
                    best = card
            city.stake_service(best)
        city.settle()

    def _advise_remodelling(self, position: Cities, bonus: i64, token: i64, out: Advice) -> None:
        city, best = self.city, self.remodellings
        built = sets.members(position.spaces_with(position.turn, ANY))
        is_settled = False
        for action in (BACKING_UP, OVERHAULING, RELOCATING):
            if not self._is_due(position, action):
                continue
            if not is_settled:
                self._settle_for_remodelling(position)
                is_settled = True
            if action == BACKING_UP:
                for kind in range(i64(KINDS)):
                    moves.try_backup_plan(position, city, kind, best)
            elif action == OVERHAULING:
                for space in built:
                    earlier = sets.both(overhaul_partners(position, space), sets.below(space))
                    moves.try_overhaul(position, city, space, earlier, best)
            else:
                for space in built:
                    moves.try_relocation(position, city, space, best)
            best.hand_over(out, bonus - self._cost(position, action, token))

    def _advise_purchases(self, position: Cities, kept: i64, out: Advice) -> i64:
        """Offer each service, less what the boats are worth if `kept`. Returns the best gain."""
        best: i64 = 0
        for card in sets.members(position.services_on_show()):
            gain = self.city.service(card) - kept
            best = max(best, gain)
            offer(out, position.verbs.buy.on(card), gain, "why-service")
        return best

    def _demand_gain(self, position: Cities, kept: i64, purchase: i64) -> i64:
        """What unseen services should add to the best on offer, or a second purchase to one."""
        unseen = position.service_deck() or position.service_discards
        gains: i64 = 0
        for card in sets.members(unseen):
            gains += max(self.city.service(card) - kept - purchase, i64(0))
        # Few cards beat the offer, so two that both do are rare enough to ignore.
        gain = gains * position.setup.services_demanded // max(sets.size(unseen), i64(1))
        if self.city.unspent_boats >= 2 * position.setup.service_price:
            gain += self.city.usual_service(0)
        return gain


def _some_of(spaces: Set, wanted: i64, rng: Random) -> Set:
    chosen: Set = 0
    left = sets.size(spaces)
    while spaces and wanted:
        if rng.randrange(left) < wanted:
            chosen = sets.adding(chosen, sets.first(spaces))
            wanted -= 1
        left -= 1
        spaces = sets.rest(spaces)
    return chosen
