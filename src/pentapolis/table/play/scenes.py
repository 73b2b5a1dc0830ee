"""The scenes of a table, each drawn once however many pages show it."""

import asyncio
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from pentapolis.core.language import language
from pentapolis.core.scene import Panel, Scene
from pentapolis.core.stakes import with_stakes
from pentapolis.core.state import State
from pentapolis.table.entry import RESIGNATION, Entry
from pentapolis.table.play.referee import Referee
from pentapolis.table.play.scene_json import outline
from pentapolis.table.words import say


class Scenes:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._drawing = asyncio.Lock()
        self._shows: tuple[int, list[str]] | None = None
        self._by_seat: dict[tuple[int | None, str], dict[str, Any]] = {}
        self._panels: dict[tuple[str, str], Panel] = {}

    async def seen_by(self, seat: int | None, entry: Entry, state: State) -> dict[str, Any]:
        """The outline of a seat's scene at this step. It is shared, and must not be changed."""
        async with self._drawing:
            if self._shows != (shows := (entry.step, entry.names)):
                self._shows, self._by_seat = shows, {}
            if (reader := (seat, language())) not in self._by_seat:
                self._by_seat[reader] = await self._outline(seat, entry, state)
            return self._by_seat[reader]

    async def _outline(self, seat: int | None, entry: Entry, state: State) -> dict[str, Any]:
        acts = entry.awaits(seat)
        scene = await self._referee.run(draw, state, seat, entry.names, acts, entry.is_solo)
        if entry.outcome and entry.outcome["reason"] == RESIGNATION:
            scene = replace(
                scene, prompt=say("stock-the-game-is-over"), verdict=_resignation(entry)
            )
        # By key, so that panels are compared with themselves even when they change places.
        panels = {panel.key: self._shared(panel) for panel in scene.panels}
        top = outline(scene, state.game.action_texts)
        return top | {"panels": panels, "panel_order": list(panels)}

    def _shared(self, panel: Panel) -> Panel:
        """Panels are most of a table's memory, and most look the same to everyone."""
        key = panel.key, language()
        if self._panels.get(key) != panel:
            self._panels[key] = panel
        return self._panels[key]


def draw(
    state: State, seat: int | None, names: Sequence[str], acts: bool, solo: bool = False
) -> Scene:
    view = state.view(seat)
    scene: Scene = state.game.scene(view, names)
    if not scene.moves:
        return scene
    if not acts:  # a bot is standing in, or it is a replay
        prompt = state.game.scene(state.view(None), names).prompt
        return replace(scene, prompt=prompt, moves=(), blocked=(), steps={}, lessons=())
    return with_stakes(scene, state.game, view, solo)


def _resignation(entry: Entry) -> str:
    return say("who-resigned", names=[seat.name for seat in entry.seats if seat.resigned])
