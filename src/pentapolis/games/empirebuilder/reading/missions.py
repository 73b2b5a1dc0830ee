"""Reads missions such as `grouping value 3 with forest + mountain` and `2 separated triangles`."""

from typing import Final

from pentapolis.core.content.mending import parsed
from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.words import Phrase
from pentapolis.games.empirebuilder.board import LAND, SHAPES, TERRAINS, read_terrains
from pentapolis.games.empirebuilder.components.missions import ALL, Need, Pattern

LARGEST_GROUPING: Final = 4
MOST_GROUPINGS: Final = 3
LARGEST_SET: Final = 6

_SIZES: Final = {"building": 1, "city": 1, "pair": 2, "grouping": 0, "line": 3} | {
    shape: len(spots) for shape, spots in SHAPES.items() if shape != "line"
}
_SHAPES: Final = {shape: shape for shape in _SIZES} | {
    "cities" if shape == "city" else f"{shape}s": shape for shape in _SIZES
}


def read_mission(text: str) -> list[Pattern]:
    return parsed(text, _read_set)


def _read_set(phrase: Phrase) -> list[Pattern]:
    if phrase.at_number():
        copies = phrase.number(2, MOST_GROUPINGS)
        phrase.expect("separated")
        patterns = [_read_pattern(phrase)]
        patterns[0].copies = copies
    else:
        patterns = [_read_pattern(phrase)]
        while phrase.accept("separated"):
            phrase.expect("from")
            patterns.append(_read_pattern(phrase))
    phrase.finish()
    _settle_sizes(patterns)
    return patterns


def _read_pattern(phrase: Phrase) -> Pattern:
    shape = _SHAPES[phrase.expect(*_SHAPES)]
    size = _SIZES[shape]
    if shape in ("grouping", "line") and phrase.accept("of"):
        size = phrase.number(2, LARGEST_GROUPING)
    pattern = Pattern(shape, size or 2, size)
    if shape == "city":
        _add(pattern, Need(1, "city"))
    while word := phrase.accept("value", "with", "on", "beside", "all", "linking"):
        if word == "value":
            pattern.value = max(pattern.value, phrase.number(1, 2 * LARGEST_GROUPING))
        elif word == "linking":
            pattern.citadels = max(pattern.citadels, phrase.number(2, LARGEST_GROUPING))
            phrase.expect("citadels")
        elif word == "on":
            _add(pattern, Need(ALL, "on", read_terrains(phrase, LAND)))
        elif word == "beside":
            _add(pattern, _read_neighbour(phrase, 1))
        elif word == "all":
            phrase.expect("beside")
            _add(pattern, _read_neighbour(phrase, ALL))
        else:
            _add(pattern, _read_members(phrase))
            while phrase.accept("+"):
                _add(pattern, _read_members(phrase))
    return pattern


def _read_members(phrase: Phrase) -> Need:
    least = phrase.number(1, LARGEST_GROUPING) if phrase.at_number() else 1
    if phrase.accept("city", "cities"):
        return Need(least, "city")
    if phrase.accept("beside"):
        return _read_neighbour(phrase, least)
    return Need(least, "on", read_terrains(phrase, LAND))


def _read_neighbour(phrase: Phrase, least: int) -> Need:
    if phrase.accept("rival"):
        return Need(least, "rival city" if phrase.accept("city") else "rival")
    return Need(least, "beside", read_terrains(phrase, TERRAINS))


def _add(pattern: Pattern, need: Need) -> None:
    if any((need.kind, need.terrains) == (had.kind, had.terrains) for had in pattern.needs):
        thing = "/".join(need.terrains) or need.kind
        raise BadPhrase(f"It asks for {thing} twice.", "Give a number instead: 'with 2 forest'.")
    pattern.require(need)


def _settle_sizes(patterns: list[Pattern]) -> None:
    """Hold the mission to the limits. Groupings of no stated size share the room that is left."""
    groupings = sum(pattern.copies for pattern in patterns)
    smallest = sum(pattern.copies * pattern.smallest for pattern in patterns)
    if groupings > MOST_GROUPINGS:
        raise BadPhrase(f"It has {groupings} separated parts.", f"Use at most {MOST_GROUPINGS}.")
    if not 2 <= smallest <= LARGEST_SET:
        raise BadPhrase(
            f"A set would be {smallest} building{'s' * (smallest > 1)}.",
            f"A set is 2 to {LARGEST_GROUPING} buildings, or up to {LARGEST_SET} if separated.",
        )
    unsized = sum(pattern.copies for pattern in patterns if not pattern.largest)
    for pattern in patterns:
        if not pattern.largest:
            pattern.largest = min(LARGEST_GROUPING, 2 + (LARGEST_SET - smallest) // unsized)
        fewest = max((pattern.value + 1) // 2, 0, *(need.least for need in pattern.needs))
        if fewest > pattern.largest:
            raise BadPhrase(
                f"It takes {fewest} buildings, and this {pattern.shape} has {pattern.largest}.",
                "Ask for less, or for a larger shape.",
            )
        pattern.smallest = max(pattern.smallest, fewest)
