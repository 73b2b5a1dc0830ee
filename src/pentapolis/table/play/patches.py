"""The difference between two scenes. `static/pages/patches.js` applies it.

A scene runs to hundreds of kilobytes, of which a move changes a few. A patch is one of:

- `{"set": value}`: a new value.
- `{"edit": {key or index: patch}, "drop": [key]}`: changes within an object or a list.
- `{"splice": [text or [start, stop]]}`: markup, cut between groups, from new pieces and old runs.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from pentapolis.table.play.scene_json import is_part, members

Patch = dict[str, Any]

_CUT = "</g><g "
_SHORT_TEXT = 400
_FEW_ITEMS = 12


def patch(old: Any, new: Any, texts: Sequence[str]) -> Patch:
    """Scenes are compared as they were drawn, so that only what changed need be `encoded`."""
    if type(old) is type(new) and is_part(new):
        old, new = members(old, texts), members(new, texts)
    if isinstance(old, dict) and isinstance(new, dict):
        edits = {
            key: patch(old.get(key), value, texts)
            for key, value in new.items()
            if key not in old or (old[key] is not value and old[key] != value)
        }
        return {"edit": edits, "drop": [key for key in old if key not in new]}
    if isinstance(old, (list, tuple)) and isinstance(new, (list, tuple)) and len(old) == len(new):
        changed = [at for at, now in enumerate(new) if old[at] is not now and old[at] != now]
        if len(changed) <= _FEW_ITEMS or 2 * len(changed) < len(new):
            return {"edit": {at: patch(old[at], new[at], texts) for at in changed}, "drop": []}
    if isinstance(old, str) and isinstance(new, str) and min(len(old), len(new)) > _SHORT_TEXT:
        return {"splice": _splice(old, new)}
    return {"set": new}


@lru_cache(maxsize=16)  # the pages at a table mostly need the same ones
def _splice(old: str, new: str) -> list[str | list[int]]:
    # `str.split`, because `Markup.split` would wrap every piece.
    pieces = str.split(old, _CUT)
    places = {piece: at for at, piece in enumerate(pieces)}
    parts: list[str | list[int]] = []
    run: list[int] = []
    for piece in str.split(new, _CUT):
        if run and run[1] < len(pieces) and pieces[run[1]] == piece:
            run[1] += 1
        else:
            run = [] if (at := places.get(piece)) is None else [at, at + 1]
            parts.append(run or piece)
    return parts
