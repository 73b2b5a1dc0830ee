"""Where the drones hover, so that they hide neither a stack nor the one whose move it is."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from markupsafe import Markup

from pentapolis.drawing.svg import circle, group, join, keyed
from pentapolis.drawing.theme import GOLD, PAPER
from pentapolis.games.lineage.board import CELL_NAMES
from pentapolis.games.lineage.position import drone_piece
from pentapolis.games.lineage.scene import pieces
from pentapolis.games.lineage.scene.designs import badge, called
from pentapolis.games.lineage.scene.layout import centre
from pentapolis.games.lineage.scene.viewing import At
from pentapolis.games.lineage.words import say
from pentapolis.kit.sets import NONE


def flock(at: At) -> Iterator[Markup]:
    """Drones that wait on one cell are drawn as one, with their number."""
    land = at.position
    drones = [
        (seat == land.turn and number == land.drone, seat, number, cell)
        for seat in range(2)
        for number, cell in enumerate(land.families[seat].drones)
    ]
    waiting = Counter(cell for flying, _, _, cell in drones if not flying)
    flying_from = [cell for flying, _, _, cell in drones if flying]
    for flying, seat, number, cell in sorted(drones):
        x, y = centre(cell)
        in_the_corner = land.stacks[cell] != 0 or (waiting[cell] > 0 and cell in flying_from)
        if in_the_corner:
            x, y = x + (-15 if flying else 15), y - 17
        design = land.designs[drone_piece(seat, number)]
        name = say("drone-on", who=at.names[seat], drone=number + 1, place=CELL_NAMES[cell])
        yield keyed(
            f"drone-{seat}-{number}",
            _art(seat, flying, 1 if flying else waiting[cell], in_the_corner),
            badge(land.setup, design),
            name=called(land.setup, design, name),
            at=(x, y),
            note=f"drone-{seat}" if design == NONE else f"design-{design}",
            source=f"home-{seat}",
        )


@cache
def _art(seat: int, flying: bool, together: int, small: bool) -> Markup:
    halo = flying and circle(0, 0, 28, fill=PAPER, stroke=GOLD, stroke_width=6)
    number = together > 1 and group(pieces.tag_of(together, fine=False), at=(6, 22))
    return join(group(halo, pieces.drone(seat), scale=0.8 if small else 1.1), number)
