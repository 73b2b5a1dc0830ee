"""Decides what the figures show, allowing for how many questions are asked of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pentapolis.core.game import Game
from pentapolis.core.outcome import ROUND_LIMIT
from pentapolis.lab.estimates import Estimate, holm
from pentapolis.lab.keys import (
    CARELESS,
    ENDING,
    LEADER,
    LENGTH,
    ROUND_LEADER,
    SEAT,
    SHARED,
    SOURCE,
    USED,
    Key,
)
from pentapolis.lab.measuring.sums import Figures
from pentapolis.lab.measuring.watch import action_kinds
from pentapolis.lab.report.cards import absences, card_claims
from pentapolis.lab.report.claims import Claim
from pentapolis.lab.wording import player

RISK = 0.05
"""The chance that a whole report has a false finding."""
FAIR_ENOUGH = 0.02
_RUNAWAY = 0.7  # of the way from a fair share to certainty; an even race of two gives 0.5
LUCKY = 0.4  # of a fair share
_TIES = 0.1
_ONE_SIDED = 0.75  # of all points
_RARE = 0.02


class Findings(NamedTuple):
    claims: list[Claim]
    risk_each: float
    """What one more claim's p would have to be under."""
    absorbed: Sequence[Claim] = ()
    """Those that hold, but are told as part of another."""


def find(figures: Figures, game: Game, skilled: bool) -> Findings:
    return confirmed(candidates(figures, game, skilled), RISK)


def candidates(figures: Figures, game: Game, skilled: bool) -> list[Claim]:
    """All that might be said.

    Unless the bots are `skilled`, a random player's wins against them say nothing about luck.
    """
    players = game.players
    return [
        *_seats(figures, players),
        *_endings(figures),
        *_runaway(figures, players),
        *(_luck(figures, players) if skilled else ()),
        *_sources(figures),
        *_unused(figures),
        *card_claims(figures),
        *absences(figures, game),
    ]


def confirmed(claims: list[Claim], risk: float) -> Findings:
    """What can be said with confidence, the most important first."""
    sure = holm([claim.p for claim in claims], risk)
    kept = [
        claim for claim, passed in zip(claims, sure, strict=True) if passed and claim.importance
    ]
    ranked = sorted(_merged(kept), key=lambda claim: -claim.importance)
    told = {claim.figure for claim in ranked}
    absorbed = [claim for claim in kept if claim.figure not in told]
    return Findings(ranked, risk / max(sure.count(False), 1), absorbed)


def subjects_of(figures: Figures, game: Game) -> list[str]:
    """What a finding can be about, even if these games had no occasion to ask."""
    asked = (claim.subject for claim in candidates(figures, game, skilled=True))
    sources = (source for (source,) in SOURCE.among(figures))
    actions = action_kinds(game)
    return sorted({*asked, *sources, *actions, "luck", "leader", ROUND_LIMIT})


def fixed_length(figures: Figures) -> int | None:
    """The number of rounds, if it was the same in every game."""
    lengths = LENGTH.among(figures)
    return lengths[0][0] if len(lengths) == 1 else None


def half_time(figures: Figures) -> tuple[Key, str]:
    """The figure for the leader at half-time, or as late as can be before it, and its words."""
    if rounds := fixed_length(figures):
        return ROUND_LEADER(rounds // 2), f"after round {rounds // 2} of {rounds}"
    return LEADER(50), "at half-time"


def runaway_limit(players: int) -> float:
    return 1 / players + _RUNAWAY * (1 - 1 / players)


def _merged(claims: list[Claim]) -> Iterator[Claim]:
    """A card that is both unwanted and weak is one finding. One that wins is not useless."""
    kinds = {(claim.kind, *claim.figure.of[-2:]) for claim in claims}
    for claim in claims:
        card = claim.figure.of[-2:]  # its deck and name
        unwanted = ("unwanted card", *card) in kinds
        if claim.kind == "unwanted card":
            if not kinds & {("weak card", *card), ("strong card", *card)}:
                yield claim
        elif claim.kind == "weak card" and unwanted:
            yield replace(
                claim,
                headline=f"{claim.subject} looks useless",
                detail=f"Left to themselves, players seldom take it. {claim.detail}",
                importance=claim.importance + 0.03,
            )
        elif claim.kind == "strong card" and unwanted:
            yield replace(claim, detail=f"{claim.detail} Yet players seldom choose it.")
        else:
            yield claim


def _seats(figures: Figures, players: int) -> Iterator[Claim]:
    fair = 1 / players
    rates = [figures[SEAT(place)] for place in range(players)]
    values = [rate.value for rate in rates]
    for place, rate in enumerate(rates):
        ahead = rate.value > fair
        is_extreme = rate.value == max(values) or (players > 2 and rate.value == min(values))
        gap = abs(rate.value - fair)
        yield Claim(
            "seat advantage" if ahead else "seat disadvantage",
            player(place),
            f"The {player(place)} has {'an advantage' if ahead else 'a disadvantage'}",
            f"That seat won {rate.value:.0%} of the games, where a fair share is {fair:.0%}.",
            SEAT(place),
            rate.p_differs(fair),
            gap * (2.5 if ahead else 2) if is_extreme and gap >= FAIR_ENOUGH else 0,
            "seats",
            is_low=not ahead,
        )


def _endings(figures: Figures) -> Iterator[Claim]:
    name = ENDING(ROUND_LIMIT)
    if stalled := figures.happened(name):
        yield Claim(
            "round limit",
            ROUND_LIMIT,
            f"{'Most' if figures[name].interval[0] > 0.5 else 'Some'} games never finish",
            f"{stalled:,} of {figures.games:,} games had to be stopped by the round limit.",
            name,
            0,
            3 * figures[name].value + 0.02,
            "length",
        )
    shared = figures[SHARED()]
    yield Claim(
        "shared wins",
        "ties",
        "Many games end in a tie",
        f"{shared.value:.0%} of the wins were shared. Another tie-break may be needed.",
        SHARED(),
        shared.p_above(_TIES),
        shared.value / 2,
        "race",
    )


def _runaway(figures: Figures, players: int) -> Iterator[Claim]:
    name, when = half_time(figures)
    if name in figures:
        leader, limit = figures[name], runaway_limit(players)
        yield Claim(
            "runaway leader",
            "leader",
            "The leader runs away with it",
            f"Whoever led {when} won {leader.value:.0%} of the time.",
            name,
            leader.p_above(limit),
            0.08 + abs(leader.value - limit),
            "race",
        )


def _luck(figures: Figures, players: int) -> Iterator[Claim]:
    fair = 1 / players
    if (name := CARELESS(100)) in figures:
        lucky = figures[name]
        yield Claim(
            "luck",
            "luck",
            "Luck counts for a lot",
            f"A player who moved purely at random still won {lucky.value:.0%} of the games, where "
            f"an equal would win {fair:.0%}.",
            name,
            lucky.p_above(LUCKY * fair),
            0.3 * lucky.value / fair,
            "luck",
        )


def _sources(figures: Figures) -> Iterator[Claim]:
    points = {source: figures[SOURCE(source)] for (source,) in SOURCE.among(figures)}
    gains = {source: estimate for source, estimate in points.items() if estimate.value > 0}
    if len(gains) >= 3:
        top = max(gains, key=lambda source: gains[source].value)
        total = sum(estimate.value for estimate in gains.values())
        others = [estimate for source, estimate in gains.items() if source != top]
        # As if all sources erred together, and against the finding.
        error = (1 - _ONE_SIDED) * gains[top].error + _ONE_SIDED * sum(o.error for o in others)
        yield Claim(
            "dominant source",
            top,
            f"Most points come from {top}",
            f"It gives a player {gains[top].value:.1f} points, {gains[top].value / total:.0%} of "
            "all that they score.",
            SOURCE(top),
            Estimate(gains[top].value, error, figures.games).p_above(_ONE_SIDED * total),
            0.06,
            "scores",
        )


def _unused(figures: Figures) -> Iterator[Claim]:
    for (kind,) in USED.among(figures):
        used = figures[USED(kind)]
        yield Claim(
            "unused action",
            kind,
            f"The action “{kind}” is {'hardly ever' if used.value else 'never'} used",
            f"It was open to a player in {used.games:,} games, and was taken in "
            f"{figures.happened(USED(kind)) or 'none'} of them.",
            USED(kind),
            used.p_below(_RARE),
            0.025 if used.value else 0.035,
            "actions",
            is_low=True,
        )
