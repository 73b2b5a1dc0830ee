import pytest
from tests.every_game import each_game, finished, short_rebuild, state_after

import pentapolis
from pentapolis.bots.play import play_game
from pentapolis.testing import same_position


@each_game
def test_a_record_walks_through_positions_that_can_be_kept(game_id, tmp_path):
    match = finished(game_id)
    match.record().write(tmp_path / "game.json")
    record = pentapolis.load_record(str(tmp_path / "game.json"))
    positions = list(record.positions())
    assert [(state.player, action) for state, action in positions] == [s[:2] for s in match.history]
    assert same_position(positions[40][0], state_after(match, 40))
    assert record.outcome == record.final_state.outcome() == match.state.outcome()


def test_a_record_opens_with_its_own_content(tmp_path):
    table = short_rebuild(tmp_path)
    match = play_game(pentapolis.load("rebuild", content=table), ["greedy"] * 2, 0)
    match.record().write(tmp_path / "game.json")
    table.unlink()
    record = pentapolis.load_record(tmp_path / "game.json")
    assert record.game.content.number("points to win") == 2


def test_a_bad_record_is_named(tmp_path):
    (tmp_path / "notes.json").write_text("{}")
    for name, cause in (("notes.json", "not a Pentapolis record"), ("gone.json", "No such file")):
        with pytest.raises(pentapolis.PentapolisError, match=f"{name}: .*{cause}"):
            pentapolis.load_record(tmp_path / name)
