import io
import re

from tests.cli.commands import pentapolis, refused
from tests.every_game import each_game, finished

from pentapolis.cli import menu
from pentapolis.cli.play import play
from pentapolis.core.match import Match
from pentapolis.core.record import Record


@each_game
def test_a_whole_game_is_played_by_typing_numbers(game_id, tmp_path):
    done = pentapolis(
        "play", game_id, "--seed", 1, "--save", "game.json", typed="1\n" * 5000, cwd=tmp_path
    )
    assert done.returncode == 0, done.stderr
    assert "Scores: " in done.stdout.splitlines()[-1]
    assert Record.read(tmp_path / "game.json").outcome


def test_leaving_saves_and_resuming_goes_on_in_the_same_seat(tmp_path):
    first = pentapolis("play", "elasund", "--seat", 1, "--seed", 0, typed="1\n" * 9, cwd=tmp_path)
    assert "--resume elasund-1.json" in first.stdout
    before = Record.read(tmp_path / "elasund-1.json")
    pentapolis("play", "elasund", "--resume", "elasund-1.json", typed="1\n" * 9, cwd=tmp_path)
    after = Record.read(tmp_path / "elasund-1.json")
    assert len(after.actions) > len(before.actions)
    assert after.actions[: len(before.actions)] == before.actions
    assert Match.from_record(after).state.player == 1


def test_your_seat_is_drawn_by_lot_and_kept_on_resuming(tmp_path, monkeypatch, capsys):
    def seat_played(game_id, **arguments):
        monkeypatch.setattr("sys.stdin", io.StringIO("quit\n"))
        play(game_id, bots="random", **arguments)
        return re.search(r"You play (.+)\.", capsys.readouterr().out)[1]

    files = [tmp_path / f"{seed}.json" for seed in range(24)]
    seats = [
        seat_played("empirebuilder", players=3, seed=seed, save=file)
        for seed, file in enumerate(files)
    ]
    assert len(set(seats)) == 3
    assert [seat_played("empirebuilder", resume=file) for file in files[:6]] == seats[:6]


def test_mistakes_are_explained_and_change_nothing(tmp_path):
    typed = "juggle\n999\nundo\nhint\nsave no/such/folder.json\nquit\n"
    done = pentapolis("play", "micro-architects", "--seat", 0, typed=typed, cwd=tmp_path)
    for said in ("'juggle' is not a move", "cannot be taken back", "Try '", "Cannot write"):
        assert said in done.stdout
    history = Match.from_record(Record.read(tmp_path / "micro-architects-1.json")).history
    assert all(step.player < 0 for step in history)


def test_no_other_file_is_overwritten_and_no_other_game_resumed(tmp_path):
    finished("rebuild").record().write(tmp_path / "old.json")
    assert "already exists" in refused("play", "elasund", "--save", "old.json", cwd=tmp_path)
    assert "game of rebuild" in refused("play", "elasund", "--resume", "old.json", cwd=tmp_path)
    assert Record.read(tmp_path / "old.json") == finished("rebuild").record()


def test_a_long_list_of_moves_is_grouped_by_its_words():
    permits = [f"permit {value} C{row}" for value in (0, 1) for row in range(2, 12)]
    assert [entry.label for entry in menu.entries([*permits, "pass"])] == ["permit ...", "pass"]
    assert [entry.label for entry in menu.entries(permits)] == ["permit 0 ...", "permit 1 ..."]
    assert menu.matching(permits, "Permit 1  c2") == ["permit 1 C2"]
    assert menu.matching(permits, "permit 1") == permits[10:]
