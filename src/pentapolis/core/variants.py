"""How a game with custom content or earlier rules differs from today's, for its rules page."""

import logging
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from pentapolis.core.content.schema import Table
from pentapolis.core.content.values import Cell
from pentapolis.core.game import Game
from pentapolis.core.language import ENGLISH, cache_by_language
from pentapolis.core.registry import load
from pentapolis.core.value_marks import with_values

log = logging.getLogger(__name__)

Cells = Mapping[str, Cell]


@dataclass(frozen=True)
class Changes:
    """The rows of one content table that differ from the standard game's."""

    title: str
    columns: list[str]
    rows: list[list[tuple[Cell, Cell]]]
    """Each cell's value, and its standard one."""
    removed: list[str]


def has_standard_content(game: Game) -> bool:
    return game.content.as_json() == _standard(game).content.as_json()


def is_usual(game: Game) -> bool:
    """Whether the game's public rules page and its figures are true of this one."""
    return game.rules == game.latest_rules and has_standard_content(game)


def earlier_rules(game: Game) -> str:
    """Markdown. `rules-N.md` says where today's page is untrue of version N, if it is."""
    name = f"rules-{game.rules}.md"
    return game.words.page(name) if (game.words.folder / ENGLISH / name).exists() else ""


def own_page(game: Game, marked: str) -> str:
    """A page with value marks, showing this content's figures."""
    return with_values(marked, game.content.as_json(), _standard(game).content.as_json())


@cache_by_language(8)
def figures(game: Game) -> Mapping[str, str]:
    try:
        return game.artist.figures()
    except Exception:  # a figure may be staged with pieces that this content lacks
        log.exception("A variant's figures cannot be drawn, so the standard ones are shown.")
        return _standard(game).artist.figures()


def changes(game: Game) -> Iterator[Changes]:
    standard = _standard(game)
    for table in game.tables:
        old, new = _rows(table, standard), _rows(table, game)
        blank = dict.fromkeys(column.name for column in table.columns)
        pairs = [(row, old.get(name, blank)) for name, row in new.items() if row != old.get(name)]
        first, *others = blank
        columns = [first, *(name for name in others if any(a[name] != b[name] for a, b in pairs))]
        removed = [name for name in old if name not in new]
        if pairs or removed:
            rows = [[(row[name], was[name]) for name in columns] for row, was in pairs]
            yield Changes(table.name, columns, rows, removed)


def _standard(game: Game) -> Game:
    return load(game.id, game.players, game.options, rules=game.rules)


def _rows(table: Table, game: Game) -> dict[str, Cells]:
    rows = enumerate(game.content[table.name], start=1)
    first = table.columns[0].name
    named = {row.text(first) if table.unique else f"entry {at}": row for at, row in rows}
    return {name: _worded(table, row.cells) for name, row in named.items()}


def _worded(table: Table, cells: Cells) -> Cells:
    """A named number is called by what it means."""
    meanings: dict[Cell, str] = {setting.name: setting.help for setting in table.settings}
    return {**cells, "name": meanings[cells["name"]]} if meanings else cells
