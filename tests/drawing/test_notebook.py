import pytest
from librt.random import Random
from tests.every_game import a_choice

import pentapolis


@pytest.mark.parametrize("game_id", ["elasund", "empirebuilder"])
def test_a_seats_drawing_shows_its_own_secrets_and_no_others(game_id):
    state = a_choice(game_id, 0.3)
    twins = (state.imagine(0, Random(seed)) for seed in range(50))
    twin = next(each for each in twins if each.view(1) != state.view(1))

    def alike(seat):
        return pentapolis.draw(state, seat)._repr_html_() == pentapolis.draw(twin, seat).html

    assert (alike(0), alike(None), alike(1)) == (True, True, False)
