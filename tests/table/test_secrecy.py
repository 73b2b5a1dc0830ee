"""Two games that differ only in a rival's secrets send a seat the same bytes."""

from dataclasses import replace

import pytest
from tests.table.sitting import GAMES, HOST, Sitting, record_until, whole_game

from pentapolis.core.registry import game_class

VIEWER = 0


def twins(match):
    """Two records that the viewer cannot tell apart, up to a move of its own that rolls nothing."""
    state = match.game.new_state()
    for at, step in enumerate(match.history):
        read = state.text_for(step.action, VIEWER)
        for other in state.legal_actions():
            looks_alike = other != step.action and state.text_for(other, VIEWER) == read
            if looks_alike and (length := quiet_move_after(match, state, at, other)):
                record = record_until(match, length)
                actions = [*record.actions]
                actions[at] = state.action_text(other)
                return record, replace(record, actions=actions)
        state.apply(step.action)
    raise AssertionError("The game claims secrets, but none was found.")


def quiet_move_after(match, state, at, other):
    true, twin = state.copy(), state.copy()
    true.apply(match.history[at].action)
    twin.apply(other)
    for length, step in enumerate(match.history[at + 1 : -1], start=at + 1):
        if step.action not in twin.legal_actions() or twin.view(VIEWER) != true.view(VIEWER):
            return None
        true.apply(step.action)
        twin.apply(step.action)
        if step.player == VIEWER and true.player >= 0 and twin.view(VIEWER) == true.view(VIEWER):
            return length
    return None


def all_that_is_sent(table, action):
    sent = []
    for who in (VIEWER, HOST, None):
        sent += [table.ask("GET", route, who).text for route in ("", "/record", "/replay/1")]
        sent += [table.ask("GET", "/review", who).text]
    with table.watch(VIEWER) as page, table.watch() as spectator:
        sent += [page.next_text(), spectator.next_text()]
        sent.append(table.ask("POST", "/export", VIEWER).text)
        sent.append(table.ask("POST", "/moves", VIEWER, step=0, actions=[action]).text)
        sent += [page.next_text(), spectator.next_text()]
        with table.watch(VIEWER) as reloaded:
            sent.append(reloaded.next_text())
    return sent


@pytest.mark.parametrize("game", [game for game in GAMES if game_class(game).about.has_secrets])
def test_a_rivals_secrets_change_no_byte_on_join_move_resync_or_export(server, game, monkeypatch):
    match = whole_game(game)
    records = twins(match)
    action = match.record().actions[len(records[0].actions)]
    one, other = (Sitting.of(server, record) for record in records)
    assert one.look(1)["view"] != other.look(1)["view"]

    given_to_the_coach = []

    async def hint(game, view):
        given_to_the_coach.append(view)
        return {}

    monkeypatch.setattr(server.hall.pool, "hint", hint)
    for table in (one, other):
        table.do("POST", "/hint", VIEWER, step=0)
    assert given_to_the_coach == [one.look(VIEWER)["view"]] * 2

    assert all_that_is_sent(one, action) == all_that_is_sent(other, action)
    assert one.look()["step"] == 1
