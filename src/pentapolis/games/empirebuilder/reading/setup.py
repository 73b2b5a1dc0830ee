"""Turns the content into a `Setup`, refusing all that could not be played."""

from pentapolis.core.content.values import Content, Row
from pentapolis.core.options import Choices
from pentapolis.games.empirebuilder.components.cubes import Cubes
from pentapolis.games.empirebuilder.components.missions import DECKS, PUBLIC_DECKS, Mission, Pattern
from pentapolis.games.empirebuilder.components.underlings import Underling
from pentapolis.games.empirebuilder.reading.abilities import Reader
from pentapolis.games.empirebuilder.reading.maps import read_map
from pentapolis.games.empirebuilder.reading.missions import read_mission
from pentapolis.games.empirebuilder.reading.placements import Placer
from pentapolis.games.empirebuilder.setup import Round, Setup
from pentapolis.games.empirebuilder.tables import NUMBERS, PUBLIC_WORDS
from pentapolis.kit.sets import NONE

_HEAD_STARTS = {2: [0, 2], 3: [0, 1, 2], 4: [0, 0, 2, 2]}


def read_setup(content: Content, players: int, options: Choices) -> Setup:
    board = {count: read_map(content, count) for count in (2, 3, 4)}[players]
    # A faulty map would make sound missions look impossible.
    faulty = any(problem.source == content.sources["maps"] for problem in content.problems())
    placer = None if faulty else Placer(board)
    patterns = [row.parse("set", read_mission) or [] for row in content["missions"]]
    _check_counts(content, players)
    reader = Reader(board)
    setup = Setup(
        players,
        board,
        [_underling(row, reader) for row in content["underlings"]],
        [
            _mission(row, written, placer, players)
            for row, written in zip(content["missions"], patterns, strict=True)
        ],
        {row.text("name"): _cubes(row) for row in content["tiles"]},
        [_round(row, number) for number, row in enumerate(_in_order(content["rounds"]), start=1)],
        content.numbers(NUMBERS),
    )
    if options["fair_start"]:
        setup.head_starts = _HEAD_STARTS[players]
    return setup


def _underling(row: Row, reader: Reader) -> Underling:
    if "#" in row.text("name"):
        row.refuse("name", "A name cannot have '#', which numbers its options.", "Leave it out.")
    options, triggered = row.parse("ability", reader.ability) or ([], [])
    return Underling(
        row.text("name"),
        row.text("age"),
        row.number("price"),
        row.number("coins"),
        options,
        row.parse("on buy", reader.on_buy) or [],
        triggered,
    )


def _mission(row: Row, patterns: list[Pattern], placer: Placer | None, players: int) -> Mission:
    deck = row.text("deck")
    if row.text("name").casefold() in ("nothing", "a mission"):
        row.refuse("name", "This name would read like another action.", "Rename it.")
    separated = sum(pattern.copies for pattern in patterns) > 1
    if "deck" not in row.problems and deck.endswith("Connected" if separated else "Separated"):
        example = "'triangle'" if separated else "'2 separated triangles'"
        row.refuse("set", f"This is not a set for {deck}.", f"Write something like {example}.")
    if placer and not all(placer.place(pattern).count for pattern in patterns):
        row.refuse(
            "set",
            f"It fits nowhere on the map for {players} players.",
            "Ask for less, or change the map.",
        )
    return Mission(row.text("name"), DECKS.index(deck), patterns)


def _in_order(rounds: list[Row]) -> list[Row]:
    return sorted(rounds, key=lambda row: row.number("round"))


def _round(row: Row, number: int) -> Round:
    if row.number("round") > number:
        row.refuse("round", f"There is no round {number}.", "Number the rounds 1, 2, 3 and so on.")
    public = PUBLIC_WORDS.index(row.text("public")) if row.text("public") else NONE
    private = row.text("private") == "yes"
    return Round(row.text("age"), private, public, row.number("points"), _cubes(row))


def _cubes(row: Row) -> Cubes:
    return row.number("wood"), row.number("stone"), row.number("gold")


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
