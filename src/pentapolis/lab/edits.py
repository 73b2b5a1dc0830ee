"""How two versions of a game's content differ, cell by cell."""

from collections.abc import Iterator, Mapping

from pentapolis.core.content.schema import Table
from pentapolis.core.content.values import Cell
from pentapolis.core.game import Game

Rows = dict[str, Mapping[str, Cell]]


def edits(before: Game, after: Game) -> list[str]:
    return [edit for table in before.tables for edit in _in_table(table, before, after)]


def renames(before: Game, after: Game) -> dict[str, str]:
    """The new name of each row that has one."""
    return {
        was: now
        for table in before.tables
        for was, now in _renamed(_rows(table, before), _rows(table, after)).items()
    }


def _renamed(old: Rows, new: Rows) -> dict[str, str]:
    return {
        was: now
        for was, now in zip(old, new, strict=False)
        if was not in new and now not in old and _mostly_alike(old[was], new[now])
    }


def _in_table(table: Table, before: Game, after: Game) -> Iterator[str]:
    old, new = _rows(table, before), _rows(table, after)
    key = table.columns[0].name
    renamed = _renamed(old, new)
    yield from (f"{table.name}: {was} is renamed {now}" for was, now in renamed.items())
    old = {renamed.get(name, name): cells for name, cells in old.items()}
    for name in {**old, **new}:
        if name not in old or name not in new:
            yield f"{table.name}: {name} is {'added' if name in new else 'removed'}"
            continue
        for column, value in old[name].items():
            if new[name][column] != value and not (table.unique and column == key):
                change = f"{_shown(value)} becomes {_shown(new[name][column])}"
                yield f"{table.name}: {name}, {column} {change}"
    if old.keys() == new.keys() and list(old) != list(new):
        yield f"{table.name}: the rows are in another order"


def _mostly_alike(old: Mapping[str, Cell], new: Mapping[str, Cell]) -> bool:
    return 2 * sum(old[column] == new[column] for column in old) >= len(old)


def _rows(table: Table, game: Game) -> Rows:
    """By name where the first column names them, or else by position."""
    rows = enumerate(game.content[table.name], start=1)
    first = table.columns[0].name
    return {row.text(first) if table.unique else f"entry {at}": row.cells for at, row in rows}


def _shown(value: Cell) -> str:
    return "blank" if value is None else f"“{value}”" if isinstance(value, str) else str(value)
