"""The board, mats and tokens for print and play."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Final

from markupsafe import Markup

from pentapolis.core.scene import Printable
from pentapolis.drawing import pieces
from pentapolis.drawing.icons import icon
from pentapolis.drawing.lettering import headline, paragraph, text
from pentapolis.drawing.printing.parts import die, seams, token
from pentapolis.drawing.svg import circle, group, join, rect, svg
from pentapolis.drawing.theme import GOLD, MUTED, PAPER, PARCHMENT, seat_colour
from pentapolis.games.rebuild.board import FACES, THREAT
from pentapolis.games.rebuild.components.tokens import BOXED
from pentapolis.games.rebuild.scene import captions, novelties, parts
from pentapolis.games.rebuild.scene.board import Board
from pentapolis.games.rebuild.scene.scenery import TILE_HEIGHT
from pentapolis.games.rebuild.setup import Setup
from pentapolis.games.rebuild.words import say
from pentapolis.kit import heaps

_BOARD_MM: Final = 258
"""Its width, which is the length of a page, so that it is split only between rows of zones."""
_TOKEN: Final = 15
_FACE: Final = 12.5
_MAT_WIDTH: Final = 450
_MAT_MM: Final = 0.28
_CARD_MM: Final = 0.39
_FORMULAS_ACROSS: Final = 4


def printables(board: Board) -> Iterator[Printable]:
    setup = board.setup
    seats = range(setup.players)
    yield _city(board)
    yield _dice_board(setup)
    yield from (_mat(setup, seat) for seat in seats)
    for kind, copies in heaps.tally(setup.supply):
        each = setup.tokens[kind]
        yield token(captions.title(each), parts.token(each, 0, -1), _TOKEN, copies)
    yield from (_reference(name, card) for name, card in novelties.references(setup))
    yield token(say("print-victory"), parts.victory_token(0, -1), _TOKEN, setup.victory_tokens)
    yield token(say("note-turn-token.title"), parts.turn_token(0, -1), 22)
    for seat in seats:
        flag = icon("flag", colour=seat_colour(seat).fill), pieces.seat_badge(seat, 7, 7, 10)
        yield token(say("print-leader"), pieces.pawn(seat, size=24), 22, seat=seat)
        yield token(say("print-pledge"), flag, _TOKEN, setup.players - 1, seat=seat)
    ring = circle(0, 0, 9, fill=GOLD, stroke=MUTED)
    yield token(say("print-roll-marker"), ring, 7, len(setup.dice))
    for sides in sorted({FACES, max(FACES, len(setup.dice))}):  # the larger picks a die
        yield from die(range(1, sides + 1))


def _city(board: Board) -> Printable:
    layout = board.layout
    scale = _BOARD_MM / layout.width
    size = _BOARD_MM, layout.height * scale
    tops = sorted({top for _, top in layout.tiles})
    between = ((above + TILE_HEIGHT + below) / 2 * scale for above, below in pairwise(tops))
    streets = seams(*size, ys=between)
    name = say("print-board")
    return Printable(name, board.blank(), *size, kind="board", bleed="#4b4646", seams=streets)


def _dice_board(setup: Setup) -> Printable:
    """A row for each of the game's dice, and a column for each face of an ordinary one."""
    dice: int = len(setup.dice)
    width, height = 20 + _FACE * FACES, 13 + _FACE * dice
    xs = [19 + _FACE * (at + 0.5) for at in range(FACES)]
    rows = (
        group(
            text(10, 0, say("die", die=row + 1), 4, bold=True, fit=17),
            (group(parts.die(face, 11), at=(xs[at], 0)) for at, face in enumerate(each.faces)),
            at=(0, 17 + _FACE * row),
        )
        for row, each in enumerate(setup.dice)
    )
    heads = (pieces.die(at + 1, x, 5.5, 7.5, MUTED) for at, x in enumerate(xs))
    picture = svg(width, height, heads, rows)
    return Printable(say("print-dice-board"), picture, width, height, kind="board", bleed=PARCHMENT)


def _mat(setup: Setup, seat: int) -> Printable:
    """A place for what is the player's own, and all that the table would explain on a tap."""
    zones = list(setup.ruins)
    formulas_top = 112 + 30 * len(zones) + 46
    cards = [
        group(
            parts.formula_face(each),
            at=(10 + at % _FORMULAS_ACROSS * 109, formulas_top + at // _FORMULAS_ACROSS * 68),
        )
        for at, each in enumerate(setup.formulas)
    ]
    height = formulas_top + -(-len(cards) // _FORMULAS_ACROSS) * 68 + 4
    colour = seat_colour(seat)
    picture = svg(
        _MAT_WIDTH,
        height,
        rect(0, 0, _MAT_WIDTH, 84, fill=colour.light),
        pieces.pawn(seat, 30, 42, 46),
        _place(62, 226, say("title-survivor")),
        _place(296, 144, say("print-victory")),
        headline(_MAT_WIDTH / 2, 99, say("print-powers"), 14),
        (
            group(
                group(parts.power_badge(zone, 0, 0), at=(24, 0), scale=0.7),
                paragraph(
                    44,
                    -14,
                    150,
                    28,
                    f"{at + 1} · {say.name(zone.name)}",
                    11,
                    anchor="start",
                    bold=True,
                ),
                paragraph(200, -14, 240, 28, captions.power(setup, zone), 11, anchor="start"),
                at=(0, 127 + 30 * at),
            )
            for at, zone in enumerate(zones)
        ),
        parts.token(BOXED[THREAT], 24, formulas_top - 25, 27),
        paragraph(44, formulas_top - 44, 396, 38, captions.threat(setup), 11, anchor="start"),
        cards,
    )
    size = _MAT_WIDTH * _MAT_MM, height * _MAT_MM
    return Printable(say("print-mat"), picture, *size, kind="board", seat=seat, bleed=PARCHMENT)


def _reference(name: str, card: Markup) -> Printable:
    width, height = novelties.CARD_WIDTH, novelties.CARD_HEIGHT
    title, picture = say("print-reference", item=name), svg(width, height, card)
    return Printable(title, picture, width * _CARD_MM, height * _CARD_MM, bleed=PAPER)


def _place(left: float, width: float, words: str) -> Markup:
    return join(
        rect(left, 8, width, 68, 8, fill=PAPER),
        text(left + width / 2, 42, words, 13, fill=MUTED, fit=width - 10),
    )
