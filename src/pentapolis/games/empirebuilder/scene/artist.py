"""Which part of the scene comes from where."""

from collections.abc import Mapping, Sequence

from pentapolis.core.scene import BoardMap, Good, Note, Printable, Standing
from pentapolis.core.state import OVER
from pentapolis.drawing.icons import small
from pentapolis.games.empirebuilder.components.cubes import CUBE_NAMES
from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.scene import (
    art,
    figures,
    guidance,
    moves,
    obstacles,
    printing,
    terminal,
)
from pentapolis.games.empirebuilder.scene.notes import Notes
from pentapolis.games.empirebuilder.scene.panels import all_panels
from pentapolis.games.empirebuilder.scene.pictures import At, Pictures
from pentapolis.games.empirebuilder.words import say
from pentapolis.kit.game import BoardGame
from pentapolis.kit.scenes import SceneArtist, slides


class EmpireArtist(SceneArtist[World, Pictures]):
    prompt = staticmethod(guidance.prompt)
    panels = staticmethod(all_panels)
    lessons = staticmethod(guidance.lessons)
    verdict = staticmethod(guidance.verdict)
    lines = staticmethod(terminal.lines)

    def __init__(self, game: BoardGame[World]) -> None:
        super().__init__(game, Pictures(game.setup))
        self._notes = Notes(game.setup)
        self._goods = {say(f"cube-{name}.title"): small(art.goods(name)) for name in CUBE_NAMES}
        self._goods[say("missions-in-hand")] = small("scroll")
        self.intro = slides(say, "intro-cover", "intro-sets", "intro-council")

    def notes(self, at: At) -> Mapping[str, Note]:
        return self._notes.all(at)

    def offer_moves(self, at: At) -> None:
        moves.offer_moves(at)
        obstacles.block_the_rest(at)

    def standing(self, at: At, seat: int) -> Standing:
        world, empire = at.position, at.position.empires[seat]
        counts = zip(self._goods.items(), (*empire.held(), empire.hand_size), strict=True)
        tag = say("passed") if empire.passed else say("starts") if seat == world.starter else ""
        return Standing(
            empire.points(),
            [Good(name, picture, count) for (name, picture), count in counts],
            [tag] if tag and world.player != OVER else [],
            [
                *([(say("source-head-start"), empire.head_start)] if empire.head_start else []),
                (say("source-private"), empire.private_points),
                (say("source-public"), empire.public_points),
                (say("source-underlings"), empire.underling_points),
            ],
        )

    def progress(self, at: At) -> tuple[str, float]:
        now, last = int(at.position.round), int(at.position.setup.last_round)
        fraction = 1 if at.position.player == OVER else now / (last + 1)
        return say("progress", round=now, rounds=last), fraction

    def figures(self) -> Mapping[str, str]:
        return figures.figures(self.art)

    def printables(self) -> Sequence[Printable]:
        return list(printing.printables(self.art))

    def ability_rules(self) -> str:
        has_triggers = any(underling.triggered for underling in self.art.setup.underlings)
        return say("print-ability-rules") if has_triggers else ""

    def board_map(self) -> BoardMap:
        island = self.art.island
        return BoardMap(island.empty(), dict(zip(island.board.names, island.centres, strict=True)))
