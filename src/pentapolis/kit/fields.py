"""A position's fields, each declared once, with who may see it. Copies and views follow.

    class City(Position):
        setup: Setup = given()
        ship: i64 = public(Name(ROW_NAMES))
        gold: vec[i64] = public(at="players.*.gold")
        hands: vec[i64] = private(Counts(COLOURS), at="hand")

`at` is the field's place in a view, and is its name unless given. A `*` stands for the seat, and
the field is then a vec with the shape's value for each seat in turn. A shape that depends on the
content is a function of the setup. A view has its keys in the order of the declarations.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.kit.shapes import NUMBER, Row, Shape
from pentapolis.kit.spelling import DECLARATION

Shaping = Shape | Callable[[Any], Shape]
_DECLARED: dict[type, dict[str, "Field"]] = {}


@dataclass(frozen=True)
class Field:
    kind: Literal["public", "private", "unshown", "given", "cache", "parts"]
    shaping: Shaping = NUMBER
    at: str = ""
    start: Any = None
    """Its value on a bare table, if not its shape's blank: a value, or a function of the setup."""
    by_hand: bool = False
    """An `Entry` of the game's puts it in the view, and the shape says only how it is kept."""
    shared: bool = False
    """Copies share this vec, so the rules replace it whole and never change it."""
    per_seat: bool = False
    part: type | None = None

    def shape(self, setup: Any) -> Shape:
        return self.shaping if isinstance(self.shaping, Shape) else self.shaping(setup)

    def blank(self, setup: Any, in_part: bool) -> Any:
        start = self.start(setup) if callable(self.start) else self.start
        shape = self.shape(setup)
        value = shape.blank() if start is None else start
        if self.per_seat and not in_part:
            return vec[i64]((list(value) if isinstance(shape, Row) else [value]) * setup.players)
        return value


def public(
    shape: Shaping = NUMBER,
    at: str = "",
    start: Any = None,
    by_hand: bool = False,
    shared: bool = False,
) -> Any:
    """Everyone sees it."""
    return Field("public", shape, at, start, by_hand, shared, "*" in at and not by_hand)


def private(shape: Shaping = NUMBER, at: str = "") -> Any:
    """Each seat has its own, and others get `None`. With no `*`, a view holds just the viewer's."""
    return Field("private", shape, at, per_seat=True)


def hidden(shape: Shaping = NUMBER, start: Any = None, per_seat: bool = False) -> Any:
    """No view has it as it is. An `Entry` may tell what is known of it, such as its size."""
    return Field("unshown", shape, start=start, per_seat=per_seat)


def derived(
    shape: Shaping = NUMBER, start: Any = None, per_seat: bool = False, shared: bool = False
) -> Any:
    """It follows from what is public, so no view has it, and reading one works it out again."""
    return Field("unshown", shape, start=start, shared=shared, per_seat=per_seat)


def parts(part: type, at: str = "") -> Any:
    """A list with a `Part` for each seat, whose own fields are then that seat's."""
    return Field("parts", at=at, part=part)


def given() -> Any:
    """The game's attribute of this name, which all its positions share."""
    return Field("given")


def cache() -> Any:
    """`None` at first and in each copy. Its name starts with an underscore."""
    return Field("cache")


def fields_of(holder: type) -> dict[str, Field]:
    if holder not in _DECLARED:
        found = {name: field for name, field in vars(holder).items() if isinstance(field, Field)}
        _DECLARED[holder] = {name.removeprefix(DECLARATION): found[name] for name in found}
    return _DECLARED[holder]
