import random

import pytest
from tests.every_game import each_game, finished

import pentapolis
from pentapolis.core.match import Match
from pentapolis.core.record import Record
from pentapolis.testing import same_position


class NoDice(random.Random):
    def random(self):
        raise AssertionError("something was rolled")


def steps_of(game_id):
    """A fresh match before each step of a finished one, with that step."""
    done = finished(game_id)
    match = Match(done.game, NoDice())
    for step in done.history:
        yield match, step
        match.dictate(step.action)


@each_game
def test_undo_stops_at_each_roll_reveal_and_rival_and_otherwise_restores_exactly(game_id):
    done = finished(game_id)
    match, undone = Match(done.game), 0
    for step in done.history:
        before, length = match.state.copy(), len(match.history)
        match.dictate(step.action)
        own_turn = step.player >= 0 and match.state.player == step.player
        allowed = own_turn and not any(event.reveals for event in step.events)
        assert [match.can_undo(seat) for seat in (0, 1)] == [
            allowed and seat == step.player for seat in (0, 1)
        ]
        if allowed:
            match.undo(step.player)
            assert same_position(match.state, before) and len(match.history) == length
            match.dictate(step.action)
            undone += 1
        else:
            with pytest.raises(pentapolis.IllegalAction, match="cannot be taken back"):
                match.undo(max(step.player, 0))
    assert undone and match.record() == done.record()


@each_game
def test_a_batch_that_runs_past_a_roll_or_a_rival_is_refused_before_anything_is_rolled(game_id):
    history, refused = finished(game_id).history, 0
    for (match, step), following in zip(steps_of(game_id), history[1:], strict=False):
        if step.player >= 0 and following.player != step.player:
            before, length = match.state.copy(), len(match.history)
            with pytest.raises(pentapolis.IllegalAction, match="must wait"):
                match.play(step.player, [step.action, following.action])
            assert same_position(match.state, before) and len(match.history) == length
            refused += 1
    assert refused


def test_a_batch_is_all_or_nothing_and_is_undone_whole():
    history = finished("micro-architects").history
    match, first, second = next(
        (match, step, history[at + 1])
        for at, (match, step) in enumerate(steps_of("micro-architects"))
        if step.player >= 0 and step.player == history[at + 1].player == history[at + 2].player
    )
    before = match.state.copy()
    with pytest.raises(pentapolis.IllegalAction, match="not legal now"):
        match.play(first.player, [first.action, history[0].action])
    assert same_position(match.state, before)
    match.play(first.player, [first.action, second.action])
    match.undo(first.player)
    assert same_position(match.state, before)


def test_a_seat_cannot_move_for_another_or_send_nothing():
    match, step = next((match, step) for match, step in steps_of("elasund") if step.player >= 0)
    with pytest.raises(pentapolis.IllegalAction, match="not the move of"):
        match.play(1 - step.player, [step.action])
    with pytest.raises(pentapolis.IllegalAction, match="at least one action"):
        match.play(step.player, [])


@each_game
def test_a_game_can_be_saved_and_loaded_at_every_decision(game_id):
    texts = finished(game_id).record().actions
    for at, (match, step) in enumerate(steps_of(game_id)):
        if step.player >= 0:
            loaded = Match.from_record(Record.of(match.game, texts[:at]), watched=False)
            assert same_position(loaded.state, match.state)


def test_a_draw_is_told_only_to_the_seat_that_made_it():
    match = finished("elasund")
    hidden = [event for step in match.history for event in step.events if event.cover]
    assert any(event.seat == 0 and event.facts for event in hidden)
    for viewer in (1, None):
        seen = [event for _, event in match.events_for(viewer) if event.cover and event.seat == 0]
        assert seen and all(event.phrase == event.cover and not event.facts for event in seen)
