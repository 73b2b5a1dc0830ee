"""The tables that a designer edits, and their reading into a `Setup`."""

from collections.abc import Callable

from pentapolis.core.content.schema import Column, Table, numbers_table
from pentapolis.core.content.values import Content
from pentapolis.games.micro_architects.language import Language
from pentapolis.games.micro_architects.names import BLOCK_NAMES, KIND_WORDS
from pentapolis.games.micro_architects.rules.board import SPACES, block_spaces
from pentapolis.games.micro_architects.rules.patterns import Pattern
from pentapolis.games.micro_architects.rules.setup import MOST_CARDS, Card, Setup

SEATS = range(2, 5)

_SCORING_HELP = (
    "What it counts, such as: each house on river; each shop beside office; each block with "
    "3 colours; each column with industry + civic; largest group of house; each group of 2 shop; "
    "each set of shop + house + office."
)
_REQUIREMENT_HELP = (
    "Where (this block, opposite block, surroundings, these columns or this bank) and what must "
    "be there, such as: this block with 2 house; surroundings with 3 colours + no industry."
)


def _deck(name: str, about: str, pattern_help: str, points_help: str) -> Table:
    columns = (
        Column("name", "The card's title.", most=24),
        Column("pattern", pattern_help, most=120),
        Column("points", points_help, "number", least=1, most=50),
    )
    return Table(name, about, columns, most_rows=MOST_CARDS)


_NUMBERS = (
    Column("goals a round", "How many goals score in each round.", "number", least=1, most=3),
    Column("backup plans", "How many buildings are drawn as backup plans.", "number", most=12),
    Column("services offered", "How many services are on offer.", "number", least=1, most=5),
    Column("services demanded", "How many more Demanding Residents shows.", "number", 1, 3),
    Column("service price", "The boats that a service costs.", "number", least=1, most=8),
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
    ),
    Table(
        "bag",
        "The buildings. A kind with no row is left out of the game.",
        (
            Column("kind", "The kind of building.", "word", words=KIND_WORDS),
            Column("copies", "How many are in the bag.", "number"),
        ),
    ),
    Table(
        "rounds",
        "One line a round, in the order of play.",
        (
            Column("round", "The round's number, counting from 1.", "number", least=1, most=5),
            Column("tokens", "The action tokens that each player gets.", "number", most=6),
            *(
                Column(
                    f"row for {players}",
                    f"The length of each row of plans with {players} players: a multiple of "
                    f"{players}, and the number of buildings that each of them takes.",
                    "number",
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
    numbers_table(*_NUMBERS),
)


def read_setup(content: Content, players: int, rotate_rows: bool) -> Setup:
    greens = [row.text("block") for row in content["blocks"] if row.text("ground") == "green"]
    green = sum({block_spaces(BLOCK_NAMES.index(name)) for name in greens})
    language = Language(green)
    decks = [
        _cards(content, "goals", language.scoring),
        _cards(content, "requirements", language.requirement),
        _cards(content, "services", language.scoring),
    ]
    copies = {row.text("kind"): row.number("copies") for row in content["bag"]}
    setup = Setup(
        players,
        rotate_rows,
        decks,
        [copies.get(kind, 0) for kind in KIND_WORDS],
        _row_lengths(content, players),
        [row.number("tokens") for row in content["rounds"]],
        {number.name: content.number(number.name) for number in _NUMBERS},
        green,
    )
    _check_supplies(content, setup)
    return setup


def _cards(content: Content, table: str, parser: Callable[[str], Pattern]) -> list[Card]:
    parsed = [(row, row.parse("pattern", parser)) for row in content[table]]
    return [Card(row.text("name"), found, row.number("points")) for row, found in parsed if found]


def _row_lengths(content: Content, players: int) -> list[int]:
    column = f"row for {players}"
    lengths: list[int] = []
    for number, row in enumerate(content["rounds"], start=1):
        if row.number("round") != number:
            row.refuse("round", "The rounds are out of order.", f"This one should be {number}.")
        lengths.append(row.number(column))
        if lengths[-1] % players:
            cause = f"{players} players cannot share a row of {lengths[-1]}."
            row.refuse(column, cause, f"Use a multiple of {players}.")
        elif sum(lengths) > SPACES:
            cause = f"By now each player would have {sum(lengths)} buildings."
            row.refuse(column, cause, f"A city has {SPACES} spaces: shorten the rows.")
    return lengths


def _check_supplies(content: Content, setup: Setup) -> None:
    goals = setup.rounds * setup.goals_a_round
    if len(content["goals"]) < goals:
        content.refuse("goals", "There are too few goals.", f"These rounds need {goals}.")
    buildings = setup.players * sum(setup.row_lengths) + setup.backup_plans
    if sum(setup.bag) < buildings:
        content.refuse(
            "bag",
            f"Its {sum(setup.bag)} buildings would run out.",
            f"{setup.players} players need {buildings}.",
        )
