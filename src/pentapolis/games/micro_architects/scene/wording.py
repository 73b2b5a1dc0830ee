"""A card's words, made from its pattern and its abilities."""

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.micro_architects.components import patterns
from pentapolis.games.micro_architects.components.cards import Card, Clause
from pentapolis.games.micro_architects.components.patterns import FORM_NAMES, Pattern
from pentapolis.games.micro_architects.rules.nouns import Building, Counted
from pentapolis.games.micro_architects.rules.patterns import colours_in
from pentapolis.games.micro_architects.words import say
from pentapolis.kit import sets
from pentapolis.kit.effects.abilities import Ability
from pentapolis.kit.effects.conditions import Outdoing
from pentapolis.kit.effects.parts import Condition
from pentapolis.kit.scenes import sentences

_EXPLAINED = (patterns.NEIGHBOURS, patterns.LARGEST_GROUP, patterns.GROUPS, patterns.SETS)
_EXPLAINED_GROUNDS = ("edge", "corner", "centre")


def rule(card: Card) -> str:
    """All that the card says, with no full stop at the end."""
    parts = [scoring(card), *(_ability(each).removesuffix(".") for each in card.abilities)]
    return ". ".join(filter(None, parts))


def scoring(card: Card) -> str:
    """Such as "3 for each shop beside an office"."""
    return ", ".join(
        ("−" if clause.points < 0 else "+" if place else "") + _clause(clause)
        for place, clause in enumerate(card.clauses)
    )


def _clause(clause: Clause) -> str:
    pattern, points = clause.pattern, abs(clause.points)
    if pattern.form == patterns.AROUND:
        return say("rule-around", points=points, **pattern.facts(1))
    if pattern.form == patterns.ONCE:
        words = say("rule-once", points=points)
    else:
        message = "rule-rivals" if clause.of_rivals else "rule-each"
        words = say(message, points=points, noun=pattern.facts(1))
    if clause.condition:
        return say("rule-if", rule=words, condition=clause.condition.facts())
    return words


def _ability(ability: Ability) -> str:
    return say("ability" if ability.moment else "by-choice", **ability.facts())


def explanation(card: Card) -> str:
    """Its rule in whole sentences, and what the words in it mean."""
    named = [*(clause.pattern for clause in card.clauses), *counted(card).values()]
    meanings = dict.fromkeys(message for pattern in named for message in _meanings(pattern))
    return sentences(
        bool(card.clauses) and say("card-scores", rule=scoring(card)),
        *map(_ability, card.abilities),
        *map(say, meanings),
        any(isinstance(each, Outdoing) for each in _conditions(card)) and say("meaning-of-more"),
    )


def _meanings(pattern: Pattern) -> list[str]:
    form = "distance" if pattern.reach else FORM_NAMES[pattern.form]
    grounds = {term.ground for term in pattern.terms}
    meanings = {
        f"tail-{form}.meaning": pattern.form in _EXPLAINED,
        "meaning-of-column": pattern.area == "column",
        "meaning-of-colours": pattern.colours > 0,
        "meaning-of-edge": not grounds.isdisjoint(_EXPLAINED_GROUNDS),
    }
    return [message for message, applies in meanings.items() if applies]


def _conditions(card: Card) -> list[Condition]:
    steps = [step for each in card.abilities for step in each.steps]
    found = [*(clause.condition for clause in card.clauses), *(step.condition for step in steps)]
    return list(filter(None, found))


def counted(card: Card) -> dict[str, Pattern]:
    """The patterns in its conditions and abilities, by the names of their signs."""
    counts = [getattr(condition, "count", None) for condition in _conditions(card)]
    for ability in card.abilities:
        counts += [step.scale.count for step in ability.steps if step.scale]
        if isinstance(ability.moment, Building):
            counts.append(ability.moment.built)
    return {count.key: count.pattern for count in counts if isinstance(count, Counted)}


def shortfall(requirement: Pattern, city: vec[i64], block: int) -> str:
    """What a requirement lacks in that block, and what stands in its way."""
    area, lacks, extra = requirement.areas[block], [], []
    for term in requirement.terms:
        found = sets.size(sets.both(term.found_in(city), area))
        if found < term.least:
            lacks.append(term.facts() | {"count": term.least - found})
        elif found and not term.least:
            extra.append(term.facts() | {"count": found})
    colours = requirement.colours - colours_in(city, area)
    return sentences(
        bool(lacks) and say("lacks-buildings", parts=lacks),
        colours > 0 and say("lacks-colours", count=colours),
        bool(extra) and say("has-forbidden", parts=extra),
    )
