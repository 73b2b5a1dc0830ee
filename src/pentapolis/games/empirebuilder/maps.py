"""Reads the table of maps, and refuses one on which set-up could jam."""

from typing import Final

from pentapolis.core.content.values import Content, Row
from pentapolis.games.empirebuilder.rules.board import LAND, Board
from pentapolis.games.empirebuilder.rules.hexes import MOST_HEXES, listed

COLUMNS: Final = "ABCDEFGHIJKLMN"


def read_map(content: Content, players: int) -> Board:
    rows: dict[int, Row] = {}
    for row in content["maps"]:
        if row.number("players") == players:
            earlier = rows.setdefault(row.number("row"), row)
            if earlier is not row:
                row.refuse("row", f"Row {earlier.line} has the same number.", "Renumber one.")
    cells = [
        (rows[number], number - 1, column)
        for number in sorted(rows)
        for column in COLUMNS
        if rows[number].text(column)
    ]
    if len(cells) > MOST_HEXES:
        content.refuse(
            "maps",
            f"The map for {players} players has {len(cells)} hexes.",
            f"Use at most {MOST_HEXES}.",
        )
        return Board([], [], [])
    board = Board(
        [f"{column}{down + 1}" for _, down, column in cells],
        [row.text(column) for row, _, column in cells],
        [(COLUMNS.index(column) - down // 2, down) for _, down, column in cells],
    )
    citadels = listed(board.citadels)
    needed = max(3, content.number("first settlements"))
    if len(citadels) < needed:
        content.refuse(
            "maps",
            f"The map for {players} players has {len(citadels)} citadels.",
            f"It needs at least {needed}.",
        )
    claimed: dict[int, int] = {}
    for citadel in citadels:
        row, _, column = cells[citadel]
        ring = board.neighbours[citadel]
        if sum(board.terrains[place] in LAND for place in ring) < 6:
            row.refuse(
                column,
                "This citadel lacks six neighbours that can be built on.",
                "Move it away from lakes, citadels and the edge.",
            )
        for place in ring:
            if claimed.setdefault(place, citadel) != citadel:
                row.refuse(
                    column,
                    f"{board.names[place]} touches this citadel and {board.names[claimed[place]]}.",
                    "Leave two hexes between citadels.",
                )
    return board
