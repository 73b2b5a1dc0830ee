"""The content tables: their columns, limits and help."""

from typing import Final

from pentapolis.core.content.schema import Column, Table, number, numbers_table
from pentapolis.games.empirebuilder.board import COLUMNS, TERRAINS
from pentapolis.games.empirebuilder.components.cubes import CUBE_NAMES
from pentapolis.games.empirebuilder.components.missions import DECKS

MOST_CARDS: Final = 500
AGES: Final = ("I", "II", "III")
PUBLIC_WORDS: Final = ("geography", "politics")
_ABILITIES: Final = (
    "gain 2 wood + 1 cube or pay 2 wood: build settlement anywhere on desert",
    "pay 2 stone: upgrade on mountain then move 1 then draw 1 mission",
    "gain 1 stone for each building on forest beside a rival, up to 3 times",
    "if you have fewer points than a rival: take 1 gold from the leader",
    "when a rival builds beside you: take 1 gold from that rival",
    "when anyone upgrades, once a round: gain 1 point",
    "when you pass: gain 1 coin; when you hire: pay 1 coin less",
    "when you score: gain 1 wood for each mission in hand",
    "settlements cost 1 wood less",
    "at the start of each round: each rival loses 1 wood",
    "at the end: gain 1 point for every 2 underlings",
)
_SETS: Final = (
    "triangle value 5",
    "line of 4 with city",
    "2 separated pairs all beside lake",
    "city on forest separated from pair",
    "grouping of 3 with 2 forest/desert + beside rival",
    "grouping linking 2 citadels",
)


def _cube_columns(meaning: str) -> tuple[Column, ...]:
    return tuple(number(cube, f"The {cube} {meaning}.", most=20) for cube in CUBE_NAMES)


NUMBERS: Final = numbers_table(
    number("council", "How many underlings are active.", least=2, most=6),
    number("market row", "How many underlings come each round.", least=1, most=6),
    number("first settlements", "Settlements each in Round Zero.", least=1, most=5),
    *(number(f"{c} price", f"Coins for 1 {c}.", least=1, most=20) for c in CUBE_NAMES),
    number("geometry points", "Extra points for a Geometry set.", most=20),
    number("geometry cubes", "Extra cubes, of any kind, for a Geometry set.", most=3),
)

TABLES: Final = (
    Table(
        "underlings",
        "Every player has each basic underling. There is one copy of each other.",
        (
            Column("name", "What the underling is called.", most=24),
            Column("age", "When it comes into play.", "word", words=("basic", "builder", *AGES)),
            number("price", "The coins that it costs.", most=30),
            number("coins", "Its down ability: coins when you pass.", most=9),
            Column(
                "ability",
                "What it does, such as 'pay 2 wood: build settlement'.",
                examples=_ABILITIES,
            ),
            Column("on buy", "What hiring it gives, such as 'draw 1 mission'.", optional=True),
        ),
        most_rows=MOST_CARDS,
    ),
    Table(
        "missions",
        "The seven mission decks.",
        (
            Column("name", "What the mission is called.", most=24),
            Column("deck", "The deck that it belongs to.", "word", words=DECKS),
            Column(
                "set",
                "What makes one set, such as 'grouping value 3 with forest + mountain'.",
                examples=_SETS,
            ),
        ),
        most_rows=MOST_CARDS,
    ),
    Table(
        "maps",
        "A map for each number of players. Even rows stand half a hex to the right.",
        (
            number("players", "Whose map this row is part of.", least=2, most=4),
            number("row", "Its number, from the top.", least=1, most=14),
            *(
                Column(letter, "A hex, or blank for none.", "word", words=TERRAINS, optional=True)
                for letter in COLUMNS
            ),
        ),
        most_rows=42,
        unique=False,
    ),
    Table(
        "rounds",
        "The action rounds in order, and the scoring that follows each.",
        (
            number("round", "Its number, counting from 1.", least=1, most=10),
            Column("age", "The deck that stocks the market.", "word", words=AGES),
            Column("private", "Whether a private mission is scored.", "word", words=("yes", "no")),
            Column(
                "public", "The public mission scored.", "word", words=PUBLIC_WORDS, optional=True
            ),
            number("points", "The points for a set.", most=20),
            *_cube_columns("for a set"),
        ),
        most_rows=10,
    ),
    Table(
        "tiles",
        "The starting resource tiles.",
        (Column("name", "What the tile is called.", most=24), *_cube_columns("that it gives")),
        most_rows=8,
    ),
    NUMBERS,
)
