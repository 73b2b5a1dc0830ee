"""A scene as the client reads it. `static/play/types.js` describes the result."""

from collections.abc import Mapping, Sequence
from dataclasses import MISSING, fields
from functools import cache
from typing import Any

from markupsafe import Markup

from pentapolis.core.scene import Scene
from pentapolis.drawing.theme import seat_colour

_LEAVES = frozenset({str, Markup, int, float})


def scene_json(scene: Scene, action_texts: Sequence[str]) -> dict[str, Any]:
    """Actions become texts, each standing gains its seat's looks, and empty options are dropped."""
    written: dict[str, Any] = _plain(scene, action_texts)
    for seat, standing in enumerate(written["standings"]):
        colour = seat_colour(seat)
        standing.update(fill=colour.fill, ink=colour.ink, mark=colour.mark_path)
    return written


@cache
def _fields(kind: type) -> list[tuple[str, bool]]:
    """Each field's name, and whether it is required."""
    return [(f.name, f.default is MISSING and f.default_factory is MISSING) for f in fields(kind)]


def _plain(value: Any, action_texts: Sequence[str]) -> Any:
    # This runs for every viewer at every move, so leaves are taken without a call.
    kind: type = type(value)
    if not hasattr(kind, "__dataclass_fields__"):
        if kind is not tuple and kind is not list:
            if value is None or isinstance(value, (str, int, float)):
                return value
            if isinstance(value, Mapping):
                return {key: _plain(item, action_texts) for key, item in value.items()}
        return [item if type(item) in _LEAVES else _plain(item, action_texts) for item in value]
    written = {}
    for name, required in _fields(kind):
        item = getattr(value, name)
        if name in ("actions", "closing"):
            written[name] = [action_texts[action] for action in item]
        elif name == "action":
            written[name] = action_texts[item]
        elif item or required:
            written[name] = item if type(item) in _LEAVES else _plain(item, action_texts)
    return written
