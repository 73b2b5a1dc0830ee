import pickle
import random
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from librt.random import Random
from tests.every_game import a_choice, each_game, finished

import pentapolis
from pentapolis.core.actions import Actions
from pentapolis.core.advisor import Advice
from pentapolis.core.errors import UnknownAction
from pentapolis.core.outcome import ranked
from pentapolis.testing import same_position


@each_game
def test_numpy_integers_are_actions(game_id):
    plain, numpy = a_choice(game_id), a_choice(game_id)
    action = plain.legal_actions()[-1]
    plain.apply(action)
    numpy.apply(np.int32(action))
    assert same_position(plain, numpy)


@pytest.mark.parametrize("action", [None, "0", 1.0, True, np.array([1, 2]), -1, 10**5000], ids=type)
def test_what_is_no_action_is_refused(action):
    state = a_choice("elasund")
    with pytest.raises(UnknownAction):
        state.apply(action)
    assert same_position(state, a_choice("elasund"))


def test_a_text_is_read_in_any_case_and_spacing_but_nonsense_is_not():
    state = a_choice("elasund")
    action = state.legal_actions()[0]
    assert state.parse_action(f"  {state.action_text(action).upper()} ") == action
    with pytest.raises(UnknownAction, match="'juggle' is not an action of Elasund"):
        state.parse_action("juggle")


@pytest.mark.parametrize("seat", [-1, -4, 2, True, "0", 0.0])
def test_only_a_real_seat_has_a_view(seat):
    with pytest.raises(pentapolis.PentapolisError, match="There is no seat"):
        a_choice("elasund").view(seat)


@each_game
def test_changing_a_list_or_a_view_changes_nothing_in_the_state(game_id):
    def wreck(value):
        if isinstance(value, list | dict):
            for item in value.values() if isinstance(value, dict) else value:
                wreck(item)
            value.clear()

    state = a_choice(game_id)
    before = repr((state.view(state.player), state.legal_actions()))
    wreck(state.view(state.player))
    wreck(state.legal_actions())
    assert repr((state.view(state.player), state.legal_actions())) == before


@each_game
@pytest.mark.parametrize("view", [{}, None, {"seat": 0, "player": 0, "round": 1}])
def test_what_is_no_view_cannot_be_sampled(game_id, view):
    with pytest.raises(pentapolis.PentapolisError, match="not a view"):
        pentapolis.load(game_id).sample(view, random.Random(0))


def test_chance_is_drawn_by_weight_and_never_with_none():
    actions = Actions()
    for action, weight in ((3, 1), (4, 0), (7, 3)):
        actions.add_chance(action, weight)
    assert Counter(actions.by_weight(n / 400) for n in range(400)) == {3: 100, 7: 300}


def test_chance_cannot_be_sampled_on_a_seats_move():
    with pytest.raises(pentapolis.IllegalAction, match="not chance's move"):
        a_choice("elasund").sample_chance(random.Random(0))


def test_ties_are_broken_in_order_and_then_shared():
    outcome = ranked([(9, 1), (9, 2), (8, 7), (9, 2)], "end")
    assert (outcome.winners, outcome.scores) == ((1, 3), (9, 9, 8, 9))
    assert [outcome.share(seat) for seat in range(4)] == [0, 0.5, 0, 0.5]


def test_advice_is_ranked_best_first_and_ties_are_drawn_by_lot():
    advice = Advice()
    for action, worth in enumerate([1.0, 5.0, 3.0, 5.0, 0.0, 4.0]):
        advice.offer(10 + action, worth, "why")
    assert list(advice.ranking(3)) == [1, 3, 5]
    assert {advice.best(Random(seed)) for seed in range(30)} == {11, 13}


@each_game
def test_a_pickle_opens_in_a_new_process(game_id):
    program = "import pickle, sys; print(pickle.load(sys.stdin.buffer).view(0))"
    state = a_choice(game_id)
    printed = subprocess.check_output([sys.executable, "-c", program], input=pickle.dumps(state))
    assert printed.decode().strip() == str(state.view(0))


@each_game
def test_a_state_draws_itself_in_a_notebook(game_id):
    for state in (pentapolis.load(game_id).new_state(), finished(game_id).state):
        page = state._repr_html_()
        assert "<svg" in page and "<script" not in page


@pytest.mark.parametrize("count", range(9))
def test_a_list_of_actions_has_exactly_its_members(count):
    actions = Actions()
    for action in range(20):  # left over from a longer list
        actions.add(action)
    actions.clear()
    members = [3 + 2 * index for index in range(count)]
    for action in members:
        actions.add(action)
    assert [action for action in range(25) if actions.has(action)] == members == actions.as_list()
