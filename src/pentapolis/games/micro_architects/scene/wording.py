"""A card's words, made from its pattern."""

from pentapolis.games.micro_architects.board import KIND_NAMES_AND_ANY
from pentapolis.games.micro_architects.components import patterns
from pentapolis.games.micro_architects.components.cards import Card
from pentapolis.games.micro_architects.components.patterns import FORM_NAMES, Pattern, Term
from pentapolis.games.micro_architects.words import say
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


def _facts(term: Term) -> dict[str, object]:
    return {
        "count": term.least,
        "kind": KIND_NAMES_AND_ANY[term.kind],
        "other": "none" if term.other_kind == term.kind else KIND_NAMES_AND_ANY[term.other_kind],
        "ground": term.ground or "none",
    }
