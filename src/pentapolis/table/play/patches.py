"""The difference between two scenes. `static/pages/patches.js` applies it.

A scene runs to hundreds of kilobytes, of which a move changes a few. A patch is one of:

- `{"set": value}`: a new value.
- `{"edit": {key or index: patch}, "drop": [key]}`: changes within an object or a list.
- `{"splice": [text or [start, stop]]}`: a long text, from new pieces and runs of the old one's
  code points.
"""

from collections import deque
from itertools import accumulate
from typing import Any

from pentapolis.core.scene import Panel
from pentapolis.table.play.scene_json import members

Patch = dict[str, Any]
_Splice = list[str | list[int]]

_CUT = "</g><g "
_SHORT_TEXT = 400
_FEW_ITEMS = 12
_NEAR_ENOUGH = 64

_latest: deque[tuple[str, str, _Splice]] = deque(maxlen=8)


def patch(old: Any, new: Any) -> Patch:
    """Scenes are compared as they were drawn, so that only what changed need be `encoded`."""
    if type(old) is type(new) is Panel:
        old, new = members(old), members(new)
    if isinstance(old, dict) and isinstance(new, dict):
        edits = {
            key: patch(old.get(key), value)
            for key, value in new.items()
            if key not in old or (old[key] is not value and old[key] != value)
        }
        return {"edit": edits, "drop": [key for key in old if key not in new]}
    if isinstance(old, (list, tuple)) and isinstance(new, (list, tuple)) and len(old) == len(new):
        changed = [at for at, now in enumerate(new) if old[at] is not now and old[at] != now]
        if len(changed) <= _FEW_ITEMS or 2 * len(changed) < len(new):
            return {"edit": {at: patch(old[at], new[at]) for at in changed}, "drop": []}
    if isinstance(old, str) and isinstance(new, str) and min(len(old), len(new)) > _SHORT_TEXT:
        return {"splice": _shared_splice(old, new)}
    return {"set": new}


def _shared_splice(old: str, new: str) -> _Splice:
    """The pages at a table mostly need the same ones. Hashing would cost as much as splicing."""
    for before, after, splice in _latest:
        if before is old and after is new:
            return splice
    _latest.appendleft((old, new, _splice(old, new)))
    return _latest[0][2]


def _splice(old: str, new: str) -> _Splice:
    """What lies between the ends that are alike is cut between groups, which may have moved."""
    head, tail = _alike_ends(old, new)
    *had, _ = _part(old, head, len(old) - tail).split(_CUT)
    *wanted, rest = _part(new, head, len(new) - tail).split(_CUT)
    starts = list(accumulate((len(piece) + len(_CUT) for piece in had), initial=head))
    places = {piece: at for at, piece in enumerate(had)}
    run, following = [0, head], 0
    splice: _Splice = [run]
    for piece in wanted:
        if following < len(had) and had[following] == piece:
            following += 1
            run[1] = starts[following]
        elif (at := places.get(piece)) is not None:
            run, following = starts[at : at + 2], at + 1
            splice.append(run)
        else:
            following = len(had)
            splice.append(piece + _CUT)
    return [*splice, rest, [len(old) - tail, len(old)]]


def _alike_ends(old: str, new: str) -> tuple[int, int]:
    """About how many letters two texts share at the start, and how many more at the end."""
    head, most = 0, min(len(old), len(new))
    while most - head > _NEAR_ENOUGH:
        half = (head + most) // 2
        is_alike = _part(old, head, half) == _part(new, head, half)
        head, most = (half, most) if is_alike else (head, half)
    tail, most = 0, min(len(old), len(new)) - head
    while most - tail > _NEAR_ENOUGH:
        half = (tail + most) // 2
        is_alike = _part(old, -half, -tail or None) == _part(new, -half, -tail or None)
        tail, most = (half, most) if is_alike else (tail, half)
    return head, tail


def _part(text: str, start: int, stop: int | None) -> str:
    return str.__getitem__(text, slice(start, stop))  # `Markup` would copy its slice again
