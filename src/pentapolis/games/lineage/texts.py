"""The names of places, piles and actions."""

from pentapolis.core.wording import listed
from pentapolis.games.lineage.rules.actions import MOST_PIPS
from pentapolis.games.lineage.rules.board import CELLS, COLUMNS, SQUARE_COLUMNS, SQUARES
from pentapolis.games.lineage.rules.piles import count
from pentapolis.games.lineage.rules.setup import Setup

CELL_NAMES = [f"{chr(ord('A') + cell % COLUMNS)}{cell // COLUMNS + 1}" for cell in range(CELLS)]
SQUARE_NAMES = [f"{at % SQUARE_COLUMNS + 1}-{at // SQUARE_COLUMNS + 1}" for at in range(SQUARES)]
"""A square is named for the two dice that roll it: its column, then its row."""
AGE_NAMES = ("Past", "Present", "Future")


def tokens_in(setup: Setup, pile: int) -> list[int]:
    """The kind of each token."""
    return [kind for kind in range(setup.kinds) for _ in range(count(pile, kind))]


def pile_counts(setup: Setup, pile: int) -> dict[str, int]:
    return {name: count(pile, kind) for kind, name in enumerate(setup.names) if count(pile, kind)}


def pile_words(setup: Setup, pile: int) -> str:
    """Such as "trees ×2 and wheat", which needs no singular of a designer's names."""
    counts = pile_counts(setup, pile).items()
    words = (name if tokens == 1 else f"{name} ×{tokens}" for name, tokens in counts)
    return listed(words) or "nothing"


def action_texts(setup: Setup) -> list[str]:
    """In the order of `rules.actions`."""

    def each(verb: str, names: list[str]) -> list[str]:
        return [f"{verb} {name}" for name in names]

    stacks = [[setup.names[kind] for kind in tokens_in(setup, pile)] for pile in setup.stacks]
    return [
        *(f"roll {pips}" for pips in range(1, MOST_PIPS + 1)),
        *each("roll square", SQUARE_NAMES),
        *each("village", SQUARE_NAMES),
        *each("start", CELL_NAMES),
        *each("walk", CELL_NAMES),
        "stop walking",
        *each("build", CELL_NAMES),
        "stop building",
        *each("launch", CELL_NAMES),
        *each("fly", CELL_NAMES),
        "end turn",
        *each("remove", SQUARE_NAMES),
        *each("add", setup.names),
        *each("take", setup.names),
        *(f"time stack {name} {cell}" for name in setup.names for cell in CELL_NAMES),
        *(f"stack {'+'.join(names)}" for names in stacks),
    ]
