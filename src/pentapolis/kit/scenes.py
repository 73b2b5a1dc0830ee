"""Puts a scene together: one builder, and one artist that restores the view and calls its hooks."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, wraps
from typing import Any, Generic, TypeVar, cast

import msgspec
from markupsafe import Markup

from pentapolis.core.game import View
from pentapolis.core.messages import Catalogue, say
from pentapolis.core.outcome import Outcome
from pentapolis.core.scene import (
    Artist,
    Blocked,
    Danger,
    Lesson,
    Move,
    Note,
    Panel,
    Scene,
    Slide,
    Standing,
)
from pentapolis.kit.effects.abilities import Ability
from pentapolis.kit.game import BoardGame
from pentapolis.kit.position import P
from pentapolis.kit.verbs import Verb

A = TypeVar("A")
F = TypeVar("F", bound=Callable[..., Any])


@dataclass
class SceneBuilder(Generic[P, A]):
    """One viewer's scene in the making."""

    position: P
    """Restored from the view, so what the viewer cannot see is only stood in for."""
    art: A
    """What the game draws once and keeps, such as its board."""
    names: Sequence[str]
    seat: int | None = None
    legal: Sequence[int] = ()
    """Empty unless the viewer acts."""
    moves: list[Move] = field(default_factory=list)
    blocked: list[Blocked] = field(default_factory=list)
    notes: dict[str, Note] = field(default_factory=dict)
    steps: dict[str, str] = field(default_factory=dict)
    focus: list[str] = field(default_factory=list)
    """The keys that the prompt names. Any hook may add to it."""
    choices: list[Markup] = field(default_factory=list)
    """Things to tap that have no place of their own, for a panel to show."""
    common: dict[Hashable, Any] = field(default_factory=dict)
    """What has been drawn `for_everyone` of this position."""

    def legal_for(self, verb: Verb) -> Iterator[tuple[int, int, int]]:
        """The viewer's legal actions of one kind, each with its target and its second target."""
        verbs = self.position.game.verbs
        for action in self.legal:
            if verb.covers(action):
                yield action, verbs.targets[action], verbs.seconds[action]

    def can(self, *verbs: Verb) -> bool:
        return any(verb.covers(action) for verb in verbs for action in self.legal)

    def after(self, *actions: int) -> P:
        """A copy with these played, and their `events`: a preview read from it cannot be wrong."""
        after = self.position.copy()
        after.events = []
        for action in actions:
            after.advance(action)
        return after

    def offer(self, actions: int | tuple[int, ...], label: str, *path: str, **rest: Any) -> Move:
        """Add a `Move`, which is made by tapping each key of `path`."""
        move = Move(actions if isinstance(actions, tuple) else (actions,), label, path, **rest)
        self.moves.append(move)
        return move

    def block(self, *path: str, reason: str) -> None:
        self.blocked.append(Blocked(path, reason))

    def who(self, seat: int) -> dict[str, Any]:
        """The facts by which a message names a seat: `$who`, and `$you` if it is the viewer."""
        return {"who": self.names[seat], "you": seat == self.seat}


def for_everyone(draw: F) -> F:
    """For `draw(at, *more)` that is the same whoever looks: it is given a spectator's builder.

    In a game with no secrets it then runs once for all the seats, so nothing may change its result.
    """

    @wraps(draw)
    def once(at: SceneBuilder[Any, Any], /, *more: Hashable) -> Any:
        if (key := (draw, *more)) not in at.common:
            nobody = SceneBuilder(at.position, at.art, at.names, common=at.common)
            at.common[key] = draw(nobody, *more)
        return at.common[key]

    return cast(F, once)


class SceneArtist(Artist, Generic[P, A]):
    """`scene` calls the hooks in the order in which they stand here."""

    def __init__(self, game: BoardGame[P], art: A) -> None:
        self.game = game
        self.art = art
        self._latest: tuple[bytes, P, dict[Hashable, Any]] | None = None

    def notes(self, at: SceneBuilder[P, A], /) -> Mapping[str, Note]:
        return {}

    def offer_moves(self, at: SceneBuilder[P, A], /) -> None:
        """Only if the viewer acts: offer every legal action, and block what is not."""
        raise NotImplementedError

    def prompt(self, at: SceneBuilder[P, A], /) -> str:
        """Only while the game goes on."""
        raise NotImplementedError

    def panels(self, at: SceneBuilder[P, A], /) -> Iterable[Panel]:
        raise NotImplementedError

    def standing(self, at: SceneBuilder[P, A], seat: int, /) -> Standing:
        raise NotImplementedError

    def progress(self, at: SceneBuilder[P, A], /) -> tuple[str, float]:
        """The distance to the end, in words and from 0 to 1."""
        raise NotImplementedError

    def lessons(self, at: SceneBuilder[P, A], /) -> Iterable[Lesson]:
        return ()

    def dangers(self, at: SceneBuilder[P, A], /) -> Iterable[Danger]:
        """Only while the game goes on."""
        return ()

    def verdict(self, at: SceneBuilder[P, A], outcome: Outcome, /) -> str:
        raise NotImplementedError

    def lines(self, at: SceneBuilder[P, A], /) -> Iterable[str]:
        """For `text`."""
        return [super().text(at.position.view(at.seat), at.names)]

    def builder(self, view: View, names: Sequence[str]) -> SceneBuilder[P, A]:
        position, common = self._restored(view, names)
        return SceneBuilder(position, self.art, names, view["seat"], view["legal"], common=common)

    def scene(self, view: View, names: Sequence[str]) -> Scene:
        at = self.builder(view, names)
        at.notes.update(self.notes(at))
        if at.legal:
            self.offer_moves(at)
        outcome = at.position.outcome()
        return Scene(
            _who_won(outcome, names) if outcome else self.prompt(at),
            list(self.panels(at)),
            [self.standing(at, seat) for seat in range(self.game.players)],
            *self.progress(at),
            moves=at.moves,
            blocked=at.blocked,
            notes=at.notes,
            steps=at.steps,
            lessons=list(self.lessons(at)),
            dangers=[] if outcome else list(self.dangers(at)),
            focus=at.focus,
            verdict=self.verdict(at, outcome) if outcome else "",
        )

    def text(self, view: View, names: Sequence[str]) -> str:
        return "\n".join(self.lines(self.builder(view, names)))

    def _restored(self, view: View, names: Sequence[str]) -> tuple[P, dict[Hashable, Any]]:
        """A table's seats are served in a row. With no secrets, they all see one position."""
        if self.game.about.has_secrets:
            return self.game.restore(view), {}
        shown = msgspec.json.encode([{**view, "seat": None, "legal": None}, *names])
        latest = self._latest
        if latest is None or latest[0] != shown:
            latest = self._latest = shown, self.game.restore(view), {}
        return latest[1:]


def sentences(*parts: str | bool) -> str:
    """Whole messages one after the other, leaving out those that are empty or `False`."""
    return " ".join(part for part in parts if part and isinstance(part, str))


def worded(words: Catalogue, abilities: Iterable[Ability]) -> str:
    """A sentence for each."""
    return sentences(*(words("ability", **ability.facts()) for ability in abilities))


@lru_cache(maxsize=256)
def signed(change: int) -> str:
    """For a badge, such as "+3" or "−2"."""
    return f"{change:+}".replace("-", "−") if change else "0"


def slides(words: Catalogue, *messages: str, **facts: object) -> list[Slide]:
    """An `intro`. The message `intro-goal` goes with the figure `goal`."""
    return [Slide(*words.titled(each, **facts), each.removeprefix("intro-")) for each in messages]


def _who_won(outcome: Outcome, names: Sequence[str]) -> str:
    return say("who-won", winners=[names[seat] for seat in outcome.winners])
