import pytest

import pentapolis
from pentapolis.kit.scenes import for_everyone

NAMES = ["Ada", "Ben"]


def drawings(game_id, *readers):
    """The seat that each run of a shared function was drawn for."""
    game, seen = pentapolis.load(game_id, 2), []
    draw = for_everyone(lambda at: seen.append((at.seat, at.legal)))
    for seat, names in readers:
        draw(game.artist.builder(game.new_state().view(seat), names))
    return seen


def test_what_is_for_everyone_is_drawn_once_and_for_no_seat():
    assert drawings("lineage", (0, NAMES), (1, NAMES), (None, NAMES)) == [(None, ())]


@pytest.mark.parametrize(("game_id", "names"), [("lineage", ["Ada", "Cy"]), ("elasund", NAMES)])
def test_nothing_is_shared_with_other_names_or_in_a_game_with_secrets(game_id, names):
    assert len(drawings(game_id, (0, NAMES), (1, names))) == 2
