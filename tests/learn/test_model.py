"""What is trained in NumPy is what plays in the search."""

import numpy as np
import pytest
from librt.random import Random
from librt.vecs import vec
from scipy.special import softmax
from tests.bots.networks import random_weights
from tests.every_game import each_game

import pentapolis
from pentapolis.bots.base import advice_on
from pentapolis.bots.search.playout import winning_chances
from pentapolis.learn.diary import Diary
from pentapolis.learn.model import Model, Pass
from pentapolis.learn.self_play import Experience, experience_in, self_play

GAME = pentapolis.load("rebuild", 3)
WEIGHTS = random_weights(GAME)


@each_game
def test_the_model_agrees_with_the_advisor_that_played(game_id):
    game = pentapolis.load(game_id, pentapolis.load(game_id).about.seats[-1])
    weights, state, rng = random_weights(game), game.new_state(), Random(0)
    diary, chances, policies = Diary(weights.advisor(game), game.players), [], []
    state.roll(rng)
    while state.player != pentapolis.OVER and len(chances) < 60:
        advice, out = advice_on(diary.advisor, state), vec[float]([0.0] * game.players)
        diary.note(state, advice.count, 0)
        winning_chances(diary.advisor, state, out)
        chances.append(np.roll(list(out), -state.player))
        if advice.count > 1:
            odds = softmax(list(advice.worths)[: advice.count])
            policies.append(np.pad(odds, (0, 8 - advice.count)))
        state.apply(advice.best(rng))
        state.roll(rng)
    past = experience_in(game, diary, [len(chances)], [[0.0] * game.players])
    opinion = Pass(Model.of(weights, game), past, np.arange(len(chances)))
    assert len(policies) > 20
    assert opinion.policy == pytest.approx(np.array(policies), abs=1e-4)
    assert opinion.chances == pytest.approx(np.array(chances), abs=1e-4)


def test_moves_are_drawn_by_the_softmax_of_their_worths():
    past = self_play(GAME, WEIGHTS, 0, range(4))
    opinion = Pass(Model.of(WEIGHTS, GAME), past, np.arange(len(past.viewers)))
    odds, firsts = opinion.policy[:, 0], past.chosen[opinion.choices] == 0
    spread = (odds * (1 - odds)).sum() ** 0.5
    assert abs(firsts.sum() - odds.sum()) < 4 * spread < (1 - odds).sum()


@pytest.mark.parametrize("table", ["inputs", "outputs"])
def test_the_gradient_is_the_slope_of_the_loss(table):
    past, model = self_play(GAME, WEIGHTS, 0, range(1)), Model.of(WEIGHTS, GAME)
    rows = np.arange(len(past.viewers))
    now = Pass(model, past, rows)
    taken = np.eye(8)[past.chosen[now.choices]]

    def loss(shift):
        moved = Model(**{**vars(model), table: getattr(model, table) + shift})
        opinion = Pass(moved, past, rows)
        return -np.log(opinion.chances[:, 0]).sum() - np.log(opinion.policy[taken > 0]).sum()

    gradient = getattr(now.gradient(now.chances - [1, 0, 0], now.policy - taken), table)
    shift = 1e-4 * np.sign(gradient)
    assert (loss(shift) - loss(-shift)) / 2 == pytest.approx((gradient * shift).sum(), rel=0.02)


def test_games_are_the_same_however_they_are_shared_out():
    whole = self_play(GAME, WEIGHTS, 0, range(2))
    parts = Experience.joined([self_play(GAME, WEIGHTS, 0, range(at, at + 1)) for at in range(2)])
    assert (whole.seen != parts.seen).nnz == 0
    assert whole.chosen.tolist() == parts.chosen.tolist()
    assert whole.lengths.sum() == len(whole.viewers) and whole.results.sum() == pytest.approx(2)
