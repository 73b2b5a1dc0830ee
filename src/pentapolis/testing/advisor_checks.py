"""Checks that a game's advisor and its hooks for the lab can be relied on."""

import math

from librt.random import Random

from pentapolis.bots.names import make_bot
from pentapolis.bots.play import ask
from pentapolis.core.advisor import Advice
from pentapolis.testing.helpers import same_position
from pentapolis.testing.playthrough import Playthrough


def _offers(advice: Advice) -> list[tuple[int, float, str]]:
    return [(advice.actions[i], advice.worths[i], advice.reasons[i]) for i in range(advice.count)]


def advice_is_legal_and_has_no_memory(run: Playthrough) -> None:
    advisor = run.game.make_advisor()
    for index in run.moments:
        state = run.states[index].copy()
        if state.player < 0:
            continue
        advice, fresh = Advice(), Advice()
        advisor.advise(state, advice)
        run.game.make_advisor().advise(state, fresh)
        offers = _offers(advice)
        assert offers and offers == _offers(fresh)
        actions = [action for action, _, _ in offers]
        assert len(set(actions)) == len(actions) and set(actions) <= set(state.legal_actions())
        assert all(math.isfinite(worth) and reason for _, worth, reason in offers)
        assert advisor.playout(state, Random(index)) in state.legal_actions()
        assert all(math.isfinite(advisor.evaluate(state, s)) for s in range(run.game.players))
        assert same_position(state, run.states[index])


def bots_choose_the_same_whatever_the_secrets(run: Playthrough) -> None:
    for index in run.moments[::3]:
        state = run.states[index]
        if state.player < 0:
            continue
        twin = state.imagine(state.player, Random(index))
        for name in ("random", "easy", "greedy", "search:16"):
            choice = make_bot(name, seed=index).choose(run.game, state.view(state.player))
            assert choice in state.legal_actions()
            assert choice == ask(make_bot(name, seed=index), state)
            assert choice == ask(make_bot(name, seed=index), twin)


CHECKS = (advice_is_legal_and_has_no_memory, bots_choose_the_same_whatever_the_secrets)
