"""The two halves of a game in progress: the position, which is data, and the rulebook."""

from typing import Any, Final, Generic, Self, TypeVar

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from pentapolis.core.actions import Actions
from pentapolis.core.outcome import Outcome
from pentapolis.core.state import CHANCE, State
from pentapolis.kit.fields import fields_of

_VEC: Final[type] = type(vec[i64]())


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Position(State):
    """A game's subclass declares its fields, as `fields.py` says, and holds no rule."""

    def __init__(self, game: Any) -> None:
        """A bare table."""
        super().__init__(game, CHANCE)
        self.rulebook: Rulebook[Any] = game.rulebook
        _fill(self, game)

    def copy(self) -> Self:
        twin: Self = _copy(self)
        twin.copy_base(self)
        return twin

    def copy_base(self, other: State) -> None:
        super().copy_base(other)
        assert isinstance(other, Position)
        self.rulebook = other.rulebook

    def list_actions(self, out: Actions) -> None:
        self.rulebook.list_actions(self, out)

    def perform(self, action: i64) -> None:
        self.rulebook.perform(self, action)

    def score(self, seat: i64) -> i64:
        return self.rulebook.score(self, seat)

    def result(self) -> Outcome:
        return self.rulebook.result(self)

    def deal_secrets(self, viewer: i64, rng: Random) -> None:
        self.rulebook.deal_secrets(self, viewer, rng)

    def text_for(self, action: i64, viewer: i64) -> str:
        return self.rulebook.cover(self, action, viewer) or self.action_text(action)


P = TypeVar("P", bound=Position)


@mypyc_attr(allow_interpreted_subclasses=True)
class Rulebook(Generic[P]):
    """The way into a game's rules. Each method but two keeps the contract of `State`'s."""

    def set_up(self, position: P, /) -> None:
        """Lay the game out on a bare table, up to the first deal or decision."""
        raise NotImplementedError

    def list_actions(self, position: P, out: Actions, /) -> None:
        raise NotImplementedError

    def perform(self, position: P, action: i64, /) -> None:
        raise NotImplementedError

    def score(self, position: P, seat: i64, /) -> i64:
        raise NotImplementedError

    def result(self, position: P, /) -> Outcome:
        raise NotImplementedError

    def deal_secrets(self, position: P, viewer: i64, rng: Random, /) -> None:
        pass

    def cover(self, position: P, action: i64, viewer: i64, /) -> str:
        """What `viewer` reads in place of a legal action that it may not see, or else nothing."""
        return ""


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Part:
    """What one seat has, where a game keeps that together. Its fields are declared likewise."""

    def __init__(self, game: Any) -> None:
        """With no game its fields are left unset: compiled, that is far quicker than `__new__`."""
        if game is not None:
            _fill(self, game)

    def copy(self) -> Self:
        twin: Self = _copy(self)
        return twin


def _fill(holder: object, game: Any) -> None:
    for name, field in fields_of(type(holder)).items():
        value: object = None
        if field.kind == "given":
            value = getattr(game, name)
        elif field.part is not None:
            value = [field.part(game) for _ in range(game.players)]
        elif field.kind != "cache":
            value = field.blank(game.setup, isinstance(holder, Part))
        setattr(holder, name, value)


def _copy(holder: Any) -> Any:
    """For classes that run interpreted. `spelling.py` does the same for those that are compiled."""
    kind: Any = type(holder)
    twin = kind.__new__(kind)
    for name, field in fields_of(type(holder)).items():
        value = getattr(holder, name)
        is_vec = type(value) is _VEC
        if field.kind == "cache":
            value = None
        elif field.kind == "parts":
            value = [part.copy() for part in value]
        elif is_vec and not field.shared:
            value = value[:]
        setattr(twin, name, value)
    return twin
