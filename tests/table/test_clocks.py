"""Clocks. Time is moved on by hand, in the database, where the server reads it."""

import pytest
from tests.table.sitting import HOST, Sitting, eventually, refusal

from pentapolis.table.clock import DAY, Clock
from pentapolis.table.play import housekeeping

HOUR = 3_600


@pytest.fixture(autouse=True)
def quick_beats(monkeypatch):
    monkeypatch.setattr(housekeeping, "BEAT_SECONDS", 0.05)
    monkeypatch.setattr("pentapolis.table.play.uptime._IDLE_BEAT", 0.05)


def let_pass(server, seconds):
    then = server.hall.uptime.now()
    eventually(lambda: server.run_sql("SELECT * FROM uptime"))
    server.run_sql("UPDATE uptime SET seconds = seconds + :seconds", seconds=seconds)
    eventually(lambda: server.hall.uptime.now() >= then + seconds - 1)


def end_turn(table):
    seat = table.look()["player"]
    eventually(lambda: table.move()["player"] != seat)
    return seat


def about(seconds):
    """A test takes time too, though never this much."""
    return pytest.approx(seconds, abs=300)


def test_a_live_clock_charges_the_mover_and_adds_the_increment_once_a_turn():
    clock = Clock(600, 15).following(2, 0, True, now=100)
    assert clock.deadline == 700 and clock.following(2, 0, True, now=130) == clock
    clock = clock.following(2, 1, True, now=140)
    assert clock.left_at(150) == [575, 590] and clock.deadline == 740
    over = clock.following(2, None, False, now=160)
    assert over.deadline is None and over.left_at(160) == over.left_at(10_000)


def test_days_are_given_afresh_for_each_turn():
    clock = Clock(3 * DAY, None).following(2, 0, True, now=0).following(2, 1, True, now=2 * DAY)
    assert clock.following(2, 0, True, now=4 * DAY).deadline == 7 * DAY


@pytest.mark.parametrize("increment", [15, None])
def test_calling_a_bot_and_sending_it_away_gains_no_time(increment):
    clock = Clock(600, increment).following(2, 0, True, now=0)
    clock = clock.following(2, 0, False, now=100)
    assert clock.deadline is None
    assert clock.following(2, 0, True, now=101).left == (500, 600)


def test_there_is_none_by_default(server):
    table = Sitting.at(server)
    assert "clock" not in table.look() and table.first_update()["room"]["clock"] is None


@pytest.mark.parametrize(
    "clock",
    [{}, {"seconds": 0}, {"days": 31}, {"days": 1, "seconds": 9}, {"days": 1, "increment": 5}],
)
def test_a_clock_that_makes_no_sense_is_refused(server, clock):
    wish = {"game": "rebuild", "seats": [{}, {}], "clock": clock}
    status, text = refusal(server.http.post("/api/tables", json=wish))
    assert status == 422 and "clock" in text


def test_it_is_set_in_the_lobby_starts_with_the_game_and_stays_for_a_rematch(own_server):
    table = Sitting.at(own_server, ["Ada", {}], clock={"seconds": 60})
    lobby = {"seats": [0, None], "options": {}, "shuffle": False, "hints": True}
    table.do("PUT", "/lobby", HOST, step=0, clock={"days": 2}, **lobby)
    assert "clock" not in table.first_update()
    table.do("POST", "/seats", name="Ben")
    update = table.first_update()
    assert update["room"]["clock"] == {"days": 2}
    assert update["clock"] == {"left": [about(2 * DAY)] * 2, "running": table.look()["player"]}
    let_pass(own_server, DAY)
    table.do("POST", "/resign", 0)
    assert table.look()["clock"]["running"] is None
    again = Sitting(own_server, table.made | table.do("POST", "/rematch", 0))
    assert again.look()["clock"]["left"] == [about(2 * DAY)] * 2


def test_an_outage_is_not_charged_and_the_deadline_survives_it(own_server):
    table = Sitting.at(own_server, clock={"seconds": 10 * HOUR, "increment": HOUR})
    let_pass(own_server, 3 * HOUR)
    first = end_turn(table)
    let_pass(own_server, 4 * HOUR)
    own_server.stop()
    own_server.run_sql("UPDATE uptime SET counted_at = counted_at - :down", down=30 * DAY)
    own_server.start()
    clock = table.look()["clock"]
    assert [clock["left"][first], clock["left"][1 - first]] == [about(8 * HOUR), about(6 * HOUR)]

    own_server.restart()  # so that the table is not even in memory
    step = table.look()["step"]
    own_server.hall.let_go(0)
    let_pass(own_server, 7 * HOUR)
    eventually(lambda: own_server.run_sql("SELECT text FROM messages"))
    assert table.await_turn(first)["step"] > step + 1
    update = table.first_update()
    assert update["room"]["seats"][1 - first]["bot"] and "ran out" in update["chat"][0]["text"]


def test_a_player_who_ran_out_of_time_can_come_back_and_has_a_minute(own_server):
    table = Sitting.at(own_server, clock={"seconds": HOUR})
    late = table.look()["player"]
    let_pass(own_server, 2 * HOUR)
    eventually(lambda: table.look()["clock"]["running"] == 1 - late)
    table.do("DELETE", f"/seats/{late}/bot", late)
    assert table.look()["clock"]["left"] == [60 if seat == late else about(HOUR) for seat in (0, 1)]
    end_turn(table)
    assert table.look(late)["actions"]
