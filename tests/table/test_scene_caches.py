"""What was drawn for one reader never shows in another's scene."""

import random
import sys
from itertools import product

import pytest
from tests.table.sitting import GAMES, whole_game

from pentapolis.core.language import in_language
from pentapolis.table.play.scene_json import scene_json
from pentapolis.table.play.scenes import draw

NAMES = ("Ada", "Ben"), ("Ben", "Cy")


def forget_all_that_was_drawn():
    for name, module in list(sys.modules.items()):
        if name.startswith("pentapolis.") and (".scene" in name or ".drawing" in name):
            for function in list(vars(module).values()):
                getattr(function, "cache_clear", lambda: None)()


@pytest.mark.parametrize("game_id", GAMES)
def test_a_scene_is_the_same_whatever_was_drawn_before_it(game_id):
    match, rng = whole_game(game_id), random.Random(0)
    decisions = [at for at, step in enumerate(match.history) if step.player >= 0]

    def drawn(game, length, code, names, seat):
        state = game.new_state()
        for step in match.history[:length]:
            state.apply(step.action)
        scene = in_language(code, draw, state, seat, names, True)
        return scene_json(scene, game.action_texts)

    readings = list(product(rng.sample(decisions, 3), ("en", "pl"), NAMES, (0, 1, None)))
    in_a_row = {reading: drawn(match.game, *reading) for reading in readings}
    for reading in rng.sample(readings, 10):
        forget_all_that_was_drawn()
        fresh = type(match.game)(2, match.game.options, match.game.content, match.game.rules)
        assert drawn(fresh, *reading) == in_a_row[reading], reading
