"""Reads the tables."""

from functools import partial

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.content.values import Content, Row
from pentapolis.core.options import Choices
from pentapolis.games.micro_architects.board import BLOCK_NAMES, KIND_NAMES, SPACES, block_spaces
from pentapolis.games.micro_architects.components.cards import (
    DECK_NAMES,
    REQUIREMENTS,
    SERVICES,
    Card,
)
from pentapolis.games.micro_architects.reading.abilities import Reader
from pentapolis.games.micro_architects.reading.clauses import requirement, scoring
from pentapolis.games.micro_architects.reading.patterns import Patterns
from pentapolis.games.micro_architects.setup import Setup
from pentapolis.games.micro_architects.tables import NUMBERS

# By whether the rows rotate, and by players: what each seat trails the best by between equal bots.
_HEAD_STARTS = {
    True: {2: [2, 0], 3: [0, 0, 0], 4: [0, 0, 3, 1]},
    False: {2: [0, 9], 3: [0, 0, 8], 4: [11, 0, 5, 26]},
}


def read_setup(content: Content, players: int, options: Choices) -> Setup:
    greens = [row.text("block") for row in content["blocks"] if row.text("ground") == "green"]
    green = sum({block_spaces(BLOCK_NAMES.index(name)) for name in greens})
    reader = Reader(Patterns(green))
    decks = [
        [_card(row, deck, number, reader) for number, row in enumerate(content[name])]
        for deck, name in enumerate(DECK_NAMES)
    ]
    numbers = content.numbers(NUMBERS)
    copies = {row.text("kind"): row.number("copies") for row in content["bag"]}
    setup = Setup(players, decks, numbers)
    setup.rotate_rows = bool(options["rotate_rows"])
    if options["fair_start"]:
        setup.head_starts = vec[i64](_HEAD_STARTS[setup.rotate_rows][players])
    setup.green = green
    setup.bag = vec[i64]([copies.get(kind, 0) for kind in KIND_NAMES])
    setup.rounds = len(content["rounds"])
    setup.row_lengths = vec[i64](_row_lengths(content, players))
    setup.tokens = vec[i64]([row.number("tokens") for row in content["rounds"]])
    _check_supplies(content, setup)
    return setup


def _card(row: Row, deck: int, number: int, reader: Reader) -> Card:
    parser = requirement if deck == REQUIREMENTS else scoring
    pattern, points = row.text("pattern"), row.number("points")
    clauses = row.parse("pattern", partial(parser, reader, points))
    abilities = row.parse("ability", reader.of_service) if deck == SERVICES else []
    if pattern and not points:
        row.refuse("points", "The pattern would score nothing.", "Give it points, other than 0.")
    elif points and not pattern:
        row.refuse("pattern", "The points are for nothing.", "Add a pattern, or clear the points.")
    elif not pattern and abilities == []:
        row.refuse("pattern", "This service does nothing.", "Give it a pattern or an ability.")
    return Card(deck, number, row.text("name"), clauses or [], abilities or [])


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
