"""The queue of playtests, with the small game of the lab's own tests."""

import pytest
from tests.lab.bench import bazaar_installed  # noqa: F401
from tests.table.lab_pages.designer import Designer
from tests.table.running import ServerThread
from tests.table.sitting import SHORT_GAME, Sitting, eventually, record_until, refusal, whole_game

from pentapolis.lab.runs import Progress
from pentapolis.learn.adapting import Lesson
from pentapolis.table import limits
from pentapolis.table.web.lab_pages import jobs, workshop


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    """Games are played on the job's own thread. The browser's test starts real workers."""
    monkeypatch.setattr(jobs, "MOST_WORKERS", 1)
    monkeypatch.setattr(workshop, "_TELL_SECONDS", 0.02)
    monkeypatch.setattr(workshop, "_LOOK_SECONDS", 0.1)


@pytest.fixture
def reused(monkeypatch):
    """How many games each batch found already played."""
    counts = []
    monkeypatch.setattr(Progress, "resumed", lambda self, games: counts.append(games))
    return counts


def under_way(lab, playtest):
    eventually(lambda: lab.playtest(playtest)["status"].get("done"))


def test_reports_bear_their_versions_and_a_comparison_reuses_their_games(server, reused):
    lab = Designer(server, "bazaar")
    version = lab.save("Head <start>", lab.changed("numbers", "head start,0", "head start,9"))
    report = lab.start(version=version, games=60)
    status, page = lab.result(report)
    assert "The first player has an advantage" in status["findings"]
    assert any("luck" in doubt and "not settled" in doubt for doubt in status["unsettled"])
    assert "<h1>Bazaar: Head &lt;start&gt;</h1>" in page
    assert reused == []
    status, page = lab.result(lab.start(kind="comparison", against=version, games=60))
    assert "Fixed: The first player has an advantage" in status["findings"]
    assert "<h1>Bazaar: Original</h1>" in page and reused[0] == 60
    lab.http.delete(f"{lab.api}/versions/{version}")
    assert lab.shelf()["playtests"] == []
    assert lab.http.get(f"/lab/reports/{report}").status_code == 404


def test_a_finding_is_retested_by_its_subject(server, monkeypatch):
    monkeypatch.setattr("pentapolis.lab.retest.SECONDS", 1e-6)  # so the fewest games
    lab = Designer(server, "bazaar")
    version = lab.save("Head start", lab.changed("numbers", "head start,0", "head start,20"))
    status, _ = lab.result(lab.start(version=version))
    subject = status["subjects"][status["findings"].index("The first player has an advantage")]
    status, _ = lab.result(lab.start(kind="retest", version=version, subject=subject))
    assert status["summary"].startswith("Found on fresh games: The first player has an advantage")
    assert [line.split()[1] for line in status["findings"]] == ["greedy", "easy"]


def test_bots_that_learned_a_version_play_its_playtest(server, monkeypatch):
    monkeypatch.setattr(jobs, "adapt", lambda game, minutes, *_: Lesson("easy", f"{minutes} min."))
    lab = Designer(server, "bazaar")
    _, page = lab.result(lab.start(learning=2))
    assert "<b>easy</b>" in page and "<p>2 min.</p>" in page


@pytest.mark.parametrize(
    ("wish", "status", "cause"),
    [
        ({"players": 9}, 422, "2 to 4 players"),
        ({"games": 10**7}, 422, "games"),
        ({"bots": "mine:Bot"}, 422, "bots"),
        ({"options": {"fog": True}}, 422, "fog"),
        ({"version": "0"}, 404, "no such version"),
        ({"kind": "retest"}, 422, "needs a subject"),
        ({"kind": "people", "learning": 2}, 422, "only for a playtest"),
        ({"kind": "comparison"}, 422, "two different"),
    ],
)
def test_a_bad_playtest_is_refused_before_it_starts(server, wish, status, cause):
    wish = {"players": 2, "games": 20, **wish}
    found = refusal(server.http.post("/api/lab/rebuild/playtests", json=wish))
    assert found[0] == status and cause in found[1]
    assert Designer(server, "rebuild").shelf()["playtests"] == []


def test_a_playtest_carries_on_after_a_restart_and_others_wait_their_turn(
    own_server, reused, monkeypatch
):
    monkeypatch.setattr(limits, "LAB_QUEUE", 2)
    lab = Designer(own_server, "bazaar")
    first, second = lab.start(games=100_000), lab.start(games=99_000)
    assert (
        lab.http.post(f"{lab.api}/playtests", json={"players": 2, "games": 20}).status_code == 409
    )
    under_way(lab, first)
    done = lab.playtest(first)["status"]["done"]
    own_server.restart()
    assert eventually(lambda: reused)[0] >= done
    assert lab.playtest(second)["state"] == "waiting"
    lab.http.post(f"/api/lab/playtests/{first}/stop")
    under_way(lab, second)
    assert lab.playtest(first)["state"] == "stopped"
    lab.http.post(f"/api/lab/playtests/{first}/resume")
    lab.http.delete(f"/api/lab/playtests/{second}")
    under_way(lab, first)
    assert len(reused) == 2


@pytest.mark.postgres
def test_another_process_takes_over_the_playtest_of_one_that_has_gone(cluster, tmp_path):
    database = cluster.new_database()
    with ServerThread(tmp_path / "one", database=database) as one:
        playtest = Designer(one, "bazaar").start(games=100_000)
        under_way(Designer(one, "bazaar"), playtest)
        with ServerThread(tmp_path / "other", database=database) as other:
            lab = Designer(other, "bazaar")
            lab.result(lab.start())  # which it does beside the first, and leaves that alone
            attendant = "SELECT attendant FROM playtests WHERE state = 'running'"
            assert other.run_sql(attendant) == [(one.store.process,)]
            one.stop()
            eventually(lambda: other.run_sql(attendant) == [(other.store.process,)])


@pytest.mark.slow
def test_games_played_out_at_the_table_get_a_report(tmp_path, monkeypatch):
    monkeypatch.setattr("pentapolis.lab.measuring.survey._PACE_GAMES", 20)
    with ServerThread(tmp_path) as server:
        lab, games = Designer(server, SHORT_GAME), [whole_game(SHORT_GAME, 2, n) for n in (1, 2)]
        tables = [Sitting.of(server, game.record()) for game in games]
        Sitting.of(server, record_until(games[0], 40))
        version = lab.save("Dear", lab.changed("numbers", "service price,2", "service price,3"))
        assert lab.http.get(f"{lab.api}/versions/{version}").json()["played"] == []
        [played] = lab.http.get(f"{lab.api}/versions/original").json()["played"]
        assert (played["players"], played["games"]) == (2, 2)
        status, page = lab.result(lab.start(kind="people", options=played["options"]))
        assert status["games"] == 2 and "2 recorded games" in page and "differ from bots" in page
        assert not any(table.id in page for table in tables)
        failing = lab.start(kind="people", version=version)
        assert "has 0" in eventually(lambda: lab.playtest(failing)["status"].get("error"))
