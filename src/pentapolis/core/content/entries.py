"""The rows below a header as a person reads them: merges shared, headings and totals apart."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pentapolis.core.content.header import Header, fold
from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.schema import Sheet, Table
from pentapolis.core.content.words import tidy

_TOTAL = re.compile(
    r"(grand |sub-?)?(total|totals|totale|totaal|sum|summe|summa|suma|somme|soma|gesamt|ergebnis"
    r"|razem|celkem|итого|всего|合計|合计|average|mean|count)\b:?",
    re.IGNORECASE,
)
_FIGURE = re.compile(r"=.*|[-+−]?[0-9][0-9 .,']*%?")


class Entry(NamedTuple):
    line: int
    texts: dict[str, str]
    """By column."""
    faults: dict[str, BadPhrase]


def entries(table: Table, sheet: Sheet, header: Header) -> Iterator[Entry]:
    shown = _merged_cells(sheet, header)
    sums = dict.fromkeys(header.positions, 0)
    for line in range(header.line + 1, len(sheet.lines) + 1):
        cells = {name: shown.get((line, at), (line, at)) for name, at in header.positions.items()}
        texts = {name: _text(sheet, *cell) for name, cell in cells.items()}
        faults = {name: sheet.bad_cells[at] for name, at in cells.items() if at in sheet.bad_cells}
        filled = {name: text for name, text in texts.items() if text}
        if not filled or sheet.lines[line - 1] == sheet.lines[header.line - 1]:
            continue
        origins = [cells[name] for name in filled if cells[name][0] == line]
        is_heading = len(origins) == len(filled) > 1 and len(set(origins)) == 1
        if (is_heading and not _FIGURE.fullmatch(_text(sheet, *origins[0]))) or (
            sheet.titles and _is_total(table, filled, faults, sums)
        ):
            continue
        for name, text in filled.items():
            sums[name] += int(text) if text.isdecimal() and len(text) < 12 else 0
        yield Entry(line, texts, faults)


def _merged_cells(sheet: Sheet, header: Header) -> dict[tuple[int, int], tuple[int, int]]:
    """For each merged cell of the table, the cell whose value it shows."""
    return {
        (line, at): (merge.lines[0], merge.positions[0])
        for merge in sheet.merges
        if merge.lines[0] > header.line
        for at in header.positions.values()
        if at in merge.positions
        for line in range(merge.lines[0], min(merge.lines[-1], len(sheet.lines)) + 1)
    }


def _text(sheet: Sheet, line: int, at: int) -> str:
    cells = sheet.lines[line - 1]
    return tidy(cells[at]) if at < len(cells) else ""


def _is_total(
    table: Table, filled: Mapping[str, str], faults: Mapping[str, object], sums: Mapping[str, int]
) -> bool:
    """Figures after a word such as "Total", or the columns' sums after "Total cost" or none."""
    figures = {name: text for name, text in filled.items() if _FIGURE.fullmatch(text)}
    words = {text for name, text in filled.items() if name not in figures and name not in faults}
    if len(words) > 1:
        return False
    label = words.pop() if words else ""
    if _TOTAL.fullmatch(label):
        return True
    labelled = _TOTAL.match(label) if label else table.columns[0].name not in filled
    adds_up = all(sums[name] and fold(text) == str(sums[name]) for name, text in figures.items())
    return bool(labelled and figures and adds_up)
