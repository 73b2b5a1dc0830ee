"""Commands in a terminal that knows only ASCII."""

import io
import sys

import pytest

import pentapolis
from pentapolis.cli.main import main


def in_ascii(monkeypatch, *arguments, typed=b""):
    out = io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), "ascii"))
    monkeypatch.setattr(sys, "stdout", out)
    monkeypatch.setattr(sys, "argv", ["pentapolis", *map(str, arguments)])
    with pytest.raises(SystemExit) as ending:
        main()
    return ending.value.code, out.buffer.getvalue().decode("ascii")


@pytest.mark.parametrize("game_id", pentapolis.list_games())
def test_the_rules_lose_no_sign(monkeypatch, game_id):
    code, shown = in_ascii(monkeypatch, "rules", game_id)
    written = pentapolis.load(game_id).rules_page()
    assert code == 0 and len(shown) > 1000 and shown.count("?") <= written.count("?")


def test_a_name_is_respelt_as_nearly_as_can_be(monkeypatch, tmp_path):
    file = tmp_path / "Mühle’s 川.csv"
    file.write_bytes((pentapolis.load("lineage").folder() / "content/numbers.csv").read_bytes())
    code, shown = in_ascii(monkeypatch, "content", "check", "lineage", file)
    assert code == 0 and "Muhle's ?.csv" in shown


def test_typing_an_accent_does_not_end_a_game(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    code, _ = in_ascii(monkeypatch, "play", "lineage", typed="café\nquit\n".encode())
    assert code == 0
