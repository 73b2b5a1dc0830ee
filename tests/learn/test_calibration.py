from dataclasses import replace

import numpy as np
import pytest
from tests.bots.networks import random_weights

import pentapolis
from pentapolis.learn.calibration import calibrated
from pentapolis.learn.model import Model, Pass
from pentapolis.learn.self_play import self_play

GAME = pentapolis.load("rebuild", 2)
WEIGHTS = random_weights(GAME)
MODEL = Model.of(WEIGHTS, GAME)


def opinion(model, past):
    return Pass(model, past, np.arange(len(past.viewers)))


def log_odds(model, past):
    chances = opinion(model, past).chances.astype(float)
    return np.log(chances[:, 0] / chances[:, 1])


@pytest.mark.parametrize("factor", [0.6, 1.5])
def test_it_finds_how_much_surer_the_results_were_than_the_calls(factor):
    """Each decision becomes a game of its own, won in the share that a surer model foretells."""
    played = self_play(GAME, WEIGHTS, 0, range(40))
    won = 1 / (1 + np.exp(-factor * log_odds(MODEL, played)))
    first_seats = np.where(played.viewers == 0, won, 1 - won)
    results = np.stack([first_seats, 1 - first_seats], 1)
    past = replace(played, lengths=np.ones_like(played.viewers), results=results)
    surer = calibrated(MODEL, past)
    assert log_odds(surer, past) == pytest.approx(factor * log_odds(MODEL, past), 0.1, 0.01)
    assert opinion(surer, past).policy == pytest.approx(opinion(MODEL, past).policy)


def test_one_game_moves_it_little():
    past = self_play(GAME, WEIGHTS, 0, range(1))
    after = log_odds(calibrated(MODEL, past), past)
    assert after == pytest.approx(log_odds(MODEL, past), 0.15, 0.01)
