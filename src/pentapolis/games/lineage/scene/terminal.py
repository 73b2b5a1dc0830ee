"""The board as text."""

from pentapolis.games.lineage.rules import drones, steps
from pentapolis.games.lineage.rules.board import (
    CELLS,
    COLUMNS,
    NONE,
    SQUARE_COLUMNS,
    has,
    listed,
)
from pentapolis.games.lineage.rules.piles import height
from pentapolis.games.lineage.scene.context import Context
from pentapolis.games.lineage.texts import AGE_NAMES, CELL_NAMES, pile_words

_LETTERS = "RB"
_LEGEND = (
    "RR city  R3 expansion and its tokens  + guarded  Rt time stack  x ruin  r drone  , ground"
)


def board_text(context: Context) -> str:
    state = context.state
    lines = [f"The {AGE_NAMES[context.age_shown]}"]
    if context.age_shown == steps.PAST:
        lines += _grid(_squares(context), [str(x + 1) for x in range(SQUARE_COLUMNS)], 13)
        lines.append("A square is named column-row, such as 3-2.")
    else:
        lines += _grid(_cells(context), [CELL_NAMES[x][0] for x in range(COLUMNS)], 6)
        lines.append(_LEGEND if context.age == steps.FUTURE else "RR settlement  r walker")
    for seat, name in enumerate(context.names):
        flock = " ".join(CELL_NAMES[cell] for cell in state.family(seat).drones)
        lines.append(f"{_LETTERS[seat]} is {name}" + (f", with drones on {flock}" if flock else ""))
    if state.step == steps.FLYING:
        lines.append(f"The drone to fly is on {CELL_NAMES[state.flying_from()]}")
    if state.step == steps.STEALING:
        lines.append(f"The expansion holds {pile_words(state.setup, state.stacks[state.attacked])}")
    return "\n".join(lines)


def _grid(marks: list[str], columns: list[str], wide: int) -> list[str]:
    rows = [marks[at : at + len(columns)] for at in range(0, len(marks), len(columns))]
    labelled = [("", columns), *((str(number), row) for number, row in enumerate(rows, start=1))]
    return [f"{label:3}{''.join(m.ljust(wide) for m in row)}".rstrip() for label, row in labelled]


def _squares(context: Context) -> list[str]:
    state = context.state
    marks = ["." if kind == NONE else state.setup.names[kind] for kind in state.past]
    for seat in range(2):
        if (square := state.family(seat).village) != NONE:
            marks[square] = f"{_LETTERS[seat]} village"
    return marks


def _cells(context: Context) -> list[str]:
    state = context.state
    marks = ["."] * CELLS
    if context.age == steps.FUTURE:
        for cell in listed(state.mine.ground) + listed(state.theirs.ground):
            marks[cell] = "x" if has(state.ruins, cell) else ","
    for cell in listed(state.tokens):
        marks[cell] = state.setup.names[state.kind_at(cell)][:3]
    for seat, letter in enumerate(_LETTERS):
        family = state.family(seat)
        for cell in listed(family.home):
            marks[cell] = letter * 2
        for cell in listed(family.time_stacks):
            marks[cell] = f"{letter}t"
        for cell in listed(family.expansions):
            guard = "" if has(drones.exposed(family), cell) else "+"
            marks[cell] = f"{letter}{height(state.stacks[cell])}{guard}"
    for seat, letter in enumerate(_LETTERS.lower()):
        family = state.family(seat)
        for cell in {*family.drones, family.walker} - {NONE}:
            marks[cell] = f"{marks[cell].strip('.,')} {letter}".strip()
    return marks
