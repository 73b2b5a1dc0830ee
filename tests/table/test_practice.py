"""Going back over bots' replies, and notices that stay until they are read."""

import pytest
from tests.table.sitting import GAMES, Sitting, refusal, whole_game

from pentapolis.core.match import Match
from pentapolis.table.entry import Entry, Seat
from pentapolis.table.play.log import log_json
from pentapolis.table.play.practice import rewound
from pentapolis.testing.taps import offered

ADA_AND_A_BOT = ["Ada", {"bot": "greedy"}]


def play_until_it_cannot_be_undone(table):
    """What seat 0 saw before its last move, and sees now."""
    while True:
        before = table.await_turn(0)
        moves = table.first_update(0)["play"]["scene"]["set"]["moves"]
        table.do("POST", "/moves", 0, step=before["step"], actions=moves[-1]["actions"])
        now = table.await_turn(0)
        if not table.first_update(0)["play"]["can_undo"]:
            return before, now


def test_undo_goes_back_over_the_bots_only_as_practice_and_that_is_kept(own_server):
    table = Sitting.at(own_server, ADA_AND_A_BOT)
    before, now = play_until_it_cannot_be_undone(table)
    shown = table.first_update(0)["play"]
    assert (shown["can_rewind"], shown["practice"]) == (True, False)
    assert refusal(table.ask("POST", "/undo", 0, step=now["step"]))[0] == 422
    back = table.do("POST", "/undo", 0, step=now["step"], practice=True)
    assert back == before | {"step": now["step"] + 1}
    own_server.restart()
    assert table.look(0) == back and table.first_update(0)["play"]["practice"]


def test_an_undo_within_the_turn_makes_no_practice_game(server):
    table = Sitting.at(server, ADA_AND_A_BOT)
    before = table.await_turn(0)
    now = table.do("POST", "/moves", 0, step=before["step"], actions=before["actions"][:1])
    table.do("POST", "/undo", 0, step=now["step"], practice=True)
    assert not table.first_update(0)["play"]["practice"]


def test_nobody_goes_back_over_a_friend_even_one_whom_a_bot_stands_in_for(server):
    table = Sitting.at(server)
    table.do("PUT", "/seats/1/bot", 1, bot="greedy")
    _, now = play_until_it_cannot_be_undone(table)
    assert not table.first_update(0)["play"]["can_rewind"]
    assert refusal(table.ask("POST", "/undo", 0, step=now["step"], practice=True))[0] == 422


@pytest.mark.parametrize("game", GAMES)
def test_going_back_lands_where_the_last_move_with_a_choice_began(game):
    whole = whole_game(game)
    match = Match(whole.game)
    for step in whole.history[: len(whole.history) // 3]:
        match.dictate(step.action)
    match.roll()
    checked = 0
    while checked < 6:
        began, seat = len(match.history), match.state.player
        had_choice = len(match.state.legal_actions()) > 1
        moves = [move for move in offered(match.state, solo=True).moves if not move.composer]
        match.play(seat, max(moves, key=lambda move: len(move.actions)).actions)
        if had_choice and match.state.player != seat:
            checked += 1
            assert rewound(match, seat).record().actions == match.record().actions[:began]


def test_a_lasting_event_has_a_notice_until_its_reader_has_moved(monkeypatch):
    whole = whole_game("rebuild")
    history = whole.history
    at = max(at for at, step in enumerate(history[:60]) if step.player == 1 and step.events)
    kind = history[at].events[0].kind
    monkeypatch.setattr(whole.game.artist, "lasting", {kind})
    monkeypatch.setattr(
        whole.game.artist,
        "notice",
        lambda _, view, names, bot: f"{names[view['player']]} {bot}",
    )
    entry = Entry("id", "rebuild", 1, {}, (Seat("Ada", "hash"), Seat("Cog", bot="easy")))
    match = Match(whole.game)
    for step in history[: at + 1]:
        match.dictate(step.action)

    def notices(seat):
        return [line["notice"] for line in log_json(match, seat, entry, at) if "notice" in line]

    assert (notices(0), notices(None)) == (["Cog True"], [])
    while match.history[-1].player != 0:
        match.dictate(history[len(match.history)].action)
    assert "Cog True" not in notices(0)
