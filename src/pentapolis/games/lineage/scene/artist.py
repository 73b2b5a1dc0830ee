"""Which part of the scene comes from where."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property

from markupsafe import Markup

from pentapolis.core.scene import BoardMap, Note, Panel, Printable
from pentapolis.drawing import panels
from pentapolis.games.lineage import phases
from pentapolis.games.lineage.board import CELL_NAMES, SQUARE_NAMES
from pentapolis.games.lineage.position import Land
from pentapolis.games.lineage.scene import (
    building,
    dangers,
    designs,
    figures,
    flying,
    guidance,
    notes,
    printing,
    settling,
    standings,
    terminal,
    travelling,
)
from pentapolis.games.lineage.scene.board import board, framed
from pentapolis.games.lineage.scene.layout import centre, square_centre
from pentapolis.games.lineage.scene.offers import first_reasons
from pentapolis.games.lineage.scene.viewing import At, age_shown
from pentapolis.games.lineage.words import say
from pentapolis.kit.game import BoardGame
from pentapolis.kit.scenes import SceneArtist, slides

_MOVES = {
    phases.SETTLING: settling.add_villages,
    phases.STARTING: settling.add_starts,
    phases.WALKING: settling.add_walks,
    phases.BUILDING: building.add_sites,
    phases.STACKING: building.add_stacks,
    phases.LAUNCHING: building.add_launches,
    phases.FLYING: flying.add_flights,
    phases.STEALING: flying.add_loot,
    phases.TRAVELLING: travelling.add_time_stacks,
    phases.CHANGING: travelling.add_changes,
}
_HANDS = {
    phases.BUILDING: "building",
    phases.STACKING: "stacks",
    phases.LAUNCHING: "designs-to-launch",
    phases.STEALING: "loot",
    phases.CHANGING: "additions",
}


class LandArtist(SceneArtist[Land, None]):
    prompt = staticmethod(guidance.prompt)
    standing = staticmethod(standings.standing)
    progress = staticmethod(standings.progress)
    lessons = staticmethod(guidance.lessons)
    dangers = staticmethod(dangers.dangers)
    verdict = staticmethod(guidance.verdict)
    lines = staticmethod(terminal.lines)

    def __init__(self, game: BoardGame[Land], advised: Callable[[Land], int]) -> None:
        """`advised` plays the game in the figures. Nothing that can be tapped depends on it."""
        super().__init__(game, None)
        self._advised = advised
        self._rule_notes = notes.rule_notes(game.setup)
        self.intro = slides(say, "intro-cover", "intro-future", "intro-present")

    def whose_turn(self, state: Land) -> int | None:
        return None if state.phase < phases.ROLLING_TO_WALK else state.turn

    def notes(self, at: At) -> Mapping[str, Note]:
        return self._rule_notes | notes.changing_notes(at)

    def offer_moves(self, at: At) -> None:
        _MOVES[at.position.phase](at)
        at.blocked = first_reasons(at)

    def panels(self, at: At) -> Iterator[Panel]:
        land, age = at.position, age_shown(at.position)
        # What the first main button would do is always on show.
        sketch = [Markup(move.ghost) for move in at.moves[:1] if not move.path]
        if at.can(land.verbs.fly):
            sketch.append(flying.overlay(land))
        yield Panel(
            "land", say(f"age-{phases.AGES[age]}"), "board", board(at, *filter(None, sketch))
        )
        if at.choices:
            key = _HANDS[land.phase]
            yield Panel(key, say(f"panel-{key}"), "hand", panels.row(*at.choices))
        yield from standings.side_panels(at)
        yield from designs.panel(at)

    def figures(self) -> Mapping[str, str]:
        return self._figures

    @cached_property
    def _figures(self) -> Mapping[str, str]:
        moments = figures.three_ages(self.game.new_state(), self._advised)
        return figures.figures([At(land, None, self.game.seat_names) for land in moments])

    def printables(self) -> Sequence[Printable]:
        return list(printing.printables(self.game.setup))

    def ability_rules(self) -> str:
        return say("print-ability-rules") if self.game.setup.designs else ""

    def board_map(self) -> BoardMap:
        places = {name: centre(cell) for cell, name in enumerate(CELL_NAMES)}
        places |= {name: square_centre(square) for square, name in enumerate(SQUARE_NAMES)}
        return BoardMap(framed(phases.PRESENT), places)
