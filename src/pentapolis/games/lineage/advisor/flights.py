"""Where to fly: to win, to raid, to guard, or to wait where it does no harm."""

from typing import Final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.advisor import Advice
from pentapolis.games.lineage.advisor.building import to_rivals_city
from pentapolis.games.lineage.advisor.judgement import Judgement, inner_ring
from pentapolis.games.lineage.rules.actions import FLY
from pentapolis.games.lineage.rules.board import (
    NONE,
    Cells,
    around,
    both,
    but_first,
    either,
    first,
    has,
    is_empty,
    nowhere,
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

# Most of a flight's cells are alike, so only the best for each purpose is offered.
_CLOSE_IN: Final = 0
_BLOCKADE: Final = 1
_GUARD_SOME: Final = 2
_GUARD_MOST: Final = 3
_RAID_OUTSKIRTS: Final = 4
_RAID_LAST_TOKEN: Final = 5
_RAID_DAMAGED: Final = 6
_RAID_WHOLE: Final = 7
_REASONS: Final = [
    "It closes in on your rival’s city.",
    "Your rival cannot build where your drone waits.",
    "It guards part of what holds your city up.",
    "It guards the expansions that hold your city up.",
    "It is unguarded, and what you take feeds your own building.",
    "One hit finishes it, and it is beside your rival’s city.",
    "It is damaged already, and it is beside your rival’s city.",
    "It is beside your rival’s city: when all of those are gone, the rest fall.",
]
_PURPOSES: Final = 8


def advise_flight(state: LineageState, judge: Judgement, out: Advice) -> None:
    mine, theirs = state.mine, state.theirs
    cells = destinations(state)
    if overlap(cells, theirs.home):
        out.offer(FLY + first(both(cells, theirs.home)), _WIN, "Landing here wins the game.")
        return
    targets = exposed(theirs)
    posts = guard_posts(mine)
    already_guarding = overlap(_flown(state), posts)
    open_ring = _open_ring(state)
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
            purpose = _kind_of_raid(state, cell)
        elif has(rivals_sites, cell):
            worth += judge.blockade
            purpose = _BLOCKADE
        if has(posts, cell):
            # A guard forces a recharge, and one that falls in step with the rival's never attacks.
            worth -= 0.0 if already_guarding else judge.needless_guard
            worth += _guard(state, judge, open_ring, cell)
            shielded = size(both(open_ring, around(only(cell))))
            if shielded > 0 and purpose < _RAID_OUTSKIRTS:
                purpose = _GUARD_MOST if 2 * shielded >= size(open_ring) else _GUARD_SOME
        if best[purpose] == NONE or worth > most[purpose]:
            best[purpose] = cell
            most[purpose] = worth
    for purpose in range(i64(_PURPOSES)):
        if best[purpose] != NONE:
            out.offer(FLY + best[purpose], most[purpose], _REASONS[purpose])


def quick_flight(state: LineageState, rng: Random) -> i64:
    """Win, or else shield the whole inner ring, or else raid the rival's, or else close in."""
    theirs = state.theirs
    cells = destinations(state)
    if overlap(cells, theirs.home):
        return FLY + first(both(cells, theirs.home))
    posts = both(cells, _posts_covering(_open_ring(state)))
    if len(theirs.drones) > 1 and not is_empty(posts):
        return FLY + _nearest_to_rival(state, posts)
    targets = both(cells, exposed(theirs))
    if overlap(targets, inner_ring(theirs)):
        return FLY + _weakest(state, both(targets, inner_ring(theirs)), rng)
    if not is_empty(targets):
        return FLY + _weakest(state, targets, rng)
    resting = without(cells, guard_posts(state.mine))
    return FLY + _nearest_to_rival(state, cells if is_empty(resting) else resting)


def _weakest(state: LineageState, targets: Cells, rng: Random) -> i64:
    best = first(targets)
    least = float(state.setup.expansion_tokens + 1)
    while not is_empty(targets):
        tokens = float(height(state.stacks[first(targets)])) + rng.random()
        if tokens < least:
            best = first(targets)
            least = tokens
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
    worth = 1.0 if has(inner_ring(theirs), cell) else judge.raid_outskirts
    return worth + ruin * (judge.raid_finish + judge.raid_cut_off * cut_off)


def _kind_of_raid(state: LineageState, cell: i64) -> i64:
    if not has(inner_ring(state.theirs), cell):
        return _RAID_OUTSKIRTS
    tokens = height(state.stacks[cell])
    if tokens == 1:
        return _RAID_LAST_TOKEN
    return _RAID_DAMAGED if tokens < state.setup.expansion_tokens else _RAID_WHOLE


def _flown(state: LineageState) -> Cells:
    cells = nowhere()
    for drone in range(state.drone):
        cells = either(cells, only(state.mine.drones[drone]))
    return cells


def _open_ring(state: LineageState) -> Cells:
    """The expansions beside the player's city that this turn's flights have not yet shielded."""
    return without(both(inner_ring(state.mine), state.mine.expansions), around(_flown(state)))


def _posts_covering(expansions: Cells) -> Cells:
    """The cells from which one drone guards all of these."""
    posts = around(expansions)
    while not is_empty(expansions) and not is_empty(posts):
        posts = both(posts, around(only(first(expansions))))
        expansions = but_first(expansions)
    return posts


def _guard(state: LineageState, judge: Judgement, open_ring: Cells, cell: i64) -> float:
    """Raiders simply go elsewhere, so a guard pays only if the whole ring can be shielded."""
    shielded = both(open_ring, around(only(cell)))
    if is_empty(shielded):
        return 0.0
    still_open = without(open_ring, shielded)
    attacks_stopped = judge.guard * float(len(state.theirs.drones))
    if is_empty(still_open):
        return attacks_stopped
    if state.drone + 1 < len(state.mine.drones) and not is_empty(_posts_covering(still_open)):
        return 0.5 * attacks_stopped
    return judge.guard_some * float(size(shielded))
