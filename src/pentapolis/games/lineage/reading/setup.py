"""The resources and the numbers."""

from itertools import combinations_with_replacement

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.content.values import Content
from pentapolis.games.lineage.reading.designs import read_designs
from pentapolis.games.lineage.setup import Setup
from pentapolis.games.lineage.tables import NUMBERS, PICTURES
from pentapolis.kit import piles


def read_setup(content: Content, rules: int) -> Setup:
    rows = content["resources"]
    numbers = content.numbers(NUMBERS)
    _check_resources(content)
    _check_numbers(content, numbers)
    setup = Setup([row.text("name") for row in rows], numbers, rules)
    setup.pictures = tuple(row.text("picture") for row in rows)
    setup.extraction = vec[i64]([row.number("extraction") for row in rows])
    mixes = combinations_with_replacement(range(len(rows)), setup.expansion_tokens)
    allowed = (kinds for kinds in mixes if len(set(kinds)) >= setup.expansion_types)
    setup.stacks = vec[i64]([piles.gathered(kinds) for kinds in allowed])
    read_designs(content, setup)
    return setup


def _check_resources(content: Content) -> None:
    rows = content["resources"]
    unused = [name for name in PICTURES if all(row.text("picture") != name for row in rows)]
    drawn: dict[str, int] = {}
    for row in rows:
        if "+" in row.text("name"):
            row.refuse("name", "A + joins the names in a stack.", "Rename it without one.")
        first = drawn.setdefault(row.text("picture"), row.line)
        if first != row.line:
            cause = f"Row {first} has the same picture, so players could not tell them apart."
            row.refuse("picture", cause, f"Use one of: {', '.join(unused)}.")


def _check_numbers(content: Content, numbers: dict[str, int]) -> None:
    kinds = len(content["resources"])
    ceilings = (
        ("expansion types", numbers["expansion tokens"], "the tokens in an expansion"),
        ("expansion types", kinds, "the number of resources"),
        ("first trip stacks", kinds, "the number of resources"),
        ("later trip stacks", kinds, "the number of resources"),
        ("steal roll", numbers["attack die"], "the attack die can roll"),
        ("steal roll", numbers["raze roll"], "the raze roll"),
    )
    for name, most, what in ceilings:
        if numbers[name] > most > 0:
            cause = f"The number {name!r} is {numbers[name]}, which is more than {what}."
            content.setting(name).refuse("value", cause, f"Use at most {most}.")
