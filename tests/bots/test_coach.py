"""A hint is a move that the table offers."""

import pentapolis
from pentapolis.bots.coach import whole_move
from pentapolis.testing.playthrough import playthrough


def test_a_hint_is_the_whole_shortcut_where_the_advisor_would_finish_it():
    run = playthrough(pentapolis.load("lineage", 2), "greedy", 0)
    routes = [
        (run.states[at], move.actions)
        for at, scene in run.scenes.items()
        for move in scene.moves
        if move.label.startswith("Collect") and len(move.actions) > 1
    ]
    assert routes
    for state, route in routes:
        assert tuple(whole_move(run.game, state.view(state.player), route[0])) == route
