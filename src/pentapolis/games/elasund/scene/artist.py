"""Puts a scene together from a view."""

from collections.abc import Mapping, Sequence

from pentapolis.core.game import View
from pentapolis.core.scene import Artist, BoardMap, Good, Panel, Printable, Scene, Slide, Standing
from pentapolis.core.wording import counted
from pentapolis.drawing.icons import small
from pentapolis.games.elasund.audit import cubes_by_source
from pentapolis.games.elasund.game import Elasund
from pentapolis.games.elasund.rules import stages
from pentapolis.games.elasund.rules.setup import ROWS
from pentapolis.games.elasund.rules.state import City
from pentapolis.games.elasund.scene import (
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
from pentapolis.games.elasund.scene.board import Board
from pentapolis.games.elasund.scene.geography import row_key
from pentapolis.games.elasund.scene.notes import notes_for
from pentapolis.games.elasund.scene.sitting import Sitting

_MOVES = {
    stages.STEER: (answer_moves.add_rows,),
    stages.RAID: (answer_moves.add_rows,),
    stages.TRIBUTE: (answer_moves.add_discards,),
    stages.SHORTAGE: (answer_moves.add_discards,),
    stages.BUILD: (
        building_moves.add_buildings,
        building_moves.add_walls,
        building_moves.add_church,
        permit_moves.add_placements,
        permit_moves.add_any_row,
    ),
    stages.REPLACE: (building_moves.add_buildings,),
    stages.REHOUSE: (answer_moves.add_homes,),
    stages.FOUND: (answer_moves.add_foundations,),
    stages.ANY_ROW: (permit_moves.add_placements,),
    stages.SPECIAL: (permit_moves.add_special_actions,),
    stages.BONUS: (permit_moves.add_placements,),
    stages.CHANGE: (permit_moves.add_changes,),
}


class CityArtist(Artist):
    def __init__(self, game: Elasund) -> None:
        self.game = game
        self.board = Board(game.setup, game.content)
        self.notes = notes_for(game.setup)
        self.intro = (
            Slide(
                "Build the harbour town",
                "Elasund is going up beside the sea, and there is not room for everyone. Claim "
                "land with permits, and put big buildings where your rivals' small ones stand.",
                "cover",
            ),
            Slide(
                f"Place {counted(game.setup.cubes, 'cube')} to win",
                "Cubes go on buildings, church pieces and towers, and on the trade track when you "
                "build over windmills. If a building is pulled down, its cube comes back.",
                "goal",
            ),
            Slide(
                "Each turn",
                "The dice bring the ship to a row, and its buildings earn. You may build on the "
                "permits already down. Then place a permit in the ship's row, or take gold. Last, "
                "influence cards can bend the rules.",
                "turn",
            ),
        )

    def scene(self, view: View, names: Sequence[str]) -> Scene:
        city = self.game.restore(view)
        at = Sitting(city, self.board, view["seat"], names, view["legal"], dict(self.notes))
        if at.legal:
            for add in _MOVES[city.stage]:
                add(at)
        board = Panel("city", "Elasund", "board", self.board.draw(city, names))
        hand = [] if at.seat is None else [trays.hand(at, at.seat)]
        most, goal = int(max(city.cubes)), int(city.setup.cubes)
        return Scene(
            prompt=guidance.prompt(at),
            panels=[board, trays.supply(at), *hand, trays.bank(at)],
            standings=[_standing(city, seat) for seat in range(self.game.players)],
            progress=f"Leader: {most} of {goal}" if most else f"First to {counted(goal, 'cube')}",
            fraction=most / goal,
            moves=at.moves,
            blocked=at.blocked,
            notes=at.notes,
            steps=at.steps,
            lessons=list(guidance.lessons(at)),
            verdict=guidance.verdict(at),
        )

    def text(self, view: View, names: Sequence[str]) -> str:
        return "\n".join(terminal.lines(self.game.restore(view), view, names))

    def figures(self) -> Mapping[str, str]:
        return figures.figures()

    def printables(self) -> Sequence[Printable]:
        return list(printing.printables(self.board))

    def board_map(self) -> BoardMap:
        setup, land = self.game.setup, self.board.land
        places = {name: land.centre(square) for square, name in enumerate(setup.square_names)}
        places |= {name: land.wall_space(space) for space, name in enumerate(setup.wall_names)}
        places |= {row_key(row): land.berth(row) for row in range(ROWS)}
        return BoardMap(self.board.picture(), places)


def _standing(city: City, seat: int) -> Standing:
    cubes = cubes_by_source(city, seat)
    # A last building can have room for more cubes than its builder has.
    cubes["buildings"] -= sum(cubes.values()) - city.cubes[seat]
    return Standing(
        city.cubes[seat],
        goods=(
            Good("Gold", small("coin"), city.gold(seat)),
            Good("Influence", small("card"), city.influence(seat)),
            Good("Trade", small(tokens.windmill_icon()), city.trade[seat]),
            Good("Walls built", small("tower"), city.walls_built[seat]),
        ),
        points=[(source.title(), count) for source, count in cubes.items()],
    )
