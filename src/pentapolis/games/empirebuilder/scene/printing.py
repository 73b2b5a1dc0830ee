"""The board, cards and tokens for print and play."""

from collections.abc import Iterator
from typing import Final

from markupsafe import Markup

from pentapolis.core.scene import Printable
from pentapolis.drawing import cards
from pentapolis.drawing.lettering import text
from pentapolis.drawing.pieces import counter
from pentapolis.drawing.svg import group, join, rect, svg
from pentapolis.drawing.theme import GOLD, PAPER, PARCHMENT
from pentapolis.games.empirebuilder.components.cubes import CUBE_NAMES
from pentapolis.games.empirebuilder.scene import art, mats
from pentapolis.games.empirebuilder.scene.mission_cards import mission_card
from pentapolis.games.empirebuilder.scene.pictures import Pictures
from pentapolis.games.empirebuilder.scene.tracker import TRACKER_HEIGHT, tracker_width
from pentapolis.games.empirebuilder.scene.underling_cards import HEIGHT, WIDTH, underling_card
from pentapolis.games.empirebuilder.setup import Setup
from pentapolis.games.empirebuilder.words import say

_MM: Final = 0.45
"""Millimetres in a unit of the map."""
_REMINDERS: Final = ("reminder-use", "reminder-pass", "reminder-exchange")
_REMINDER_HEIGHT: Final = 60


def printables(pictures: Pictures) -> Iterator[Printable]:
    setup, island, players = pictures.setup, pictures.island, pictures.setup.players
    yield Printable(say("map"), island.empty(), island.width * _MM, island.height * _MM)
    size = tracker_width(setup) * 0.5, TRACKER_HEIGHT * 0.5
    yield Printable(say("print-tracker"), pictures.tracker(0), *size)
    width, height = mats.mat_width(setup), mats.MAT_HEIGHT + _REMINDER_HEIGHT
    for first in range(0, players, 2):  # two to a page
        owners = range(first, min(first + 2, players))
        pair = (group(_printed_mat(setup, seat), at=(0, seat % 2 * height)) for seat in owners)
        both = svg(width, height * len(owners), pair)
        yield Printable(say("print-mats"), both, width * 0.4, height * len(owners) * 0.4)
    for underling in setup.underlings:
        yield Printable(
            say.name(underling.name),
            svg(WIDTH, HEIGHT, underling_card(underling)),
            WIDTH * 0.4,
            HEIGHT * 0.4,
            players if underling.age == "basic" else 1,
        )
    for mission in setup.missions:
        yield Printable(say.name(mission.name), cards.card_picture(mission_card(mission)), 63, 88)
    for index, name in enumerate(setup.tile_names):
        yield Printable(say.name(name), pictures.tile(index), 42, 30)
    for seat in range(players):
        yield Printable(say("print-settlement"), _token(art.settlement(seat)), 16, 16, 18)
        yield Printable(say("print-city"), _token(group(art.city(seat), at=(0, 2))), 19, 19, 9)
    for cube in CUBE_NAMES:
        yield Printable(
            say(f"cube-{cube}.title"),
            _token(group(art.goods(cube), scale=1.7)),
            12,
            12,
            10 * players,
        )
    yield Printable(say("print-marker"), _token(counter(GOLD, size=42)), 19, 19, 2)


def _printed_mat(setup: Setup, seat: int) -> Markup:
    """With room for the cards left blank, to save ink, and a reminder of the turn."""
    width = mats.mat_width(setup)
    return join(
        mats.mat(setup, seat),
        rect(4, 16, width - 8, mats.MAT_HEIGHT - 32, fill=PAPER),
        (
            text(width / 2, mats.MAT_HEIGHT + 12 + 15 * at, say(line), 11, fit=width - 8)
            for at, line in enumerate(_REMINDERS)
        ),
    )


def _token(piece: Markup) -> Markup:
    return svg(52, 52, rect(-26, -26, 52, 52, fill=PARCHMENT), piece, origin=(-26, -26))
