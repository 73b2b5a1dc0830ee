"""What is trained in NumPy is what plays in the search."""

import numpy as np
import pytest
from librt.vecs import vec
from tests.bots.networks import random_weights

import pentapolis
from pentapolis.bots.search.playout import winning_chances
from pentapolis.learn import self_play as playing
from pentapolis.learn.model import Model, Pass
from pentapolis.learn.self_play import Experience, self_play

GAME = pentapolis.load("rebuild", 3)
WEIGHTS = random_weights(GAME)


def test_the_model_agrees_with_the_advisor_that_played(monkeypatch):
    judge, note = WEIGHTS.advisor(GAME), playing._Diary.note
    chances, policies = {}, []

    def noting(diary, world, viewer, advice, chosen):
        if world.player == viewer:
            out = vec[float]([0.0] * 3)
            winning_chances(judge, world, out)
            chances[diary._rows] = np.roll(list(out), -viewer)
        if advice.count > 1:
            odds = np.exp(list(advice.worths)[: advice.count])
            policies.append(np.pad(odds / odds.sum(), (0, 8 - advice.count)))
        note(diary, world, viewer, advice, chosen)

    monkeypatch.setattr(playing._Diary, "note", noting)
    past = self_play(GAME, WEIGHTS, 0, range(1))
    opinion = Pass(Model.of(WEIGHTS, GAME), past, np.arange(len(past.viewers)))
    assert len(policies) > 20
    assert opinion.policy == pytest.approx(np.array(policies), abs=1e-4)
    assert opinion.chances[list(chances)] == pytest.approx(np.array([*chances.values()]), abs=1e-4)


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
