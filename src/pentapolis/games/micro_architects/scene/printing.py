"""The boards, cards and tiles for print and play."""

from collections.abc import Iterator
from typing import Final

from markupsafe import Markup

from pentapolis.core.scene import Printable
from pentapolis.drawing.icons import icon
from pentapolis.drawing.lettering import headline, text
from pentapolis.drawing.pieces import seat_badge
from pentapolis.drawing.printing import parts
from pentapolis.drawing.svg import group, join, path, rect, svg
from pentapolis.drawing.theme import GOLD, PAPER, lighter
from pentapolis.games.micro_architects.board import BLOCKS, KIND_NAMES, SPACES
from pentapolis.games.micro_architects.components.cards import (
    DECK_NAMES,
    GOALS,
    REQUIREMENTS,
    SERVICES,
)
from pentapolis.games.micro_architects.rules.nouns import MOST_HELD
from pentapolis.games.micro_architects.scene import faces, layout, models, trays
from pentapolis.games.micro_architects.scene.landscape import WATER, landscape, vacancy
from pentapolis.games.micro_architects.setup import Setup
from pentapolis.games.micro_architects.words import say

_MM: Final = 0.278
"""Millimetres in a unit of the city, which is then as wide as a page."""
_TILE: Final = 18
_CARD: Final = (46, 46 * faces.HEIGHT / faces.WIDTH)
"""As wide as a block, for a requirement to lie beside."""
_SIGNS: Final = ("star", "flag", "boat")
_BLUEPRINT: Final = "#27507e"
_WIDTH: Final = 184
_SLOTS_ACROSS: Final = 7


def printables(setup: Setup) -> Iterator[Printable]:
    seats = range(setup.players)
    yield _architects_board(setup)
    yield from (_city(setup, seat) for seat in seats)
    for deck, cards in enumerate(setup.decks):
        pile, paint = say(f"figure-{DECK_NAMES[deck]}.title"), faces.PAINTS[deck]
        back = parts.back(pile, icon(_SIGNS[deck]), paint, *_CARD)
        for card in cards:
            name, face = say.name(card.name), faces.picture(card)
            yield parts.card(name, face, *_CARD, pile=pile, back=back, bleed=paint)
    for kind, copies in enumerate(setup.bag):
        name, model = say(f"title-{KIND_NAMES[kind]}"), group(models.building(kind), at=(-2, 3))
        yield parts.token(name, model, _TILE, copies, across=80, pile=say("print-buildings"))
    boat, spent, water = models.boat(), models.boat(spent=True), lighter(WATER, 0.5)
    spare = MOST_HELD // 2 if setup.has_abilities else 0
    boats, tokens = (BLOCKS + spare) * setup.players, sum(setup.tokens) + spare
    yield parts.token(say("boats"), boat, 13, boats, across=56, ground=water, reverse=spent)
    for seat in seats:
        yield parts.token(say("action-tokens"), trays.token(seat), 15, tokens, seat=seat)
    yield from parts.score_markers(setup.players)
    yield parts.token(say("first-player"), _first_player(), 30, ground=lighter(GOLD, 0.5))


def _city(setup: Setup, seat: int) -> Printable:
    spaces = (group(vacancy(at, setup.green), at=layout.centre(at)) for at in range(SPACES))
    art = landscape(setup.green), spaces, seat_badge(seat, 24, 22, 28)
    picture = svg(layout.WIDTH, layout.HEIGHT, art)
    size = layout.WIDTH * _MM, layout.HEIGHT * _MM
    return Printable(say("print-board"), picture, *size, kind="board", seat=seat, bleed="#7fb865")


def _architects_board(setup: Setup) -> Printable:
    """The score track and the backup plans. Its edges say what is laid out beside them."""
    name, middle, pitch = say("print-architects"), _WIDTH / 2, _TILE + 3
    slots_top, plans = 41 + parts.SCORE_SIZE[1], int(setup.backup_plans)
    rows = [min(_SLOTS_ACROSS, plans - at) for at in range(0, plans, _SLOTS_ACROSS)]
    height = slots_top + len(rows) * pitch + 16
    slots = (
        rect(middle + (at - count / 2) * pitch + 0.5, slots_top + row * pitch, 20, 20, 2)
        for row, count in enumerate(rows)
        for at in range(count)
    )
    picture = svg(
        _WIDTH,
        height,
        rect(0, 0, _WIDTH, height, fill=_BLUEPRINT),
        headline(middle, 21, name, 8, fill=PAPER, fit=150),
        group(parts.score_spaces(), at=(middle - parts.SCORE_SIZE[0] / 2, 29)),
        bool(rows) and text(middle, slots_top - 5, say("print-backup"), 5, fill=PAPER, bold=True),
        group(slots, fill=lighter(_BLUEPRINT, 0.2), stroke=PAPER, stroke_width=0.4),
        group(_edge(say("figure-goals.title"), faces.PAINTS[GOALS]), at=(middle, 0)),
        group(
            _edge(say("figure-services.title"), faces.PAINTS[SERVICES]),
            at=(0, height / 2),
            rotate=-90,
        ),
        group(
            _edge(say("figure-requirements.title"), faces.PAINTS[REQUIREMENTS]),
            at=(_WIDTH, height / 2),
            rotate=90,
        ),
        group(_edge(say("print-plans"), "#4b7d3a", down=True), at=(middle, height)),
    )
    seams = parts.seams(_WIDTH, height, ys=[slots_top - 10])
    return Printable(name, picture, _WIDTH, height, kind="board", bleed=_BLUEPRINT, seams=seams)


def _edge(words: str, paint: str, down: bool = False) -> Markup:
    """A label that points off the board, from the middle of its edge."""
    inward = -1 if down else 1
    arrows = "".join(f"M{x} {4 * inward}l3 {4 * inward}h-6z" for x in (-38, 38))
    return join(
        rect(-45, 6 * inward - 4.5, 90, 9, 2, fill=paint, stroke=PAPER, stroke_width=0.4),
        path(arrows, fill=PAPER),
        text(0, 6 * inward, words, 5, fill=PAPER, bold=True, fit=66),
    )


def _first_player() -> Markup:
    return join(icon("hammer", 0, -3, 17), text(0, 10, say("first-player"), 3.6, bold=True, fit=25))
