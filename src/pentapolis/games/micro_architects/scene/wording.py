"""A card's words, made from its pattern."""

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.micro_architects.board import KIND_NAMES_AND_ANY
from pentapolis.games.micro_architects.components import patterns
from pentapolis.games.micro_architects.components.cards import Card
from pentapolis.games.micro_architects.components.patterns import FORM_NAMES, Pattern, Term
from pentapolis.games.micro_architects.rules.patterns import colours_in
from pentapolis.games.micro_architects.words import say
from pentapolis.kit import sets
from pentapolis.kit.scenes import sentences

_EXPLAINED = (patterns.NEIGHBOURS, patterns.LARGEST_GROUP, patterns.GROUPS, patterns.SETS)


def rule(card: Card) -> str:
    """Such as "3 for each shop beside an office"."""
    pattern = card.pattern
    parts = [_facts(term) for term in pattern.terms]
    if pattern.colours:
        parts.insert(0, {"kind": "colour", "count": pattern.colours})
    return say(
        f"rule-{FORM_NAMES[pattern.form]}",
        points=card.points,
        area=pattern.area.replace(" ", "-"),
        parts=parts[1:] if pattern.form == patterns.NEIGHBOURS else parts,
        **parts[0],
    )


def small_print(pattern: Pattern) -> str:
    """What the words of this pattern mean."""
    return sentences(
        pattern.form in _EXPLAINED and say(f"rule-{FORM_NAMES[pattern.form]}.meaning"),
        pattern.area == "column" and say("meaning-of-column"),
        pattern.colours > 0 and say("meaning-of-colours"),
    )


def shortfall(requirement: Pattern, city: vec[i64], block: int) -> str:
    """What a requirement lacks in that block, and what stands in its way."""
    area, lacks, extra = requirement.areas[block], [], []
    for term in requirement.terms:
        found = sets.size(sets.both(term.found_in(city), area))
        if found < term.least:
            lacks.append(_facts(term) | {"count": term.least - found})
        elif found and not term.least:
            extra.append(_facts(term) | {"count": found})
    colours = requirement.colours - colours_in(city, area)
    return sentences(
        bool(lacks) and say("lacks-buildings", parts=lacks),
        colours > 0 and say("lacks-colours", count=colours),
        bool(extra) and say("has-forbidden", parts=extra),
    )


def _facts(term: Term) -> dict[str, object]:
    return {
        "count": term.least,
        "kind": KIND_NAMES_AND_ANY[term.kind],
        "other": "none" if term.other_kind == term.kind else KIND_NAMES_AND_ANY[term.other_kind],
        "ground": term.ground or "none",
    }
