"""`pentapolis print`."""

from pathlib import Path
from typing import Annotated

import typer

from pentapolis.cli import batches
from pentapolis.cli.output import printable
from pentapolis.core.errors import BadArgument, unknown
from pentapolis.core.messages import say
from pentapolis.core.registry import game_class, load
from pentapolis.core.saving import Target


def print_and_play(
    game: batches.GameId,
    out: Annotated[Path, typer.Option(metavar="FILE.pdf", help="Where to write it.")],
    content: batches.ContentPath = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The size of the pages.")] = "a4",
    players: Annotated[int | None, typer.Option(help="Default: the most.")] = None,
    option: batches.Options = None,
    force: batches.Force = False,
) -> None:
    """Write a PDF of the boards, cards and tokens, to cut out and play."""
    from pentapolis.drawing.printing import PAPERS, as_pdf, lay_out

    if paper.lower() not in PAPERS:
        raise unknown("paper", paper, PAPERS)
    if out.suffix.lower() != ".pdf":
        raise BadArgument(f"Cannot write {out}: its name must end in .pdf.")
    target = Target(out, force, remakes="print")
    seats = game_class(game).about.seats[-1] if players is None else players
    loaded = load(game, seats, batches.option_values(option), content)
    title = say("print-title", title=loaded.shown_about().title, count=loaded.players)
    pages = lay_out(title, loaded.artist.printables(), PAPERS[paper.lower()])
    if not pages:
        raise BadArgument(f"{loaded.about.title} has nothing to print.")
    target.write(as_pdf(title, pages))
    print(printable(say("print-done", file=str(out), title=title, count=len(pages))))
