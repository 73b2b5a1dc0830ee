"""Travelling in time. The stacks come back before the next build, so a trip costs nothing."""

from math import sqrt

from mypy_extensions import i64

from pentapolis.core.advisor import Advice
from pentapolis.games.lineage.advisor.weights import Weights
from pentapolis.games.lineage.position import Family, Land
from pentapolis.games.lineage.rules import routine
from pentapolis.games.lineage.rules.expansions import unbuilt_ground
from pentapolis.games.lineage.rules.time_travel import loss_from_removing
from pentapolis.kit import cells, piles, sets


def advise_time_stack(land: Land, weights: Weights, out: Advice) -> None:
    """Stacks differ little and putting a trip off gains nothing, so only the best is offered."""
    action, worth = routine.time_stack(land), weights.trip
    cell = land.verbs.seconds[action]
    if cells.has(land.theirs.ground, cell):  # where the rival then cannot build
        in_ring = cells.has(land.theirs.inner_ring, cell)
        worth += weights.trip_in_rivals_ring if in_ring else weights.trip_shared
    out.offer(action, worth, "why-trip")


def advise_change(land: Land, weights: Weights, out: Advice) -> None:
    legal = land.legal()
    offered: sets.Set = 0
    for index in range(legal.count):
        action = legal.at(index)
        verb, target, _ = land.verbs.read(action)
        if verb is land.verbs.add:
            held = piles.count(land.reserve(land.mine), target)
            worth = _worth_of_tokens(land, weights, land.mine, held, land.setup.added_tokens)
            out.offer(action, worth, "why-add")
            continue
        kind = land.past[target]
        if not sets.has(offered, kind):  # both squares of a kind have the same effect
            offered = sets.adding(offered, kind)
            lost = loss_from_removing(land, kind)
            left = piles.count(land.theirs.stockpile, kind) - lost
            worth = _worth_of_tokens(land, weights, land.theirs, left, lost)
            out.offer(action, worth, "why-remove")


def _worth_of_tokens(land: Land, weights: Weights, family: Family, held: i64, tokens: i64) -> float:
    """What `tokens` more of a kind mean to a family. Little, if it has no ground to spend them."""
    reserve = piles.total(land.reserve(family))
    needed = cells.size(unbuilt_ground(land, family)) * land.setup.expansion_tokens
    scarcity = sqrt(float(held + tokens)) - sqrt(float(held))
    worth = weights.changed_token * float(tokens) + weights.scarcity * scarcity
    return worth if needed > reserve else worth * weights.no_ground
