"""Checks that a game keeps the contract of `State`."""

import copy
import json
import os
import pickle
import random
import subprocess
import sys

from pentapolis.core.errors import IllegalAction
from pentapolis.core.freezing import freeze
from pentapolis.core.state import CHANCE, OVER
from pentapolis.testing.helpers import same_position
from pentapolis.testing.playthrough import Playthrough

_ELSEWHERE = """
import json, sys
from pentapolis.bots.play import play_game
from pentapolis.core.match import Match
from pentapolis.core.record import Record
record, bot, seed = json.load(sys.stdin)
match = Match.from_record(Record.from_json(record))
again = play_game(match.game, [bot] * match.game.players, seed)
print(json.dumps([match.state.view(0), again.record().actions]))
"""


def play_ends_with_an_outcome(run: Playthrough) -> None:
    *live, last = run.states
    assert all(state.outcome() is None for state in live)
    outcome = last.outcome()
    assert outcome is not None and outcome.reason and last.player == OVER
    assert last.legal_actions() == [] and last.chance_outcomes() == []
    assert outcome.winners and set(outcome.winners) <= set(range(run.game.players))
    assert list(outcome.scores) == [last.score(seat) for seat in range(run.game.players)]


def actions_are_ascending_and_in_range(run: Playthrough) -> None:
    for state in run.states[:-1]:
        legal = state.legal_actions()
        assert legal == sorted(set(legal)) and 0 <= legal[0] <= legal[-1] < run.game.num_actions
        if state.player == CHANCE:
            assert [action for action, weight in state.chance_outcomes() if weight > 0] == legal
        else:
            assert 0 <= state.player < run.game.players and state.chance_outcomes() == []


def pieces_are_conserved(run: Playthrough) -> None:
    for index, state in enumerate(run.states):
        assert not run.game.audit(state), f"after {index} actions: {run.game.audit(state)}"


def every_first_step_can_be_completed(run: Playthrough) -> None:
    rng = random.Random(run.seed)
    for index in run.moments:
        legal = run.states[index].legal_actions()
        for action in rng.sample(legal, min(len(legal), 12)):
            after = run.states[index].copy()
            after.apply(action)
            text = after.action_text(action)
            assert after.player == OVER or after.legal_actions(), f"{text!r} jams"
            assert not run.game.audit(after), f"after {text!r}: {run.game.audit(after)}"


def an_illegal_action_changes_nothing(run: Playthrough) -> None:
    rng = random.Random(run.seed)
    size = run.game.num_actions
    for index in run.moments:
        state = run.states[index].copy()
        masked = sorted(set(range(size)) - set(state.legal_actions()))
        for action in (-1, size, 2**70, *rng.sample(masked, min(len(masked), 8))):
            try:
                state.apply(action)
            except IllegalAction:
                continue
            raise AssertionError(f"{action} was taken at {state}")
        assert same_position(state, run.states[index])


def texts_round_trip(run: Playthrough) -> None:
    state = run.states[0]
    for action in range(run.game.num_actions):
        text = state.action_text(action)
        assert text.strip() and state.parse_action(text) == action, text


def copies_are_independent(run: Playthrough) -> None:
    """The match was played with events on and these states without, which must not matter."""
    assert same_position(run.states[-1], run.match.state)
    for index in run.moments[::4]:
        original = run.states[index]
        before = freeze(original, caches=False)
        for twin in (original.copy(), copy.deepcopy(original)):
            assert same_position(twin, original)
            for action in run.actions[index:]:
                twin.apply(action)
            assert same_position(twin, run.states[-1])
            assert freeze(original, caches=False) == before


def pickles_continue_identically(run: Playthrough) -> None:
    for index in run.moments[::4]:
        twin = pickle.loads(pickle.dumps(run.states[index]))
        assert same_position(twin, run.states[index])
        for action in run.actions[index:]:
            twin.apply(action)
        assert same_position(twin, run.states[-1])


def events_read_well_and_add_up(run: Playthrough) -> None:
    names = run.game.about.seat_names
    points = [run.states[0].score(seat) for seat in range(run.game.players)]
    for step, after in zip(run.match.history, run.states[1:], strict=True):
        for event in step.events:
            json.dumps(event.facts)
            assert event.text(names) and event.seen_by(None).text(names)
            if "points" in event.facts:
                assert event.facts["source"]
                points[event.seat] += event.facts["points"]
        assert points == [after.score(seat) for seat in range(run.game.players)]


def another_process_plays_the_same_interpreted(run: Playthrough) -> None:
    """There the record is replayed and the seeded game played again, under another hash seed."""
    record = run.match.record()
    done = subprocess.run(
        [sys.executable, "-c", _ELSEWHERE],
        input=json.dumps([record.as_json(), run.bot, run.seed]),
        env={**os.environ, "PENTAPOLIS_PURE": "1", "PYTHONHASHSEED": str(run.seed + 1)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == [run.states[-1].view(0), record.actions]


CHECKS = (
    play_ends_with_an_outcome,
    actions_are_ascending_and_in_range,
    pieces_are_conserved,
    every_first_step_can_be_completed,
    an_illegal_action_changes_nothing,
    texts_round_trip,
    copies_are_independent,
    pickles_continue_identically,
    events_read_well_and_add_up,
    another_process_plays_the_same_interpreted,
)
