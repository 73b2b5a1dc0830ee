"""Where to fly: to win, to raid, to guard, or to wait where it does no harm."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.advisor import Advice
from pentapolis.games.lineage.advisor.building import to_rivals_city
from pentapolis.games.lineage.advisor.guards import open_ring, worth_of_post
from pentapolis.games.lineage.advisor.weights import Weights
from pentapolis.games.lineage.board import around, block_of
from pentapolis.games.lineage.position import Land
from pentapolis.games.lineage.rules import routine
from pentapolis.games.lineage.rules.drones import destinations, exposed, flown, guard_posts
from pentapolis.games.lineage.rules.expansions import hanging_on, unbuilt_ground
from pentapolis.kit import cells, piles
from pentapolis.kit.sets import NONE

_WIN: Final = 100.0

# Every raid on the inner ring is offered, since what it leaves decides how the rival can guard.
# A flight's other cells are much alike, so only the best for each purpose is.
_CLOSE_IN: Final = 0
_BLOCKADE: Final = 1
_GUARD_SOME: Final = 2
_GUARD_MOST: Final = 3
_RAID_OUTSKIRTS: Final = 4
_REASONS: Final = ["why-close-in", "why-blockade", "why-guard-some", "why-guard-most", "why-raid"]
_PURPOSES: Final = 5


def advise_flight(land: Land, weights: Weights, out: Advice) -> None:
    mine, theirs, fly = land.mine, land.theirs, land.verbs.fly
    ends = destinations(land)
    if cells.meet(ends, theirs.city):
        out.offer(fly.on(cells.first(cells.both(ends, theirs.city))), _WIN, "why-win")
        return
    targets = exposed(theirs)
    ring_targets = cells.both(targets, theirs.inner_ring)
    posts = guard_posts(mine)
    already_guarding = cells.meet(flown(land), posts)
    ring = open_ring(land)
    rivals_sites = cells.both(theirs.inner_ring, unbuilt_ground(land, theirs))
    best = vec[i64]([NONE] * _PURPOSES)
    most = vec[float]([0.0] * _PURPOSES)
    while cells.some(ends):
        cell, ends = cells.first(ends), cells.rest(ends)
        worth = -weights.travel * to_rivals_city(land, cell)
        purpose: i64 = _CLOSE_IN
        if cells.has(targets, cell):
            worth += _raid(land, weights, cell)
            purpose = _RAID_OUTSKIRTS
        elif cells.has(rivals_sites, cell):
            worth += weights.blockade
            purpose = _BLOCKADE
        if cells.has(posts, cell):
            # A guard forces a recharge, and one that falls in step with the rival's never attacks.
            worth -= 0.0 if already_guarding else weights.needless_guard
            worth += worth_of_post(land, weights, ring, cell)
            shielded = cells.size(cells.both(ring, block_of(cell)))
            if shielded > 0 and purpose != _RAID_OUTSKIRTS:
                purpose = _GUARD_MOST if 2 * shielded >= cells.size(ring) else _GUARD_SOME
        if cells.has(ring_targets, cell):
            out.offer(fly.on(cell), worth, _why_raid_the_ring(land, cell))
        elif best[purpose] == NONE or worth > most[purpose]:
            best[purpose] = cell
            most[purpose] = worth
    for purpose in range(i64(_PURPOSES)):
        if best[purpose] != NONE:
            out.offer(fly.on(best[purpose]), most[purpose], _REASONS[purpose])


def quick_flight(land: Land, weights: Weights) -> i64:
    """Shield the whole inner ring if that beats a raid, and otherwise fly by routine."""
    theirs, ends = land.theirs, destinations(land)
    best: i64 = NONE
    if not cells.meet(ends, theirs.city):
        can_raid_ring = cells.meet(cells.both(ends, exposed(theirs)), theirs.inner_ring)
        to_beat = weights.raid_ring if can_raid_ring else weights.quick_guard * weights.guard
        ring = open_ring(land)
        posts = cells.both(ends, around(ring))
        while cells.some(posts):
            post, posts = cells.first(posts), cells.rest(posts)
            worth = worth_of_post(land, weights, ring, post)
            if worth > to_beat:
                best, to_beat = post, worth
    return land.verbs.fly.on(routine.flight(land, ends) if best == NONE else best)


def _raid(land: Land, weights: Weights, cell: i64) -> float:
    theirs = land.theirs
    ruin = weights.hit if land.height(cell) == 1 else weights.raze
    cut_off = float(piles.total(land.pile_on(hanging_on(theirs, cell))))
    worth = weights.raid_ring if cells.has(theirs.inner_ring, cell) else weights.raid_outskirts
    return worth + ruin * (weights.raid_finish + weights.raid_cut_off * cut_off)


def _why_raid_the_ring(land: Land, cell: i64) -> str:
    tokens = land.height(cell)
    if tokens == 1:
        return "why-finish"
    return "why-damaged" if tokens < land.full_height(cell) else "why-raid-ring"
