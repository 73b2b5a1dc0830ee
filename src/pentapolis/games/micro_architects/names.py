"""The words for kinds, spaces and decks, and the keys under which the scene draws things."""

from pentapolis.core.wording import listed
from pentapolis.games.micro_architects.rules.board import (
    BLOCKS,
    COLUMNS,
    SPACES,
    block_spaces,
    members,
)

KIND_WORDS = ("shop", "house", "office", "civic", "industry", "landmark")
"""As content, actions and views spell them."""
SINGULAR = ("shop", "house", "office", "civic building", "industry", "landmark", "building")
PLURAL = ("shops", "houses", "offices", "civic buildings", "industries", "landmarks", "buildings")

DECK_NAMES = ("goals", "requirements", "services")
SOURCES = ("goals", "landmarks", "services")
"""What the points from each deck are said to be for."""

SPACE_NAMES = tuple(f"{'ABCDEFGH'[at % COLUMNS]}{at // COLUMNS + 1}" for at in range(SPACES))
BLOCK_NAMES = tuple(
    f"{SPACE_NAMES[spaces[0]]}-{SPACE_NAMES[spaces[-1]]}"
    for spaces in (members(block_spaces(block)) for block in range(BLOCKS))
)

RESIDENTS_KEY = "residents"
NEXT_ROWS_KEY = "next-rows"


def a_building(kind: int) -> str:
    return f"{'an' if SINGULAR[kind][0] in 'aeiou' else 'a'} {SINGULAR[kind]}"


def some_buildings(count: int, kind: int) -> str:
    return a_building(kind) if count == 1 else f"{count} {PLURAL[kind]}"


def pile_words(counts: list[int]) -> str:
    """Such as "2 shops and an office", from the count of each kind."""
    return (
        listed([some_buildings(count, kind) for kind, count in enumerate(counts) if count])
        or "nothing"
    )


def space_key(seat: int, space: int) -> str:
    return f"{SPACE_NAMES[space]}.{seat}"


def ring_key(seat: int, block: int) -> str:
    return f"ring{block}.{seat}"


def piece_key(seat: int, space: int, kind: int) -> str:
    return f"{KIND_WORDS[kind]}.{space_key(seat, space)}"


def plan_key(kind: int) -> str:
    return f"plan-{KIND_WORDS[kind]}"


def backup_key(kind: int) -> str:
    return f"backup-{KIND_WORDS[kind]}"


def card_key(deck: int, card: int) -> str:
    return f"{DECK_NAMES[deck][:-1]}{card}"
