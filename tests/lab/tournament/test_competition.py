"""A class hands in its bots, and not all of them work."""

import base64
import json
import re
from dataclasses import replace
from html import escape

import psutil
import pytest
from tests.cli.commands import pentapolis as command
from tests.cli.commands import refused
from tests.lab.bench import alone, bazaar, bazaar_installed  # noqa: F401
from tests.processes import children_running

import pentapolis
from pentapolis.core.record import Record
from pentapolis.lab.crew import Crew
from pentapolis.lab.record_folder import RecordFolder
from pentapolis.lab.runs import Progress, Run
from pentapolis.lab.tournament import standings as standings_module
from pentapolis.lab.tournament.director import tournament
from pentapolis.lab.tournament.entrants import entrants
from pentapolis.lab.tournament.page import page
from pentapolis.lab.tournament.processes import Limits
from pentapolis.lab.tournament.refereeing import Round, Terms

BOT = """import ctypes, gc, os, sys, time
class Bot:
    name = {name!r}
    def choose(self, game, view):
        {line}
        return view["legal"][0]
"""
CHOOSE, LINE = 4, 5


def hand_in(folder, file, line="pass", name=""):
    (folder / f"{file}.py").write_text(BOT.format(name=name, line=line), encoding="utf-8")


def terms_for(folder, game=None, bots=("random", "greedy"), **limits):
    return Terms(game or bazaar(), tuple(entrants(bots, folder)), 0, Limits(**limits), True)


def against_greedy(folder, game=None, **limits):
    """The one entry's forfeit in a game against greedy, which must win."""
    terms = terms_for(folder, game, ["greedy"], **limits)
    (result,) = Round(terms, ((0, 1),), 0, 2, None)(range(1))
    assert result.winners == (0,)
    return result.forfeits[0]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_among_a_few_bots_the_weak_one_comes_clearly_last(players):
    terms = Terms(bazaar(players), tuple(entrants(["random", "greedy", "normal"])))
    result = tournament(terms, 400, alone()).as_json()
    first, second, last = result["bots"]
    assert last["name"] == "random"
    assert last["rating_interval"][1] < second["rating_interval"][0]
    assert second["rating_interval"][1] > first["rating_interval"][0]
    assert sum(bot["wins"] for bot in result["bots"]) == pytest.approx(result["games"])


def test_sixty_bots_all_play_and_the_strong_rise():
    terms = Terms(bazaar(4), tuple(entrants(["random", "greedy"] * 30)))
    bots = tournament(terms, 1200, alone()).as_json()["bots"]
    assert min(bot["games"] for bot in bots) >= 10
    assert sum(bot["name"] == "greedy" for bot in bots[:30]) >= 27


@pytest.mark.parametrize(
    ("line", "cause", "detail", "number"),
    [
        ("time.sleep(999)", "time", "The limit is 0.5 s", LINE),
        ("10**10**10", "time", "The limit is 0.5 s", LINE),
        ("{}['plan']", "error", "KeyError: 'plan'", LINE),
        ("input()", "error", "EOFError", LINE),
        ("sys.exit(3)", "exit", "SystemExit: 3", LINE),
        ("os._exit(4)", "exit", "status 4", LINE),
        ("ctypes.string_at(0)", "exit", "signal 11", LINE),
        ("os.fork() or time.sleep(999); os._exit(4)", "exit", "status 4", LINE),
        ("kept = b'x' * 300_000_000; time.sleep(999)", "memory", "200 MB", LINE),
        ("return 0", "illegal", "not legal now", CHOOSE),
        ("return 'first'", "illegal", "'first' is not the number of an action", CHOOSE),
        ("return 1 << 99999", "illegal", "a huge number", CHOOSE),
    ],
)
def test_a_failing_entry_loses_and_its_author_is_told_where(tmp_path, line, cause, detail, number):
    hand_in(tmp_path, "Zoë", line)
    forfeit = against_greedy(tmp_path, seconds=0.5 if cause == "time" else 120, megabytes=200)
    assert (forfeit.cause, forfeit.file) == (cause, "Zoë.py") and detail in forfeit.detail
    assert forfeit.line == number or cause == "time"  # a busy machine may stop it sooner
    forfeit.record.write(tmp_path / "game.json")
    record = pentapolis.load_record(tmp_path / "game.json")
    assert record.names[record.final_state.player] == "Zoë"


@pytest.mark.parametrize(
    ("source", "detail", "number"),
    [
        ("x = 1\nclass Bot\n", "SyntaxError", 2),
        ("import no_such_library\n", "no_such_library", 1),
        ("class Robot: ...\n", "no class called Bot", None),
        ("class Bot: ...\n", "no method choose", None),
    ],
)
def test_an_entry_that_cannot_be_loaded_loses(tmp_path, source, detail, number):
    (tmp_path / "ada.py").write_text(source)
    forfeit = against_greedy(tmp_path)
    assert (forfeit.cause, forfeit.line) == ("import", number) and detail in forfeit.detail


def test_an_entry_finds_no_dealt_state_in_its_memory_and_gets_only_its_own_view(tmp_path):
    # A game keeps a state from before the deal, in which no seat is to act yet.
    found = "[o for o in gc.get_objects() if hasattr(type(o), 'legal_actions') and o.player >= 0]"
    hand_in(tmp_path, "spy", f"raise ValueError(({found}, view['seat'], os.getpid()))")
    forfeit = against_greedy(tmp_path, pentapolis.load("elasund"))
    pid = re.fullmatch(r"ValueError: \(\[\], 1, (\d+)\)", forfeit.detail)[1]
    assert int(pid) != psutil.Process().pid


def test_names_are_read_without_running_anything_and_never_clash(tmp_path):
    hand_in(tmp_path, "a", name="Team\n\x1bRocket")
    hand_in(tmp_path, "b", name="team rocket")
    for file in ("Ada Lovelace", "greedy", "_helper", "._a"):
        (tmp_path / f"{file}.py").write_text("raise SystemExit")
    assert [each.name for each in entrants(["greedy"], tmp_path)] == [
        "greedy",
        "Ada Lovelace",
        "Team Rocket (a.py)",
        "team rocket (b.py)",
        "greedy (greedy.py)",
    ]


@pytest.mark.parametrize("players", [2, 3])
def test_the_tournament_goes_on_without_a_broken_entry(tmp_path, players):
    name = "<script>alert(1)</script>"
    hand_in(tmp_path, "broken", "raise ValueError('<img src=x>')", name)
    hand_in(tmp_path, "random", "print('{}' * 99999); import random, _helper; random.random()")
    (tmp_path / "_helper.py").touch()
    standings = tournament(terms_for(tmp_path, bazaar(players)), 60, alone())
    *sound, broken = standings.as_json()["bots"]
    assert (standings.games, [bot["forfeits"] for bot in sound]) == (60, [0, 0, 0])
    assert (broken["name"], broken["wins"], broken["games"]) == (name, 0, 2 * players)
    assert max(bot["place_interval"][1] for bot in sound) == 3
    assert broken["withdrawn"] and broken["faults"][0]["line"] == LINE
    assert not children_running("inside")
    html = page(standings).decode()
    assert escape(name) in html and not re.search(r"<script|<img|https?:|url\(|@import", html)
    record = Record.parse(base64.b64decode(re.search(r'base64,([^"]+)', html)[1]))
    assert name in record.names


def test_an_entry_that_keeps_the_others_waiting_is_withdrawn(tmp_path, monkeypatch):
    monkeypatch.setattr(standings_module, "MOST_WAITED_SECONDS", 0.1)
    hand_in(tmp_path, "sleeper", "time.sleep(999)")
    standings = tournament(terms_for(tmp_path, bots=["greedy"], seconds=0.05), 40, alone())
    assert standings.games == 2 and "out of time" in standings.bots[1].withdrawn


def test_an_interrupted_competition_carries_on_to_the_same_result(tmp_path):
    class Impatient(Progress):
        games = 0

        def advance(self, games):
            self.games += games
            if self.games > 40:
                raise KeyboardInterrupt

    def played(progress, records):
        with Run(Crew(1), progress, tmp_path / "journals") as run:
            result = tournament(terms, 90, run, RecordFolder(tmp_path / records))
        kept = [file.read_bytes() for file in sorted((tmp_path / records).iterdir())]
        return result.wins, kept

    hand_in(tmp_path, "ada", "import random; return random.choice(view['legal'])")
    terms = replace(terms_for(tmp_path), seed=3)
    whole = played(Progress(), "whole")
    with pytest.raises(KeyboardInterrupt):
        played(Impatient(), "parts")
    assert played(Progress(), "parts") == whole and len(whole[1]) == 90


@pytest.mark.slow
def test_the_command_ranks_a_folder_in_workers_and_leaves_a_page(tmp_path):
    (tmp_path / "class").mkdir()
    hand_in(tmp_path / "class", "ada", "print('thinking')", "Ada")
    hand_in(tmp_path / "class", "bo", "os._exit(1)")
    line = "tournament bazaar --entries class --games 40 --workers 2 --records games --json"
    done = command(*line.split(), cwd=tmp_path)
    bots = json.loads(done.stdout)["bots"]
    assert {bot["name"] for bot in bots} == {"random", "easy", "greedy", "Ada", "bo"}
    assert pentapolis.load_record(bots[-1]["faults"][0]["record"]).outcome is None
    assert len(list((tmp_path / "games").iterdir())) == 40
    assert "Head to head" in (tmp_path / "bazaar-tournament.html").read_text(encoding="utf-8")
    assert sorted(file.name for file in (tmp_path / "class").iterdir()) == ["ada.py", "bo.py"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--entries nowhere", "Cannot read the entries"),
        ("--entries .", "holds no entries"),
        ("--bots greedy,random --move-time soon", "as in 200ms or 2s"),
    ],
)
def test_bad_input_is_refused_with_its_cause(tmp_path, options, cause):
    assert cause in refused("tournament", "bazaar", *options.split(), cwd=tmp_path)
