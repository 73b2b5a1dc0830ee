"""Turns a folder of records into one Parquet file, with a row for each decision."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from pyarrow import parquet

from pentapolis.core.errors import BadArgument
from pentapolis.core.played import PlayedGame, load_record
from pentapolis.core.saving import Target
from pentapolis.core.state import CHANCE
from pentapolis.envs._encoding import Encoder, rewards
from pentapolis.envs._starting import set_up_difference

_GROUP_BYTES = 16_000_000
"""About how much is held before it is written out as a row group."""


@dataclass
class Summary:
    records: int = 0
    unfinished: int = 0
    rows: int = 0


def record_files(folder: Path) -> list[Path]:
    """Every record in the folder or below it. Hidden files are the system's."""
    if not folder.is_dir():
        raise BadArgument(f"{folder} is not a folder.")
    files = sorted(
        file
        for file in folder.rglob("*.[jJ][sS][oO][nN]")
        if file.is_file() and not any(part[0] == "." for part in file.relative_to(folder).parts)
    )
    if not files:
        raise BadArgument(f"{folder} holds no records: no file in it ends in .json.")
    return files


def write_dataset(
    folder: Path, files: Sequence[Path], target: Target, after_each: Callable[[], None]
) -> Summary:
    """The file appears only once all have been read."""
    game = load_record(files[0]).game
    encoder, summary = Encoder(game), Summary()
    schema = _schema(encoder)
    with (
        target.draft() as draft,
        draft.open("wb") as sink,
        parquet.ParquetWriter(sink, schema, compression="zstd") as writer,
    ):
        held: list[Any] = []
        held_bytes = 0
        for file in files:
            played = load_record(file)
            if differs := set_up_difference(played.game, game):
                raise BadArgument(
                    f"{file} does not fit with {files[0]}: it has {differs}. Actions and "
                    "observations hold for one set-up, so give each a folder of its own."
                )
            rows = _rows(played, file.relative_to(folder).as_posix(), encoder, schema)
            held.append(rows)
            held_bytes += rows.nbytes
            if held_bytes >= _GROUP_BYTES or file == files[-1]:
                writer.write_table(pa.Table.from_batches(held))
                held, held_bytes = [], 0
            summary.records += 1
            summary.unfinished += played.outcome is None
            summary.rows += len(rows)
            after_each()
    return summary


def _schema(encoder: Encoder) -> Any:
    game = encoder.game
    about = {
        "game": game.id,
        "rules": game.rules,
        "players": game.players,
        "options": dict(game.options),
        "action_texts": game.action_texts,
        "observation_layout": [block._asdict() for block in encoder.layout],
    }
    columns = {
        "observation": pa.list_(pa.float32(), encoder.size),
        "mask": pa.list_(pa.bool_(), game.num_actions),
        "action": pa.int32(),
        "seat": pa.int8(),
        "result": pa.float32(),
        "name": pa.string(),
        "record": pa.string(),
    }
    return pa.schema(columns, metadata={"pentapolis": json.dumps(about)})


def _rows(played: PlayedGame, record: str, encoder: Encoder, schema: Any) -> Any:
    most, actions = len(played.actions), encoder.game.num_actions
    observations = np.empty((most, encoder.size), np.float32)
    masks = np.empty((most, actions), np.bool_)
    taken: list[int] = []
    seats: list[int] = []
    for state, action in played.positions():
        if state.player != CHANCE:
            observations[len(seats)] = encoder.observation(state, state.player)
            masks[len(seats)] = encoder.mask(state, state.player)
            taken.append(action)
            seats.append(state.player)
    count, results = len(seats), rewards(played.final_state)
    columns = [
        pa.FixedSizeListArray.from_arrays(observations[:count].ravel(), encoder.size),
        pa.FixedSizeListArray.from_arrays(masks[:count].ravel(), actions),
        taken,
        seats,
        [results[seat] if played.outcome else None for seat in seats],
        [_valid(played.names[seat]) if played.names else None for seat in seats],
        [_valid(record)] * count,
    ]
    return pa.record_batch(columns, schema=schema)


def _valid(text: str) -> bytes:
    """A file's name, or a text from JSON, can hold what UTF-8 cannot."""
    return text.encode(errors="replace")
