"""`pentapolis print`."""

from pathlib import Path
from typing import Annotated

import typer

from pentapolis.cli import batches
from pentapolis.cli.output import printable
from pentapolis.core.errors import BadArgument, unknown
from pentapolis.core.game import Game
from pentapolis.core.messages import say
from pentapolis.core.registry import game_class, load
from pentapolis.core.saving import Target, make_folder, replace_file

_FORMATS = ("pdf", "tabletop")


def print_and_play(
    game: batches.GameId,
    out: Annotated[Path, typer.Option(metavar="FILE.pdf|FOLDER", help="Where to write it.")],
    content: batches.ContentPath = None,
    form: Annotated[
        str,
        typer.Option(
            "--format", metavar="pdf|tabletop", help="For paper, or for Tabletop Simulator."
        ),
    ] = "pdf",
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The size of the pages.")] = "a4",
    players: Annotated[int | None, typer.Option(help="Default: the most.")] = None,
    option: batches.Options = None,
    force: batches.Force = False,
) -> None:
    """Write a game's box: the rules, and the boards, cards and tokens to cut out and play."""
    from pentapolis.drawing.printing.pdf import box_pdf
    from pentapolis.drawing.printing.sheets import PAPERS

    if form.lower() not in _FORMATS:
        raise unknown("format", form, _FORMATS)
    if paper.lower() not in PAPERS:
        raise unknown("paper", paper, PAPERS)
    seats = game_class(game).about.seats[-1] if players is None else players
    loaded = load(game, seats, batches.option_values(option), content)
    name = loaded.shown_about().title + (f" ({content.resolve().stem})" if content else "")
    title = say("print-title", title=name, count=loaded.players)
    if form.lower() == "tabletop":
        _write_tabletop(loaded, title, out, force)
        return
    if out.suffix.lower() != ".pdf":
        raise BadArgument(f"Cannot write {out}: its name must end in .pdf.")
    target = Target(out, force, remakes="print")
    printed = box_pdf(loaded, title, paper.lower())
    target.write(printed.data)
    done = say("print-done", file=str(out), title=title, count=printed.pages)
    print(printable(f"{done} {say('print-two-sided', last=printed.two_sided)}"))


def _write_tabletop(game: Game, title: str, folder: Path, force: bool) -> None:
    from pentapolis.drawing.printing.tabletop import Tabletop

    if folder.suffix.lower() == ".pdf" or folder.is_file():
        raise BadArgument(f"Cannot write {folder}: the format tabletop needs a folder.")
    save = folder / f"{game.id}.json"
    if folder.is_dir():
        Target(save, force)  # refuses before the work
    tabletop = Tabletop(game, title, folder)
    make_folder(folder)
    for name, data in tabletop.files.items():
        replace_file(folder / name, data)
    Target(save, force).write(tabletop.save)
    print(printable(say("print-tabletop-done", file=str(save), title=title)))
