"""`pentapolis content export` and `pentapolis content check`."""

from pathlib import Path
from typing import Annotated

import typer

from pentapolis.cli import batches
from pentapolis.cli.output import print_json, printable
from pentapolis.core.content.schema import Sheet
from pentapolis.core.registry import game_class, game_classes, load, set_up
from pentapolis.core.versions import read_version

content = typer.Typer(help="Edit a game's cards, boards, dice and numbers as a spreadsheet.")


@content.command()
def export(
    game: batches.GameId,
    path: Annotated[Path, typer.Argument(help="An .xlsx, or a folder for CSV.")],
    content: batches.ContentPath = None,
    force: batches.Force = False,
) -> None:
    """Write the game's content, with help for each column."""
    from pentapolis.lab import spreadsheets

    loaded = load(game, content=content)
    spreadsheets.export(loaded, path, force)
    print(f"Wrote {path}, with the tables {', '.join(table.name for table in loaded.tables)}.")


@content.command()
def check(
    game: batches.GameId,
    path: Annotated[Path, typer.Argument(help="A workbook, a folder of CSV or one table's CSV.")],
    players: Annotated[int | None, typer.Option(help="Default: every player count.")] = None,
    option: batches.Options = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print it as understood.")] = False,
) -> None:
    """List all that is wrong with edited content, or say that it can be played."""
    from pentapolis.lab.spreadsheets import load_for_all

    kind, options = game_class(game), batches.option_values(option)
    sheets, unread = read_version(kind, path, game_classes)
    seats = kind.about.seats if players is None else [players]
    loaded = load_for_all(seats, lambda count: set_up(kind, count, options, sheets, None))
    if as_json:
        print_json(loaded.content.as_json())
        return
    print(f"{kind.about.title} can be played with this content.")
    own, theirs = load(game).content.as_json(), loaded.content.as_json()
    batches.print_table(
        ["Table", "Rows", "Changed", "Read from"],
        [
            [
                name,
                str(len(rows)),
                "no" if rows == own[name] else "yes",
                _origin(sheets[name]) if name in sheets else "the game's own",
            ]
            for name, rows in theirs.items()
        ],
    )
    if unread:
        print(printable(f"Not read: {'; '.join(unread)}."))


def _origin(sheet: Sheet) -> str:
    guessed = sheet.encoding and not sheet.encoding.lower().startswith("utf")
    return f"{sheet.source}, as {sheet.encoding}" if guessed else sheet.source
