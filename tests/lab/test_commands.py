"""The lab's commands, as a user types them."""

import csv
import io
import json
import os
import re
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import polars
import pytest

import pentapolis
from pentapolis.cli.main import main
from pentapolis.core.match import Match
from pentapolis.core.record import Record

QUICK = "--games", "20", "--workers", "1"


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)

    def command(line, *more):
        monkeypatch.setattr(sys, "argv", ["pentapolis", *line.split(), *more])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return command


def process(line, **variables):
    command = [sys.executable, "-m", "pentapolis", *line.split()]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen(command, env={**os.environ, **variables}, **pipes)


def test_results_are_the_same_whatever_the_workers_and_hash_seed(tmp_path):
    line = f"lab report bazaar --games 30 --json --out {tmp_path}/r.html"
    line += " --bots greedy,tests.lab.own_bots:Chatty --workers"
    results = []
    for count in "14":
        data = json.loads(process(f"{line} {count}", PYTHONHASHSEED=count).communicate()[0])
        results.append((data, (tmp_path / "r.html").read_bytes()))
    assert results[0] == results[1]


def test_a_retest_finds_a_planted_card_again_and_not_its_neighbour(run):
    wares = "name,points,trophy\nRug,9,no\nLamp,3,no\nVase,3,no\nDrum,3,no\n"
    Path("wares.csv").write_text(wares)
    line = "lab retest bazaar --content wares.csv --games 100 --workers 1"
    code, out, _ = run(line, "rug")
    assert code == 0 and "Found on fresh games: Rug is overpowered" in out and "With easy" in out
    data = json.loads(run(line, "Lamp", "--json", "--bots", "greedy")[1])
    assert (data["found"], [each["bots"] for each in data["by_bots"]]) == (False, ["greedy"])


@pytest.mark.slow
def test_bots_learn_a_version_once_for_its_report_and_its_retest(run, monkeypatch):
    monkeypatch.setattr("pentapolis.learn.adapting._TEST_GAMES", 4)
    stock = pentapolis.load("rebuild").folder() / "content" / "numbers.csv"
    Path("numbers.csv").write_text(stock.read_text().replace("to win,3", "to win,1"))
    version = "rebuild --content numbers.csv --learn 0.0001 --json"
    report = json.loads(run(f"lab report {version}", *QUICK)[1])
    [bot] = report["bots"]
    assert bot.startswith("learned@") and "against greedy bots" in report["lesson"]
    monkeypatch.delattr("pentapolis.learn.adapting.Training")
    retest = json.loads(run(f"lab retest {version} luck", *QUICK)[1])
    assert [each["bots"] for each in retest["by_bots"]] == [f"learned@{Path(bot).name}", "greedy"]


def test_simulate_has_its_documented_keys(run):
    code, out, _ = run("simulate bazaar --bots greedy,random,random --json", *QUICK)
    result = json.loads(out)
    assert (code, result["games"], result["decisions"], result["players"]) == (0, 20, 180, 3)
    assert {"seconds", "endings", "seat_wins"} <= result.keys()
    assert {"name", "wins", "win_rate", "interval"} <= result["bots"][2].keys()


@pytest.mark.parametrize(
    ("bot", "cause"),
    [("LateRaiser", "lost the plot"), ("Cheat", "not legal"), ("Quitter", "SystemExit")],
)
@pytest.mark.parametrize("command", ["simulate", "tournament", "lab report"])
def test_a_failing_bot_is_reported_with_a_record_that_stops_at_its_move(run, command, bot, cause):
    name = f"tests.lab.own_bots:{bot}"
    code, out, error = run(f"{command} bazaar --bots greedy,{name}", *QUICK)
    assert (code, out) == (2, "") and cause in error and name in error
    record = Record.read(Path(re.search("saved in (.*)", error)[1]))
    state = Match.from_record(record).state
    assert (record.names[state.player], state.round) == (name, 2 if bot == "LateRaiser" else 1)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate bazar", "Did you mean 'bazaar'"),
        ("simulate bazaar --games 0", "Games must number from 1"),
        ("simulate bazaar --workers 0", "Workers must number from 1"),
        ("simulate bazaar --players 3 --bots greedy,random", "2 bots are listed for 3 players"),
        ("simulate bazaar --bots easy,easy,easy,easy,easy", "5 bots are listed for 4 players"),
        ("simulate bazaar --bots gredy", "Did you mean 'greedy'"),
        ("simulate bazaar --bots no.such:Bot", "cannot be made"),
        ("simulate bazaar --bots tests.lab.own_bots:QuitsAtOnce", "SystemExit: no weights"),
        ("simulate bazaar --option fast", "NAME=VALUE"),
        ("simulate bazaar --content none.xlsx", "cannot be read"),
        ("tournament bazaar --bots greedy", "needs 2 to 100 bots"),
        ("content export bazaar a.csv", "as an .xlsx or as a folder"),
        ("lab report bazaar --out no/such/r.html", "there is no folder"),
        ("lab report bazaar --rows rows.txt", ".csv or .parquet"),
        ("lab report bazaar --games 5", "from 20"),
        ("lab report bazaar --from-records none", "no such folder"),
        ("lab report bazaar --from-records .", "needs 2 finished games"),
        ("lab report bazaar --second-bots gredy", "Did you mean 'greedy'"),
        ("lab report bazaar --learn 1 --bots easy", "leave out --bots"),
        ("lab report bazaar --learn 0", "positive number"),
        ("lab retest bazaar Rugg --workers 1", "Did you mean 'Rug'"),
        ("lab retest bazaar Rug --workers 1 --seconds 0", "Seconds must be over 0"),
        ("lab retest bazaar Rug --seconds 5 --games 50", "not both"),
        ("lab tune bazaar --aim fun", "Unknown aim"),
        ("lab tune bazaar --aim even=wares", "with --vary"),
        ("lab report bazaar --other-games 5", "from 20"),
    ],
)
def test_bad_input_gets_one_message(run, line, cause):
    code, out, error = run(line)
    assert (code, out, error.count("\n")) == (2, "", 1) and cause in error


@pytest.mark.parametrize(
    ("line", "module", "extra"),
    [
        ("lab report bazaar --rows a.parquet", "polars", "lab"),
        ("lab tune bazaar", "optuna", "lab"),
        ("simulate bazaar --scheduler tcp://127.0.0.1:0", "distributed", "cluster"),
    ],
)
def test_a_missing_extra_gives_one_line(run, monkeypatch, line, module, extra):
    monkeypatch.setitem(sys.modules, module, None)
    code, _, error = run(line)
    assert (code, error.count("\n")) == (2, 1) and f"[{extra}]" in error


def test_a_designer_exports_edits_checks_compares_and_tunes(run):
    assert run("content export bazaar mine")[0] == 0
    Path("mine/numbers.csv").write_text("Name;Value\nrounds;3,0\nhead start;20\n")
    assert "already exists" in run("content export bazaar mine")[2]
    assert json.loads(run("content check bazaar mine --json")[1])["numbers"][1]["value"] == 20
    assert re.search(r"numbers +2 +yes", run("content check bazaar mine")[1])
    compared = run("lab compare bazaar default mine --games 60 --workers 1 --out c.html")[1]
    assert "New: The first player has an advantage" in compared
    assert "<h1>Bazaar: mine</h1>" in Path("c.html").read_text("utf-8")
    assert "Wins by the first player" in compared.split("Changed")[1].split("Unchanged")[0]
    tuned = run(
        "lab tune bazaar --content mine --trials 2 --vary rounds=5..5 --aim rounds=5", *QUICK
    )
    assert re.search(r"rounds +3 +5", tuned[1]) and re.search(r"\n5 +\d+\.\d%", tuned[1])
    numbers = json.loads(run("content check bazaar bazaar-tuned.xlsx --json")[1])["numbers"]
    assert [row["value"] for row in numbers] == [5, 20]


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("lab report bazaar --games 20 --workers 1 --out", "mine.xlsx"),
        ("lab report bazaar --games 20 --workers 1 --out", "mine.html"),
        ("lab report bazaar --games 20 --workers 1 --rows", "mine.csv"),
        ("content export bazaar", "mine.xlsx"),
        ("print lineage --out", "mine.pdf"),
        ("play lineage --bots random --save", "mine.json"),
    ],
)
def test_no_command_replaces_a_file_without_force(run, monkeypatch, line, name):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    Path(name).write_bytes(b"an evening's work")
    code, _, error = run(line, name)
    assert code == 2 and "--force" in error
    assert Path(name).read_bytes() == b"an evening's work"
    assert run(line, name, "--force")[0] == 0
    assert len(Path(name).read_bytes()) > 100


def test_a_report_replaces_its_own_page_but_never_its_content(run):
    assert run("content export bazaar mine")[0] == 0
    assert [run("lab report bazaar --seed", seed, *QUICK)[0] for seed in "12"] == [0, 0]
    code, _, error = run("lab report bazaar --content mine --rows mine/wares.csv --force", *QUICK)
    assert code == 2 and "--content uses it" in error


def test_a_report_on_records_has_the_figures_of_those_games_alone(run):
    run("simulate bazaar --bots random --games 12 --workers 1 --records club")
    run("simulate bazaar --players 3 --games 3 --workers 1 --records club/three")
    records = [Record.read(file) for file in sorted(Path("club").glob("*.json"))]
    records[0].write(Path("club/game-copy.json"))
    replace(records[1], actions=records[1].actions[:5], outcome=None).write(Path("club/half.json"))
    replace(records[2], actions=records[2].actions[:-1]).write(Path("club/edited.json"))
    Path("club/notes.json").write_text("[]")
    line = "lab report bazaar --from-records club --workers 1 --games 100"
    data = json.loads(run(line, "--json")[1])
    assert (data["games"], data["forced_games"], data["bot_games"]) == (12, 0, 100)
    first = next(each for each in data["figures"] if each["figure"] == "seat")
    winners = [record.outcome["winners"] for record in records]
    assert first["value"] == pytest.approx(sum((0 in won) / len(won) for won in winners) / 12)
    assert first["interval"][1] - first["interval"][0] > 0.45
    assert sorted(map(len, data["left_out"].values())) == [1, 1, 1, 1, 3]
    assert ["loiter"] in [gap["of"] for gap in data["differences"]]
    page = Path("bazaar-report.html").read_text(encoding="utf-8")
    assert "12 recorded games" in page and "half.json" in page and "These differ" in page
    assert "3 recorded games" in run(line, "--players", "3")[1]


def test_records_of_the_same_bots_do_not_differ_from_them(run):
    run("simulate bazaar --seed 5 --records club", *QUICK)
    assert "Nothing differs" in run("lab report bazaar --from-records club", *QUICK)[1]


def test_simulate_and_the_table_start_without_scipy_or_altair():
    code = (
        "import sys, pentapolis.cli.main, pentapolis.lab.simulate, pentapolis.table.serve;"
        "print({'scipy', 'altair'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_tuning_writes_no_version_that_it_did_not_confirm(run):
    line = "lab tune bazaar --trials 2 --vary omens.Sun.points=9..9"
    result = json.loads(run(line, "--json", *QUICK)[1])
    assert result["changes"] and (result["confirmed"], result["out"]) == (False, None)
    assert "Nothing was written" in run(line, *QUICK)[1]
    assert not list(Path().iterdir())


def test_tuning_refuses_a_file_as_its_folder_before_it_plays(run):
    Path("taken").touch()
    code, _, error = run("lab tune bazaar --out taken --trials 1", *QUICK)
    assert code == 2 and "it is a file" in error


def test_content_is_checked_for_every_player_count(run):
    Path("wares.csv").write_text("name,points,trophy\nA,1,no\nB,1,no\nC,1,no\n")
    code, _, error = run("content check bazaar wares.csv")
    assert code == 2 and "With 4 players: There are too few wares." in error
    assert run("content check bazaar wares.csv --players 3")[0] == 0


def test_rows_come_as_csv_or_parquet(run):
    for name in ("rows.csv", "rows.parquet"):
        assert run(f"lab report bazaar --rows {name}", *QUICK)[0] == 0
    rows = polars.read_parquet("rows.parquet").to_dicts()
    lines = list(csv.DictReader(Path("rows.csv").read_text().splitlines()))
    assert [{key: str(value) for key, value in row.items()} for row in rows] == lines
    assert [row["game"] for row in rows] == list(range(1, 21))


def test_a_terminal_that_lacks_a_sign_gets_no_traceback(tmp_path):
    line = "lab compare bazaar default default --games 20 --workers 1"
    out, error = process(line, PYTHONIOENCODING="ascii").communicate()
    assert "Nothing changed" in out and "Unchanged" in out and "Traceback" not in error


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_stops_cleanly_and_the_same_command_carries_on(tmp_path):
    line = f"simulate bazaar --games 1500 --workers 2 --json --records {tmp_path}"
    first = process(line)
    while not (tmp_path / "game-000100.json").exists():
        assert first.poll() is None
        time.sleep(0.01)
    first.send_signal(signal.SIGINT)
    assert first.communicate()[1].strip().endswith("The same command will carry on from here.")
    out, error = process(line).communicate()
    assert "kept from an earlier run" in error
    assert sum(json.loads(out)["seat_wins"]) == len(list(tmp_path.glob("*.json"))) == 1500
