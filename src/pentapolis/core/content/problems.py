"""What is wrong with content, and where."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from pentapolis.core.errors import PentapolisError


@dataclass(frozen=True)
class Problem:
    source: str
    """The file, or the workbook and sheet."""
    cause: str
    suggestion: str = ""
    row: int = 0
    column: str = ""
    cell: str = ""
    """The spreadsheet's name for the cell, such as C4."""

    def __str__(self) -> str:
        place = self.source
        if self.row:
            place += f", row {self.row}"
        if self.column:
            place += f", column {self.column}"
        if self.cell:
            place += f" (cell {self.cell})"
        return f"{place}: {self.cause} {self.suggestion}".rstrip()


class ContentError(PentapolisError, ValueError):
    """Everything that is wrong with some content, one problem a line."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class BadPhrase(Exception):
    """Raised by a parser that `Row.parse` calls, which adds where the phrase stands."""

    def __init__(self, cause: str, suggestion: str = "") -> None:
        super().__init__(cause, suggestion)
        self.cause = cause
        self.suggestion = suggestion


@contextmanager
def blaming(source: str) -> Iterator[None]:
    """Turns what goes wrong in the block into a problem of a whole file or folder."""
    try:
        yield
    except BadPhrase as error:
        raise ContentError([Problem(source, error.cause, error.suggestion)]) from error
    except OSError as error:
        raise ContentError([Problem(source, f"It cannot be read: {error.strerror}.")]) from error
