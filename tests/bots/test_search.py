from itertools import pairwise
from unittest.mock import Mock

import pytest
from librt.random import Random
from tests.every_game import a_choice, each_game, finished, state_after

import pentapolis
from pentapolis.bots import coach
from pentapolis.bots.play import play_game
from pentapolis.bots.review import _Fork
from pentapolis.bots.review import review as reviewed
from pentapolis.bots.search.luck import Luck
from pentapolis.bots.search.playout import Playout
from pentapolis.bots.search.race import Search
from pentapolis.bots.simple import EasyBot
from pentapolis.core.advisor import Advisor
from pentapolis.core.match import Match
from pentapolis.core.state import OVER, State
from pentapolis.testing import same_position


class Nim(State):
    """Take 1 to 3 stones; the last one wins. The winning move leaves a multiple of 4."""

    def __init__(self, stones, player=0):
        super().__init__(pentapolis.load("lineage"), player)
        self.stones, self.winner = stones, None

    def copy(self):
        twin = Nim(self.stones, self.player)
        twin.winner = self.winner
        return twin

    def list_actions(self, out):
        for taken in range(1, min(3, self.stones) + 1):
            out.add(taken)

    def perform(self, action):
        self.stones -= action
        self.winner = self.player
        self.player = 1 - self.player if self.stones else OVER

    def score(self, seat):
        return 0

    def result(self):
        return pentapolis.Outcome((self.winner,), (0, 0), "last stone")


@pytest.mark.parametrize("stones", [3, 5, 6, 7, 9, 10, 11])
def test_search_finds_the_winning_move_that_its_advisor_knows_nothing_of(stones):
    assert Search(Nim(stones), Advisor(), Random(0)).run(4000, 600.0) == stones % 4


@each_game
def test_search_keeps_to_its_iterations_and_leaves_the_state_alone(game_id):
    state = a_choice(game_id)
    search = Search(state, state.game.make_advisor(), Random(0))
    assert search.run(50, 600.0) in state.legal_actions()
    assert search.iterations <= 50 and same_position(state, a_choice(game_id))


@each_game
def test_search_with_no_time_still_answers(game_id):
    state = a_choice(game_id)
    action = pentapolis.make_bot("search:0.001ms").choose(state.game, state.view(state.player))
    assert action in state.legal_actions()


@each_game
@pytest.mark.parametrize("bot", ["greedy", "search:100"])
def test_a_win_in_one_is_not_missed(game_id, bot):
    match = finished(game_id)
    last = max(at for at, step in enumerate(match.history) if step.player >= 0)
    state = state_after(match, last)
    seat = state.player
    state.apply(pentapolis.make_bot(bot, seed=0).choose(match.game, state.view(seat)))
    while state.player != OVER and last < len(match.history) + 10:
        last += 1
        if state.player < 0:
            state.roll(Random(0))
        else:
            state.apply(pentapolis.make_bot(bot, 0).choose(match.game, state.view(state.player)))
    assert state.outcome().share(seat) >= match.state.outcome().share(seat)


def test_the_same_luck_rolls_the_same_and_other_luck_does_not():
    def dealt(seed):
        state, luck = pentapolis.load("lineage").new_state(), Luck()
        luck.restart(seed)
        luck.roll(state)
        return state

    assert same_position(dealt(1), dealt(1)) and not same_position(dealt(1), dealt(2))


@each_game
def test_a_hint_is_a_legal_move_with_a_reason(game_id):
    state = a_choice(game_id)
    hint = coach.hint(state.game, state.view(state.player))
    assert hint.action in state.legal_actions() and hint.reason.endswith((".", "!"))


@each_game
def test_a_review_charts_the_game_and_names_three_real_moves(game_id):
    match = finished(game_id)
    record, outcome = match.record(), match.state.outcome()
    review = reviewed(record)
    assert all(sum(chances) == pytest.approx(1) for _, chances in review.chances)
    assert review.chances[-1] == (len(record.actions), [outcome.share(0), outcome.share(1)])
    assert len(review.key_moves) == 3
    for move in review.key_moves:
        assert (match.history[move.step].player, record.actions[move.step]) == (
            move.seat,
            move.played,
        )
        assert move.alternative != move.played and 0 < abs(move.swing) <= 1
        before = Match(match.game, watched=False)
        before.replay(record.actions[: move.step])
        labels = tuple(m.label for m in match.game.scene(before.state.view(move.seat)).moves)
        assert move.played_words.startswith(labels) and move.alternative_words.startswith(labels)


def test_a_review_tries_a_move_in_different_worlds_when_no_dice_are_left():
    match = finished("micro-architects")
    late = max(at for at, step in enumerate(match.history[:-12]) if step.player >= 0)
    state, action = state_after(match, late), match.history[late].action
    playout, worlds = Mock(wraps=Playout(state.game.make_advisor(), 2), chances=[0, 0]), set()
    playout.finish.side_effect = lambda world, played: worlds.add(str(world.view(None)))
    fork = _Fork(0, 0, state, action, action)
    for _ in range(8):
        fork.compare(playout, EasyBot(0))
    assert 1 < len(worlds) <= 8, "and the two moves must meet the same ones"


@each_game
def test_a_review_names_no_two_steps_of_one_turn(game_id):
    match = play_game(pentapolis.load(game_id), ["greedy", "easy"], seed=1)
    for earlier, later in pairwise(reviewed(match.record()).key_moves):
        between = {step.player for step in match.history[earlier.step : later.step + 1]}
        assert between >= {0, 1}


@pytest.mark.parametrize("rounds", [1, 2])
def test_a_playout_stops_when_the_advisors_rounds_have_begun(rounds):
    state = a_choice("micro-architects", 0)
    advisor = state.game.make_advisor()
    advisor.horizon, advisor.rounds_ahead = 10_000, rounds
    playout = Playout(advisor, 2)
    world = playout.begin(state, state.player, 0)
    playout.finish(world, 0)
    view = world.view(None)
    assert view["round"] == 1 + rounds
    assert sum(map(len, view["cities"][0]["buildings"].values())) == (10, 18)[rounds - 1]


@each_game
def test_an_analysis_has_every_legal_move_and_begins_with_the_one_chosen(game_id):
    state = a_choice(game_id)
    game, view = state.game, state.view(state.player)
    verdicts = pentapolis.make_bot("search:24", 1).analyse(game, view)
    assert verdicts[0].action == pentapolis.make_bot("search:24", 1).choose(game, view)
    assert sorted(verdict.action for verdict in verdicts) == view["legal"]
    assert 0 < sum(verdict.visits for verdict in verdicts) <= 24
    assert all(0 <= value <= 1 if visits else value is None for _, visits, value in verdicts)


def test_an_analysis_values_a_position_for_the_seat_that_moves():
    match = finished("rebuild")
    last = max(at for at, step in enumerate(match.history) if step.player >= 0)
    state = state_after(match, last)
    best = pentapolis.make_bot("search:100", 1).analyse(state.game, state.view(state.player))[0]
    assert best.value == pytest.approx(match.state.outcome().share(state.player), abs=0.1)
