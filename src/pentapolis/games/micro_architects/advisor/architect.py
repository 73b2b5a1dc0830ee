"""The advisor: builds for the cards to come, and keeps its tokens until just before scoring."""

from typing import Final, cast, final

from librt.random import Random
from mypy_extensions import i64

from pentapolis.core.advisor import Advice, Advisor
from pentapolis.core.state import State
from pentapolis.games.micro_architects.advisor import moves
from pentapolis.games.micro_architects.advisor.appraisal import Appraisal
from pentapolis.games.micro_architects.advisor.promise import WHOLE
from pentapolis.games.micro_architects.advisor.shortlist import Shortlist, offer
from pentapolis.games.micro_architects.rules import services
from pentapolis.games.micro_architects.rules.actions import (
    ACTING,
    BACKING_UP,
    CHOOSING,
    DECLINE,
    DEMAND,
    DEMANDING,
    END_TURN,
    OVERHAULING,
    PLACING,
    TAKING,
)
from pentapolis.games.micro_architects.rules.board import (
    ANY,
    EVERYWHERE,
    KINDS,
    beside,
    bit,
    lowest,
    members,
    size,
)
from pentapolis.games.micro_architects.rules.building import kinds_on_offer
from pentapolis.games.micro_architects.rules.remodelling import overhaul_partners
from pentapolis.games.micro_architects.rules.rounds import builds_left
from pentapolis.games.micro_architects.rules.setup import Setup
from pentapolis.games.micro_architects.rules.state import CityState

# In hundredths of a point.
_TOKEN: Final = 310
_TOKEN_GLUT: Final = 48
"""What a round's first token should gain, and how much less each further one does."""
_KEPT_TOKEN: Final = 180
_BUILD: Final = 150
"""What a token or a building to come adds to a city, beyond the near misses that it has."""
_TIE_BREAK: Final = 1
_PATIENCE: Final = 60
"""The share of a usual service below which boats are kept while the offer may yet change."""

_WHOLE_ROUND: Final = 200
_PLAYOUT_SPACES: Final = 4
_SPREAD: Final = 2.1
_SPREAD_A_BUILD: Final = 0.38
"""The lead that makes a win e times as likely, fitted to games between greedy bots."""

_PURPOSES: Final = [
    "spoils the least",
    "helps most with this round's goals",
    "prepares for a later round's goal",
    "earns more from your services",
    "works towards one of your requirements",
    "brings the boats for a service nearer",
    "brings a requirement that you can meet",
]


def _reasons(subject: str) -> list[str]:
    return [f"{subject} {purpose}." for purpose in _PURPOSES]


_BUILD_REASONS: Final = _reasons("This building")
_ACTION_REASONS: Final = _reasons("This use of a token")


@final
class Architect(Advisor):
    def __init__(self, setup: Setup, service_growth: list[int]) -> None:
        super().__init__(1.0, 7 * setup.players)
        if setup.players == 2:
            # Playing on to the scoring is three times the work, and repays that only in a duel.
            self.horizon = _WHOLE_ROUND
            self.rounds_ahead = 1
        self.city = Appraisal(setup, service_growth)
        self.builds = Shortlist(KINDS, _BUILD_REASONS)
        self.remodellings = Shortlist(3, _ACTION_REASONS)
        self.quick_advice = Advice()

    def advise(self, state: State, out: Advice) -> None:
        position = cast(CityState, state)
        self._advise(position, position.empty_spaces(position.turn), out)

    def playout(self, state: State, rng: Random) -> i64:
        """As `advise`, but a kind is picked by looking at a few spaces, mostly beside the town."""
        position = cast(CityState, state)
        if position.step == ACTING and not self._has_business(position):
            return END_TURN
        built = position.spaces_with(position.turn, ANY)
        empty = EVERYWHERE ^ built
        spaces = _some_of(empty & beside(built, 1), _PLAYOUT_SPACES, rng)
        spaces |= _some_of(empty & ~spaces, 1, rng)
        self.quick_advice.clear()
        self._advise(position, spaces if position.step == TAKING else empty, self.quick_advice)
        return self.quick_advice.best(rng)

    def evaluate(self, state: State, seat: i64) -> float:
        position = cast(CityState, state)
        city = self.city
        city.begin(position, seat, 0)
        builds = city.builds[city.scorings - 1]
        total = position.score(seat) * WHOLE + city.settle() + city.boats_worth() + _BUILD * builds
        if builds > 0 or position.turn == seat:
            total += _KEPT_TOKEN * position.tokens[seat]
        for card in members(position.services[seat]):
            total += city.growth(city.service_growth[card])
        # Softmax compares seats, so the divisor must be the same for all of them.
        to_come = sum(position.setup.row_lengths) - size(position.spaces_with(0, ANY))
        return float(total) / 100.0 / (_SPREAD + _SPREAD_A_BUILD * float(to_come))

    def _has_business(self, state: CityState) -> bool:
        return services.can_afford(state) or builds_left(state, state.turn) == 0

    def _advise(self, state: CityState, spaces: i64, out: Advice) -> None:
        step = state.step
        self.city.begin(state, state.turn, i64(step <= PLACING))
        if step <= PLACING:
            kinds = kinds_on_offer(state) if step == TAKING else bit(state.selected)
            moves.try_builds(state, self.city, kinds, spaces, self.builds)
            self.builds.hand_over(out, 0)
        elif step == CHOOSING:
            self._advise_requirement(state, out)
        elif step == ACTING:
            self._advise_turn(state, out)
        elif step == DEMANDING:
            if state.service_extras:
                offer(out, DECLINE, _TIE_BREAK, "None of these services would score.")
            self._advise_purchases(state, 0, out)
        else:
            self._advise_target(state, out)

    def _advise_target(self, state: CityState, out: Advice) -> None:
        city = self.city
        self._settle_for_remodelling(state)
        if state.step == BACKING_UP:
            moves.try_backup_plan(state, city, state.selected, self.remodellings)
        elif state.step == OVERHAULING:
            partners = overhaul_partners(state, state.selected)
            moves.try_overhaul(state, city, state.selected, partners, self.remodellings)
        else:
            moves.try_relocation(state, city, state.selected, self.remodellings)
        self.remodellings.hand_over(out, 0)

    def _advise_requirement(self, state: CityState, out: Advice) -> None:
        city = self.city
        for card in members(state.sites[state.origin]):
            gain = city.best_move(bit(card), state.origin, state.destination)
            reason = "This requirement is the easiest to spare there."
            if gain > 0:
                reason = "This requirement should score most in that block."
            offer(out, state.setup.choose + card, gain, reason)

    def _advise_turn(self, state: CityState, out: Advice) -> None:
        city = self.city
        is_last_turn = city.builds[0] == 0
        token = self._token_worth(state)
        reason = "Tokens do most just before scoring, so keep them for now."
        offer(out, END_TURN, 0, "Nothing more is worth its price." if is_last_turn else reason)
        purchase: i64 = 0
        if services.can_afford(state):
            kept: i64 = _TIE_BREAK
            for ahead in range(i64(is_last_turn), city.scorings):
                kept += city.usual_service(ahead) * _PATIENCE // WHOLE
            purchase = self._advise_purchases(state, kept, out)
            if is_last_turn and services.can_demand(state):
                gain = self._demand_gain(state, kept, purchase)
                gain -= token
                offer(out, DEMAND, purchase + gain, "More services are worth a look.")
        if is_last_turn and state.tokens[state.turn] > 0:
            # A purchase ends the turn, so whatever is worth its token must rank above it.
            self._advise_remodelling(state, purchase - token, out)

    def _token_worth(self, state: CityState) -> i64:
        """What the seat's least useful token would gain if it were kept for a later round."""
        if self.city.scorings == 1:
            return _TIE_BREAK
        tokens = state.tokens[state.turn] + sum(state.setup.tokens[state.round :])
        return max(_TOKEN - _TOKEN_GLUT * tokens // (self.city.scorings - 1), i64(_TIE_BREAK))

    def _settle_for_remodelling(self, state: CityState) -> None:
        """The service that the seat is about to buy has a say in how the city is changed."""
        city = self.city
        if state.service_offer and services.can_afford(state):
            best = lowest(state.service_offer)
            for card in members(state.service_offer):
                if city.service(card) > city.service(best):
                    best = card
            city.stake_service(best)
        city.settle()

    def _advise_remodelling(self, state: CityState, bonus: i64, out: Advice) -> None:
        city = self.city
        best = self.remodellings
        self._settle_for_remodelling(state)
        for kind in range(i64(KINDS)):
            moves.try_backup_plan(state, city, kind, best)
        best.hand_over(out, bonus)
        built = members(state.spaces_with(state.turn, ANY))
        for space in built:
            earlier = overhaul_partners(state, space) & (bit(space) - 1)
            moves.try_overhaul(state, city, space, earlier, best)
        best.hand_over(out, bonus)
        for space in built:
            moves.try_relocation(state, city, space, best)
        best.hand_over(out, bonus)

    def _advise_purchases(self, state: CityState, kept: i64, out: Advice) -> i64:
        """Offer each service, less what the boats are worth if `kept`. Returns the best gain."""
        best: i64 = 0
        for card in members(state.service_offer | state.service_extras):
            gain = self.city.service(card) - kept
            best = max(best, gain)
            offer(out, state.setup.buy + card, gain, "This service suits your city best.")
        return best

    def _demand_gain(self, state: CityState, kept: i64, purchase: i64) -> i64:
        """What unseen services should add to the best on offer, or a second purchase to one."""
        unseen = state.service_deck if state.service_deck else state.service_discards
        gains: i64 = 0
        for card in members(unseen):
            gains += max(self.city.service(card) - kept - purchase, i64(0))
        # Few cards beat the offer, so two that both do are rare enough to ignore.
        gain = gains * state.setup.services_demanded // max(size(unseen), i64(1))
        if self.city.unspent_boats >= 2 * state.setup.service_price:
            gain += self.city.usual_service(0)
        return gain


def _some_of(spaces: i64, wanted: i64, rng: Random) -> i64:
    chosen: i64 = 0
    left = size(spaces)
    while spaces and wanted:
        if rng.randrange(left) < wanted:
            chosen |= spaces & -spaces
            wanted -= 1
        left -= 1
        spaces &= spaces - 1
    return chosen
