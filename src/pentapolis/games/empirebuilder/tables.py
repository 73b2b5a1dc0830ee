"""The content tables, and their parsing into a `Setup`."""

from typing import Final

from pentapolis.core.content.schema import Column, Table, numbers_table
from pentapolis.core.content.values import Content, Row
from pentapolis.games.empirebuilder.maps import COLUMNS, read_map
from pentapolis.games.empirebuilder.phrases.abilities import read_ability, read_on_buy
from pentapolis.games.empirebuilder.phrases.missions import Pattern, read_mission
from pentapolis.games.empirebuilder.placements import Placer
from pentapolis.games.empirebuilder.rules.board import TERRAINS, Board
from pentapolis.games.empirebuilder.rules.cards import (
    CUBES,
    DECKS,
    PUBLIC_DECKS,
    Cubes,
    Mission,
    Underling,
)
from pentapolis.games.empirebuilder.rules.hexes import WORD
from pentapolis.games.empirebuilder.rules.setup import NONE, Round, Setup

AGES: Final = ("I", "II", "III")
_PUBLIC: Final = ("geography", "politics")


def _cube_columns(meaning: str) -> tuple[Column, ...]:
    return tuple(Column(cube, f"The {cube} {meaning}.", "number", most=20) for cube in CUBES)


_NUMBERS: Final = (
    Column("council", "How many underlings are active.", "number", least=2, most=6),
    Column("market row", "How many underlings come each round.", "number", least=1, most=6),
    Column("first settlements", "Settlements each in Round Zero.", "number", least=1, most=5),
    *(Column(f"{c} price", f"Coins for 1 {c}.", "number", least=1, most=20) for c in CUBES),
    Column("geometry points", "Extra points for a Geometry set.", "number", most=20),
    Column("geometry cubes", "Extra cubes, of any kind, for a Geometry set.", "number", most=3),
)

TABLES: Final = (
    Table(
        "underlings",
        "Every player has each basic underling. There is one copy of each other.",
        (
            Column("name", "What the underling is called.", most=24),
            Column("age", "When it comes into play.", "word", words=("basic", "builder", *AGES)),
            Column("price", "The coins that it costs.", "number", most=30),
            Column("coins", "Its down ability: coins when you pass.", "number", most=9),
            Column("ability", "Its up ability, such as 'pay 2 wood: build settlement on forest'."),
            Column("on buy", "What hiring it gives, such as 'draw 1 mission'.", optional=True),
        ),
        most_rows=WORD,
    ),
    Table(
        "missions",
        "The seven mission decks.",
        (
            Column("name", "What the mission is called.", most=24),
            Column("deck", "The deck that it belongs to.", "word", words=DECKS),
            Column("set", "What makes one set, such as 'grouping value 3 with forest + mountain'."),
        ),
        most_rows=WORD,
    ),
    Table(
        "maps",
        "A map for each number of players. Even rows stand half a hex to the right.",
        (
            Column("players", "Whose map this row is part of.", "number", least=2, most=4),
            Column("row", "Its number, from the top.", "number", least=1, most=14),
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
            Column("round", "Its number, counting from 1.", "number", least=1, most=10),
            Column("age", "The deck that stocks the market.", "word", words=AGES),
            Column("private", "Whether a private mission is scored.", "word", words=("yes", "no")),
            Column("public", "The public mission scored.", "word", words=_PUBLIC, optional=True),
            Column("points", "The points for a set.", "number", most=20),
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
    numbers_table(*_NUMBERS),
)


def read_setup(content: Content, players: int) -> tuple[Setup, list[list[Pattern]]]:
    """The set-up, and each mission as it was written, for its card."""
    board = {count: read_map(content, count) for count in (2, 3, 4)}[players]
    # A faulty map would make sound missions look impossible.
    faulty = any(problem.source == content.sources["maps"] for problem in content.problems())
    placer = None if faulty else Placer(board)
    patterns = [row.parse("set", read_mission) or [] for row in content["missions"]]
    _check_counts(content, players)
    setup = Setup(
        players,
        board,
        [_underling(row, board) for row in content["underlings"]],
        [
            _mission(row, written, placer, players)
            for row, written in zip(content["missions"], patterns, strict=True)
        ],
        {row.text("name"): _cubes(row) for row in content["tiles"]},
        [_round(row, number) for number, row in enumerate(_in_order(content["rounds"]), start=1)],
        {setting.name: content.number(setting.name) for setting in _NUMBERS},
    )
    return setup, patterns


def _underling(row: Row, board: Board) -> Underling:
    if "#" in row.text("name"):
        row.refuse("name", "A name cannot have '#', which numbers its options.", "Leave it out.")
    return Underling(
        row.text("name"),
        row.text("age"),
        row.number("price"),
        row.number("coins"),
        row.parse("ability", lambda text: read_ability(text, board)) or [],
        row.parse("on buy", lambda text: read_on_buy(text, board)) or [],
    )


def _mission(row: Row, patterns: list[Pattern], placer: Placer | None, players: int) -> Mission:
    deck = row.text("deck")
    if row.text("name").casefold() in ("nothing", "a mission"):
        row.refuse("name", "This name would read like another action.", "Rename it.")
    separated = sum(pattern.copies for pattern in patterns) > 1
    if "deck" not in row.problems and deck.endswith("Connected" if separated else "Separated"):
        example = "'triangle'" if separated else "'2 separated triangles'"
        row.refuse("set", f"This is not a set for {deck}.", f"Write something like {example}.")
    parts = [placer.part(pattern) for pattern in patterns] if placer else []
    if any(not len(part.lows) for part in parts):
        row.refuse(
            "set",
            f"It fits nowhere on the map for {players} players.",
            "Ask for less, or change the map.",
        )
    return Mission(row.text("name"), DECKS.index(deck), parts)


def _in_order(rounds: list[Row]) -> list[Row]:
    return sorted(rounds, key=lambda row: row.number("round"))


def _round(row: Row, number: int) -> Round:
    if row.number("round") > number:
        row.refuse("round", f"There is no round {number}.", "Number the rounds 1, 2, 3 and so on.")
    public = _PUBLIC.index(row.text("public")) if row.text("public") else NONE
    private = row.text("private") == "yes"
    return Round(row.text("age"), private, public, row.number("points"), _cubes(row))


def _cubes(row: Row) -> Cubes:
    return Cubes(*(row.number(cube) for cube in CUBES))


def _check_counts(content: Content, players: int) -> None:
    def require(table: str, what: str, found: int, needed: int) -> None:
        if found < needed:
            content.refuse(table, f"It has {found} {what}.", f"{players} players need {needed}.")

    ages = [row.text("age") for row in content["underlings"]]
    decks = [row.text("deck") for row in content["missions"]]
    require("underlings", "builders", ages.count("builder"), players)
    require("tiles", "tiles", len(content["tiles"]), players)
    for index, deck in enumerate(DECKS):
        needed = 1 if index < PUBLIC_DECKS else players
        require("missions", f"{deck} missions", decks.count(deck), needed)
    if ages.count("basic") + 1 != content.number("council"):
        content.refuse(
            "underlings",
            f"It has {ages.count('basic')} basic underlings.",
            f"With a builder they must fill the council of {content.number('council')}.",
        )
