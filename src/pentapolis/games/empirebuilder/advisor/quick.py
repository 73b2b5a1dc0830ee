"""Turns by rule of thumb, for the search's playouts."""

from typing import Final

from mypy_extensions import i64

from pentapolis.games.empirebuilder.advisor.worths import Worths
from pentapolis.games.empirebuilder.rules import actions, phases
from pentapolis.games.empirebuilder.rules.cards import GAIN_ANY
from pentapolis.games.empirebuilder.rules.state import EmpireState
from pentapolis.games.empirebuilder.rules.turns import callable_up

_COIN: Final = 0.9
_LAST_ROUND_CUBE: Final = 0.3


def quick_turn(state: EmpireState, worths: Worths) -> i64:
    """Seat the strongest council, and use whoever gives more than their coins would."""
    setup, legal = state.setup, state.legal()
    empire = state.acting()
    worths.suit(empire, state.round + (1 if empire.passed else 0), 0)
    waiting = callable_up(empire)
    if state.phase == phases.CALLING:
        return setup.action(actions.CALL, worths.strongest(waiting))
    best = legal.at(legal.count - 1)  # pass, or keep the council
    top = 0.0
    for index in range(legal.count):
        action = legal.at(index)
        target = setup.target(action)
        worth = 0.0
        if setup.verbs[action] == actions.USE:
            worth = _using(state, worths, target)
        elif setup.verbs[action] == actions.BENCH and state.phase == phases.COUNCIL:
            worth = worths.underlings[worths.strongest(waiting)] - worths.underlings[target]
        if worth > top:
            best, top = action, worth
    return best


def _using(state: EmpireState, worths: Worths, option: i64) -> float:
    setup, empire = state.setup, state.acting()
    step = setup.openings[option]
    cubes = worths.stock.worth(
        empire.wood + step.cubes.wood - step.cost.wood,
        empire.stone + step.cubes.stone - step.cost.stone,
        empire.gold + step.cubes.gold - step.cost.gold,
    )
    cubes -= worths.stock.worth(empire.wood, empire.stone, empire.gold)
    if cubes < 0.0 and state.round == setup.last_round:
        cubes *= _LAST_ROUND_CUBE
    if step.effect == GAIN_ANY:
        cubes += worths.stock.dearest() * float(step.amount)
    coins = setup.underlings[setup.option_owners[option]].coins
    return worths.effects[step.number] + cubes - _COIN * float(coins)
