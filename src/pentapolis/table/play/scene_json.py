"""A scene as the client reads it. `static/play/types.js` describes the result."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import MISSING, fields
from functools import cache
from itertools import compress
from operator import attrgetter
from typing import Any, NamedTuple

import orjson

from pentapolis.core.composer import Dial, DialPage
from pentapolis.core.scene import Panel, Scene
from pentapolis.drawing.theme import seat_colour

_OPTIONS = orjson.OPT_PASSTHROUGH_DATACLASS | orjson.OPT_NON_STR_KEYS
_SEATED = (Panel, DialPage)


def scene_json(scene: Scene, action_texts: Sequence[str]) -> dict[str, Any]:
    """Actions become texts, each standing gains its seat's looks, and empty options are dropped."""
    written: dict[str, Any] = orjson.loads(encoded(outline(scene, action_texts), action_texts))
    return written


def encoded(value: object, action_texts: Sequence[str]) -> bytes:
    """The JSON of anything that holds parts of a scene."""

    def plain(item: Any) -> Any:
        if is_part(item):
            return members(item, action_texts)
        return dict(item) if isinstance(item, Mapping) else list(item)

    return orjson.dumps(value, plain, _OPTIONS)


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
    names, values_of, required, batches = _fields(kind)
    values = values_of(part)
    written = dict(compress(zip(names, values), values))  # noqa: B905 (hundreds a move)
    for name in required:
        if name not in written:
            written[name] = getattr(part, name)
    for name in batches:
        if name in written:
            written[name] = [*map(action_texts.__getitem__, written[name])]
    if kind is Dial:
        written["action"] = action_texts[part.action]
    elif kind in _SEATED and part.seat == 0:
        written["seat"] = 0
    return written


class _Fields(NamedTuple):
    names: list[str]
    values_of: Callable[[Any], tuple[Any, ...]]
    required: list[str]
    batches: list[str]
    """Those that hold actions."""


@cache
def _fields(kind: type) -> _Fields:
    names = [field.name for field in fields(kind)]
    return _Fields(
        names,
        attrgetter(*names, names[0]),  # of one name, it would give no tuple
        [f.name for f in fields(kind) if f.default is f.default_factory is MISSING],
        [name for name in names if name in ("actions", "closing", "forced")],
    )
