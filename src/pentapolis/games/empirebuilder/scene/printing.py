"""The board, cards and tokens for print and play."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Final

from markupsafe import Markup

from pentapolis.core.scene import Printable, Seam
from pentapolis.drawing import cards
from pentapolis.drawing.geometry import ring
from pentapolis.drawing.icons import icon
from pentapolis.drawing.lettering import headline, text
from pentapolis.drawing.pieces import counter, pill
from pentapolis.drawing.printing import parts
from pentapolis.drawing.svg import group, rect, svg
from pentapolis.drawing.theme import GOLD, PAPER, PARCHMENT
from pentapolis.games.empirebuilder.components.cubes import CUBE_NAMES
from pentapolis.games.empirebuilder.components.missions import PUBLIC_DECKS, Mission
from pentapolis.games.empirebuilder.components.underlings import Underling
from pentapolis.games.empirebuilder.scene import art, mats
from pentapolis.games.empirebuilder.scene.island import Island
from pentapolis.games.empirebuilder.scene.mission_cards import DECK_COLOURS, mission_card
from pentapolis.games.empirebuilder.scene.pictures import Pictures
from pentapolis.games.empirebuilder.scene.tracker import TRACKER_HEIGHT, tracker_width
from pentapolis.games.empirebuilder.scene.underling_cards import (
    HEIGHT,
    WIDTH,
    underling_card,
    underling_words,
)
from pentapolis.games.empirebuilder.setup import Setup
from pentapolis.games.empirebuilder.words import say

_MAP_MM: Final = 0.45
_CARD_MM: Final = 0.42
"""Millimetres in a unit of the map, and of the underlings and their mats."""
_MISSION: Final = (63, 88)
_BUILDINGS: Final = 30
_WOOD: Final = "#5a3d26"
_SECRET: Final = "#3b3554"
_AGES: Final = {"basic": "#8b8375", "builder": "#a5682a", "I": "#7d8494", "II": "#565a70"}
_REMINDERS: Final = ("reminder-use", "reminder-pass", "reminder-exchange")
_REMINDER_HEIGHT: Final = 56


def printables(pictures: Pictures) -> Iterator[Printable]:
    setup, players = pictures.setup, pictures.setup.players
    yield _map(pictures.island)
    yield _tracker(pictures)
    yield parts.score_track()
    yield from (_mat(setup, seat) for seat in range(players))
    yield from (_underling(underling, players) for underling in setup.underlings)
    yield from map(_mission, setup.missions)
    for index, name in enumerate(setup.tile_names):
        tile, pile = pictures.tile(index), say("tiles")
        yield Printable(say.name(name), tile, 40, 31, pile=pile, bleed=PARCHMENT)
    for seat in range(players):
        front, city = art.settlement(seat), group(art.city(seat), at=(0, 4))
        name = say("print-building")
        yield parts.token(name, front, 16, _BUILDINGS, across=44, reverse=city, seat=seat)
    for cube in CUBE_NAMES:
        name, one = say(f"cube-{cube}.title"), art.goods(cube)
        five = group(one, at=(-2, -2)), pill(6, 6, 5, 9)
        yield parts.token(name, one, 12, 6 * players)
        yield parts.token(f"{name} (5)", five, 15, 3 * players, ground=PARCHMENT)
    yield from parts.score_markers(players)
    for marker, sign in (("print-start-marker", "flag"), ("print-round-marker", "hourglass")):
        yield parts.token(say(marker), counter(GOLD, 0, -1, 25, icon(sign, size=16)), 15)


def _map(island: Island) -> Printable:
    size = island.width * _MAP_MM, island.height * _MAP_MM
    seams = [*_seams(island, 0), *_seams(island, 1)]
    return Printable(say("map"), island.empty(), *size, kind="board", bleed=_WOOD, seams=seams)


def _seams(island: Island, axis: int) -> Iterator[Seam]:
    """Zigzags along the edges of hexes: down the map for axis 0, and across it for axis 1."""
    size, (x, y) = (island.width, island.height), island.centres[0]
    wide, tall = art.RADIUS * 3**0.5, art.RADIUS * 1.5
    corners = ring(6, art.RADIUS)
    rows, columns = (range(-n, n) for n in (int(size[1] / tall) + 2, int(size[0] / wide) + 2))
    grid = [
        [(x + (column + row % 2 / 2) * wide, y + row * tall) for column in columns] for row in rows
    ]
    for hexes in grid if axis else zip(*grid, strict=True):
        # Their lower or their eastern edges.
        edges = [corners[4], corners[3]] if axis else [corners[1], corners[2]]
        points = [(cx + dx, cy + dy) for cx, cy in hexes for dx, dy in edges]
        inside = [point for point in points if 0 < point[1 - axis] < size[1 - axis]]
        if all(0 < point[axis] < size[axis] for point in inside):
            (x0, y0), (x1, y1) = inside[0], inside[-1]
            first, last = ((0, y0), (size[0], y1)) if axis else ((x0, 0), (x1, size[1]))
            yield [(px * _MAP_MM, py * _MAP_MM) for px, py in (first, *inside, last)]


def _tracker(pictures: Pictures) -> Printable:
    width, height = tracker_width(pictures.setup) / 2, TRACKER_HEIGHT / 2
    rounds: int = pictures.setup.last_round
    seams = parts.seams(width, height, (1.5 + (width - 3) * at / rounds for at in range(1, rounds)))
    picture, name = pictures.tracker(0), say("print-tracker")
    return Printable(name, picture, width, height, kind="board", bleed="#6b4527", seams=seams)


def _mat(setup: Setup, seat: int) -> Printable:
    """With room for the cards left blank, to save ink, and a reminder of the turn."""
    width, height = mats.mat_width(setup), mats.MAT_HEIGHT + _REMINDER_HEIGHT
    lefts = [mats.seat_on_mat(slot, 0)[0] for slot in range(setup.council)]
    picture: Markup = svg(
        width,
        height,
        mats.mat(setup, seat),
        rect(4, 16, width - 8, mats.MAT_HEIGHT - 32, fill=PAPER),
        (rect(x, 19, WIDTH, HEIGHT - 8, 8, fill="none", stroke=PARCHMENT) for x in lefts),
        (
            text(width / 2, mats.MAT_HEIGHT + 11 + 15 * at, say(line), 11, fit=width - 16)
            for at, line in enumerate(_REMINDERS)
        ),
    )
    size = width * _CARD_MM, height * _CARD_MM
    seams = parts.seams(*size, ((a + WIDTH + b) / 2 * _CARD_MM for a, b in pairwise(lefts)))
    name = say("print-mat")
    return Printable(name, picture, *size, kind="board", seat=seat, bleed=PAPER, seams=seams)


def _underling(underling: Underling, players: int) -> Printable:
    age, size = underling.age, (WIDTH * _CARD_MM, HEIGHT * _CARD_MM)
    pile, colour = say("print-underlings", age=age), _AGES.get(age, "#2c2a36")
    sign = icon("person") if age.islower() else headline(0, 0, age, 18)
    return parts.card(
        say.name(underling.name),
        svg(WIDTH, HEIGHT, underling_card(underling)),
        *size,
        players if age == "basic" else 1,
        pile=pile,
        back=parts.back(pile, sign, colour, *size),
        bleed=colour,
        words=underling_words(underling, priced=False),
    )


def _mission(mission: Mission) -> Printable:
    """The private decks share a back, since they are shuffled into one pile."""
    deck, is_public = say(f"deck-{mission.deck}"), mission.deck < PUBLIC_DECKS
    colour = DECK_COLOURS[mission.deck]
    title, ground = (deck, colour) if is_public else (say("print-secret"), _SECRET)
    back = parts.back(title, icon("scroll"), ground, *_MISSION)
    face = cards.card_picture(mission_card(mission))
    return parts.card(
        say.name(mission.name),
        face,
        *_MISSION,
        pile=deck,
        back=back,
        bleed=colour,
        back_bleed=ground,
    )
