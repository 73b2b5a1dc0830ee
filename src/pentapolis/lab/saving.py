"""Writing the lab's files, with clear errors and never half a file."""

from contextlib import suppress
from pathlib import Path

from pentapolis.core.errors import PentapolisError


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PentapolisError(f"Cannot make the folder {folder}: {error.strerror}.") from error


def check_target(path: Path, spare: Path | None = None) -> None:
    """Refuse now, rather than after minutes of play, a place where no file can go."""
    if spare and path.resolve() == spare.resolve():
        raise PentapolisError(f"Cannot write {path}: it holds the content.")
    if path.is_dir():
        raise PentapolisError(f"Cannot write {path}: it is a folder.")
    if not path.parent.is_dir():
        raise PentapolisError(f"Cannot write {path}: there is no folder {path.parent}.")


def save(path: Path, data: bytes) -> None:
    check_target(path)
    draft = path.with_name(path.name + ".part")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise PentapolisError(f"Cannot write {path}: {error.strerror}.") from error
