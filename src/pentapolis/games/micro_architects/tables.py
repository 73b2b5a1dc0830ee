"""The tables that a designer edits."""

from pentapolis.core.content.schema import Column, Table, number, numbers_table
from pentapolis.games.micro_architects.board import BLOCK_NAMES, KIND_NAMES

SEATS = range(2, 5)
_MOST_CARDS = 60

_SCORING_HELP = (
    "What it counts, such as: each house on river; each shop beside office; each block with "
    "3 colours; each column with industry + civic; largest group of house; each group of 2 shop; "
    "each set of shop + house + office; each house on edge minus each industry; each shop within 2 "
    "of landmark; most house."
)
_REQUIREMENT_HELP = (
    "Where (this block, opposite block, surroundings, these columns or this bank) and what must "
    "be there, such as: this block with 2 house; surroundings with 3 colours + no industry."
)


_ABILITY = Column(
    "ability",
    "What it does, such as 'when you build a house on river: gain 2 points'. A service with an "
    "ability needs no pattern and no points.",
    examples=(
        "when a rival builds a landmark: take 1 token from that rival",
        "when you fill a block, once a game: gain 1 boat",
        "when you relocate, once a round: pay 1 token less",
        "when you buy this: gain 1 point for each service",
        "services cost 1 boat less",
        "at the start of each round: gain 1 token",
        "at the end of each round: if you have the most shops: each rival loses 2 points",
        "at the end: gain 2 points for each block with 3 colours",
        "pay 1 boat: gain 3 points or 2 tokens",
    ),
    optional=True,
    added=True,
)


def _deck(name: str, about: str, pattern_help: str, points_help: str, *more: Column) -> Table:
    least = 1 if name == "requirements" else -50
    columns = (
        Column("name", "The card's title.", most=24),
        Column("pattern", pattern_help, optional=bool(more)),
        number("points", points_help, least, most=50, optional=bool(more)),
    )
    return Table(name, about, (*columns, *more), most_rows=_MOST_CARDS)


NUMBERS = numbers_table(
    number("goals a round", "How many goals score in each round.", least=1, most=3),
    number("backup plans", "How many buildings are drawn as backup plans.", most=12),
    number("services offered", "How many services are on offer.", least=1, most=5),
    number("services demanded", "How many more Demanding Residents shows.", 1, 3),
    number("service price", "The boats that a service costs.", least=1, most=8),
)

TABLES = (
    _deck("goals", "Cards that score every city once.", _SCORING_HELP, "For each one counted."),
    _deck(
        "requirements",
        "Cards that come with landmarks, and score in every round in which they are met.",
        _REQUIREMENT_HELP,
        "What it scores when it is met.",
    ),
    _deck(
        "services",
        "Cards bought with boats, which score their owner's city in every round.",
        _SCORING_HELP,
        "For each one counted.",
        _ABILITY,
    ),
    Table(
        "bag",
        "The buildings. A kind with no row is left out of the game.",
        (
            Column("kind", "The kind of building.", "word", words=KIND_NAMES),
            number("copies", "How many are in the bag."),
        ),
    ),
    Table(
        "rounds",
        "One line a round, in the order of play.",
        (
            number("round", "The round's number, counting from 1.", least=1, most=5),
            number("tokens", "The action tokens that each player gets.", most=6),
            *(
                number(
                    f"row for {players}",
                    f"The length of each row of plans with {players} players: a multiple of "
                    f"{players}, and the number of buildings that each of them takes.",
                    least=players,
                    most=16,
                )
                for players in SEATS
            ),
        ),
        most_rows=5,
    ),
    Table(
        "blocks",
        "The colour of each block of the city board.",
        (
            Column("block", "The block, by its corners.", "word", words=BLOCK_NAMES),
            Column("ground", "Its colour.", "word", words=("green", "grey")),
        ),
        least_rows=len(BLOCK_NAMES),
    ),
    NUMBERS,
)
