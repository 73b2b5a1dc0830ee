"""Makes views from a position's declared fields, and positions from views.

A view is an allow-list: it has the public fields, the viewer's private ones and the game's
`Entry`s, and nothing else.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.state import SPECTATOR
from pentapolis.kit.fields import Field, fields_of
from pentapolis.kit.position import Position
from pentapolis.kit.sets import NONE
from pentapolis.kit.shapes import Row, Shape


@final
class Entry:
    """A part of a view that no shape gives: `write(position, seat)`, `read(position, seat, seen)`.

    `seat` is the one that a `*` in `at` stands for, and otherwise the viewer. The entry takes the
    place of the field that is declared `by_hand` there. If none is, it follows the key `after`, or
    else comes first. Entries are read in the order of the view.
    """

    def __init__(
        self,
        at: str,
        write: Callable[[Any, Any], object],
        read: Callable[[Any, Any, Any], None] | None = None,
        after: str = "",
    ) -> None:
        self.at = at
        self.write = write
        self.read = read
        self.after = after


@final
class OnlyIf:
    """The fields within `at` are shown together as `None`, unless `holds(position)`.

    With `at_all`, `holds` depends on the setup alone, and if it fails no view has the key.
    """

    def __init__(self, at: str, holds: Callable[[Any], object], at_all: bool = False) -> None:
        self.at = at
        self.holds = holds
        self.at_all = at_all


class _Node:
    """`holder` has the fields: it is the position, or within `parts` the seat's part."""

    def write(self, position: Position, holder: object, seat: i64, viewer: i64) -> object:
        raise ValueError("a field that is declared by_hand has no Entry")

    def read(self, position: Position, holder: object, seat: i64, viewer: i64, seen: Any) -> None:
        raise NotImplementedError


@final
class _Group(_Node):
    def __init__(self) -> None:
        self.keys: list[str] = []
        self.nodes: list[_Node] = []
        self.holds: Callable[[Any], object] | None = None

    def child(self, key: str, fresh: _Node) -> _Node:
        if key not in self.keys:
            self.keys.append(key)
            self.nodes.append(fresh)
        return self.nodes[self.keys.index(key)]

    def write(self, position: Position, holder: object, seat: i64, viewer: i64) -> object:
        if self.holds is not None and not self.holds(position):
            return None
        written = {}
        for index in range(len(self.keys)):
            written[self.keys[index]] = self.nodes[index].write(position, holder, seat, viewer)
        return written

    def read(self, position: Position, holder: object, seat: i64, viewer: i64, seen: Any) -> None:
        if seen is not None or self.holds is None:
            for index in range(len(self.keys)):
                self.nodes[index].read(position, holder, seat, viewer, seen[self.keys[index]])


@final
class _Seats(_Node):
    def __init__(self, players: i64) -> None:
        self.players = players
        self.parts = ""
        self.each: _Node = _Group()

    def write(self, position: Position, holder: object, seat: i64, viewer: i64) -> object:
        return [
            self.each.write(position, self._holder(position, other), other, viewer)
            for other in range(self.players)
        ]

    def read(self, position: Position, holder: object, seat: i64, viewer: i64, seen: Any) -> None:
        if len(seen) != self.players:
            raise ValueError("it is for another number of players")
        for other in range(self.players):
            self.each.read(position, self._holder(position, other), other, viewer, seen[other])

    def _holder(self, position: Position, seat: i64) -> object:
        return getattr(position, self.parts)[seat] if self.parts else position


@final
class _Value(_Node):
    def __init__(self, name: str, shape: Shape, is_private: bool, per_seat: bool) -> None:
        self.name = name
        self.shape = shape
        self.is_private = is_private
        self.per_seat = per_seat
        self.length: i64 = shape.length if isinstance(shape, Row) else NONE

    def write(self, position: Position, holder: object, seat: i64, viewer: i64) -> object:
        if self.is_private and (seat != viewer or viewer == SPECTATOR):
            return None
        if not self.per_seat:
            return self.shape.write(getattr(holder, self.name))
        values: vec[i64] = getattr(position, self.name)
        if self.length == NONE:
            return self.shape.write(values[seat])
        return self.shape.write(values[seat * self.length : (seat + 1) * self.length])

    def read(self, position: Position, holder: object, seat: i64, viewer: i64, seen: Any) -> None:
        if self.is_private and (seat != viewer or viewer == SPECTATOR):
            return
        if not self.per_seat:
            setattr(holder, self.name, self.shape.read(seen))
            return
        values: vec[i64] = getattr(position, self.name)
        if self.length == NONE:
            values[seat] = self.shape.read(seen)
            return
        row: vec[i64] = self.shape.read(seen)
        for index in range(self.length):
            values[seat * self.length + index] = row[index]


@final
class _ByHand(_Node):
    def __init__(self, entry: Entry) -> None:
        self.entry = entry

    def write(self, position: Position, holder: object, seat: i64, viewer: i64) -> object:
        return self.entry.write(position, seat)

    def read(self, position: Position, holder: object, seat: i64, viewer: i64, seen: Any) -> None:
        if self.entry.read is not None:
            self.entry.read(position, seat, seen)


@final
class Views:
    def __init__(self, bare: Position, setup: Any, by_hand: Sequence[Entry | OnlyIf]) -> None:
        self._bare = bare
        self._setup = setup
        self._root = _Group()
        self._shared = [name for name, field in fields_of(type(bare)).items() if field.shared]
        for name, field in fields_of(type(bare)).items():
            if field.part is None:
                self._declare(field.at or name, name, field, field.per_seat)
                continue
            seats = _Seats(setup.players)
            seats.parts = name
            self._put(field.at or name, seats)
            for own_name, own in fields_of(field.part).items():
                self._declare(f"{field.at or name}.*.{own.at or own_name}", own_name, own, False)
        for extra in by_hand:
            if isinstance(extra, Entry):
                self._put(extra.at, _ByHand(extra), extra.after)
            elif not extra.at_all:
                self._group(extra.at.split(".")).holds = extra.holds
            elif not extra.holds(bare):
                *path, key = extra.at.split(".")
                group = self._group(path)
                group.nodes.pop(group.keys.index(key))
                group.keys.remove(key)

    def write(self, position: Position, viewer: i64) -> Any:
        return self._root.write(position, position, viewer, viewer)

    def read(self, view: Mapping[str, Any], viewer: i64) -> Any:
        position = self._bare.copy()
        for name in self._shared:
            setattr(position, name, getattr(position, name)[:])
        position.player = view["player"]
        position.round = view["round"]
        self._root.read(position, position, viewer, viewer, view)
        return position

    def _declare(self, at: str, name: str, field: Field, per_seat: bool) -> None:
        if field.by_hand:
            self._put(at, _Node())
        elif field.kind in ("public", "private"):
            self._put(at, _Value(name, field.shape(self._setup), field.kind == "private", per_seat))

    def _put(self, at: str, node: _Node, after: str | None = None) -> None:
        """A new key goes last, unless `after` names its place."""
        *path, key = at.split(".")
        if key == "*":
            seats = _Seats(self._setup.players)
            seats.each = node
            self._put(".".join(path), seats, after)
            return
        group = self._group(path)
        if key in group.keys:
            group.nodes[group.keys.index(key)] = node
            return
        index = len(group.keys) if after is None else group.keys.index(after) + 1 if after else 0
        group.keys.insert(index, key)
        group.nodes.insert(index, node)

    def _group(self, path: list[str]) -> _Group:
        node: _Node = self._root
        for index, key in enumerate(path):
            if isinstance(node, _Seats):
                node = node.each
            elif isinstance(node, _Group):
                by_seat = path[index + 1 : index + 2] == ["*"]
                node = node.child(key, _Seats(self._setup.players) if by_seat else _Group())
        assert isinstance(node, _Group), f"{'.'.join(path)} holds no keys"
        return node
