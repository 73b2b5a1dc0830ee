"""Decides what the figures show, allowing for how many questions are asked of them."""

from collections.abc import Iterator
from dataclasses import replace

from pentapolis.core.game import Game
from pentapolis.core.outcome import ROUND_LIMIT
from pentapolis.lab.intervals import holm
from pentapolis.lab.keys import below, key, parts
from pentapolis.lab.measuring.sums import Figures
from pentapolis.lab.report.cards import absences, card_claims
from pentapolis.lab.report.claims import Claim
from pentapolis.lab.wording import player

RISK = 0.05
"""The chance that a whole report has a false finding."""
_FAIR_ENOUGH = 0.02
_HIDDEN_EDGE = 0.2  # of a fair share: with more doubt than this, seats are not called fair
_RUNAWAY = 0.7  # of the way from a fair share to certainty; an even race of two gives 0.5
_LUCKY = 0.4  # of a fair share
_TIES = 0.1
_ONE_SIDED = 0.75  # of all points
_RARE = 0.02


def find(figures: Figures, game: Game, skilled: bool) -> list[Claim]:
    """What can be said with confidence, the most important first.

    Unless the bots are `skilled`, a random player's wins against them say nothing about luck.
    """
    players = game.players
    claims = [
        *_seats(figures, players),
        *_endings(figures),
        *_runaway(figures, players),
        *(_luck(figures, players) if skilled else ()),
        *_sources(figures),
        *_unused(figures),
        *card_claims(figures),
        *absences(figures, game),
    ]
    sure = holm([claim.p for claim in claims], RISK)
    kept = [
        claim for claim, passed in zip(claims, sure, strict=True) if passed and claim.importance
    ]
    return sorted(_merged(kept), key=lambda claim: -claim.importance)


def _merged(claims: list[Claim]) -> Iterator[Claim]:
    """A card that is both unwanted and weak is one finding. One that wins is not useless."""
    kinds = {(claim.kind, *parts(claim.figure)[-2:]) for claim in claims}
    for claim in claims:
        card = parts(claim.figure)[-2:]  # its deck and name
        unwanted = ("unwanted card", *card) in kinds
        if claim.kind == "unwanted card":
            if not kinds & {("weak card", *card), ("strong card", *card)}:
                yield claim
        elif claim.kind == "weak card" and unwanted:
            yield replace(
                claim,
                headline=f"{claim.subject} looks useless",
                detail=f"Left to themselves, the bots seldom take it. {claim.detail}",
                importance=claim.importance + 0.03,
            )
        elif claim.kind == "strong card" and unwanted:
            yield replace(claim, detail=f"{claim.detail} Yet the bots seldom choose it.")
        else:
            yield claim


def _seats(figures: Figures, players: int) -> Iterator[Claim]:
    fair = 1 / players
    rates = [figures[key("seat", place)] for place in range(players)]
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
            key("seat", place),
            key("seat" if ahead else "seat lost", place),
            rate.p_differs(fair),
            gap * (2.5 if ahead else 2) if is_extreme and gap >= _FAIR_ENOUGH else 0,
            "seats",
        )


def _endings(figures: Figures) -> Iterator[Claim]:
    name = key("ending", ROUND_LIMIT)
    if stalled := figures.happened(name):
        yield Claim(
            "round limit",
            ROUND_LIMIT,
            "Some games never finish" if figures[name].value < 0.5 else "Most games never finish",
            f"{stalled:,} of {figures.games:,} games had to be stopped by the round limit.",
            name,
            name,
            0,
            3 * figures[name].value + 0.02,
            "length",
        )
    shared = figures["shared"]
    yield Claim(
        "shared wins",
        "ties",
        "Many games end in a tie",
        f"{shared.value:.0%} of the wins were shared. Another tie-break may be needed.",
        "shared",
        "shared",
        shared.p_above(_TIES),
        shared.value / 2,
        "race",
    )


def _runaway(figures: Figures, players: int) -> Iterator[Claim]:
    fair = 1 / players
    if (name := key("leader", 50)) in figures:
        leader, limit = figures[name], fair + _RUNAWAY * (1 - fair)
        yield Claim(
            "runaway leader",
            "leader",
            "The leader runs away with it",
            f"Whoever led at half-time won {leader.value:.0%} of the time, so the second half "
            "seldom matters.",
            name,
            name,
            leader.p_above(limit),
            0.08 + abs(leader.value - limit),
            "race",
        )


def _luck(figures: Figures, players: int) -> Iterator[Claim]:
    fair = 1 / players
    if (name := key("careless", 100)) in figures:
        lucky = figures[name]
        yield Claim(
            "luck",
            "luck",
            "Luck counts for more than skill",
            f"A player who moved purely at random still won {lucky.value:.0%} of the games, where "
            f"an equal would win {fair:.0%}.",
            name,
            name,
            lucky.p_above(_LUCKY * fair),
            0.3 * lucky.value / fair,
            "luck",
        )


def _sources(figures: Figures) -> Iterator[Claim]:
    points = {source: figures[key("source", source)] for source in below(figures, "source")}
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
            "all that they score. The other ways of scoring hardly matter.",
            key("source", top),
            key("source", top),
            replace(gains[top], error=error).p_above(_ONE_SIDED * total),
            0.06,
            "scores",
        )


def _unused(figures: Figures) -> Iterator[Claim]:
    for kind in below(figures, "used"):
        used = figures[key("used", kind)]
        yield Claim(
            "unused action",
            kind,
            f"The action “{kind}” is {'hardly ever' if used.value else 'never'} used",
            f"It was open to a player in {used.games:,} games, and was taken in "
            f"{figures.happened(key('used', kind)) or 'none'} of them.",
            key("used", kind),
            key("unused", kind),
            used.p_below(_RARE) if used.value else (1 - _RARE) ** used.games,
            0.025 if used.value else 0.035,
            "actions",
        )


def reassurances(figures: Figures, players: int, found: list[Claim]) -> Iterator[str]:
    """What looks healthy. Each says how much the games rule out, not that nothing is there."""
    fair = 1 / players
    sections = {claim.section for claim in found}
    ends = [end for place in range(players) for end in figures[key("seat", place)].interval]
    reach = max(abs(end - fair) for end in ends)
    if "seats" not in sections and reach <= _HIDDEN_EDGE * fair:
        yield f"Seats look fair: each is likely to win {min(ends):.0%} to {max(ends):.0%} of games."
    if not figures.happened(key("ending", ROUND_LIMIT)):
        yield f"All {figures.games:,} games came to a proper end."
    lucky = figures[key("careless", 100)]
    if lucky.interval[1] < _LUCKY * fair:
        yield f"Skill matters: a player who moves at random wins {lucky.value:.0%} of the time."
    leader = figures[key("leader", 50)]
    if leader.games and leader.interval[1] < fair + _RUNAWAY * (1 - fair):
        yield f"Comebacks happen: the half-time leader loses {1 - leader.value:.0%} of the time."
