"""A game made from the kit: its texts, opening position and views follow from its declarations."""

from collections.abc import Sequence
from typing import Any, ClassVar

from pentapolis.core.game import Game, View
from pentapolis.core.options import Option
from pentapolis.kit.position import P, Position, Rulebook
from pentapolis.kit.views import Entry, OnlyIf, Views


def fair_start(help: str) -> Option:
    """The switch, off at first, that makes up for the order of the seats. `help` says how."""
    return Option("fair_start", help, (False, True), title="Fair start")


class BoardGame(Game[P]):
    """`prepare` sets `setup`: all that stays the same during a game, `players` among it."""

    position_class: ClassVar[type[Position]]
    verbs_class: ClassVar[Any]
    """A `Vocabulary` that is made from the setup."""
    rulebook_class: ClassVar[type[Rulebook[Any]]]
    by_hand: ClassVar[Sequence[Entry | OnlyIf]] = ()
    setup: Any

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.rulebook = self.rulebook_class()
        self._views = Views(self.position_class(self), self.setup, self.by_hand)
        self._opening: Any = self.position_class(self)
        self.rulebook.set_up(self._opening)

    @classmethod
    def marked_rules(cls) -> str:
        return cls.catalogue().page("rules.md")

    def name_actions(self) -> list[str]:
        self.verbs = self.verbs_class(self.setup)
        return list(self.verbs.texts)

    def new_state(self) -> P:
        position: P = self._opening.copy()
        return position

    def write_view(self, state: P, viewer: int) -> dict[str, Any]:
        view: dict[str, Any] = self._views.write(state, viewer)
        return view

    def read_view(self, view: View) -> P:
        position: P = self._views.read(view, self.viewer(view["seat"]))
        return position
