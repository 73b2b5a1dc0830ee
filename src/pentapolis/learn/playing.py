"""Whole games between advisors, with no record kept. Each mover is shown only an imagined state."""

import math

from librt.random import Random
from mypy_extensions import i64

from pentapolis.bots.search import heed_interrupts
from pentapolis.bots.search.luck import Luck
from pentapolis.bots.search.race import Search
from pentapolis.core.advisor import Advice, Advisor
from pentapolis.core.state import OVER, State
from pentapolis.learn.diary import Diary


def contest(state: State, advisors: list[Advisor], seed: i64, iterations: i64) -> None:
    """Play to the end, greedily if there are no iterations. One seed gives like dice."""
    luck, rng, advice = Luck(), Random(seed), Advice()
    luck.restart(seed)
    luck.roll(state)
    while state.player != OVER:
        heed_interrupts()
        advisor, world = advisors[state.player], state.imagine(state.player, rng)
        if iterations:
            state.apply(int(Search(world, advisor, rng).run(iterations, math.inf)))
        else:
            advice.clear()
            advisor.advise(world, advice)
            state.apply(int(advice.best(rng)))
        luck.roll(state)


def play_noted(state: State, diary: Diary, seed: i64, explores: bool) -> None:
    """Play to the end: the best moves, or, to explore, draws by the softmax of the worths."""
    rng, advice = Random(seed), Advice()
    state.roll(rng)
    while state.player != OVER:
        heed_interrupts()
        world = state.imagine(state.player, rng)
        advice.clear()
        diary.advisor.advise(world, advice)
        chosen = _drawn(advice, rng) if explores else advice.ranking(1)[0]
        diary.note(world, advice.count, chosen)
        state.apply(int(advice.actions[chosen]))
        state.roll(rng)


def _drawn(advice: Advice, rng: Random) -> i64:
    """The best, once each worth has had Gumbel noise added, is a draw from their softmax."""
    chosen: i64 = 0
    top = -math.inf
    for index in range(advice.count):
        worth = advice.worths[index] - math.log(1e-12 - math.log(1.0 - rng.random()))
        if worth > top:
            chosen, top = index, worth
    return chosen
