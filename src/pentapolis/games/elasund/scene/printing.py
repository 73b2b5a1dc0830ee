"""Everything in the box, for print and play."""

from collections.abc import Iterator

from markupsafe import Markup

from pentapolis.core.scene import Printable
from pentapolis.drawing import pieces
from pentapolis.drawing.icons import icon
from pentapolis.drawing.lettering import text
from pentapolis.drawing.svg import Child, group, join, rect, svg
from pentapolis.drawing.theme import INK, PAPER, seat_colour
from pentapolis.games.elasund.board import CHURCH_SIDE, GOOD_NAMES, PIECE_NAMES
from pentapolis.games.elasund.scene.art import buildings, church, tokens, walls
from pentapolis.games.elasund.scene.art.buildings import SQUARE
from pentapolis.games.elasund.scene.board import Board
from pentapolis.games.elasund.scene.geography import HEIGHT
from pentapolis.games.elasund.setup import FIRST_BUILDING, HUT, SHARED, Building
from pentapolis.games.elasund.words import say

_MM = 0.3
"""Millimetres to a unit of the drawing: a square is 18 mm."""


def _part(name: str, width: float, height: float, art: Child, copies: int = 1) -> Printable:
    return Printable(name, svg(width, height, art), width * _MM, height * _MM, copies)


def _edge(size: int) -> Markup:
    """Pieces are printed touching, and pale ones need a line to cut along."""
    return rect(0, 0, size, size, fill="none", stroke=INK, stroke_width=0.5)


def _token(name: str, art: Child, copies: int = 1, size: int = 52) -> Printable:
    ground = rect(0, 0, size, size, fill=PAPER)
    return _part(
        name, size, size, (ground, group(art, at=(size / 2, size / 2)), _edge(size)), copies
    )


def _tile(board: Board, building: Building, seat: int | None) -> Printable:
    face = board.faces[building.kind]
    width, height = face.width * SQUARE, face.height * SQUARE
    price = Markup()
    if building.supply != HUT:
        price = group(
            rect(0, 0, 46, 16, 8, fill=PAPER),
            icon("coin", 8, 8, 12),
            text(18, 8, building.gold, 11, bold=True),
            icon("scroll", 30, 8, 12),
            text(40, 8, building.permits, 11, bold=True),
            at=(6, height - 22) if width > SQUARE or height == SQUARE else (7, height - 44),
        )
    art = join(buildings.tile(face, seat), price)
    return _part(say.name(building.name), width, height, art, building.copies)


def _church_piece(index: int) -> Markup:
    """A little grid shows where in the picture the piece belongs."""
    cells = (
        rect(at % CHURCH_SIDE * 5, at // CHURCH_SIDE * 5, 5, 5, fill=INK if at == index else PAPER)
        for at in range(len(PIECE_NAMES))
    )
    grid = group(cells, at=(SQUARE - 19, SQUARE - 19), stroke=INK, stroke_width=0.5)
    return join(church.piece(index), grid, _edge(SQUARE))


def _own_pieces(board: Board, seat: int) -> Iterator[Printable]:
    setup, colour = board.setup, say.name(seat_colour(seat).name)
    for value in range(setup.permits):
        yield _token(say("print-permit", colour=colour, value=value), tokens.permit(seat, value))
    for number, (tower, cards) in enumerate(
        zip(setup.wall_towers, setup.wall_influence, strict=True)
    ):
        art = (
            group(walls.wall(False, tower > 0, seat), at=(0, 4)),
            pieces.pill(-20, -19, number + 1, 10),
            (icon("card", 22 - 9 * at, -20, 12) for at in range(cards)),
        )
        yield _token(say("print-wall", colour=colour, wall=number + 1), art, size=SQUARE)
    yield _token(say("print-cube", colour=colour), pieces.cube(seat), setup.cubes, size=30)
    yield _token(say("print-marker", colour=colour), pieces.pawn(seat, size=24), size=30)


def printables(board: Board) -> Iterator[Printable]:
    setup = board.setup
    seats = range(setup.players)
    huts = (
        group(buildings.tile(board.faces[kind], seat), at=board.land.corner(corner), opacity=0.3)
        for kind, seat, corner in setup.starting_huts
    )
    foundation = group(church.foundation(), at=board.land.corner(setup.foundation))
    yield Printable(
        say("print-board"), board.picture(*huts, foundation), board.land.width * _MM, HEIGHT * _MM
    )
    for building in setup.buildings[FIRST_BUILDING:]:
        if building.copies:
            for seat in [None] if building.supply == SHARED else seats:
                yield _tile(board, building, seat)
    for index, name in enumerate(PIECE_NAMES):
        yield _part(say("print-church", piece=name), SQUARE, SQUARE, _church_piece(index))
    for owner in seats:
        yield from _own_pieces(board, owner)
    yield _token(say("print-ship"), group(tokens.ship(), at=(0, 5)), size=76)
    for good in GOOD_NAMES:
        copies = setup.bank_gold if good == "gold" else setup.influence_per_colour
        title = say("card-title", good=good)
        card = group(tokens.card(good, title), scale=2)
        yield _part(title, 2 * tokens.CARD_WIDTH, 2 * tokens.CARD_HEIGHT, card, copies)
