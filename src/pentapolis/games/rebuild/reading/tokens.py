"""A designer's goods and threats, and the supply of every kind."""

import re
from collections.abc import Sequence
from functools import partial

from pentapolis.core.content.mending import parsed
from pentapolis.core.content.values import Content, Row
from pentapolis.games.rebuild.board import KINDS, SURVIVOR, TOKEN_NAMES
from pentapolis.games.rebuild.components.tokens import BOXED, Threat, Token
from pentapolis.games.rebuild.reading import phrases
from pentapolis.kit import heaps

_MOST_NEW = heaps.MOST_KINDS - KINDS
_NAME = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+)*")
_RESERVED = re.compile(
    r"(resources?|goods?|points?|ally|allies|blank|victory|custom|it|rivals?|and|or|then|less)"
    r"|(an?|one|two|three|four|five|six|seven|eight|nine|no|the|more|fewer)( .*)?"
)


def new_rows(content: Content) -> list[Row]:
    """In the order of their kinds, which follow the box's own."""
    return [*content["goods"], *content["threats"]][:_MOST_NEW]


def read_tokens(content: Content) -> list[Token]:
    tokens = list(BOXED)
    for row in new_rows(content):
        is_threat = len(tokens) - KINDS >= len(content["goods"])
        _check_name(row, phrases.wordings(tokens))
        tokens.append(Token(len(tokens), row.text("name"), row.text("picture"), is_threat))
    for row in content["threats"][_MOST_NEW - len(content["goods"]) :]:
        row.refuse("name", f"There is room for {_MOST_NEW} new goods and threats.", "Remove one.")
    return tokens


def _check_name(row: Row, taken: phrases.Wordings) -> None:
    name = row.text("name").casefold()
    if not _NAME.fullmatch(name):
        row.refuse("name", "Phrases could not spell this name.", "Use only letters and spaces.")
    elif _RESERVED.fullmatch(name) or all(word in taken for word in name.split()) or name in taken:
        row.refuse("name", "Phrases give that name another meaning.", "Choose another.")


def read_supply(content: Content) -> int:
    """0 if a table is at fault, so that no other is blamed for it."""
    rows = content["supplies"]
    counts = {row.text("token"): row.number("count") for row in rows}
    if missing := [name for name in TOKEN_NAMES if name not in counts]:
        content.refuse("supplies", f"There is no row for {missing[0]}.", "Add one; it may be 0.")
    elif not any(counts.values()):
        content.refuse("supplies", "There are no tokens at all.", "Raise the counts.")
    if missing or any(row.problems for row in (*rows, *new_rows(content))):
        return 0
    numbers = [
        *map(counts.__getitem__, TOKEN_NAMES),
        *(r.number("count") for r in new_rows(content)),
    ]
    return sum(heaps.of(kind, number) for kind, number in enumerate(numbers))


def read_threat(token: Token, row: Row, tokens: Sequence[Token]) -> Threat:
    words = phrases.wordings(tokens)
    prices = row.parse("price", partial(parsed, reader=partial(phrases.prices, words=words)))
    spoils = 0
    if row.text("spoils"):
        found = row.parse("spoils", partial(parsed, reader=partial(phrases.spendable, words=words)))
        spoils = found.fixed if found else 0
    if heaps.count(spoils, SURVIVOR):
        cause = "Survivors follow their leader, and never lie in a zone."
        row.refuse("spoils", cause, "Use an ability, such as 'when you retreat: lose 1 survivor'.")
    return Threat(token, prices or [], spoils)
