"""The way into the rules: what each verb does, and who has won."""

from typing import Final, final

from librt.random import Random
from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.core.outcome import ROUND_LIMIT, Outcome, ranked
from pentapolis.games.elasund import phases
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules import (
    abilities,
    buildings,
    cards,
    choices,
    church,
    cubes,
    huts,
    permits,
    pirates,
    secrets,
    ship,
    turn,
    walls,
)
from pentapolis.kit.position import Rulebook
from pentapolis.kit.sets import NONE

LAST_CUBE: Final = "last cube"


@final
class Rules(Rulebook[City]):
    def set_up(self, city: City) -> None:
        turn.set_up(city)

    def list_actions(self, city: City, out: Actions) -> None:
        choices.list_actions(city, out)

    def perform(self, city: City, action: i64) -> None:
        verbs, setup, phase = city.verbs, city.setup, city.phase
        verb, target, second = verbs.read(action)
        if verb is verbs.roll:
            city.last_roll = action - verb.action
            ship.roll(city, target, second)
        elif verb is verbs.draw:
            cards.draw(city, target)
        elif verb is verbs.sail and phase == phases.RAID:
            pirates.raid(city, target)
        elif verb is verbs.sail:
            ship.dock(city, target)
        elif verb is verbs.give_up and phase == phases.SHORTAGE:
            ship.return_influence(city, target)
        elif verb is verbs.give_up or verb is verbs.lose:
            pirates.give_up(city, target)
        elif verb is verbs.loot:
            pirates.loot(city, target)
        # Building
        elif verb is verbs.build and phase == phases.REHOUSE:
            huts.rehouse(city, setup.buildings[target], city.player, second)
        elif verb is verbs.build:
            buildings.build(city, setup.buildings[target], second)
            turn.finish_build(city, phases.REHOUSE)
        elif verb is verbs.pay_to_replace:
            cards.spend_set(city, target, setup.influence_to_replace)
            city.phase = phases.REPLACE
        elif verb is verbs.build_wall:
            walls.build(city, target)
            turn.finish_build(city, phases.DRAW)
        elif verb is verbs.build_church:
            church.buy(city)
        elif verb is verbs.peek:
            church.peek(city, target)
        elif verb is verbs.lay:
            church.found(city, target)
            turn.finish_build(city, phases.REHOUSE)
        elif verb is verbs.turn_up:
            church.lay(city, target)
            turn.finish_build(city, phases.REHOUSE)
        # The permit
        elif verb is verbs.take_gold:
            turn.take_gold(city)
        elif verb is verbs.place_permit:
            permits.place(city, target, second)
            turn.finish_step(city)
        elif verb is verbs.pay_for_any_row:
            cards.spend_set(city, target, setup.influence_for_permit)
            city.phase = phases.ANY_ROW
        # The special action
        elif verb is verbs.end_turn:
            turn.end_turn(city)
        elif verb is verbs.pay_one_of_each:
            cards.spend_one_of_each(city)
            city.phase = phases.BONUS
        elif verb is verbs.pay_to_change:
            cards.spend_set(city, target, setup.influence_for_permit)
            city.phase = phases.CHANGE
        elif verb is verbs.move_permit:
            permits.move(city, target, second)
            turn.finish_step(city)
        elif verb is verbs.upgrade_permit:
            permits.upgrade(city, target, second)
            turn.finish_step(city)
        elif verb is verbs.use:
            abilities.use_one(city, target)
            turn.finish_step(city)
        else:
            turn.finish_step(city)  # an ability's favour is declined
        turn.carry_on(city)

    def score(self, city: City, seat: i64) -> i64:
        return city.cubes[seat]

    def result(self, city: City) -> Outcome:
        seats = range(city.setup.players)
        standings = [[city.cubes[seat], city.trade[seat], city.gold[seat]] for seat in seats]
        reason = ROUND_LIMIT if cubes.winner(city) == NONE else LAST_CUBE
        return ranked(standings, reason, ("trade points", "gold"))

    def deal_secrets(self, city: City, viewer: i64, rng: Random) -> None:
        secrets.deal_influence(city, viewer, rng)
        secrets.deal_peek(city, viewer, rng)

    def cover(self, city: City, action: i64, viewer: i64) -> str:
        if city.phase == phases.DRAW and viewer != cards.next_to_settle(city):
            return "draw a card"
        return "peek at a piece" if city.phase == phases.PEEK and viewer != city.founder else ""
