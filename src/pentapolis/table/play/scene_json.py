"""A scene as the client reads it. `static/play/types.js` describes the result."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from pentapolis.core.composer import Composer
from pentapolis.core.part import Part
from pentapolis.core.scene import Move, Scene
from pentapolis.drawing.theme import seat_colour


def _plain(item: Any) -> Any:
    if isinstance(item, str):
        return str.__str__(item)
    return dict(item) if isinstance(item, Mapping) else list(item)


encoded = msgspec.json.Encoder(enc_hook=_plain).encode
"""The JSON of anything that holds parts of a scene."""


def scene_json(scene: Scene, action_texts: Sequence[str]) -> dict[str, Any]:
    """Actions become texts, each standing gains its seat's looks, and defaults are left out."""
    written: dict[str, Any] = msgspec.json.decode(encoded(outline(scene, action_texts)))
    return written


def outline(scene: Scene, action_texts: Sequence[str]) -> dict[str, Any]:
    """The top of `scene_json`, with the scene's own parts still below it."""
    colours = map(seat_colour, range(len(scene.standings)))
    standings = [
        members(standing) | {"fill": colour.fill, "ink": colour.ink, "mark": colour.mark_path}
        for standing, colour in zip(scene.standings, colours, strict=True)
    ]
    moves = [_in_texts(move, action_texts) for move in scene.moves]
    forced = [action_texts[action] for action in scene.forced]
    return members(replace(scene, standings=standings, moves=moves, forced=forced))


def members(part: Part) -> dict[str, Any]:
    """The keys of a part's JSON, with their values not yet made plain."""
    required = part.__struct_fields__[: -len(part.__struct_defaults__)]
    return {
        name: value
        for name, value in asdict(part).items()
        if value or value == 0 or name in required
    }


def _in_texts(move: Move, texts: Sequence[str]) -> Move:
    composer = move.composer and _composer_json(move.composer, texts)
    return replace(move, actions=[*map(texts.__getitem__, move.actions)], composer=composer)


def _composer_json(composer: Composer, texts: Sequence[str]) -> dict[str, Any]:
    written: dict[str, Any] = msgspec.to_builtins(composer, enc_hook=_plain)
    written["closing"] = [texts[action] for action in composer.closing]
    for batch in (*written.get("limits", ()), *written.get("unsendable", ())):
        batch["actions"] = [texts[action] for action in batch["actions"]]
    for page in written["pages"]:
        for group in page["groups"]:
            for dial in group["dials"]:
                dial["action"] = texts[dial["action"]]
    return written
