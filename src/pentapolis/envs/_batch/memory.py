"""The arrays that a batch's processes share."""

import math
import mmap
import os
import shutil
import tempfile
import weakref
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pentapolis.core.game import Game

SLOTS = 3
_SPARE = SLOTS - 1
_ALIGNMENT = 64


class Memory:
    """Observations and masks have several slots, so that none is overwritten while it is in use.

    With a `file`, other processes can map it too.
    """

    def __init__(self, game: Game, width: int, size: int, file: Path | None = None) -> None:
        self._places, length = _layout(game, width, size)
        if file is None:
            self._buffer = memoryview(np.zeros(length, np.uint8).data)
        else:
            with file.open("r+b") as opened:
                self._buffer = memoryview(mmap.mmap(opened.fileno(), length))
        self.actions = self._array("actions")
        self.legal = self._array("legal")
        """The masks once more, where the caller cannot change them."""
        self.players = self._array("players")
        self.rewards = self._array("rewards")
        self.done = self._array("done")
        self.slots = [self._slot(slot) for slot in range(SLOTS)]
        self._lent: list[list[weakref.ref[Any]]] = [[] for _ in range(_SPARE)]

    def free_slot(self) -> int:
        unused = (at for at, lent in enumerate(self._lent) if all(ref() is None for ref in lent))
        return next(unused, _SPARE)

    def lend(self, slot: int) -> list[NDArray[Any]]:
        """The slot's arrays, to keep. Only a caller who keeps several steps pays for a copy."""
        if slot == _SPARE:
            return [array.copy() for array in self.slots[slot]]
        arrays = self._slot(slot)
        self._lent[slot] = [weakref.ref(array.base) for array in arrays]  # which every view holds
        return arrays

    def _slot(self, slot: int) -> list[NDArray[Any]]:
        return [self._array(f"observations {slot}"), self._array(f"masks {slot}")]

    def _array(self, name: str) -> NDArray[Any]:
        kind, shape, offset = self._places[name]
        return np.frombuffer(self._buffer, kind, math.prod(shape), offset).reshape(shape)


def bytes_needed(game: Game, width: int, size: int) -> int:
    return _layout(game, width, size)[1]


def new_file(length: int) -> Path:
    """In memory if there is room, which in a container there often is not."""
    roomy = Path("/dev/shm").is_dir() and shutil.disk_usage("/dev/shm").free > length
    handle, name = tempfile.mkstemp(prefix="pentapolis-", dir="/dev/shm" if roomy else None)
    os.ftruncate(handle, length)
    os.close(handle)
    return Path(name)


def remove_file(file: Path) -> None:
    with suppress(OSError):  # Windows keeps a file while it is mapped
        file.unlink()


def _layout(game: Game, width: int, size: int) -> tuple[dict[str, Any], int]:
    arrays: dict[str, tuple[Any, tuple[int, ...]]] = {
        "actions": (np.int64, (size,)),
        "legal": (np.bool_, (size, game.num_actions)),
        "players": (np.int64, (size,)),
        "rewards": (np.float32, (size, game.players)),
        "done": (np.bool_, (size,)),
    }
    for slot in range(SLOTS):
        arrays[f"observations {slot}"] = np.float32, (size, width)
        arrays[f"masks {slot}"] = arrays["legal"]
    places, length = {}, 0
    for name, (kind, shape) in arrays.items():
        places[name] = kind, shape, length
        length += math.ceil(np.dtype(kind).itemsize * math.prod(shape) / _ALIGNMENT) * _ALIGNMENT
    return places, length
