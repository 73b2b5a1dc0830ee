"""Writes one row for each game, as CSV or Parquet."""

import io
from collections.abc import Callable, Sequence
from itertools import chain
from pathlib import Path

from pentapolis.core.errors import BadArgument, missing_extra
from pentapolis.core.saving import Target
from pentapolis.lab.measuring.watch import Row
from pentapolis.lab.spreadsheets import csv_bytes


def row_writer(path: Path, force: bool = False) -> Callable[[Sequence[Row]], None]:
    """Ask before playing, so that a refusal comes at once."""
    encode, target = _encoder(path), Target(path, force)
    return lambda rows: target.write(encode(rows))


def _encoder(path: Path) -> Callable[[Sequence[Row]], bytes]:
    if path.suffix.lower() == ".csv":
        return lambda rows: csv_bytes(chain([list(rows[0])], (list(row.values()) for row in rows)))
    if path.suffix.lower() != ".parquet":
        raise BadArgument(f"Rows are written as .csv or .parquet, not as {path.name}.")
    try:
        import polars
    except ImportError as error:
        raise missing_extra("lab", "polars") from error

    def parquet(rows: Sequence[Row]) -> bytes:
        out = io.BytesIO()
        polars.DataFrame(rows).write_parquet(out)
        return out.getvalue()

    return parquet
