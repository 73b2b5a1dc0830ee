"""`pentapolis translation`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from pentapolis.cli.output import printable
from pentapolis.core.errors import unknown
from pentapolis.core.language import SHARED_WORDS, languages, speaking
from pentapolis.core.registry import game_class, game_classes, load


def translation(
    language: Annotated[str, typer.Argument(help="Its folder's name, such as de.")],
    game: Annotated[
        str | None, typer.Option(help="Only this game, and then read a whole game of it.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Another seed gives other sentences.")] = 1,
) -> None:
    """List what is missing or wrong in a translation."""
    from pentapolis.core.proofreading import faults

    if language not in languages():
        raise unknown("language", language, languages())
    folders = [game_class(game).catalogue().folder] if game else catalogue_folders()
    found = [
        f"{folder.parent.name}/words/{language}: {fault}"
        for folder in folders
        for fault in faults(folder, language)
    ]
    print(printable("\n".join(found) or "No faults."))
    if game:
        with speaking(language):
            _read_out(game, seed)
    if found:
        raise typer.Exit(1)


def catalogue_folders() -> list[Path]:
    from pentapolis.table.words import say

    games = (kind.catalogue().folder for kind in game_classes())
    return list(dict.fromkeys((SHARED_WORDS, say.folder, *games)))


def _read_out(game_id: str, seed: int) -> None:
    """Of texts that differ only in their figures, the first will do."""
    from pentapolis.cli.samples import NAMES, samples

    print(f"\nThe log is as {NAMES[0]} reads it.")
    seen = set()
    for where, text in samples(load(game_id), seed):
        shape = re.sub(rf"\b[A-Za-z]?\d+|{'|'.join(NAMES[1:])}", "", text)
        if shape not in seen and any(map(str.isalpha, shape)):
            seen.add(shape)
            print(printable(f"{where:<9}{text}"))
