"""The scenes of a table, each drawn once however many pages show it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pentapolis.core.scene import Panel, Scene
from pentapolis.core.state import OVER, State
from pentapolis.core.wording import listed
from pentapolis.table.play.entry import Entry
from pentapolis.table.play.scene_json import outline


class Scenes:
    def __init__(self) -> None:
        self._step: int | None = None
        self._by_seat: dict[int | None, dict[str, Any]] = {}
        self._panels: dict[str, Panel] = {}

    def seen_by(self, seat: int | None, entry: Entry, state: State) -> dict[str, Any]:
        """The outline of a seat's scene at this step. It is shared, and must not be changed."""
        if self._step != entry.step:
            self._step, self._by_seat = entry.step, {}
        if seat not in self._by_seat:
            scene = draw(state, seat, entry.names, entry.awaits(seat))
            if entry.outcome and state.player != OVER:
                scene = replace(scene, prompt="The game is over.", verdict=_resignation(entry))
            # By key, so that panels are compared with themselves even when they change places.
            panels = {panel.key: self._shared(panel) for panel in scene.panels}
            self._by_seat[seat] = outline(scene) | {"panels": panels, "panel_order": list(panels)}
        return self._by_seat[seat]

    def _shared(self, panel: Panel) -> Panel:
        """Panels are most of a table's memory, and most look the same to everyone."""
        if self._panels.get(panel.key) != panel:
            self._panels[panel.key] = panel
        return self._panels[panel.key]


def draw(state: State, seat: int | None, names: Sequence[str], acts: bool) -> Scene:
    scene = state.game.scene(state.view(seat), names)
    return scene if acts or not scene.moves else replace(scene, moves=(), blocked=(), steps={})


def _resignation(entry: Entry) -> str:
    return listed(seat.name for seat in entry.seats if seat.resigned) + " resigned."
