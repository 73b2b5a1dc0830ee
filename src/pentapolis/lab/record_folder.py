"""A folder that holds the records of one batch, and never of two."""

import re
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path

from pentapolis.core.errors import BadArgument, PentapolisError
from pentapolis.core.saving import DRAFTS, make_folder, replace_file

_RECORD = re.compile(r"game-\d{6,}\.json")

Checksums = Sequence[int | None]


def record_file(folder: Path, number: int) -> Path:
    return folder / f"game-{number + 1:06}.json"


class RecordFolder:
    """Give it to `Run.batch`, whose task writes each game to `record_file(folder.path, number)`.

    While a batch is unfinished, a hidden file says which one it is, so that it alone may go on.
    """

    def __init__(self, path: Path, force: bool = False) -> None:
        self.path = path.resolve()
        self._shown = path
        self._force = force
        self._marker = self.path / ".unfinished-batch"

    def claim(self, batch: str, written: Iterable[tuple[range, Checksums]]) -> None:
        """Take the folder for this batch, which has `written` these before an interruption."""
        make_folder(self._shown)
        try:
            records = [file for file in self.path.iterdir() if _RECORD.fullmatch(file.name)]
            if records and not self._holds_only(batch, written):
                if not self._force:
                    raise BadArgument(
                        f"{self._shown} already holds the records of another batch. "
                        "Choose another folder, or add --force to replace them."
                    )
                for file in records:
                    file.unlink()
        except OSError as error:
            raise PentapolisError(f"Cannot write to {self._shown}: {error.strerror}.") from error
        replace_file(self._marker, batch.encode())

    def checksums(self, games: range) -> Checksums:
        """Of each game's record, or None where there is none."""
        files = (record_file(self.path, number) for number in games)
        return [zlib.crc32(file.read_bytes()) if file.is_file() else None for file in files]

    def finish(self) -> None:
        for file in (self._marker, *self.path.glob(DRAFTS)):  # a killed worker leaves its draft
            file.unlink(missing_ok=True)

    def _holds_only(self, batch: str, written: Iterable[tuple[range, Checksums]]) -> bool:
        if not self._marker.is_file() or self._marker.read_bytes() != batch.encode():
            return False
        return all(
            now in (None, then)
            for games, checksums in written
            for now, then in zip(self.checksums(games), checksums, strict=True)
        )
