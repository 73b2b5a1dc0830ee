"""The facts from which `words/en/cards.ftl` puts a mission into words."""

from collections.abc import Iterable, Iterator

from pentapolis.games.empirebuilder.components.missions import ALL, Need, Pattern
from pentapolis.games.empirebuilder.words import say


def mission_words(patterns: Iterable[Pattern]) -> str:
    return say("mission", parts=[pattern_facts(pattern) for pattern in patterns])


def pattern_facts(pattern: Pattern) -> dict[str, object]:
    """A city's shape already says that it is one."""
    needs = [need for need in pattern.needs if pattern.shape != "city" or need.kind != "city"]
    extent = "exact" if pattern.shape in ("grouping", "line") else "implied"
    if pattern.largest == 1:
        clauses = list(map(need_facts, needs + [Need(1, "city")] * (pattern.value > 1)))
    else:
        clauses = [
            {"each": pattern.copies > 1 and not at, **clause}
            for at, clause in enumerate(_clauses(pattern, needs))
        ]
    return {
        "shape": pattern.shape,
        "copies": pattern.copies,
        "size": pattern.largest,
        "extent": extent if pattern.smallest == pattern.largest else "most",
        "clauses": clauses,
    }


def need_facts(need: Need) -> dict[str, object]:
    return {"need": need.kind.replace(" ", "-"), "count": need.least, "terrains": need.terrains}


def _clauses(pattern: Pattern, needs: list[Need]) -> Iterator[dict[str, object]]:
    if pattern.value:
        yield {"clause": "value", "count": pattern.value}
    if pattern.citadels:
        yield {"clause": "linking", "count": pattern.citadels}
    yield from ({"clause": "all", **need_facts(need)} for need in needs if need.least == ALL)
    cities_first = sorted(needs, key=lambda need: need.kind != "city")
    if members := [need_facts(need) for need in cities_first if need.least != ALL]:
        yield {"clause": "including" if pattern.value else "with", "members": members}
