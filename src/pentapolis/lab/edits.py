"""How two versions of a game's content differ, cell by cell."""

from collections.abc import Iterator, Mapping

from pentapolis.core.content.schema import Table
from pentapolis.core.content.values import Cell
from pentapolis.core.game import Game

Rows = dict[str, Mapping[str, Cell]]

_MOST_CELLS = 5
"""Of an added row that has more, only the phrases are told."""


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
    """A new name is an old row's if only the name differs, or if it is much alike in its place."""
    added = {name: cells for name, cells in new.items() if name not in old}
    by_cells = {_besides_name(cells): name for name, cells in reversed(added.items())}
    renamed = {}
    for was, cells in old.items():
        if was not in new and (now := by_cells.pop(_besides_name(cells), "")):
            renamed[was] = now
            del added[now]
    kept = [name for name in new if name not in renamed.values()]
    for was, now in zip((name for name in old if name not in renamed), kept, strict=False):
        if was not in new and now in added and _mostly_alike(old[was], new[now]):
            renamed[was] = now
    return renamed


def _besides_name(cells: Mapping[str, Cell]) -> tuple[Cell, ...]:
    return tuple(cells.values())[1:]


def _in_table(table: Table, before: Game, after: Game) -> Iterator[str]:
    old, new = _rows(table, before), _rows(table, after)
    columns = [column.name for column in table.columns[1 if table.unique else 0 :]]
    phrases = [column.name for column in table.columns if column.kind == "text"]
    renamed = _renamed(old, new)
    yield from (f"{table.name}: {was} is renamed {now}" for was, now in renamed.items())
    old = {renamed.get(name, name): cells for name, cells in old.items()}
    for name in {**old, **new}:
        if name not in new:
            yield f"{table.name}: {name} is removed"
        elif name not in old:
            filled = [column for column in columns if new[name][column] not in (None, "")]
            told = filled if len(filled) <= _MOST_CELLS else [c for c in filled if c in phrases]
            cells = ", ".join(f"{column} {_shown(new[name][column])}" for column in told)
            yield f"{table.name}: {name} is added{cells and f' ({cells})'}"
        else:
            for column in columns:
                if (was := old[name][column]) != (now := new[name][column]):
                    yield f"{table.name}: {name}, {column} {_shown(was)} becomes {_shown(now)}"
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
