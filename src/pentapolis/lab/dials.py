"""The cells that tuning may turn, and the aims that it may turn them for."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from pentapolis.core.content.header import fold
from pentapolis.core.content.schema import Column, Table
from pentapolis.core.content.values import Row
from pentapolis.core.errors import BadArgument, nearest, quoted, unknown
from pentapolis.core.game import Game
from pentapolis.core.registry import load_stored
from pentapolis.core.wording import listed

MOST_DIALS = 40
_RANGE = re.compile(r"\s*(-?[0-9]{1,9})\s*\.\.\s*(-?[0-9]{1,9})\s*")
_HOW = "Write TABLE.ROW.COLUMN=LOW..HIGH, or NAME=LOW..HIGH for a row of the table numbers."


@dataclass(frozen=True)
class Dial:
    name: str
    table: str
    row: int
    column: str
    now: int
    low: int
    high: int


def read_dials(game: Game, texts: Sequence[str]) -> list[Dial]:
    """The cells that `texts` name. With none, every single number may move a little."""
    cells = {name: (dial, column) for name, dial, column in _numbers(game)}
    if not texts:
        dials = [dial for dial, _ in cells.values() if dial.table == "numbers"]
        if not dials:
            example = quoted(next(iter(cells), "TABLE.ROW.COLUMN") + "=1..5")
            raise BadArgument(f"Name the cells to search, as in --vary {example}.")
        return dials[:MOST_DIALS]
    if len(texts) > MOST_DIALS:
        raise BadArgument(f"At most {MOST_DIALS} cells can be searched at once.")
    return list({dial.name: dial for dial in (_dial(text, cells) for text in texts)}.values())


def _numbers(game: Game) -> Iterator[tuple[str, Dial, Column]]:
    for table in game.tables:
        for at, row in enumerate(game.content[table.name]):
            for name, column, allowed in _number_cells(table, row, at):
                now = row.number(column)
                reach = max(1, abs(now) // 4)
                low, high = max(now - reach, allowed.least), min(now + reach, allowed.most)
                yield name, Dial(name, table.name, at, column, now, low, high), allowed


def _number_cells(table: Table, row: Row, at: int) -> Iterator[tuple[str, str, Column]]:
    first = row.text(table.columns[0].name)
    if table.settings:
        yield first, "value", next(each for each in table.settings if each.name == first)
        return
    row_name = f"{table.name}.{first if table.unique else at + 1}"
    for column in table.columns:
        if column.kind == "number" and row.cells[column.name] is not None:
            yield f"{row_name}.{column.name}", column.name, column


def _dial(text: str, cells: Mapping[str, tuple[Dial, Column]]) -> Dial:
    name, equals, ends = text.rpartition("=") if "=" in text else (text, "", "")
    spellings = {fold(known): known for known in cells}
    for known, (dial, _) in cells.items():
        if dial.table == "numbers":
            spellings |= {fold(f"numbers.{known}{tail}"): known for tail in ("", ".value")}
    if name not in cells and fold(name) not in spellings:
        guess = nearest(name, cells)
        hint = f"Did you mean {guess!r}?" if guess else _HOW
        raise BadArgument(f"{quoted(name)} is not a cell that holds a number. {hint}")
    dial, allowed = cells.get(name) or cells[spellings[fold(name)]]
    if not equals:
        return dial
    match = _RANGE.fullmatch(ends)
    if not match:
        raise BadArgument(f"{quoted(ends)} is not a range. {_HOW}")
    low, high = int(match[1]), int(match[2])
    if not allowed.least <= low <= high <= allowed.most:
        within = f"{allowed.least}..{allowed.most}"
        raise BadArgument(f"The range of {dial.name} must run upwards, within {within}.")
    return replace(dial, low=low, high=high)


def turned(game: Game, dials: Sequence[Dial], values: Sequence[int], players: int = 0) -> Game:
    """The game with these values in its cells. Raises `ContentError` if it cannot be played."""
    content = game.content.as_json()
    for dial, value in zip(dials, values, strict=True):
        content[dial.table][dial.row][dial.column] = value
    return load_stored(game.id, players or game.players, game.options, content, game.rules)


@dataclass(frozen=True)
class Aim:
    fair_seats: bool
    rounds: float | None
    deck: str = ""
    """One whose cards should be worth the same."""

    @classmethod
    def read(cls, texts: Sequence[str]) -> "Aim":
        fair, rounds, deck = not texts, None, ""
        for text in texts:
            if match := re.fullmatch(r"rounds=([1-9][0-9]{0,3}(?:\.[0-9]+)?)", text.strip()):
                rounds = float(match[1])
            elif match := re.fullmatch(r"even=\s*(.+)", text.strip()):
                deck = match[1]
            elif fold(text) == "fairseats":
                fair = True
            else:
                raise unknown("aim", text, ["fair-seats", "rounds=N", "even=DECK"])
        return cls(fair, rounds, deck)

    def miss(self, seat_rates: Sequence[float], rounds: float, stalled: float) -> float:
        """How far off a version is: 0.05 is a seat 5% from fair, or a length 5% from its target."""
        unfair = max(abs(rate - 1 / len(seat_rates)) for rate in seat_rates)
        off_length = abs(rounds / self.rounds - 1) if self.rounds else 0
        return (unfair if self.fair_seats else 0) + off_length + stalled

    def __str__(self) -> str:
        length = f"{self.rounds:g} rounds" if self.rounds else ""
        even = self.deck and f"an even “{self.deck}”"
        return listed(filter(None, ["fair seats" if self.fair_seats else "", length, even]))
