"""Content as understood: typed cells that remember where they came from."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from pentapolis.core.content.problems import BadPhrase, ContentError, Problem
from pentapolis.core.content.schema import Table

Cell = str | int | None
T = TypeVar("T")


@dataclass
class Row:
    source: str
    line: int
    letters: Mapping[str, str]
    """The spreadsheet's letter for each column."""
    cells: dict[str, Cell] = field(default_factory=dict)
    problems: dict[str, Problem] = field(default_factory=dict)

    def text(self, column: str) -> str:
        """A text or a word, which is "" if the cell is blank."""
        value = self.cells[column]
        return "" if value is None else str(value)

    def number(self, column: str, blank: int = 0) -> int:
        """A number. `blank` is what an optional column's empty cell means."""
        value = self.cells[column]
        return blank if value is None else int(value)

    def parse(self, column: str, parser: Callable[[str], T]) -> T | None:
        """A cell read by `parser`, or None once its `BadPhrase` has been noted."""
        try:
            return parser(self.text(column))
        except BadPhrase as error:
            self.refuse(column, error.cause, error.suggestion)
            return None

    def refuse(self, column: str, cause: str, suggestion: str = "") -> None:
        """Note a problem and carry on, so that the designer gets them all at once."""
        cell = f"{self.letters[column]}{self.line}" if column in self.letters else ""
        problem = Problem(self.source, cause, suggestion, self.line, column, cell)
        self.problems.setdefault(column, problem)


@dataclass
class Content:
    tables: dict[str, list[Row]] = field(default_factory=dict)
    sources: dict[str, str] = field(default_factory=dict)
    table_problems: list[Problem] = field(default_factory=list)
    unread: set[str] = field(default_factory=set)
    """Tables that have no rows here because of a problem with the whole sheet."""

    def __getitem__(self, table: str) -> list[Row]:
        return self.tables[table]

    def setting(self, name: str) -> Row:
        """A row of the table `numbers`."""
        return {row.text("name"): row for row in self["numbers"]}[name]

    def number(self, name: str) -> int:
        return self.setting(name).number("value")

    def numbers(self, table: Table) -> dict[str, int]:
        """Each setting of a `numbers_table`, by its name."""
        return {setting.name: self.number(setting.name) for setting in table.settings}

    def refuse(self, table: str, cause: str, suggestion: str = "") -> None:
        """Note a problem of a whole table, unless one of its bad cells may be the true cause."""
        if table not in self.unread and not any(row.problems for row in self.tables[table]):
            self.table_problems.append(Problem(self.sources[table], cause, suggestion))

    def problems(self) -> list[Problem]:
        rows = (row for rows in self.tables.values() for row in rows)
        of_cells = dict.fromkeys(problem for row in rows for problem in row.problems.values())
        return [*of_cells, *self.table_problems]

    @contextmanager
    def checking(self) -> Iterator[None]:
        """Raise the problems noted before or in the block, which may trip over a refused cell."""
        try:
            yield
        except Exception:
            if not self.problems():
                raise
        if problems := self.problems():
            raise ContentError(problems)

    def as_json(self) -> dict[str, list[dict[str, Cell]]]:
        return {name: [dict(row.cells) for row in rows] for name, rows in self.tables.items()}
