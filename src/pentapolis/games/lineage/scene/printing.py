"""The boards and pieces for print and play."""

from collections.abc import Iterator

from markupsafe import Markup

from pentapolis.core.scene import Printable
from pentapolis.drawing.pieces import counter, mark
from pentapolis.drawing.svg import join, rect, svg
from pentapolis.drawing.theme import PAPER, seat_colour
from pentapolis.games.lineage import phases
from pentapolis.games.lineage.board import FULL_GROUND
from pentapolis.games.lineage.scene import pieces, terrain
from pentapolis.games.lineage.scene.board import framed
from pentapolis.games.lineage.scene.homes import home
from pentapolis.games.lineage.scene.layout import BOARD_SIZE, CELL, SQUARE
from pentapolis.games.lineage.setup import Setup
from pentapolis.games.lineage.words import say

_MM_A_UNIT = 0.33
_PIECE = CELL - 6


def printables(setup: Setup) -> Iterator[Printable]:
    def piece(name: str, art: Markup, units: int, copies: int) -> Printable:
        half = units / 2
        picture = svg(
            units, units, rect(-half, -half, units, units, fill=PAPER), art, origin=(-half, -half)
        )
        return Printable(name, picture, units * _MM_A_UNIT, units * _MM_A_UNIT, copies)

    size = (BOARD_SIZE[0] * _MM_A_UNIT, BOARD_SIZE[1] * _MM_A_UNIT)
    for age, name in enumerate(phases.AGES):
        yield Printable(say(f"age-{name}"), framed(age), *size)
    resources = list(zip(setup.names, setup.pictures, strict=True))
    for card, picture in resources:
        yield piece(say("print-square", card=card), terrain.wild(picture), SQUARE, 4)
    for card, picture in resources:
        yield piece(
            say("print-token", card=card), terrain.token(picture), _PIECE, setup.most_of_a_kind()
        )
    for seat in range(2):
        colour, drones = say.name(seat_colour(seat).name), FULL_GROUND // setup.expansions_per_drone
        for age, name in enumerate(phases.AGES):
            yield piece(say("print-home", colour=colour, age=name), home(age, seat), SQUARE, 1)
        yield piece(say("print-walker", colour=colour), counter(seat, size=44), _PIECE, 1)
        yield piece(say("print-drone", colour=colour), pieces.drone(seat), _PIECE, drones)
        base = join(pieces.plinth(seat), mark(seat, size=24))
        yield piece(say("print-base", colour=colour), base, _PIECE, FULL_GROUND)
    yield piece(say("print-ruin"), pieces.ruin(0), _PIECE, 2 * FULL_GROUND)
