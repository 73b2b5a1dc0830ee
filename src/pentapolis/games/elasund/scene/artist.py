"""Which part of the scene comes from where."""

from collections.abc import Iterator, Mapping, Sequence

from pentapolis.core.language import cache_by_language
from pentapolis.core.scene import (
    BoardMap,
    Good,
    Note,
    Panel,
    Printable,
    Standing,
)
from pentapolis.drawing.icons import small
from pentapolis.games.elasund import phases
from pentapolis.games.elasund.audit import cubes_by_source
from pentapolis.games.elasund.board import ROWS
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.scene import (
    ability_moves,
    answer_moves,
    building_moves,
    figures,
    guidance,
    permit_moves,
    printing,
    terminal,
    trays,
)
from pentapolis.games.elasund.scene.art import tokens
from pentapolis.games.elasund.scene.board import At, Board
from pentapolis.games.elasund.scene.dangers import dangers
from pentapolis.games.elasund.scene.geography import row_key
from pentapolis.games.elasund.scene.notes import notes_for
from pentapolis.games.elasund.words import say
from pentapolis.kit.game import BoardGame
from pentapolis.kit.scenes import SceneArtist, sentences, slides

_MOVES = {
    phases.STEER: (answer_moves.add_rows,),
    phases.RAID: (answer_moves.add_rows,),
    phases.TRIBUTE: (answer_moves.add_discards,),
    phases.SHORTAGE: (answer_moves.add_discards,),
    phases.BUILD: (
        building_moves.add_buildings,
        building_moves.add_walls,
        building_moves.add_church,
        permit_moves.add_placements,
        permit_moves.add_any_row,
    ),
    phases.REPLACE: (building_moves.add_buildings,),
    phases.REHOUSE: (answer_moves.add_homes,),
    phases.FOUND: (answer_moves.add_foundations,),
    phases.ANY_ROW: (permit_moves.add_placements, ability_moves.add_declining),
    phases.SPECIAL: (ability_moves.add_uses, permit_moves.add_special_actions),
    phases.BONUS: (permit_moves.add_placements,),
    phases.CHANGE: (permit_moves.add_changes, ability_moves.add_declining),
}


@cache_by_language(4096)
def _walls_built(viewer: int | None, *builders: tuple[str, int]) -> str:
    facts = [{"who": who, "you": at == viewer, "count": n} for at, (who, n) in enumerate(builders)]
    return say("walls-built", builders=facts)


class CityArtist(SceneArtist[City, Board]):
    prompt = staticmethod(guidance.prompt)
    lessons = staticmethod(guidance.lessons)
    dangers = staticmethod(dangers)
    verdict = staticmethod(guidance.verdict)
    lines = staticmethod(terminal.lines)

    def __init__(self, game: BoardGame[City]) -> None:
        super().__init__(game, Board(game.setup, game.content))
        self._notes = notes_for(game.setup)
        self.intro = slides(say, "intro-cover", "intro-goal", "intro-turn", count=game.setup.cubes)

    def notes(self, at: At) -> Mapping[str, Note]:
        builders = ((who, at.position.walls_built(seat)) for seat, who in enumerate(at.names))
        wall = self._notes["wall"]
        text = sentences(wall.text, _walls_built(at.seat, *builders))
        return self._notes | {"wall": Note(wall.title, text)}

    def whose_turn(self, state: City) -> int:
        return state.turn

    def offer_moves(self, at: At) -> None:
        for add in _MOVES[at.position.phase]:
            add(at)

    def panels(self, at: At) -> Iterator[Panel]:
        yield Panel("city", say("board"), "board", self.art.draw(at.position, at.names))
        yield trays.supply(at)
        if at.seat is not None:
            yield trays.hand(at, at.seat)
        yield trays.bank(at)

    def standing(self, at: At, seat: int) -> Standing:
        city = at.position
        sources = cubes_by_source(city, seat)
        # A last building can have room for more cubes than its builder has.
        sources["buildings"] -= sum(sources.values()) - city.cubes[seat]
        return Standing(
            city.cubes[seat],
            goods=(
                Good(say("gold"), small("coin"), city.gold[seat]),
                Good(say("influence"), small("card"), city.influence(seat)),
                Good(say("trade"), small(tokens.windmill_icon()), city.trade[seat]),
            ),
            points=[(say(f"source-{source}"), count) for source, count in sources.items()],
        )

    def progress(self, at: At) -> tuple[str, float]:
        most, goal = int(max(at.position.cubes)), int(at.position.setup.cubes)
        return say("progress", leader=most, count=goal), most / goal

    def figures(self) -> Mapping[str, str]:
        return figures.figures()

    def printables(self) -> Sequence[Printable]:
        return list(printing.printables(self.art, self.game.content))

    def ability_rules(self) -> str:
        return say("print-ability-rules") if self.art.setup.has_abilities else ""

    def board_map(self) -> BoardMap:
        setup, land = self.art.setup, self.art.land
        places = {name: land.centre(square) for square, name in enumerate(setup.square_names)}
        places |= {name: land.wall_space(space) for space, name in enumerate(setup.wall_names)}
        places |= {row_key(row): land.berth(row) for row in range(ROWS)}
        return BoardMap(self.art.picture(), places)
