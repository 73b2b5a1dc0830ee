"""Puts a scene together from a view."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from markupsafe import Markup

from pentapolis.core.advisor import Advisor
from pentapolis.core.game import View
from pentapolis.core.scene import Artist, BoardMap, Panel, Printable, Scene
from pentapolis.core.wording import who_won
from pentapolis.games.lineage.rules import steps
from pentapolis.games.lineage.scene import (
    building,
    figures,
    flying,
    printing,
    settling,
    standings,
    teaching,
    travelling,
)
from pentapolis.games.lineage.scene.board import framed, laid_out
from pentapolis.games.lineage.scene.context import Context
from pentapolis.games.lineage.scene.layout import centre, square_centre
from pentapolis.games.lineage.scene.offers import Offers
from pentapolis.games.lineage.scene.terminal import board_text
from pentapolis.games.lineage.texts import AGE_NAMES, CELL_NAMES, SQUARE_NAMES

if TYPE_CHECKING:
    from pentapolis.games.lineage.game import Lineage

_DECISIONS: dict[int, tuple[Callable[[Context, Advisor], Offers], str]] = {
    steps.SETTLING: (settling.village, "is choosing a square for a village"),
    steps.STARTING: (settling.start, "is choosing where to start"),
    steps.WALKING: (settling.walk, "is walking and extracting"),
    steps.BUILDING: (building.site, "is building"),
    steps.STACKING: (building.stack, "is building"),
    steps.LAUNCHING: (building.launch, "is launching a drone"),
    steps.FLYING: (flying.flight, "is flying a drone"),
    steps.STEALING: (flying.loot, "is choosing a token to take"),
    steps.TRAVELLING: (travelling.time_stack, "may travel in time"),
    steps.CHANGING: (travelling.change, "is changing the Past"),
}
"""For each step: what the acting player is offered, and what the others read."""


class LineageArtist(Artist):
    intro = teaching.INTRO

    def __init__(self, game: Lineage) -> None:
        self.game = game
        self.pictures = tuple(row.text("picture") for row in game.content["resources"])
        self.advisor = game.make_advisor()
        self._latest: tuple[str, Markup, Scene] | None = None

    def scene(self, view: View, names: Sequence[str]) -> Scene:
        context = self._context(view, names)
        land, public = self._public_part(view, context)
        offers = self._offers(context)
        title = f"The {AGE_NAMES[context.age_shown]}"
        panels = [Panel("land", title, "board", framed(context.age_shown, land, offers.sketch))]
        if offers.panel:
            panels.append(offers.panel)
        return replace(
            public,
            prompt=offers.prompt,
            panels=[*panels, *public.panels],
            moves=offers.moves,
            blocked=offers.blocked(),
            lessons=teaching.lessons(context),
        )

    def text(self, view: View, names: Sequence[str]) -> str:
        return board_text(self._context(view, names))

    def figures(self) -> Mapping[str, str]:
        return self._figures

    def printables(self) -> Sequence[Printable]:
        return list(printing.printables(self.game.setup, self.pictures))

    def board_map(self) -> BoardMap:
        places = {name: centre(cell) for cell, name in enumerate(CELL_NAMES)}
        places |= {name: square_centre(square) for square, name in enumerate(SQUARE_NAMES)}
        return BoardMap(framed(steps.PRESENT), places)

    @cached_property
    def _figures(self) -> Mapping[str, str]:
        opening = Context(self.game.new_state(), self.game.about.seat_names[:2], self.pictures)
        return figures.figures(figures.three_ages(opening, self.advisor))

    def _context(self, view: View, names: Sequence[str]) -> Context:
        return Context(self.game.restore(view), names, self.pictures, view["seat"])

    def _public_part(self, view: View, context: Context) -> tuple[Markup, Scene]:
        """What all viewers share. The latest is kept, since a table draws them back to back."""
        position = repr(({**view, "seat": None, "legal": None}, context.names))
        latest = self._latest
        if latest is None or latest[0] != position:
            scene = Scene(
                "",
                standings.side_panels(context),
                [standings.standing(context, seat) for seat in range(2)],
                *standings.progress(context),
                notes=teaching.notes(context),
                verdict=standings.verdict(context),
            )
            latest = self._latest = position, laid_out(context), scene
        return latest[1:]

    def _offers(self, context: Context) -> Offers:
        state = context.state
        name = context.names[state.turn]
        if outcome := state.outcome():
            return Offers(f"{who_won(outcome.winners, context.names)}.")
        if state.step not in _DECISIONS:
            return Offers(f"{name} is rolling.")
        offer, doing = _DECISIONS[state.step]
        return offer(context, self.advisor) if context.acts else Offers(f"{name} {doing}.")
