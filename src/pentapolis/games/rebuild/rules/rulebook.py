"""The way into the rules: what each verb does, and who has won."""

from typing import Final, final

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.core.outcome import ROUND_LIMIT, Outcome, ranked
from pentapolis.core.state import OVER
from pentapolis.games.rebuild import phases
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.rules import (
    abilities,
    barter,
    building,
    dice,
    movement,
    powers,
    rounds,
    threats,
)
from pentapolis.kit.position import Rulebook
from pentapolis.kit.sets import NONE
from pentapolis.kit.verbs import Verb

VICTORY: Final = "victory points"


@final
class Rules(Rulebook[City]):
    def set_up(self, city: City) -> None:
        rounds.set_up(city)

    def list_actions(self, city: City, out: Actions) -> None:
        phase = city.phase
        if phase == phases.BARTER:
            barter.list_actions(city, out)
        elif phase == phases.MOVEMENT:
            movement.list_actions(city, out)
        elif phase == phases.POWER:
            powers.list_actions(city, out)
        elif phase == phases.THREATS:
            threats.list_actions(city, out)
        else:
            building.list_actions(city, out)

    def perform(self, city: City, action: i64) -> None:
        verb, target, _ = city.verbs.read(action)
        if city.phase == phases.SET_UP:
            if dice.roll_for_token(city, target):
                rounds.begin_round(city)
        elif city.phase == phases.ROLL:
            if dice.roll_next(city, target):
                rounds.begin_powers(city)
        elif city.step == phases.CHOOSING:
            if powers.choose(city, action):
                rounds.next_turn(city)
        elif _act(city, verb, target):
            rounds.next_turn(city)
        if abilities.is_decided(city):
            city.player = OVER

    def score(self, city: City, seat: i64) -> i64:
        return city.points[seat]

    def result(self, city: City) -> Outcome:
        reason = ROUND_LIMIT if city.winner() == NONE else VICTORY
        return ranked([[points] for points in city.points], reason)


def _act(city: City, verb: Verb, target: i64) -> bool:
    """Whether that finishes the seat's turn of the phase."""
    verbs, setup = city.verbs, city.setup
    # Barter
    if verb is verbs.add:
        barter.add(city, setup.transfers[target])
    elif verb is verbs.pledge:
        barter.pledge(city, target)
    elif verb is verbs.propose or verb is verbs.counter:
        city.step = phases.DRAFTING
    elif verb is verbs.send:
        barter.send(city)
    elif verb is verbs.accept:
        return barter.accept(city)
    elif verb is verbs.decline:
        return barter.decline(city)
    elif verb is verbs.pass_turn:
        return barter.end(city)
    elif verb is verbs.renounce:
        return barter.renounce(city, target)
    # Scavenging
    elif verb is verbs.go:
        return movement.go(city, target)
    elif verb is verbs.stay:
        return movement.stay(city)
    elif verb is verbs.take_die or verb is verbs.reroll:
        powers.pick_up(city, target)
    elif verb is verbs.roll:
        return powers.roll(city, target)
    elif verb is verbs.keep_dice:
        return powers.keep_dice(city)
    elif verb is verbs.defend:
        return threats.defend(city, setup.defences[target])
    elif verb is verbs.retreat:
        return threats.retreat(city, "gives-up-zone")
    # Building
    elif verb is verbs.use:
        return building.build(city, setup.builds[target])
    elif verb is verbs.score:
        return building.score(city, setup.scorings[target])
    return verb is verbs.done
