"""`pentapolis dataset`."""

from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from pentapolis.cli import batches
from pentapolis.cli.output import printable
from pentapolis.core.errors import BadArgument, missing_extra
from pentapolis.core.saving import Target


def dataset(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Records of one set-up.")],
    out: Annotated[Path, typer.Option(metavar="FILE.parquet", help="The file to write.")],
    force: batches.Force = False,
) -> None:
    """Turn records into training data: a row for each decision."""
    if out.suffix.lower() != ".parquet":
        raise BadArgument(f"A dataset is written as .parquet, not as {out.name}.")
    if find_spec("pyarrow") is None:
        raise missing_extra("rl", "pyarrow")
    from pentapolis.cli.progress import Bar
    from pentapolis.envs._dataset import record_files, write_dataset

    target, files = Target(out, force), record_files(folder)
    with closing(Bar()) as bar:
        bar.begin("Reading", len(files))
        total = write_dataset(folder, files, target, lambda: bar.advance(1))
    print(printable(f"Wrote {total.rows:,} decisions from {total.records:,} records to {out}."))
    if total.unfinished:
        print(f"Unfinished games, whose rows have no result: {total.unfinished:,}.")
