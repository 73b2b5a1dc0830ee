"""The one writer of files: it never leaves half a file, and never destroys a user's work."""

import hashlib
import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from pentapolis.core.errors import BadArgument, PentapolisError

DRAFTS = ".pentapolis-*.part"

_SEAL = re.compile(rb"(?:%|<!--) Pentapolis [0-9a-f]{32}(?: -->)?\n")
_MOST_SEALED_BYTES = 500_000_000


class Target:
    """A file that a command is to write. Make it before the work, so that a refusal comes at once.

    A file that is already there is replaced only by `force`, or if it is this command's own. A
    command that writes a page or a PDF says what that is, as `remakes="report"`. The file is then
    sealed with a checksum, and counts as the command's own until anyone changes it.
    """

    def __init__(self, path: Path, force: bool = False, remakes: str = "") -> None:
        self.path = path
        self._force = force
        self._remakes = remakes
        self._check()

    def write(self, data: bytes) -> None:
        with self.draft() as draft:
            draft.write_bytes(_sealed(data, self._remakes) if self._remakes else data)

    @contextmanager
    def draft(self, private: bool = False) -> Iterator[Path]:
        """An empty file to fill, which takes the target's place if the block ends well."""
        with _drafting(self.path, private) as draft:
            yield draft
            self._check()  # the work may have taken hours
        self._force = True  # what is there now is ours

    def _check(self) -> None:
        path = self.path
        with _explaining(path):
            if not path.parent.is_dir():
                raise BadArgument(f"Cannot write {path}: there is no folder {path.parent}.")
            if not path.exists():
                return
            if not path.is_file():
                what = "a folder" if path.is_dir() else "not an ordinary file"
                raise BadArgument(f"Cannot write {path}: it is {what}.")
            if not self._force and not (self._remakes and _is_sealed(path, self._remakes)):
                raise BadArgument(f"{path} already exists. Choose another name, or add --force.")


def replace_file(path: Path, data: bytes) -> None:
    """Write in one step, whatever is there. A name that a user gave wants a `Target` instead."""
    with _drafting(path) as draft:
        draft.write_bytes(data)


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PentapolisError(f"Cannot make the folder {folder}: {error.strerror}.") from error


def unused(path: Path) -> Path:
    """The first of name-1.ext, name-2.ext and so on that is free."""
    names = (path.with_stem(f"{path.stem}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


@contextmanager
def _drafting(path: Path, private: bool = False) -> Iterator[Path]:
    with _explaining(path):
        real = path.resolve()  # a link stays a link
        draft = real.with_name(DRAFTS.replace("*", secrets.token_hex(8)))
        try:
            draft.touch(0o600 if private else 0o666, exist_ok=False)
            yield draft
            if not private and real.exists():
                shutil.copymode(real, draft)
            draft.replace(real)
        except BaseException:
            with suppress(OSError):
                draft.unlink()
            raise


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise PentapolisError(f"Cannot write {path}: {error.strerror}.") from error


def _sealed(data: bytes, what: str) -> bytes:
    """With a comment that holds its checksum. In a PDF it goes where it moves no object."""
    seal = b"Pentapolis " + hashlib.sha256(what.encode() + data).hexdigest()[:32].encode()
    if data.startswith(b"%PDF"):
        body, keyword, end = data.rpartition(b"startxref")
        return body + b"% " + seal + b"\n" + keyword + end
    return data + b"<!-- " + seal + b" -->\n"


def _is_sealed(path: Path, what: str) -> bool:
    if path.stat().st_size > _MOST_SEALED_BYTES:
        return False
    data = path.read_bytes()
    return data == _sealed(_SEAL.sub(b"", data), what)
