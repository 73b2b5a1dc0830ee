"""Turns a state into plain data and back, for pickles and for comparing two states.

Compiled classes have no `__dict__` and vecs do not pickle, so this is done once for all games.
Whatever a state shares with its game is named, not copied.
"""

from typing import Any

from librt.vecs import vec
from mypy_extensions import i16, i32, i64, u8

_VEC: Any = vec
_ITEM_TYPES: tuple[Any, ...] = (i64, i32, i16, u8, float, bool)
_VEC_TYPES = [type(_VEC[item]()) for item in _ITEM_TYPES]
_ATOMS = (int, float, str, bytes, frozenset, type(None))


def freeze(state: Any, caches: bool = True) -> Any:
    """A field whose name starts with an underscore is a cache, and no part of the position."""
    shared = {id(value): name for name, value in vars(state.game).items()} | {id(state.game): ""}

    def plain(value: Any) -> Any:
        if isinstance(value, _ATOMS):
            return value
        if id(value) in shared:
            return "shared", shared[id(value)]
        if type(value) in _VEC_TYPES:
            return "vec", _VEC_TYPES.index(type(value)), list(value)
        if type(value) in (list, tuple):
            return "items", type(value), [plain(item) for item in value]
        if type(value) is dict:
            return "dict", {key: plain(item) for key, item in value.items()}
        names = (*getattr(value, "__mypyc_attrs__", ()), *getattr(value, "__dict__", ()))
        kept = [name for name in names if not name.startswith("__" if caches else "_")]
        return "object", type(value), {name: plain(getattr(value, name)) for name in kept}

    return plain(state)


def thaw(game: Any, frozen: Any) -> Any:
    match frozen:
        case ("shared", name):
            return getattr(game, name) if name else game
        case ("vec", kind, items):
            return _VEC[_ITEM_TYPES[kind]](items)
        case ("items", kind, items):
            return kind(thaw(game, item) for item in items)
        case ("dict", items):
            return {key: thaw(game, item) for key, item in items.items()}
        case ("object", kind, fields):
            thing = kind.__new__(kind)
            for name, value in fields.items():
                setattr(thing, name, thaw(game, value))
            return thing
    return frozen
