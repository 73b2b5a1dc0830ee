"""A hint is a move that the table offers."""

import pentapolis
from pentapolis.bots.base import advice_on
from pentapolis.bots.coach import whole_move
from pentapolis.testing.playthrough import playthrough


def is_advised(state, actions):
    state, advisor = state.copy(), state.game.make_advisor()
    for action in actions:
        advice = advice_on(advisor, state)
        if action != advice.actions[advice.ranking(1)[0]]:
            return False
        state.apply(action)
    return True


def test_a_hint_is_the_whole_shortcut_where_the_advisor_would_finish_it():
    run = playthrough(pentapolis.load("lineage", 2), "greedy", 0)
    shortcuts = 0
    for state in (state for state in run.states[:150] if state.player >= 0):
        view = state.view(state.player)
        offered = {move.actions for move in run.game.scene(view).moves}
        for actions in offered:
            if len(actions) > 1 and actions[:1] in offered and is_advised(state, actions):
                shortcuts += 1
                assert tuple(whole_move(run.game, view, actions[0]))[: len(actions)] == actions
    assert shortcuts
