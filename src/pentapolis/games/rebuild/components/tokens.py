"""The kinds of token: the box's seven, and then a designer's goods and threats."""

from itertools import combinations_with_replacement
from typing import Final, final

from mypy_extensions import i64

from pentapolis.games.rebuild.board import BLANK, GOODS, KINDS, THREAT, TOKEN_NAMES
from pentapolis.kit import heaps
from pentapolis.kit.heaps import Heap


@final
class Token:
    def __init__(self, kind: i64, name: str, picture: str, is_threat: bool = False) -> None:
        self.kind = kind
        self.name = name
        self.picture = picture
        self.is_threat = is_threat
        self.is_new = kind >= KINDS
        self.key = f"token-{kind}" if self.is_new else name
        """That of its note, and part of others in the scene."""
        self.is_good = 0 <= kind < GOODS or (self.is_new and not is_threat)


_PICTURES: Final = ("food", "water", "brick", "gear", "house", "person", "skull")
BOXED: Final = [
    Token(kind, name, _PICTURES[kind], kind == THREAT) for kind, name in enumerate(TOKEN_NAMES)
]
NOTHING: Final = Token(BLANK, "blank", "")


@final
class Amount:
    """Some tokens, and a number that the player chooses on top of them.

    Those are resources in a recipe or an exchange, and goods in the price of a threat.
    """

    def __init__(self, tokens: list[tuple[Token, int]], chosen: i64 = 0) -> None:
        self.tokens = tokens
        self.fixed: Heap = sum([heaps.of(token.kind, number) for token, number in tokens])
        self.chosen = chosen
        self.size = heaps.total(self.fixed) + chosen


@final
class Threat:
    """Any one of its `prices` drives it off. It `spoils` these in its zone as each round ends."""

    def __init__(self, token: Token, prices: list[Amount], spoils: Heap = 0) -> None:
        self.token = token
        self.prices = prices
        self.spoils = spoils


def mixes(kinds: list[int], number: int) -> list[int]:
    """Every heap of `number` tokens of these kinds."""
    return [heaps.gathered(mix) for mix in combinations_with_replacement(kinds, number)]
