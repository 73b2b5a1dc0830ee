"""Everything in the box, for print and play."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from pentapolis.core.content.values import Content
from pentapolis.core.scene import Printable
from pentapolis.drawing import cards, pieces
from pentapolis.drawing.icons import icon
from pentapolis.drawing.lettering import text
from pentapolis.drawing.printing import parts
from pentapolis.drawing.svg import Child, circle, group, join, rect, svg
from pentapolis.drawing.theme import INK, PAPER, PARCHMENT, seat_colour
from pentapolis.games.elasund.board import CHURCH_SIDE, GOOD_NAMES, PIECE_NAMES, ROWS
from pentapolis.games.elasund.scene.art import buildings, church, tokens, walls
from pentapolis.games.elasund.scene.art.buildings import SQUARE
from pentapolis.games.elasund.scene.board import Board
from pentapolis.games.elasund.scene.geography import HEIGHT, NORTH, WEST
from pentapolis.games.elasund.scene.notes import ability_text
from pentapolis.games.elasund.setup import FIRST_BUILDING, HUT, SHARED, Building, Setup
from pentapolis.games.elasund.words import say

_MM = 0.35
"""Millimetres to a unit of the drawing: a square is 21 mm."""
_WOOD = "#5c4230"
_WALL_DEPTH = 44
_CARD = (35, 48.75)


def printables(board: Board, content: Content) -> Iterator[Printable]:
    setup = board.setup
    seats = range(setup.players)
    yield _town(board)
    for building in setup.buildings[FIRST_BUILDING:]:
        for seat in [None] if building.supply == SHARED else seats:
            yield _tile(board, building, seat)
        if building.abilities and building.copies:
            yield _reference(board, building)
    yield from map(_church_piece, range(len(PIECE_NAMES)))
    for owner in seats:
        yield from _own_pieces(setup, owner)
    yield parts.token(say("print-ship"), group(tokens.ship(), at=(0, 5)), SQUARE * _MM, across=76)
    yield from _cards(setup)
    faces = [row.number("pips") for row in content["dice"] for _ in range(row.number("sides"))]
    for number in (1, 2):
        yield from parts.die(faces, number)


def _town(board: Board) -> Printable:
    setup, land = board.setup, board.land
    huts = (
        group(buildings.tile(board.faces[kind], seat), at=land.corner(corner), opacity=0.4)
        for kind, seat, corner in setup.starting_huts
    )
    picture = board.picture(*huts, group(church.foundation(), at=land.corner(setup.foundation)))
    size = land.width * _MM, HEIGHT * _MM
    columns = ((WEST + column * SQUARE) * _MM for column in range(land.columns))
    rows = ((NORTH + row * SQUARE) * _MM for row in range(1, ROWS))
    seams = parts.seams(*size, columns, rows)
    return Printable(say("print-board"), picture, *size, kind="board", bleed=_WOOD, seams=seams)


def _part(name: str, width: float, height: float, art: Child, **more: Any) -> Printable:
    picture = svg(width, height, art)
    return Printable(name, picture, width * _MM, height * _MM, bleed=PARCHMENT, **more)


def _tile(board: Board, building: Building, seat: int | None) -> Printable:
    face, name = board.faces[building.kind], say.name(building.name)
    width, height = face.width * SQUARE, face.height * SQUARE
    price = group(
        rect(0, 0, 16, 30, 4, fill=PAPER, stroke=INK, stroke_width=0.4),
        (icon(sign, 5, y, 8) for sign, y in (("coin", 8), ("scroll", 22))),
        text(12, 8, building.gold, 8, bold=True, fit=7),
        text(12, 22, building.permits, 8, bold=True, fit=7),
        at=(width - 21, 4),
    )
    room = min(width - (34 if face.produces else 12), 86)
    label = text(7, height - 11, name, 8, anchor="start", bold=True, halo=PAPER, fit=room)
    art: Child = buildings.tile(face, seat)
    if building.supply != HUT:  # its price takes the corner in which the table shows the bolt
        bolt = circle(12, 35, 7, fill=PAPER, stroke=INK, stroke_width=0.4), icon("bolt", 12, 35, 11)
        plain = buildings.tile(replace(face, has_ability=False), seat)
        art = plain, price, label, face.has_ability and bolt
    return _part(name, width, height, art, copies=building.copies, seat=seat)


def _reference(board: Board, building: Building) -> Printable:
    """A tile has no room for its ability, so a card lies beside the board."""
    face, name = board.faces[building.kind], say.name(building.name)
    scale = min(0.9, 54 / (face.height * SQUARE), 108 / (face.width * SQUARE))
    corner = -face.width * SQUARE * scale / 2, -face.height * SQUARE * scale / 2
    art = group(buildings.tile(face, None), at=corner, scale=scale)
    card = cards.card(name, ability_text(building), art, colour=_WOOD, art_height=58)
    picture = cards.card_picture(card)
    pile = say("source-abilities")
    return Printable(name, picture, 45, 63, bleed=_WOOD, pile=pile)


def _church_piece(index: int) -> Printable:
    """A little grid shows where in the picture the piece belongs."""
    cells = (
        rect(at % CHURCH_SIDE * 5, at // CHURCH_SIDE * 5, 5, 5, fill=INK if at == index else PAPER)
        for at in range(len(PIECE_NAMES))
    )
    grid = group(cells, at=(SQUARE - 19, SQUARE - 19), stroke=INK, stroke_width=0.5)
    whole = group(church.whole(), at=(-12, -12), scale=24 / (CHURCH_SIDE * SQUARE))
    return _part(
        say("print-church", piece=PIECE_NAMES[index]),
        SQUARE,
        SQUARE,
        (church.piece(index), grid),
        kind="card",
        pile=say("print-church-pieces"),
        back=parts.back("", whole, _WOOD, SQUARE, SQUARE),
        back_bleed=_WOOD,
    )


def _own_pieces(setup: Setup, seat: int) -> Iterator[Printable]:
    for value in range(setup.permits):
        name, art = say("permit-number", value=value), tokens.permit(seat, value)
        yield parts.token(name, art, 18, across=52, pile=say("print-permits"), seat=seat)
    for number in range(len(setup.wall_towers)):
        name, art = say("print-wall", wall=number + 1), _wall(setup, seat, number)
        yield _part(name, SQUARE, _WALL_DEPTH, art, pile=say("print-walls"), seat=seat)
    ground = seat_colour(seat).light
    cube, marker = pieces.cube(seat), pieces.pawn(seat, size=24)
    yield parts.token(say("print-cube"), cube, 10, setup.cubes, ground=ground, seat=seat)
    yield parts.token(say("print-marker"), marker, 10, seat=seat)
    shared = (each for each in setup.buildings[FIRST_BUILDING:] if each.supply == SHARED)
    if unmarked := sum(each.copies for each in shared if not each.cubes):  # no cube says whose
        badge = pieces.seat_badge(seat, size=24)
        yield parts.token(say("print-owner"), badge, 10, unmarked, seat=seat)


def _wall(setup: Setup, seat: int, number: int) -> Markup:
    """With its place in the order, and the influence that it draws."""
    art = walls.wall(False, setup.wall_towers[number] > 0, seat)
    drawn = (icon("card", 52 - 9 * at, 9, 13) for at in range(setup.wall_influence[number]))
    return join(group(art, at=(SQUARE / 2, 27)), pieces.pill(9, 9, number + 1, 9), drawn)


def _cards(setup: Setup) -> Iterator[Printable]:
    """Gold has the same back as influence, since towers draw blind from both."""
    back = parts.back("", group(tokens.ship(), at=(0, 1.5), scale=0.36), _WOOD, *_CARD)
    for good in GOOD_NAMES:
        title, is_gold = say("card-title", good=good), good == "gold"
        face = svg(tokens.CARD_WIDTH, tokens.CARD_HEIGHT, tokens.card(good, title))
        copies = setup.bank_gold if is_gold else setup.influence_per_colour
        pile = title if is_gold else say("influence")
        yield parts.card(title, face, *_CARD, copies, pile=pile, back=back, bleed=_WOOD)
