"""Reads the table of maps, and refuses one on which set-up could jam."""

from pentapolis.core.content.values import Content, Row
from pentapolis.games.empirebuilder.board import COLUMNS, LAND, Board
from pentapolis.kit import cells


def read_map(content: Content, players: int) -> Board:
    rows: dict[int, Row] = {}
    for row in content["maps"]:
        if row.number("players") == players:
            earlier = rows.setdefault(row.number("row"), row)
            if earlier is not row:
                row.refuse("row", f"Row {earlier.line} has the same number.", "Renumber one.")
    hexes = [
        (rows[number], number - 1, column)
        for number in sorted(rows)
        for column in COLUMNS
        if rows[number].text(column)
    ]
    if len(hexes) > cells.MOST:
        content.refuse(
            "maps",
            f"The map for {players} players has {len(hexes)} hexes.",
            f"Use at most {cells.MOST}.",
        )
        return Board([], [], [])
    board = Board(
        [f"{column}{down + 1}" for _, down, column in hexes],
        [row.text(column) for row, _, column in hexes],
        [(COLUMNS.index(column) - down // 2, down) for _, down, column in hexes],
    )
    citadels = cells.members(board.citadels)
    needed = max(3, content.number("first settlements"))
    if len(citadels) < needed:
        content.refuse(
            "maps",
            f"The map for {players} players has {len(citadels)} citadels.",
            f"It needs at least {needed}.",
        )
    claimed: dict[int, int] = {}
    for citadel in citadels:
        row, _, column = hexes[citadel]
        ring = cells.members(board.around(citadel))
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
