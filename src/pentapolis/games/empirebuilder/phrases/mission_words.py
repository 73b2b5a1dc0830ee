"""Puts a mission into plain words."""

from typing import Final

from pentapolis.core.wording import listed
from pentapolis.games.empirebuilder.phrases.missions import Need, Pattern
from pentapolis.games.empirebuilder.phrases.terrain import terrain_words
from pentapolis.games.empirebuilder.rules.cards import ALL

GLOSSARY: Final = {
    "pair": "A pair is two adjacent buildings.",
    "grouping": "A grouping is connected through its own buildings.",
    "line": "A line is straight, with no gaps.",
    "triangle": "A triangle is three buildings that all touch.",
    "bend": "A bend is three in a row with a wide turn, whose ends do not touch.",
    "diamond": "A diamond is two triangles that share a side.",
    "arc": "An arc is four buildings in a row round one hex.",
    "star": "A star is one building with three neighbours that do not touch each other.",
}
_NUMBERS: Final = ("no", "one", "two", "three", "four")


def mission_words(patterns: list[Pattern]) -> str:
    first, *others = map(_pattern_words, patterns)
    if len(others) == 2:
        return f"{first}; {others[0]}; and {others[1]}: all separated.".capitalize()
    return (", separated from ".join([first, *others]) + ".").capitalize()


def _pattern_words(pattern: Pattern) -> str:
    shape = pattern.shape
    if pattern.copies > 1:
        plural = "cities" if shape == "city" else f"{shape}s"
        words = f"{_NUMBERS[pattern.copies]} separated {plural}"
    else:
        words = f"an {shape}" if shape == "arc" else f"a {shape}"
    if pattern.smallest != pattern.largest:
        words += f" of up to {pattern.largest}"
    elif shape in ("grouping", "line"):
        words += f" of {pattern.largest}"
    needs = [need for need in pattern.needs if shape != "city" or need.kind != "city"]
    if pattern.largest == 1:
        return " ".join([words, *map(_place_words, needs)]) + " that is a city" * (
            pattern.value > 1
        )
    clauses = [f"with value {pattern.value}+"] if pattern.value else []
    clauses += [f"linking {pattern.citadels} citadels"] if pattern.citadels else []
    cities_first = sorted(needs, key=lambda need: need.kind != "city")
    clauses += [f"all {_place_words(need)}" for need in needs if need.least == ALL]
    if members := [_member_words(need) for need in cities_first if need.least != ALL]:
        clauses.append(f"{'including' if pattern.value else 'with'} {listed(members)}")
    if clauses and pattern.copies > 1 and not clauses[0].startswith("all"):
        clauses[0] = f"each {clauses[0]}"
    joint = ", " if pattern.copies > 1 else " "
    return words + joint + ", ".join(clauses) if clauses else words


def _member_words(need: Need) -> str:
    if need.kind == "city":
        return "a city" if need.least == 1 else f"{_NUMBERS[need.least]} cities"
    return f"{_NUMBERS[need.least]} {_place_words(need)}"


def _place_words(need: Need) -> str:
    if need.kind == "city":
        return "that is a city"
    if need.terrains:
        return f"{need.kind} {terrain_words(need.terrains)}"
    return "beside a rival" if need.kind == "rival" else "beside a rival’s city"
