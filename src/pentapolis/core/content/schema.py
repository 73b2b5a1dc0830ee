"""What a game's tables must look like, and a table as it was found."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.errors import BadArgument, unknown


@dataclass(frozen=True)
class Column:
    name: str
    help: str
    kind: Literal["text", "number", "word"] = "text"
    least: int = 0
    most: int = 200
    """A number's range. For text, `most` is its length."""
    words: tuple[str, ...] = ()
    optional: bool = False
    """Whether a cell may be blank. A blank is never read as 0."""
    added: bool = False
    """Files saved before it came lack this optional column, and read as if it were blank."""
    examples: tuple[str, ...] = ()
    """Phrases for the exported help, which between them should show most of the game's nouns."""


@dataclass(frozen=True)
class Table:
    name: str
    help: str
    columns: tuple[Column, ...]
    least_rows: int = 1
    most_rows: int = 200
    unique: bool = True
    """Whether the first column names each row, so that no two may share it."""
    settings: tuple[Column, ...] = ()
    """For a table of named numbers: the rows that it must have, with their ranges."""

    @property
    def needed(self) -> list[str]:
        """The columns that every header must name."""
        return [column.name for column in self.columns if not column.added]


def number(name: str, help: str, least: int = 0, most: int = 200, optional: bool = False) -> Column:
    return Column(name, help, "number", least, most, optional=optional)


def numbers_table(*settings: Column) -> Table:
    """The table `numbers`, with a row for each named number. See `Content.number`."""
    columns = (
        Column("name", "What the number is.", "word", words=tuple(s.name for s in settings)),
        Column("value", "A whole number.", "number", least=-9999, most=9999),
    )
    return Table("numbers", "The game's single numbers.", columns, settings=settings)


class Merge(NamedTuple):
    """Cells that a spreadsheet shows as one."""

    lines: range
    """From 1."""
    positions: range


@dataclass(frozen=True)
class Sheet:
    """A table's cells as text, from its first line on, before anything is understood."""

    source: str
    lines: Sequence[Sequence[str]]
    bad_cells: Mapping[tuple[int, int], BadPhrase] = field(default_factory=dict)
    """By line (from 1) and position: cells that hold no usable value. Spare columns' may stay."""
    fault: str = ""
    """Why the whole sheet is unusable, should it turn out to be a table."""
    ragged: bool = False
    """Whether a stray separator can push cells to the right, as in CSV."""
    titles: tuple[str, ...] = ()
    """Its tab's name, and its file's if it is alone there. Empty in a record."""
    merges: Sequence[Merge] = ()
    encoding: str = ""


def sheets_from_json(content: object, tables: Sequence[Table]) -> dict[str, Sheet]:
    """The reverse of `Content.as_json`."""
    if not isinstance(content, dict):
        raise BadArgument("Content is an object with a list of rows for each table.")
    names = [table.name for table in tables]
    sheets = {}
    for name, rows in content.items():
        if name not in names:
            raise unknown("table", name, names)
        if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
            raise BadArgument(f"The table {name} is not a list of rows.")
        header = [column.name for column in tables[names.index(name)].columns]
        cells = [["" if row.get(key) is None else str(row[key]) for key in header] for row in rows]
        sheets[name] = Sheet(name, [header, *cells])
    return sheets
