"""A card's words, made from its pattern."""

from pentapolis.core.wording import counted, listed
from pentapolis.games.micro_architects.names import PLURAL, SINGULAR, a_building
from pentapolis.games.micro_architects.rules import patterns
from pentapolis.games.micro_architects.rules.patterns import Pattern, Term
from pentapolis.games.micro_architects.rules.setup import Card

_GROUNDS = {
    "": "",
    "river": " by the river",
    "mountain": " by the mountains",
    "green": " on green",
    "grey": " on grey",
}
_HAS = {
    "this block": "its block has",
    "opposite block": "the block across the river has",
    "surroundings": "the spaces beside its block have",
    "these columns": "its block’s two columns have",
    "this bank": "its bank of the river has",
}
_MEANINGS = {
    patterns.NEIGHBOURS: "“Beside” crosses streets, but not the river, and is never diagonal.",
    patterns.LARGEST_GROUP: "A group is joined side by side, across streets but not the river.",
    patterns.GROUPS: "A group is joined side by side, across streets but not the river.",
    patterns.SETS: "They may stand anywhere, and each building is in one set only.",
}


def rule(card: Card) -> str:
    """Such as "3 for each shop beside an office"."""
    pattern = card.pattern
    if pattern.form == patterns.AROUND:
        return f"{card.points} if {_HAS[pattern.area]} {_contents(pattern)}"
    return f"{card.points} for each {_counted_thing(pattern)}"


def small_print(pattern: Pattern) -> str:
    """What the words of this pattern mean."""
    lines = [_MEANINGS.get(pattern.form, "")]
    if pattern.area == "column":
        lines.append("A column runs across the river.")
    if pattern.colours:
        lines.append("A landmark has no colour.")
    return " ".join(filter(None, lines))


def _counted_thing(pattern: Pattern) -> str:
    if pattern.form == patterns.AREAS:
        return f"{pattern.area} with {_contents(pattern)}"
    if pattern.form == patterns.SETS:
        return f"set of {_contents(pattern)}"
    first = pattern.terms[0]
    if pattern.form == patterns.GROUPS:
        if first.least == 1:
            return f"separate group of {_nouns(first, PLURAL)}"
        return f"group of {first.least} or more {_nouns(first, PLURAL)}"
    subject = _nouns(first, SINGULAR)
    if pattern.form == patterns.LARGEST_GROUP:
        return f"{subject} in your largest group of them"
    if pattern.form == patterns.NEIGHBOURS:
        return f"{subject} beside {_some(pattern.terms[1])}"
    return subject


def _contents(pattern: Pattern) -> str:
    colours = [counted(pattern.colours, "colour")] if pattern.colours else []
    return listed(colours + [_some(term) for term in pattern.terms])


def _some(term: Term) -> str:
    if term.least > 1:
        return f"{term.least} {_nouns(term, PLURAL)}"
    article = a_building(term.kind).split()[0] if term.least else "no"
    return f"{article} {_nouns(term, SINGULAR)}"


def _nouns(term: Term, words: tuple[str, ...]) -> str:
    kinds = dict.fromkeys((term.kind, term.other_kind))
    return " or ".join(words[kind] for kind in kinds) + _GROUNDS[term.ground]
