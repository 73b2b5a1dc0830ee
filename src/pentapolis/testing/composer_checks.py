"""Checks that a composer allows exactly what the rules allow."""

import random
from collections import Counter

from pentapolis.core.composer import Composer
from pentapolis.core.scene import Move
from pentapolis.core.state import State

_WALKS = 4


def first_steps(move: Move) -> set[int]:
    """The actions with which a move can begin."""
    if move.actions or move.composer is None:
        return {move.actions[0]}
    return _next_steps(move.composer, _least(move.composer))


def check_composer(state: State, move: Move, composer: Composer, rng: random.Random) -> None:
    """Turns the dials up at random until none will go further, with the rules alongside."""
    dials = composer.dials
    assert composer.title and composer.send_label and composer.closing
    assert len({dial.action for dial in dials}) == len(dials), "two dials share an action"
    assert all(dial.label and dial.least <= dial.start <= dial.most for dial in dials)
    assert _within_limits(composer, Counter({dial.action: dial.start for dial in dials}))
    own = {dial.action for dial in dials} | {composer.closing[0]}
    for _ in range(_WALKS):
        drafting = _after(state, move.actions)
        ways_out = set(drafting.legal_actions()) - own
        counts = _least(composer)
        while True:
            allowed = _next_steps(composer, counts)
            odd = (allowed | ways_out) ^ set(drafting.legal_actions())
            texts = [state.action_text(action) for action in odd]
            assert not odd, f"the composer and the rules disagree on {texts[:5]}"
            if composer.closing[0] in allowed:
                added = (d.action for d in dials for _ in range(counts[d.action] - d.least))
                _after(state, (*move.actions, *added, *composer.closing))
            if not (raisable := sorted(allowed - {composer.closing[0]})):
                break
            action = rng.choice(raisable)
            counts[action] += 1
            drafting.apply(action)
    opened = Counter({dial.action: dial.start for dial in dials})
    drafting = _after(state, (*move.actions, *(opened - _least(composer)).elements()))
    can_send = composer.closing[0] in _next_steps(composer, opened)
    assert can_send == (composer.closing[0] in drafting.legal_actions()), "as the composer opens"


def _after(state: State, actions: tuple[int, ...]) -> State:
    after = state.copy()
    for action in actions:
        assert after.player == state.player, "a composer's batch runs past a roll or a rival"
        after.apply(action)
    return after


def _least(composer: Composer) -> Counter[int]:
    return Counter({dial.action: dial.least for dial in composer.dials})


def _within_limits(composer: Composer, counts: Counter[int]) -> bool:
    return all(sum(counts[a] for a in limit.actions) <= limit.most for limit in composer.limits)


def _next_steps(composer: Composer, counts: Counter[int]) -> set[int]:
    steps = {
        dial.action
        for dial in composer.dials
        if counts[dial.action] < dial.most
        and _within_limits(composer, counts + Counter([dial.action]))
    }
    if all(counts != Counter(each.actions) for each in composer.unsendable):
        steps.add(composer.closing[0])
    return steps
