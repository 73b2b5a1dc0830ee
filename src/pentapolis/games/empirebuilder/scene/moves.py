"""How each legal action is tapped. Shortcuts join an underling to what it then asks."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement

from pentapolis.core.scene import Move
from pentapolis.core.wording import counted
from pentapolis.games.empirebuilder.phrases.abilities import effect_words, run_words, step_words
from pentapolis.games.empirebuilder.rules import actions, phases
from pentapolis.games.empirebuilder.rules.abilities import current_step
from pentapolis.games.empirebuilder.rules.cards import (
    BUILD,
    CUBES,
    GAIN,
    GAIN_ANY,
    GAIN_POINTS,
    MOVE,
    UPGRADE,
    Cubes,
    Step,
)
from pentapolis.games.empirebuilder.rules.hexes import bits_of, has, listed
from pentapolis.games.empirebuilder.rules.land import building_sites, movable, upgradable
from pentapolis.games.empirebuilder.rules.scoring import points_a_set
from pentapolis.games.empirebuilder.rules.turns import callable_up, coins_of
from pentapolis.games.empirebuilder.scene.island import Island
from pentapolis.games.empirebuilder.scene.previews import effect_on_missions
from pentapolis.games.empirebuilder.scene.sight import (
    Sight,
    cube_key,
    mission_key,
    tile_key,
    underling_key,
)


class Moves:
    def __init__(self, sight: Sight, island: Island) -> None:
        self._sight, self._state, self._setup = sight, sight.state, sight.setup
        self._island = island
        self._effect = cache(lambda place, city: effect_on_missions(sight, place, city))

    def all(self) -> list[Move]:
        moves = [move for action in self._sight.legal for move in self._of(action)]
        # Two options of one card may read alike.
        seen: set[tuple[tuple[str, ...], str]] = set()
        for move in moves:
            while (move.path, move.label) in seen:
                move.label += " (other)"
            seen.add((move.path, move.label))
        _star_the_most_helpful([move for move in moves if move.ghost])
        return moves

    def _of(self, action: int) -> Iterator[Move]:
        state, setup = self._state, self._setup
        verb, target = setup.verbs[action], setup.target(action)
        if verb == actions.USE:
            yield from self._uses(action, target)
        elif verb == actions.BENCH:
            yield from self._exchanges(action, target)
        elif verb == actions.CALL:
            yield Move((action,), f"Call the {self._name(target)}", (underling_key(target),))
        elif verb == actions.HIRE:
            yield self._hire(action, target)
        elif verb == actions.TAKE:
            label, cubes = f"Take {setup.tile_names[target]}", setup.tiles[target].text()
            yield Move((action,), label, (tile_key(target),), f"Gain {cubes or 'nothing'}.")
        elif verb == actions.BUY:
            preview = "This is your one purchase. Spare coins are lost."
            yield Move((action,), f"Buy 1 {CUBES[target]}", (cube_key(target),), preview)
        elif verb == actions.CHOOSE:
            yield Move((action,), f"Take 1 {CUBES[target]}", (cube_key(target),))
        elif actions.BUILD_ON <= verb <= actions.MOVE_TO:
            step = current_step(state) if state.round else Step(Cubes(), BUILD)
            yield self._on_hex((action,), (), step, target, Cubes() if state.paid else step.cost)
        elif verb == actions.SCORE:
            yield self._score(action, target)
        else:
            yield self._button(action, verb)

    def _uses(self, action: int, option: int) -> Iterator[Move]:
        setup = self._setup
        step, owner = setup.openings[option], setup.option_owners[option]
        underling = setup.underlings[owner]
        card, run = (underling_key(owner),), underling.options[option - underling.first_option]
        words = f"{run_words(run).capitalize()}."
        taken: tuple[int, ...]
        if step.effect in (BUILD, UPGRADE, MOVE):
            verb = {BUILD: actions.BUILD_ON, UPGRADE: actions.UPGRADE_ON}.get(
                step.effect, actions.LIFT_FROM
            )
            places = self._places(step)
            for place in self._worth_offering(option, places):
                # The rules themselves pick a hex that is the only one.
                taken = (action, setup.action(verb, place)) if len(places) > 1 else (action,)
                yield self._on_hex(taken, card, step, place, step.cost)
        elif step.effect == GAIN_ANY and step.amount <= 2:
            for cubes in combinations_with_replacement(range(3), step.amount):
                label = f"Gain {Cubes(*map(cubes.count, range(3))).text()}"
                taken = (action, *(setup.action(actions.CHOOSE, cube) for cube in cubes))
                yield Move(taken, label, card, words if step.cost.total or run[1:] else "")
        else:
            is_gift = self._state.phase == phases.WELCOMING and not step.cost.total
            if not step.cost.total and not run[1:]:
                words = f"It gives up its {counted(underling.coins, 'coin')} for this round."
            yield Move((action,), effect_words(step).capitalize(), card, "" if is_gift else words)

    def _places(self, step: Step) -> list[int]:
        if step.effect == MOVE:
            return listed(movable(self._state))
        return listed((building_sites if step.effect == BUILD else upgradable)(self._state, step))

    def _worth_offering(self, option: int, places: list[int]) -> list[int]:
        """Leave out hexes on which the same card builds the same thing for fewer cubes."""
        setup = self._setup
        step, underling = setup.openings[option], setup.underlings[setup.option_owners[option]]
        kept = places
        for other, *_ in underling.options:
            alike = other.effect == step.effect == BUILD and other.city == step.city
            cheaper = other.cost.total < step.cost.total and all(
                map(int.__le__, other.cost.counts(), step.cost.counts())
            )
            if alike and cheaper and step.following < 0:
                sites = building_sites(self._state, other)
                kept = [place for place in kept if not has(sites, place)]
        return kept or places

    def _on_hex(
        self, taken: tuple[int, ...], start: tuple[str, ...], step: Step, place: int, cost: Cubes
    ) -> Move:
        state, board = self._state, self._setup.board
        name = board.names[place]
        price = f" for {cost.text()}" if cost.total else ""
        if step.effect == MOVE and state.phase != phases.MOVING:
            return Move(taken, f"Move it{price}", (*start, name))
        city = step.city or step.effect == UPGRADE
        verb = {BUILD: "Build a city" if city else "Build", UPGRADE: "Upgrade"}.get(
            step.effect, "Move here"
        )
        effect = self._effect(place, city)
        return Move(
            taken,
            verb + price,
            (*start, name),
            f"{name}, {board.terrains[place]}. {effect.words}",
            self._island.ghost(place, state.seat, city),
            effect.marks,
            effect.badge,
        )

    def _exchanges(self, action: int, leaving: int) -> Iterator[Move]:
        waiting = bits_of(callable_up(self._state.acting()))
        price = "It is free now." if self._state.acting().passed else "This takes your turn."
        for index in waiting:
            call = self._setup.action(actions.CALL, index)
            yield Move(
                (action, call) if len(waiting) > 1 else (action,),
                "Exchange",
                (underling_key(index), underling_key(leaving)),
                f"The {self._name(index)} takes the place of the {self._name(leaving)}. {price}",
            )

    def _hire(self, action: int, index: int) -> Move:
        underling, taken = self._setup.underlings[index], [action]
        gifts = [step for run in (underling.on_buy, *underling.options) for step in run]
        free = all(step.effect in (GAIN, GAIN_POINTS) and not step.cost.total for step in gifts)
        if self._state.round and free and len(underling.options) == 1:
            taken.append(self._setup.action(actions.USE, underling.first_option))
        label = f"{'Hire' if self._state.round else 'Take'} the {underling.name}"
        preview = "It joins your council."
        if self._state.round:
            preview = f"Costs {counted(underling.price, 'coin')}. You may use it once right now."
        return Move(tuple(taken), label, (underling_key(index),), preview)

    def _score(self, action: int, index: int) -> Move:
        state, setup = self._state, self._setup
        mission, sets = setup.missions[index], self._sight.sets(state.seat, index)
        points = len(sets) * points_a_set(setup, mission, state.round)
        rewards = [counted(points, "point"), setup.round(state.round).cubes.text(len(sets))]
        taken = [action]
        if bonus := len(sets) * setup.geometry_cubes * mission.is_geometry:
            rewards.append(f"{counted(bonus, 'cube')} of your choice")
            if state.round == setup.last_round:  # only their number matters now
                rewards[-1] = counted(bonus, "extra cube")
                taken += [setup.action(actions.CHOOSE)] * bonus
        fate = "It then leaves the game."
        if state.acting().hand >> index & 1:
            fate = "It then lies face up, to be scored once more."
        return Move(
            tuple(taken),
            f"Score {mission.name}",
            (mission_key(index),),
            f"{counted(len(sets), 'set')}: {', '.join(filter(None, rewards))}. {fate}",
            marks=tuple(name for one in sets for name in one),
            badge=f"+{points}",
        )

    def _button(self, action: int, verb: int) -> Move:
        state = self._state
        if verb == actions.PASS:
            coins = counted(coins_of(self._setup, state.acting().unused()), "coin")
            preview = f"Your unused underlings give {coins} for one purchase. Then your round ends."
            return Move((action,), f"Pass for {coins}", preview=preview)
        if verb == actions.PAY:
            return Move((action,), step_words(current_step(state)).capitalize())
        if verb == actions.SCORE_NOTHING:
            preview = "This round’s private scoring will not come back."
            return Move(
                (action,), "Score nothing", preview=preview if self._sight.legal[1:] else ""
            )
        labels = {actions.BUY_NOTHING: "Buy nothing", actions.KEEP_COUNCIL: "Keep this council"}
        return Move((action,), labels.get(verb, "Skip"))

    def _name(self, underling: int) -> str:
        return self._setup.underlings[underling].name


def _star_the_most_helpful(placements: list[Move]) -> None:
    """Nearly every hex advances some mission, so only those that stand out are marked."""
    by_card: defaultdict[tuple[str, ...], list[Move]] = defaultdict(list)
    for move in placements:
        if not move.badge:
            by_card[move.path[:-1]].append(move)
    for moves in by_card.values():
        most = max(len(move.marks) for move in moves)
        best = [move for move in moves if len(move.marks) == most]
        for move in best if most and 2 * len(best) <= len(moves) else ():
            move.badge = "★"
