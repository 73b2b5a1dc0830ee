"""Puts a scene together from a view."""

from collections.abc import Mapping, Sequence

from pentapolis.core.game import View
from pentapolis.core.scene import Artist, BoardMap, Panel, Printable, Scene
from pentapolis.games.rebuild.game import Rebuild
from pentapolis.games.rebuild.rules.phases import MOVEMENT, POWER, THREATS
from pentapolis.games.rebuild.scene import (
    bartering,
    figures,
    scavenging,
    summary,
    teaching,
    workshop,
)
from pentapolis.games.rebuild.scene.board import Board
from pentapolis.games.rebuild.scene.controls import Controls
from pentapolis.games.rebuild.words import zone_key


class RebuildArtist(Artist):
    def __init__(self, game: Rebuild) -> None:
        design = game.setup.design
        self.game = game
        self.board = Board(design)
        self.intro = teaching.slides(design)
        self._notes = teaching.standing_notes(design)

    def scene(self, view: View, names: Sequence[str]) -> Scene:
        city = self.game.restore(view)
        controls = Controls(city, view["seat"], names, view["legal"])
        workshop.show_formulas(controls)
        if controls.acting_in(MOVEMENT):
            scavenging.offer_movement(controls, self.board)
        elif controls.acting_in(POWER):
            scavenging.offer_reroll(controls)
        elif controls.acting_in(THREATS):
            scavenging.offer_defence(controls, self.board)
        bartering.show_barter(controls)
        bartering.show_pledges(controls)
        return Scene(
            summary.prompt(controls),
            [Panel("city", "The city", "board", self.board.draw(city, names)), *controls.panels],
            [summary.standing(city, seat) for seat in range(self.game.players)],
            *summary.progress(city),
            moves=controls.moves,
            blocked=controls.blocked,
            notes=self._notes | teaching.leader_notes(controls),
            steps=controls.steps,
            lessons=list(teaching.lessons(controls)),
            verdict=summary.verdict(city, names),
        )

    def text(self, view: View, names: Sequence[str]) -> str:
        return summary.as_text(self.game.restore(view), names, self.game.about.seat_names)

    def figures(self) -> Mapping[str, str]:
        return figures.figures(self.board)

    def printables(self) -> Sequence[Printable]:
        return figures.printables(self.board)

    def board_map(self) -> BoardMap:
        zones = range(self.game.setup.zones)
        return BoardMap(
            self.board.picture(), {zone_key(z): self.board.layout.centre(z) for z in zones}
        )
