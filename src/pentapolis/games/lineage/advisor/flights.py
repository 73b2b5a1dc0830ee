"""Where to fly: to win, to raid, to guard, or to wait where it does no harm."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.advisor import Advice
from pentapolis.games.lineage.advisor.building import to_rivals_city
from pentapolis.games.lineage.advisor.guards import flown, open_ring, worth_of_post
from pentapolis.games.lineage.advisor.judgement import Judgement, inner_ring
from pentapolis.games.lineage.rules.actions import FLY
from pentapolis.games.lineage.rules.board import (
    NONE,
    Cells,
    around,
    both,
    but_first,
    first,
    has,
    is_empty,
    one_step,
    only,
    overlap,
    size,
    without,
)
from pentapolis.games.lineage.rules.drones import destinations, exposed, guard_posts
from pentapolis.games.lineage.rules.expansions import hanging_on, unbuilt_ground
from pentapolis.games.lineage.rules.piles import height
from pentapolis.games.lineage.rules.state import LineageState

_WIN: Final = 100.0
_RING_RAID: Final = 1.0

# Every raid on the inner ring is offered, since what it leaves decides how the rival can guard.
# A flight's other cells are much alike, so only the best for each purpose is.
_CLOSE_IN: Final = 0
_BLOCKADE: Final = 1
_GUARD_SOME: Final = 2
_GUARD_MOST: Final = 3
_RAID_OUTSKIRTS: Final = 4
_REASONS: Final = [
    "It closes in on your rival’s city.",
    "Your rival cannot build where your drone waits.",
    "It guards part of what holds your city up.",
    "It guards the expansions that hold your city up.",
    "It is unguarded, and what you take feeds your own building.",
]
_PURPOSES: Final = 5


def advise_flight(state: LineageState, judge: Judgement, out: Advice) -> None:
    mine, theirs = state.mine, state.theirs
    cells = destinations(state)
    if overlap(cells, theirs.home):
        out.offer(FLY + first(both(cells, theirs.home)), _WIN, "Landing here wins the game.")
        return
    targets = exposed(theirs)
    ring_targets = both(targets, inner_ring(theirs))
    posts = guard_posts(mine)
    already_guarding = overlap(flown(state), posts)
    ring = open_ring(state)
    rivals_sites = both(inner_ring(theirs), unbuilt_ground(state, theirs))
    best = vec[i64]([NONE] * _PURPOSES)
    most = vec[float]([0.0] * _PURPOSES)
    while not is_empty(cells):
        cell = first(cells)
        cells = but_first(cells)
        worth = -judge.travel * to_rivals_city(state, cell)
        purpose: i64 = _CLOSE_IN
        if has(targets, cell):
            worth += _raid(state, judge, cell)
            purpose = _RAID_OUTSKIRTS
        elif has(rivals_sites, cell):
            worth += judge.blockade
            purpose = _BLOCKADE
        if has(posts, cell):
            # A guard forces a recharge, and one that falls in step with the rival's never attacks.
            worth -= 0.0 if already_guarding else judge.needless_guard
            worth += worth_of_post(state, judge, ring, cell)
            shielded = size(both(ring, around(only(cell))))
            if shielded > 0 and purpose != _RAID_OUTSKIRTS:
                purpose = _GUARD_MOST if 2 * shielded >= size(ring) else _GUARD_SOME
        if has(ring_targets, cell):
            out.offer(FLY + cell, worth, _why_raid_the_ring(state, cell))
        elif best[purpose] == NONE or worth > most[purpose]:
            best[purpose] = cell
            most[purpose] = worth
    for purpose in range(i64(_PURPOSES)):
        if best[purpose] != NONE:
            out.offer(FLY + best[purpose], most[purpose], _REASONS[purpose])


def quick_flight(state: LineageState, judge: Judgement) -> i64:
    """Win, or else shield the whole inner ring, or else raid the rival's, or else close in."""
    theirs = state.theirs
    cells = destinations(state)
    if overlap(cells, theirs.home):
        return FLY + first(both(cells, theirs.home))
    targets = both(cells, exposed(theirs))
    ring_targets = both(targets, inner_ring(theirs))
    to_beat = 0.5 * judge.guard if is_empty(ring_targets) else _RING_RAID
    post = _best_post(state, judge, cells, to_beat)
    if post != NONE:
        return FLY + post
    if not is_empty(targets):
        return FLY + _weakest(state, targets if is_empty(ring_targets) else ring_targets)
    resting = without(cells, guard_posts(state.mine))
    return FLY + _nearest_to_rival(state, cells if is_empty(resting) else resting)


def _best_post(state: LineageState, judge: Judgement, cells: Cells, to_beat: float) -> i64:
    best: i64 = NONE
    ring = open_ring(state)
    posts = both(cells, around(ring))
    while not is_empty(posts):
        worth = worth_of_post(state, judge, ring, first(posts))
        if worth > to_beat:
            best = first(posts)
            to_beat = worth
        posts = but_first(posts)
    return best


def _weakest(state: LineageState, targets: Cells) -> i64:
    """Of those that force no needless recharge, if there are any."""
    posts = guard_posts(state.mine)
    if not is_empty(without(targets, posts)) and not overlap(flown(state), posts):
        targets = without(targets, posts)
    best = first(targets)
    while not is_empty(targets):
        if height(state.stacks[first(targets)]) < height(state.stacks[best]):
            best = first(targets)
        targets = but_first(targets)
    return best


def _nearest_to_rival(state: LineageState, cells: Cells) -> i64:
    near = state.theirs.home
    while not overlap(near, cells):
        near = one_step(near)
    return first(both(near, cells))


def _raid(state: LineageState, judge: Judgement, cell: i64) -> float:
    theirs = state.theirs
    ruin = judge.hit if height(state.stacks[cell]) == 1 else judge.raze
    cut_off = float(height(state.pile_on(hanging_on(theirs, cell))))
    worth = _RING_RAID if has(inner_ring(theirs), cell) else judge.raid_outskirts
    return worth + ruin * (judge.raid_finish + judge.raid_cut_off * cut_off)


def _why_raid_the_ring(state: LineageState, cell: i64) -> str:
    tokens = height(state.stacks[cell])
    if tokens == 1:
        return "One hit finishes it, and it is beside your rival’s city."
    if tokens < state.setup.expansion_tokens:
        return "It is damaged already, and it is beside your rival’s city."
    return "It is beside your rival’s city: when all of those are gone, the rest fall."
