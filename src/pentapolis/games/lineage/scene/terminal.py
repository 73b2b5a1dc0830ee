"""The board as text."""

from collections.abc import Iterator

from pentapolis.games.lineage import phases
from pentapolis.games.lineage.board import CELL_NAMES, CELLS, COLUMNS, SQUARE_COLUMNS
from pentapolis.games.lineage.position import Land
from pentapolis.games.lineage.rules import drones
from pentapolis.games.lineage.scene import designs
from pentapolis.games.lineage.scene.viewing import At, age_shown
from pentapolis.games.lineage.words import say
from pentapolis.kit import cells
from pentapolis.kit.sets import NONE

_LETTERS = "RB"


def lines(at: At) -> Iterator[str]:
    land, age = at.position, phases.AGES[age_shown(at.position)]
    yield say(f"age-{age}")
    if age_shown(land) == phases.PAST:
        yield from _grid(_squares(land), [str(x + 1) for x in range(SQUARE_COLUMNS)], 13)
    else:
        yield from _grid(_cells(land), [CELL_NAMES[x][0] for x in range(COLUMNS)], 6)
    yield say(f"legend-{age}")
    for letter, who, family in zip(_LETTERS, at.names, land.families, strict=True):
        flock = [CELL_NAMES[cell] for cell in family.drones]
        yield say("terminal-family", letter=letter, who=who, places=flock)
    for index, design in enumerate(land.setup.designs):
        pieces = [n for seat in range(2) for n in land.special_pieces(seat)]
        places = [CELL_NAMES[land.cell_of(n)] for n in pieces if land.designs[n] == index]
        words = designs.abilities(land.setup, index), designs.terms(land.setup, index)
        yield " ".join(filter(None, (f"{design.name}:", *words, *places)))
    if land.phase == phases.FLYING:
        yield say("terminal-drone", place=CELL_NAMES[land.flying_from()])
    if land.phase == phases.STEALING:
        yield say("terminal-loot", pile=land.setup.by_name(land.stacks[land.attacked]))


def _grid(marks: list[str], columns: list[str], wide: int) -> list[str]:
    rows = [marks[at : at + len(columns)] for at in range(0, len(marks), len(columns))]
    labelled = [("", columns), *((str(number), row) for number, row in enumerate(rows, start=1))]
    return [f"{label:3}{''.join(m.ljust(wide) for m in row)}".rstrip() for label, row in labelled]


def _squares(land: Land) -> list[str]:
    marks = ["." if kind == NONE else say.name(land.setup.names[kind]) for kind in land.past]
    for seat in range(2):
        if (square := land.families[seat].village) != NONE:
            marks[square] = say("terminal-village", letter=_LETTERS[seat])
    return marks


def _cells(land: Land) -> list[str]:
    marks = ["."] * CELLS
    if land.age == phases.FUTURE:
        for cell in cells.members(land.mine.ground) + cells.members(land.theirs.ground):
            marks[cell] = "x" if cells.has(land.ruins, cell) else ","
    for cell in cells.members(land.tokens):
        marks[cell] = say.name(land.setup.names[land.kind_at(cell)])[:3]
    for seat, letter in enumerate(_LETTERS):
        family = land.families[seat]
        for cell in cells.members(land.home(family)):
            marks[cell] = letter * 2
        for cell in cells.members(family.time_stacks):
            marks[cell] = f"{letter}t"
        for cell in cells.members(family.expansions):
            guard = "" if cells.has(drones.exposed(family), cell) else "+"
            marks[cell] = f"{letter}{land.height(cell)}{guard}"
    for seat, letter in enumerate(_LETTERS.lower()):
        family = land.families[seat]
        for cell in {*family.drones, family.walker} - {NONE}:
            marks[cell] = f"{marks[cell].strip('.,')} {letter}".strip()
    return marks
