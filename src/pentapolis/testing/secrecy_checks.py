"""Checks that a view holds all that its seat knows, and that nothing else tells.

Scenes are drawn from views alone, so whatever holds for a view holds for its scene.
"""

import json
import random
from collections.abc import Iterator
from typing import Any

from librt.random import Random

from pentapolis.core.events import Event
from pentapolis.core.features import Features
from pentapolis.core.state import OVER, State
from pentapolis.testing.helpers import same_position
from pentapolis.testing.playthrough import Playthrough


def _pairs(run: Playthrough) -> Iterator[tuple[int, int | None, State]]:
    """At each moment, for each viewer, a state that differs only in what that viewer cannot see."""
    for index in run.moments:
        for seat in run.viewers:
            yield index, seat, run.states[index].imagine(run.game.viewer(seat), Random(index))


def _after(state: State, action: int, seat: int | None) -> tuple[dict[str, Any], list[Event]]:
    after = state.copy()
    after.events = []
    after.apply(action)
    return after.view(seat), [event.seen_by(seat) for event in after.events]


def a_sample_has_the_same_view(run: Playthrough) -> None:
    for index, state in enumerate(run.states):
        for seat in run.viewers if index in run.moments else [max(state.player, 0)]:
            view = state.view(seat)
            assert json.loads(json.dumps(view)) == view, "a view is JSON data"
            assert view["legal"] == (state.legal_actions() if seat == state.player else [])
            sample = run.game.sample(view, random.Random(index))
            assert sample.view(seat) == view
            assert not run.game.audit(sample), run.game.audit(sample)
            assert sample.player == OVER or sample.legal_actions()


def an_imagined_state_depends_on_the_view_alone(run: Playthrough) -> None:
    """This is what lets built-in bots skip the view."""
    for index, seat, imagined in _pairs(run):
        from_view = run.game.restore(run.states[index].view(seat))
        from_view.deal_secrets(run.game.viewer(seat), Random(index))
        assert same_position(imagined, from_view), f"seat {seat}, after {index} actions"


def samples_vary_only_where_there_are_secrets(run: Playthrough) -> None:
    varies = any(not same_position(twin, run.states[index]) for index, _, twin in _pairs(run))
    assert varies == run.game.about.has_secrets


def rivals_secrets_change_nothing_that_a_seat_is_sent(run: Playthrough) -> None:
    for index, seat, twin in _pairs(run):
        state = run.states[index]
        assert json.dumps(twin.view(seat)) == json.dumps(state.view(seat))
        if state.player == OVER or (action := run.actions[index]) not in twin.legal_actions():
            continue
        viewer = run.game.viewer(seat)
        text = state.text_for(action, viewer)
        assert twin.text_for(action, viewer) == text
        # The view says who acts next, so this also shows that who is asked is no secret's doing.
        assert _after(twin, action, seat) == _after(state, action, seat), f"{text!r} tells {seat}"


def hidden_actions_look_alike(run: Playthrough) -> None:
    for index in run.moments:
        state = run.states[index]
        for seat in run.viewers:
            first_with_text: dict[str, int] = {}
            for action in state.legal_actions():
                text = state.text_for(action, run.game.viewer(seat))
                first = first_with_text.setdefault(text, action)
                if first != action:
                    assert _after(state, first, seat) == _after(state, action, seat), text


def observations_are_fixed_and_made_from_the_view(run: Playthrough) -> None:
    layout = Features(0)
    run.game.observe(run.states[0], 0, layout)
    assert layout.cursor > 0 and layout.blocks[0][2] == 0
    for index, seat, twin in _pairs(run):
        if seat is not None:
            true, imagined = Features(layout.cursor), Features(layout.cursor)
            run.game.observe(run.states[index], seat, true)
            run.game.observe(twin, seat, imagined)
            assert true.cursor == layout.cursor and true.values == imagined.values


CHECKS = (
    a_sample_has_the_same_view,
    an_imagined_state_depends_on_the_view_alone,
    samples_vary_only_where_there_are_secrets,
    rivals_secrets_change_nothing_that_a_seat_is_sent,
    hidden_actions_look_alike,
    observations_are_fixed_and_made_from_the_view,
)
