import gc
import random
import sys

from tests.every_game import a_choice, each_game


@each_game
def test_sampling_and_drawing_a_view_keep_no_memory(game_id):
    state, rng = a_choice(game_id), random.Random(0)
    view = state.view(state.player)

    def blocks_after(times):
        for _ in range(times):
            state.game.sample(view, rng)
            state.game.scene(view)
        gc.collect()
        return sys.getallocatedblocks()

    warm = blocks_after(300)  # enough to fill every cache
    assert blocks_after(100) - warm < 50
