"""A scene as the client reads it. `static/play/types.js` describes the result."""

from collections.abc import Mapping, Sequence
from dataclasses import MISSING, fields
from functools import cache
from typing import Any

from markupsafe import Markup

from pentapolis.core.scene import Panel, Scene
from pentapolis.drawing.theme import seat_colour

_LEAVES = frozenset({str, Markup, int, float})


def scene_json(scene: Scene, action_texts: Sequence[str]) -> dict[str, Any]:
    """Actions become texts, each standing gains its seat's looks, and empty options are dropped."""
    written: dict[str, Any] = plain(outline(scene, action_texts), action_texts)
    return written


def outline(scene: Scene, action_texts: Sequence[str]) -> dict[str, Any]:
    """The top of `scene_json`, with the scene's own objects still below it."""
    colours = map(seat_colour, range(len(scene.standings)))
    standings = [
        members(standing, ()) | {"fill": colour.fill, "ink": colour.ink, "mark": colour.mark_path}
        for standing, colour in zip(scene.standings, colours, strict=True)
    ]
    return members(scene, action_texts) | {"standings": standings}


def is_part(value: object) -> bool:
    """Whether this is one of the dataclasses that scenes are made of."""
    return hasattr(value, "__dataclass_fields__")


def members(part: Any, action_texts: Sequence[str]) -> dict[str, Any]:
    """The keys of a part's JSON, with their values not yet made plain."""
    kind: type = type(part)
    written = {
        name: item for name, needed in _fields(kind) if (item := getattr(part, name)) or needed
    }
    if kind is Panel and part.seat == 0:
        written["seat"] = 0
    for name in ("actions", "closing", "forced"):
        if name in written:
            written[name] = [action_texts[action] for action in written[name]]
    if "action" in written:
        written["action"] = action_texts[written["action"]]
    return written


def plain(value: Any, action_texts: Sequence[str]) -> Any:
    # This runs at every move, so leaves are taken without a call.
    if isinstance(value, (tuple, list)):
        return [item if type(item) in _LEAVES else plain(item, action_texts) for item in value]
    if is_part(value):
        value = members(value, action_texts)
    elif value is None or isinstance(value, (str, int, float)):
        return value
    elif not isinstance(value, Mapping):
        return plain(list(value), action_texts)
    return {
        key: item if type(item) in _LEAVES else plain(item, action_texts)
        for key, item in value.items()
    }


@cache
def _fields(kind: type) -> list[tuple[str, bool]]:
    """Each field's name, and whether it is required."""
    return [(f.name, f.default is MISSING and f.default_factory is MISSING) for f in fields(kind)]
