"""What a move is said to end. `testing/promise_checks.py` holds it against whole games."""

import random

import pytest
from msgspec.structs import replace

import pentapolis
from pentapolis.core.moves import in_words, move_made
from pentapolis.core.scene import Move, Panel, Scene
from pentapolis.core.stakes import with_stakes
from pentapolis.testing.playthrough import playthrough
from pentapolis.testing.taps import offered

WITH_SECRETS = [name for name in pentapolis.list_games() if pentapolis.load(name).about.has_secrets]


def decisions(game_id):
    run = playthrough(pentapolis.load(game_id, 2), "greedy", 0)
    return [state for state in run.states if state.player >= 0]


@pytest.mark.parametrize("game_id", WITH_SECRETS)
def test_stakes_are_the_same_whatever_the_rivals_hold(game_id):
    for state in decisions(game_id)[::9]:
        other = state.game.sample(state.view(state.player), random.Random(1))
        assert offered(state, solo=True) == offered(other, solo=True)


def lone_decision():
    """In Elasund, a player whose hidden influence buys nothing is asked all the same."""
    return next(state for state in decisions("elasund") if len(state.legal_actions()) == 1)


def test_a_lone_action_is_left_to_a_player_whose_speed_would_tell_a_friend_a_secret():
    state = lone_decision()
    assert list(offered(state, solo=True).forced) == state.legal_actions()
    assert not offered(state, solo=False).forced


def test_a_move_answers_for_the_lone_action_that_the_page_takes_after_it():
    run = playthrough(pentapolis.load("elasund", 2), "greedy", 0)
    at = next(
        at
        for at, (before, after) in enumerate(zip(run.states, run.states[1:], strict=False))
        if before.player == after.player >= 0
        and [after.action_text(action) for action in after.legal_actions()] == ["end turn"]
    )
    view = run.states[at].view(run.states[at].player)
    scene = replace(run.game.scene(view), moves=[Move((run.actions[at],), "It", badge="+1")])
    [alone], [among_friends] = (with_stakes(scene, run.game, view, s).moves for s in (True, False))
    assert alone == replace(scene.moves[0], ends="turn", final=True)
    assert among_friends == scene.moves[0]


def test_actions_are_put_in_the_words_of_the_longest_move_that_they_make():
    board = '<g data-key="k" data-name="Bo&#39;s field, 2 sheep"></g>'
    moves = [Move((1,), "Pay"), Move((1, 2), "Pay and sow", ("k",)), Move((1, 3), "Pay and rest")]
    scene = Scene("", [Panel("map", "Map", "board", board)], [], "", 0, moves)
    assert in_words(scene, [1, 2, 9]) == "Pay and sow (Bo's field)"
    assert move_made(scene, [1, 9]) == (moves[0], 1)
