"""Writes a game's content for a designer to edit, and checks what comes back."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pentapolis.core.content.csv_text import guarded
from pentapolis.core.content.header import letter
from pentapolis.core.content.problems import ContentError, Problem
from pentapolis.core.content.schema import Column, Table
from pentapolis.core.content.values import Cell
from pentapolis.core.errors import BadArgument
from pentapolis.core.game import Game
from pentapolis.core.saving import Target, make_folder
from pentapolis.core.versions import HELP_SHEET

_MOST_LIST_CHARACTERS = 250  # of a drop-down list in Excel
_PLENTY = 20  # problems


def load_for_all(seats: Sequence[int], load: Callable[[int], Game]) -> Game:
    """The game for the first of `seats`, once its content has been accepted for all of them."""
    games = []
    counts: dict[Problem, list[int]] = {}
    for players in seats:
        try:
            games.append(load(players))
        except ContentError as error:
            if not games and len(error.problems) > _PLENTY:
                raise  # each phrase at fault takes a search, which every count would repeat
            for problem in error.problems:
                counts.setdefault(problem, []).append(players)
    if counts:
        raise ContentError([_only_with(problem, at, seats) for problem, at in counts.items()])
    return games[0]


def _only_with(problem: Problem, counts: Sequence[int], seats: Sequence[int]) -> Problem:
    if set(counts) == set(seats):
        return problem
    cause = f"With {' or '.join(map(str, counts))} players: {problem.cause}"
    return replace(problem, cause=cause)


def check_export(game: Game, path: Path, force: bool = False) -> list[Path]:
    """The files that `export` would write. What it would refuse is refused here."""
    if path.suffix.lower() == ".xlsx":
        Target(path, force)
        return [path]
    if path.suffix.lower() in (".csv", ".xls", ".ods"):
        raise BadArgument(f"Content is written as an .xlsx or as a folder of CSV, not as {path}.")
    if path.is_file():
        raise BadArgument(f"Cannot write a folder of CSV at {path}: it is a file.")
    files = [path / "README.txt", *(path / f"{table.name}.csv" for table in game.tables)]
    for file in files if path.is_dir() else ():
        Target(file, force)
    return files


def export(game: Game, path: Path, force: bool = False) -> None:
    """Write a workbook if `path` ends in .xlsx, and otherwise a folder of CSV."""
    first, *table_files = check_export(game, path, force)
    if first == path:
        Target(path, force).write(workbook_bytes(game))
        return
    make_folder(path)
    notes = (f"{table} / {column}: {' '.join(words)}" for table, column, *words in _help(game))
    Target(first, force).write("\n".join([*_introduction(game), "", *notes, ""]).encode())
    for table, file in zip(game.tables, table_files, strict=True):
        Target(file, force).write(csv_bytes(_lines(game, table)))


def csv_bytes(lines: Iterator[Sequence[object]]) -> bytes:
    out = io.StringIO()
    safe = ([guarded(cell) if isinstance(cell, str) else cell for cell in line] for line in lines)
    csv.writer(out).writerows(safe)
    # Excel reads UTF-8 only after a byte order mark.
    return out.getvalue().encode("utf-8" if out.getvalue().isascii() else "utf-8-sig")


def workbook_bytes(game: Game) -> bytes:
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.worksheets[0])
    for table in game.tables:
        page = book.create_sheet(table.name)
        _fill(page, list(_lines(game, table)))
        _guide(page, table)
    page = book.create_sheet(HELP_SHEET)
    _fill(page, [("Sheet", "Column", "Meaning", "Allowed"), *_help(game)])
    for sentence in ("", *_introduction(game)):
        page.append([sentence])
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def _lines(game: Game, table: Table) -> Iterator[Sequence[Cell]]:
    """The header and the rows. A table of named numbers gets a spare column that explains each."""
    meanings = {each.name: f"{each.help} {_allowed(each)}" for each in table.settings}
    names = [column.name for column in table.columns]
    yield [*names, "help"] if meanings else names
    for row in game.content[table.name]:
        cells = [row.cells[name] for name in names]
        yield [*cells, meanings[row.text(names[0])]] if meanings else cells


def _introduction(game: Game) -> list[str]:
    return [
        f"The cards, boards, dice and numbers of {game.about.title}.",
        "Change cells, and add or remove rows. Columns that you add are ignored.",
        "So is a sheet or file of your own whose name starts with an underscore.",
        f"Check your changes: pentapolis content check {game.id} PATH",
        f"Playtest them: pentapolis lab report {game.id} --content PATH --out report.html",
    ]


def _help(game: Game) -> Iterator[tuple[str, str, str, str]]:
    for table in game.tables:
        rows = len(table.settings) or f"{table.least_rows} to {table.most_rows}"
        yield table.name, "all", table.help, f"{rows} rows."
        for column in table.settings or table.columns:
            yield table.name, column.name, column.help, _allowed(column)
            yield from ((table.name, column.name, "For example:", each) for each in column.examples)


def _allowed(column: Column) -> str:
    kinds = {
        "number": f"A whole number from {column.least} to {column.most}",
        "word": f"One of: {', '.join(column.words)}",
        "text": f"Text of up to {column.most} characters",
    }
    return kinds[column.kind] + (", or blank." if column.optional else ".")


def _fill(page: Any, lines: Sequence[Sequence[Cell]]) -> None:
    from openpyxl.styles import Alignment, Font, PatternFill

    for line, values in enumerate(lines, start=1):
        for at, value in enumerate(values, start=1):
            cell = page.cell(line, at, value)
            cell.alignment = Alignment(horizontal="left", vertical="top", wrap_text=True)
            if isinstance(value, str):
                cell.data_type = "s"  # never a formula or an error code, whatever it looks like
                cell.number_format = "@"
    for at, cell in enumerate(page[1]):
        cell.font = Font(bold=True, color="FFFFFF")
        cell.fill = PatternFill("solid", fgColor="24505F")
        longest = max(len(str(values[at] or "")) for values in lines)
        page.column_dimensions[letter(at)].width = min(max(longest + 3, 9), 70)
    page.freeze_panes = "B2"


def _guide(page: Any, table: Table) -> None:
    """Each column's help as a note on its header, and a drop-down list for each set of words."""
    from openpyxl.comments import Comment
    from openpyxl.worksheet.datavalidation import DataValidation

    for at, column in enumerate(table.columns):
        note = f"{column.help}\n{'' if table.settings else _allowed(column)}".strip()
        page.cell(1, at + 1).comment = Comment(note, "Pentapolis", 60 + len(note) // 2, 360)
        if column.kind != "number":
            page.column_dimensions[letter(at)].number_format = "@"
        choices = ",".join(column.words)
        if choices and len(choices) <= _MOST_LIST_CHARACTERS:
            menu = DataValidation(type="list", formula1=f'"{choices}"', allow_blank=True)
            menu.add(f"{letter(at)}2:{letter(at)}{table.most_rows + 1}")
            page.add_data_validation(menu)
