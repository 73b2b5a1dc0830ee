"""The boards and pieces for print and play."""

from collections.abc import Iterator
from typing import Any, Final

from markupsafe import Markup

from pentapolis.core.scene import Printable
from pentapolis.drawing.icons import icon
from pentapolis.drawing.lettering import headline, paragraph, text
from pentapolis.drawing.pieces import counter, mark, pawn, seat_badge, track
from pentapolis.drawing.printing import parts
from pentapolis.drawing.svg import Child, group, join, rect, svg
from pentapolis.drawing.theme import GOLD, MUTED, PAPER, seat_colour
from pentapolis.games.lineage import phases
from pentapolis.games.lineage.board import COLUMNS, FULL_GROUND, ROWS
from pentapolis.games.lineage.scene import designs, landscape, pieces, terrain
from pentapolis.games.lineage.scene.board import framed
from pentapolis.games.lineage.scene.homes import home
from pentapolis.games.lineage.scene.layout import BOARD_SIZE, CELL, SQUARE
from pentapolis.games.lineage.setup import Setup
from pentapolis.games.lineage.words import say

_MM: Final = 0.32
"""Millimetres in a unit of the drawing. A board then just fits a page."""
_MAT: Final = (190, 92)
_CARD: Final = (63, 88)


def printables(setup: Setup) -> Iterator[Printable]:
    size = BOARD_SIZE[0] * _MM, BOARD_SIZE[1] * _MM
    for age, name in enumerate(phases.AGES):
        title = say(f"age-{name}")
        heading = headline(
            10, -78, title, 26, fill=PAPER, anchor="start", halo=landscape.FRAMES[age]
        )
        yield Printable(
            title, framed(age, heading), *size, kind="board", bleed=landscape.FRAMES[age]
        )
    yield from (_mat(setup, seat) for seat in range(2))
    resources = list(zip(setup.names, setup.pictures, strict=True))
    for card, picture in resources:  # each player places one, and may add one from the Future
        yield _piece(say("print-square", card=card), terrain.wild(picture), SQUARE - 4, 4)
    for card, picture in resources:
        name, copies = say("print-token", card=card), setup.most_of_a_kind()
        yield _piece(name, terrain.token(picture), 46, copies)
    for seat in range(2):
        yield from _own_pieces(setup, seat)
    yield from _designs(setup)
    dice = setup.walk_die, setup.build_die, setup.flight_die, setup.attack_die
    for sides in sorted({COLUMNS // 2, ROWS // 2, *dice}):
        yield from parts.die(range(1, sides + 1))


def _piece(name: str, art: Child, across: float, copies: int = 1, **more: Any) -> Printable:
    return parts.token(name, art, across * _MM, copies, across=across, **more)


def _own_pieces(setup: Setup, seat: int) -> Iterator[Printable]:
    for age, name in enumerate(phases.AGES):
        yield _piece(say("print-home", age=name), home(age, seat), SQUARE - 4, seat=seat)
    yield _piece(say("print-walker"), pawn(seat, size=40), 46, seat=seat)
    base, ground = mark(seat, size=24), seat_colour(seat).fill
    ruin = join(rect(-26, -26, 52, 52, 9, fill="#39405a"), pieces.ruin(seat))
    name = say("print-base")
    yield _piece(name, base, CELL - 2, FULL_GROUND, ground=ground, reverse=ruin, seat=seat)
    for number in range(1, FULL_GROUND // setup.expansions_per_drone + 1):
        art = pieces.drone(seat), group(pieces.tag_of(number), at=(0, -15), scale=0.8)
        yield _piece(say("print-drone"), art, 46, seat=seat)
    stacks = max(setup.first_trip_stacks, setup.later_trip_stacks)
    hourglass = icon("hourglass", size=36), seat_badge(seat, 14, 14, 15)
    yield _piece(say("print-time-stack"), hourglass, 46, stacks, seat=seat)
    yield parts.token(say("print-marker"), counter(seat, 0, -1), 10, setup.kinds + 2, seat=seat)


def _designs(setup: Setup) -> Iterator[Printable]:
    """A card for each, and badges to lay on the pieces."""
    for index, design in enumerate(setup.designs):
        face = svg(
            *_CARD,
            rect(0, 0, *_CARD, fill=PAPER),
            rect(3, 3, 57, 11, 2, fill=designs.COLOURS[design.is_drone]),
            headline(31.5, 8.5, design.name, 5.5, fill=PAPER, fit=53),
            group(designs.piece(setup, 0, index), at=(31.5, 29), scale=0.36),
            paragraph(5, 42, 53, 28, designs.abilities(setup, index), 4),
            paragraph(5, 71, 53, 13, designs.terms(setup, index), 3.2, fill=MUTED),
        )
        yield Printable(design.name, face, *_CARD, pile=say("panel-designs"), bleed=PAPER)
        most = FULL_GROUND // (setup.expansions_per_drone if design.is_drone else 1)
        copies = 2 * min(design.limit, most)
        yield parts.token(design.name, designs.roundel(setup, index), 10, copies, across=32)


def _mat(setup: Setup, seat: int) -> Printable:
    """Keeps what the screen would remember."""
    (width, height), colour = _MAT, seat_colour(seat)
    pitch, owed = (width - 8) / setup.kinds, int(max(setup.extraction)) + 1
    kinds = (
        group(
            rect(1, 0, pitch - 2, 38, 2, fill=PAPER),
            group(terrain.emblem(picture, 12), at=(pitch / 2, 12)),
            text(pitch / 2, 24, say.name(name), 4, bold=True, fit=pitch - 4),
            text(
                pitch / 2,
                31,
                say("print-extraction", moves=setup.extraction[at]),
                3.2,
                fill=MUTED,
                fit=pitch - 4,
            ),
            rect(1, 40, pitch - 2, 13, 2, fill=PAPER),
            text(pitch / 2, 46.5, say("print-changed"), 3.2, fill=MUTED, fit=pitch - 4),
            at=(4 + at * pitch, 11),
        )
        for at, (name, picture) in enumerate(zip(setup.names, setup.pictures, strict=True))
    )
    step = min(14, 124 / owed)
    picture: Markup = svg(
        width,
        height,
        seat_badge(seat, 8, 6, 7),
        headline(14, 6, say("print-stockpile"), 5, anchor="start"),
        kinds,
        text(5, 70, say("print-owed"), 4, anchor="start", bold=True, fit=120),
        track([(11 + step * at, 81) for at in range(owed)], range(owed), min(12, step)),
        rect(width - 55, 68, 50, 20, 2, fill=PAPER, stroke=GOLD, stroke_width=0.6),
        text(width - 30, 78, say("print-recharge"), 4, fill=MUTED, fit=46),
    )
    return Printable(say("print-mat"), picture, *_MAT, kind="board", seat=seat, bleed=colour.light)
