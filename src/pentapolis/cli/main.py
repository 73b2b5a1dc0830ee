"""Gathers the commands, and turns bad input into one message and exit status 2.

A command imports what is heavy inside its function, so that all the others start quickly.
"""

import os
import sys
from typing import Annotated

import typer

from pentapolis import __version__, _native
from pentapolis.cli.content import content
from pentapolis.cli.dataset import dataset
from pentapolis.cli.games import games, rules
from pentapolis.cli.lab import lab
from pentapolis.cli.output import printable, suit_any_locale
from pentapolis.cli.play import play
from pentapolis.cli.printing import print_and_play
from pentapolis.cli.replay import replay
from pentapolis.cli.serve import backup, club, serve, tables, transfer
from pentapolis.cli.simulate import simulate
from pentapolis.cli.tournament import tournament
from pentapolis.cli.train import train
from pentapolis.cli.translation import translation
from pentapolis.core.errors import PentapolisError, unknown
from pentapolis.core.language import best_of, languages, speaking

app = typer.Typer(
    help="Five city-building board games. With no command, start the table.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve)
app.command()(backup)
app.command()(tables)
app.command()(club)
app.command()(transfer)
app.command()(games)
app.command()(rules)
app.command()(play)
app.command()(replay)
app.command("print")(print_and_play)
app.command()(simulate)
app.command()(tournament)
app.command()(dataset)
app.command()(translation)
app.command()(train)
app.add_typer(content, name="content")
app.add_typer(lab, name="lab")


@app.callback(invoke_without_command=True)
def _top(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
    language: Annotated[
        str | None,
        typer.Option(metavar="CODE", help="For play, rules and print. Default: the system's."),
    ] = None,
) -> None:
    if version:
        print(f"pentapolis {__version__} ({_native.MODE})")
        raise typer.Exit
    if language is not None and language not in languages():
        raise unknown("language", language, languages())
    if context.invoked_subcommand in ("play", "rules", "print"):
        context.with_resource(speaking(language or _system_language()))
    if context.invoked_subcommand is None:
        app(["serve"], prog_name="pentapolis")


def _system_language() -> str:
    named = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return best_of(next(filter(None, named), "").split(":"))


def main() -> None:
    suit_any_locale()
    try:
        app(prog_name="pentapolis")
    except PentapolisError as error:
        print(f"Error: {printable(str(error))}", file=sys.stderr)
        sys.exit(2)
