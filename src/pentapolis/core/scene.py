"""What a game shows and lets a player do, as data. One client plays the scenes of all games.

Markup comes from the drawing kit, which escapes text. A *key* is the `data-key` of an element,
unique in its scene; an element that keeps its key from one scene to the next is animated. All
other strings here are plain text.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pentapolis.core.composer import Composer
from pentapolis.core.events import Event
from pentapolis.core.part import Part

Ends = Literal["", "turn", "maybe turn", "game", "maybe game"]


class Panel(Part):
    key: str
    title: str
    place: Literal["board", "side", "hand"]
    """A board is one SVG that zooms. Hand panels are the viewer's own, and stay in reach."""
    markup: str
    tabs: str = ""
    """Panels that share this name take turns in one place. The first is in front."""
    seat: int | None = None
    """Whose it is. Its tab bears the seat's mark, and it is in front while the seat is told of."""


class Move(Part):
    """One way to act: tap each key of `path` in turn.

    Moves with the same path are offered side by side, by label. A move with no path is a main
    button; a scene has at most two, the likelier first.
    """

    actions: tuple[int, ...]
    """Usually one. A shortcut has several, all by this seat, with no chance between them."""
    label: str
    path: tuple[str, ...] = ()
    preview: str = ""
    """Its cost and effect. A move with a preview is shown first, and then confirmed.

    A player may choose to skip that for the moves that Undo can take back.
    """
    ghost: str = ""
    """SVG laid over the board that holds the last key, while the move is previewed."""
    marks: tuple[str, ...] = ()
    """Keys to outline while it is previewed: what it pays or scores."""
    badge: str = ""
    """A few characters shown on the last key while that is lit, such as "+3" or "−2"."""
    composer: Composer | None = None
    """Taking the move opens this, and `actions`, which may then be empty, begin its batch."""
    gains: tuple[str, ...] = ()
    """What it brings, a few words each. The preview lists them, unlike its `losses`."""
    losses: tuple[str, ...] = ()
    harms: tuple[str, ...] = ()
    """Keys to outline as lost while it is previewed: what it destroys or breaks."""
    gives_up: bool = False
    """It passes or declines. It is never the main button, nor shown under a finger."""
    warning: str = ""
    """What it throws away or puts at risk. A move with a warning is always confirmed."""
    run: str = ""
    """Names a run of like steps. Once this move is made, the page makes the move of the same run
    in each scene that follows, across chance too, until a scene has none or a rival acts."""
    ends: Ends = ""
    """Filled in by `core.stakes`, as is `final`. A game sets it only for a whole `run`."""
    final: bool = False
    """It cannot be undone: a roll, a reveal or a rival comes next."""

    @property
    def previewed(self) -> bool:
        return bool(self.preview or self.gains or self.losses or self.warning)


class Blocked(Part):
    """A path that a player might try, and why it cannot be taken ("Needs 2 more gold")."""

    path: tuple[str, ...]
    reason: str


class Note(Part):
    """What tapping a thing says about it."""

    title: str
    text: str
    marks: tuple[tuple[str, ...], ...] = ()
    """Groups of keys to outline, each group in its own way."""


class Lesson(Part):
    """A rule that matters now. A player is shown each key once."""

    key: str
    title: str
    text: str
    about: tuple[str, ...] = ()
    """The keys that it speaks of, which are outlined, brought into sight and left uncovered."""


class Danger(Part):
    """Something that could decide the game. Its keys bear a warning for as long as it lasts."""

    keys: tuple[str, ...]
    text: str
    """What is at stake, in one short line that stays in sight."""
    harms: tuple[str, ...] = ()
    """What would be lost, outlined when the line is tapped."""


class Good(Part):
    """A public count beside a player's name."""

    name: str
    icon: str
    """A small SVG."""
    count: int


class Standing(Part):
    score: int
    goods: Sequence[Good] = ()
    tags: Sequence[str] = ()
    """A word or two each, such as "First player"."""
    points: Sequence[tuple[str, int]] = ()
    """Where the score came from. The items add up to it."""


class Scene(Part):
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
    notes: Mapping[str, Note] = {}
    """By key, or by the `data-note` that many elements share."""
    steps: Mapping[str, str] = {}
    """By key: the prompt once it has been tapped on a longer path ("Now choose a square").

    It is not shown for a tap that was made for the player, so `prompt` must cover that case.
    """
    lessons: Sequence[Lesson] = ()
    verdict: str = ""
    """Once the game is over: why it ended, and any tie-break."""
    focus: Sequence[str] = ()
    """The keys that the prompt names, lit or not. They are brought into sight before all else."""
    dangers: Sequence[Danger] = ()
    """The gravest first."""
    forced: Sequence[int] = ()
    """Filled in by `core.stakes`: the one legal action, if the page may take it unasked."""


@dataclass(frozen=True)
class Slide:
    """One screen of a game's introduction."""

    title: str
    text: str
    figure: str


Seam = Sequence[tuple[float, float]]
"""A line over a board in millimetres, from its top edge to its bottom or its left to its right."""


@dataclass(frozen=True)
class Printable:
    """A board, card or token for print and play."""

    name: str
    svg: str
    width_mm: float
    height_mm: float
    copies: int = 1
    kind: Literal["piece", "card", "board", "die"] = "piece"
    """Cards make up decks. A die is printed as lots, one for each face."""
    pile: str = ""
    """Its line in the list of parts, and its deck or bag, if it shares one with others."""
    seat: int | None = None
    back: str = ""
    """An SVG of the same shape. Whatever is shuffled or hidden needs one."""
    bleed: str = ""
    """The colour of its edge, which runs on beyond the cut."""
    back_bleed: str = ""
    """That of its back, if it differs."""
    seams: Sequence[Seam] = ()
    """Where it may be split, if no page can hold it. With none, it is split anywhere."""
    words: str = ""
    """What its picture does not spell out. The rulebook lists these."""


@dataclass(frozen=True)
class BoardMap:
    """The empty board, and the centre of each `place` that events name, in its coordinates."""

    svg: str
    places: Mapping[str, tuple[float, float]]


class Artist:
    """Everything that a game draws. It learns nothing that the viewer does not know."""

    intro: Sequence[Slide] = ()
    """At most three slides: the theme, the goal and the shape of a turn."""

    lasting: Collection[str] = ()
    """The kinds of event that may have a `notice`."""

    def scene(self, view: Mapping[str, Any], names: Sequence[str]) -> Scene:
        raise NotImplementedError

    def whose_turn(self, state: Any) -> int | None:
        """Whose turn it is in a state imagined from a view, or `None` in a phase without turns.

        Say so where a rival may be asked something in the middle of a turn.
        """
        player: int = state.player
        return player

    def notice(
        self, event: Event, before: Mapping[str, Any], names: Sequence[str], by_bot: bool
    ) -> str:
        """Words about a `lasting` event that stay until they are read, such as a deal's answer.

        `before` is the reader's view just before the rival's action that caused it.
        """
        return event.text(names)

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

    def ability_rules(self) -> str:
        """For the printed box: how this game's abilities work, if its content has any that the
        rules page does not explain. What holds for those of all games is printed before it."""
        return ""

    def board_map(self) -> BoardMap | None:
        return None
