"""The boards and pieces for print and play."""

from collections.abc import Iterator

from markupsafe import Markup

from pentapolis.core.scene import Printable
from pentapolis.drawing.pieces import counter, mark
from pentapolis.drawing.svg import join, rect, svg
from pentapolis.drawing.theme import PAPER, seat_colour
from pentapolis.games.lineage.rules.board import FULL_GROUND
from pentapolis.games.lineage.rules.setup import Setup
from pentapolis.games.lineage.scene import pieces, terrain
from pentapolis.games.lineage.scene.board import framed
from pentapolis.games.lineage.scene.homes import home
from pentapolis.games.lineage.scene.layout import BOARD_SIZE, CELL, SQUARE

_MM_A_UNIT = 0.33


def printables(setup: Setup, pictures: tuple[str, ...]) -> Iterator[Printable]:
    def piece(name: str, art: Markup, units: int, copies: int, ground: str = PAPER) -> Printable:
        half = units / 2
        picture = svg(
            units, units, rect(-half, -half, units, units, fill=ground), art, origin=(-half, -half)
        )
        return Printable(name, picture, units * _MM_A_UNIT, units * _MM_A_UNIT, copies)

    size = (BOARD_SIZE[0] * _MM_A_UNIT, BOARD_SIZE[1] * _MM_A_UNIT)
    for age, name in enumerate(("Past", "Present", "Future")):
        yield Printable(f"The {name}", framed(age), *size)
    for name, picture in zip(setup.names, pictures, strict=True):
        yield piece(f"Square of {name}", terrain.wild(picture), SQUARE, 4)
    for name, picture in zip(setup.names, pictures, strict=True):
        copies = 8 * setup.multiplier + 2 * setup.added_tokens
        yield piece(f"Token of {name}", terrain.token(picture), CELL - 6, copies)
    for seat in range(2):
        owner = seat_colour(seat).name
        for age, name in enumerate(("village", "settlement", "city")):
            yield piece(f"{owner} {name}", home(age, seat), SQUARE, 1)
        yield piece(f"{owner} walker", counter(seat, size=44), CELL - 6, 1)
        drones = FULL_GROUND // setup.expansions_per_drone
        yield piece(f"{owner} drone", pieces.drone(seat), CELL - 6, drones)
        base = join(pieces.plinth(seat), mark(seat, size=24))
        yield piece(f"{owner} expansion base", base, CELL - 6, FULL_GROUND)
    yield piece("Ruin", pieces.ruin(0), CELL - 6, 2 * FULL_GROUND)
