"""A game's rules and drawing, however slow, hold up no other table."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from tests.processes import children_running
from tests.table.running import ServerThread
from tests.table.sitting import (
    GAMES,
    Sitting,
    record_until,
    refusal,
    whole_game,
)
from tests.table.updates import merged

import pentapolis
from pentapolis.core.match import Match
from pentapolis.table import limits
from pentapolis.table.play import referee


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerThread(tmp_path_factory.mktemp("data")) as running:
        yield running


def variant():
    """A record of EmpireBuilder with one number changed."""
    record = Match(pentapolis.load("empirebuilder")).record()
    numbers = [
        row | {"value": 2} if row["name"] == "wood price" else row
        for row in record.content["numbers"]
    ]
    return replace(record, content={**record.content, "numbers": numbers})


def test_only_a_built_in_game_with_its_own_content_runs_in_place():
    assert all(referee.is_stock(whole_game(game).record().load_game()) for game in GAMES)
    assert not referee.is_stock(variant().load_game())


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_table_run_apart_plays_alike_and_none_of_its_code_runs_here(server, game, monkeypatch):
    def forbidden(*arguments):
        raise AssertionError("The server's own process ran a game's code.")

    def shown(table):
        seat = table.look()["player"]
        assert refusal(table.ask("POST", "/moves", seat, step=0, actions=["fly"]))[0] == 422
        before = table.look(seat), merged(None, table.first_update(seat)["play"])
        table.do("POST", "/moves", seat, step=0, actions=[match.record().actions[at]])
        table.do("POST", "/resign", seat)
        return before, table.do("GET", f"/replay/{at}"), table.do("GET", "/replay")["log"][:50]

    match = whole_game(game)
    at = next(at for at, step in enumerate(match.history) if at > 60 and step.player >= 0)
    in_place = shown(Sitting.of(server, record_until(match, at)))
    monkeypatch.setattr(referee, "is_stock", lambda game: False)
    for name in ("_commit", "replay"):
        monkeypatch.setattr(Match, name, forbidden)
    monkeypatch.setattr(type(match.game), "write_view", forbidden)
    monkeypatch.setattr(type(match.game), "artist", property(forbidden), raising=False)
    table = Sitting.of(server, record_until(match, at))
    server.hall.let_go(0)
    assert server.http.get(f"/t/{table.id}").status_code == 200
    assert shown(table)[:2] == in_place[:2]


@pytest.mark.slow
def test_while_one_tables_rules_are_stuck_the_others_play_and_its_pages_stay_connected(server):
    slow, other = Sitting.of(server, variant()), Sitting.at(server)
    seat, body = slow.next_move()
    with slow.watch() as page, ThreadPoolExecutor(1) as thread:
        page.next("play")
        workers = children_running("anyio.to_process")
        for worker in workers:
            worker.suspend()
        try:
            move = thread.submit(slow.do, "POST", "/moves", seat, **body)
            assert other.move() and other.first_update()["play"]
            assert page.socket.recv(60) == "{}" and not move.done()
        finally:
            for worker in workers:
                worker.resume()
        assert move.result()["step"] == page.next("play")["step"] == 1


def test_a_table_that_has_proved_slow_is_run_apart_from_then_on(server, monkeypatch):
    sent = []

    async def apart(work, *arguments):
        sent.append(work)
        return work(*arguments)

    monkeypatch.setattr(server.hall.pool, "referee", apart)
    monkeypatch.setattr(limits, "SLOW_SECONDS", -1)
    monkeypatch.setattr(limits, "IN_PLACE_SECONDS", 1_000)
    table = Sitting.at(server)
    assert table.move() and not sent
    monkeypatch.setattr(limits, "IN_PLACE_SECONDS", -1)
    table.move()
    assert referee.played in sent
