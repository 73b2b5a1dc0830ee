"""Puts the scene together from a view."""

from collections.abc import Mapping, Sequence

from pentapolis.core.game import View
from pentapolis.core.scene import Artist, BoardMap, Panel, Printable, Scene
from pentapolis.core.state import OVER
from pentapolis.games.empirebuilder.game import EmpireBuilder
from pentapolis.games.empirebuilder.scene import teaching
from pentapolis.games.empirebuilder.scene.figures import figures, printables
from pentapolis.games.empirebuilder.scene.island import Island
from pentapolis.games.empirebuilder.scene.mission_cards import mission_card
from pentapolis.games.empirebuilder.scene.moves import Moves
from pentapolis.games.empirebuilder.scene.notes import Notes
from pentapolis.games.empirebuilder.scene.obstacles import blocked_paths
from pentapolis.games.empirebuilder.scene.panels import Panels
from pentapolis.games.empirebuilder.scene.sight import Sight
from pentapolis.games.empirebuilder.scene.standings import standing, verdict
from pentapolis.games.empirebuilder.scene.terminal import table_text


class EmpireArtist(Artist):
    intro = teaching.INTRO

    def __init__(self, game: EmpireBuilder) -> None:
        self._game = game
        self._island = Island(game.setup.board)
        self._mission_faces = list(map(mission_card, game.setup.missions, game.patterns))
        self._panels = Panels(game.setup, self._mission_faces)
        self._notes = Notes(game.setup, game.patterns)

    def scene(self, view: View, names: Sequence[str]) -> Scene:
        sight = Sight(self._game.restore(view), view, names)
        state, rounds = sight.state, sight.setup.last_round
        moves = Moves(sight, self._island).all()
        return Scene(
            prompt=teaching.prompt(sight),
            panels=[
                Panel("map", "Map", "board", self._island.draw(state, names)),
                *self._panels.all(sight),
            ],
            standings=[standing(sight, seat) for seat in range(sight.setup.players)],
            progress=f"Round {state.round} of {rounds}" if state.round else "Round Zero",
            fraction=1 if state.player == OVER else int(state.round) / int(rounds + 1),
            moves=moves,
            blocked=blocked_paths(sight, moves),
            notes=self._notes.all(sight),
            steps=teaching.next_steps(sight, moves),
            lessons=list(teaching.lessons(sight)),
            verdict=verdict(sight),
        )

    def text(self, view: View, names: Sequence[str]) -> str:
        return table_text(Sight(self._game.restore(view), view, names), self._game.patterns)

    def figures(self) -> Mapping[str, str]:
        return figures(self._game.setup, self._island)

    def printables(self) -> Sequence[Printable]:
        return list(printables(self._game.setup, self._island, self._mission_faces))

    def board_map(self) -> BoardMap:
        island = self._island
        return BoardMap(island.empty(), dict(zip(island.board.names, island.centres, strict=True)))
