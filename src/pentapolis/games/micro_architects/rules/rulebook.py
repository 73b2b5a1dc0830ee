"""The way into the rules: what may be done, what each verb does, and who has won."""

from typing import Final, final

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.core.outcome import Outcome, ranked
from pentapolis.games.micro_architects.components.cards import DECKS
from pentapolis.games.micro_architects.phases import (
    ACTING,
    BACKING_UP,
    CHOOSING,
    DEMANDING,
    OVERHAULING,
    PLACING,
    RELOCATING,
    TAKING,
    TURN_DONE,
)
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.rules import (
    abilities,
    building,
    remodelling,
    requirements,
    rounds,
    selection,
    services,
    supply,
)
from pentapolis.kit.position import Rulebook
from pentapolis.kit.sets import NONE

LAST_ROUND_SCORED: Final = "last round scored"


@final
class Rules(Rulebook[Cities]):
    def set_up(self, position: Cities) -> None:
        rounds.start_round(position)
        rounds.proceed(position)

    def list_actions(self, position: Cities, out: Actions) -> None:
        verbs, phase = position.verbs, position.phase
        if position.dealing != NONE:
            supply.list_deals(position, out)
        elif phase == TAKING:
            out.add_each(verbs.take.action, building.kinds_on_offer(position))
        elif phase == CHOOSING:
            out.add_each(verbs.choose.action, requirements.choices(position))
        elif phase == ACTING:
            out.add(verbs.end_turn.action)
            if services.can_demand(position):
                out.add(verbs.demand.action)
            remodelling.list_selections(position, out)
            services.list_purchases(position, out)
            if position.setup.has_abilities:
                abilities.list_uses(position, out)
        elif phase == DEMANDING:
            if services.can_decline(position):
                out.add(verbs.decline.action)
            services.list_purchases(position, out)
        else:
            spaces = selection.targets(position, phase, position.selected)
            out.add_each(selection.completion(position, phase).action, spaces)

    def perform(self, position: Cities, action: i64) -> None:
        verbs = position.verbs
        verb, target, _ = verbs.read(action)
        if position.dealing != NONE:
            supply.deal(position, target)
        elif verb is verbs.take:
            selection.select(position, PLACING, target)
        elif verb is verbs.place or verb is verbs.swap:
            selection.complete(position, target)
        elif verb is verbs.end_turn:
            position.phase = TURN_DONE
        elif verb is verbs.backup:
            selection.select(position, BACKING_UP, target)
        elif verb is verbs.overhaul:
            selection.select(position, OVERHAULING, target)
        elif verb is verbs.relocate:
            selection.select(position, RELOCATING, target)
        elif verb is verbs.choose:
            requirements.choose(position, target)
        elif verb is verbs.buy:
            services.buy(position, target)
        elif verb is verbs.demand:
            services.demand(position)
        elif verb is verbs.use:
            abilities.use(position, target)
        else:
            services.decline(position)
        rounds.proceed(position)

    def score(self, position: Cities, seat: i64) -> i64:
        total = position.setup.head_starts[seat]
        for deck in range(i64(DECKS)):
            total += position.points_from(seat, deck)
        return total

    def result(self, position: Cities) -> Outcome:
        standings = [
            [position.score(seat), position.tokens[seat], position.unspent_boats(seat)]
            for seat in range(position.setup.players)
        ]
        return ranked(standings, LAST_ROUND_SCORED, ("unspent tokens", "unspent boats"))
