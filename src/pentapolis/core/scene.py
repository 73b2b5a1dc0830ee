"""What a game shows and lets a player do, as data. One client plays the scenes of all games.

Markup comes from the drawing kit, which escapes text. A *key* is the `data-key` of an element,
unique in its scene; an element that keeps its key from one scene to the next is animated. All
other strings here are plain text.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from pentapolis.core.composer import Composer


@dataclass(slots=True)
class Panel:
    key: str
    title: str
    place: Literal["board", "side", "hand"]
    """A board is one SVG that zooms. Hand panels are the viewer's own, and stay in reach."""
    markup: str
    tabs: str = ""
    """Panels that share this name take turns in one place. The first is in front."""


@dataclass(slots=True)
class Move:
    """One way to act: tap each key of `path` in turn.

    Moves with the same path are offered side by side, by label. A move with no path is a main
    button; a scene has at most two, the likelier first.
    """

    actions: tuple[int, ...]
    """Usually one. A shortcut has several, all by this seat, with no chance between them."""
    label: str
    path: tuple[str, ...] = ()
    preview: str = ""
    """Its cost and effect. A move with a preview is shown first, and then confirmed."""
    ghost: str = ""
    """SVG laid over the board that holds the last key, while the move is previewed."""
    marks: tuple[str, ...] = ()
    """Keys to outline while it is previewed: what it destroys, pays or scores."""
    badge: str = ""
    """A few characters shown on the last key while that is lit, such as "+3"."""
    composer: Composer | None = None
    """Taking the move opens this, and `actions`, which may then be empty, begin its batch."""


@dataclass(slots=True)
class Blocked:
    """A path that a player might try, and why it cannot be taken ("Needs 2 more gold")."""

    path: tuple[str, ...]
    reason: str


@dataclass(slots=True)
class Note:
    """What tapping a thing says about it."""

    title: str
    text: str
    marks: tuple[tuple[str, ...], ...] = ()
    """Groups of keys to outline, each group in its own way."""


@dataclass(slots=True)
class Lesson:
    """A rule that matters now. A player is shown each key once."""

    key: str
    title: str
    text: str


@dataclass(slots=True)
class Good:
    """A public count beside a player's name."""

    name: str
    icon: str
    """A small SVG."""
    count: int


@dataclass(slots=True)
class Standing:
    score: int
    goods: Sequence[Good] = ()
    tags: Sequence[str] = ()
    """A word or two each, such as "First player"."""
    points: Sequence[tuple[str, int]] = ()
    """Where the score came from. The items add up to it."""


@dataclass(slots=True)
class Scene:
    prompt: str
    """One sentence: who acts, and what they must do."""
    panels: Sequence[Panel]
    standings: Sequence[Standing]
    """One a seat, in seat order."""
    progress: str
    """The distance to the end in words, such as "Round 2 of 3"."""
    fraction: float
    """The same, from 0 to 1."""
    moves: Sequence[Move] = ()
    blocked: Sequence[Blocked] = ()
    notes: Mapping[str, Note] = field(default_factory=dict)
    """By key, or by the `data-note` that many elements share."""
    steps: Mapping[str, str] = field(default_factory=dict)
    """By key: the prompt once it has been tapped on a longer path ("Now choose a square")."""
    lessons: Sequence[Lesson] = ()
    verdict: str = ""
    """Once the game is over: why it ended, and any tie-break."""


@dataclass(frozen=True)
class Slide:
    """One screen of a game's introduction."""

    title: str
    text: str
    figure: str


@dataclass(frozen=True)
class Printable:
    """A board, card or token for print and play."""

    name: str
    svg: str
    width_mm: float
    height_mm: float
    copies: int = 1


@dataclass(frozen=True)
class BoardMap:
    """The empty board, and the centre of each `place` that events name, in its coordinates."""

    svg: str
    places: Mapping[str, tuple[float, float]]


class Artist:
    """Everything that a game draws. It is given views, never states."""

    intro: Sequence[Slide] = ()
    """At most three slides: the theme, the goal and the shape of a turn."""

    def scene(self, view: Mapping[str, Any], names: Sequence[str]) -> Scene:
        raise NotImplementedError

    def text(self, view: Mapping[str, Any], names: Sequence[str]) -> str:
        """The boards, the market and the viewer's hand for a terminal, at most 100 columns wide.

        It uses the names that action texts use. The prompt and the standings are added around it.
        """
        return "\n".join(f"{key}: {value}" for key, value in view.items() if key != "legal")

    def figures(self) -> Mapping[str, str]:
        """Stand-alone SVGs by name: `cover` (3:2), and those of the slides and the rules page."""
        return {}

    def printables(self) -> Sequence[Printable]:
        return ()

    def board_map(self) -> BoardMap | None:
        return None
