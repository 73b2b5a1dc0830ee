"""The table as text."""

import textwrap
from collections.abc import Iterator
from typing import Final

from pentapolis.games.empirebuilder.board import COLUMNS
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.scene.mission_words import mission_words
from pentapolis.games.empirebuilder.scene.missions import due, prospects
from pentapolis.games.empirebuilder.scene.pictures import At
from pentapolis.games.empirebuilder.scene.tracker import round_words
from pentapolis.games.empirebuilder.scene.underling_cards import underling_words
from pentapolis.games.empirebuilder.words import say
from pentapolis.kit import cardsets, cells
from pentapolis.kit.scenes import sentences

_SIGNS: Final = {"lake": "~", "citadel": "#"}


def lines(at: At) -> Iterator[str]:
    yield from _map(at)
    yield say("terminal-legend")
    yield say("terminal-owners", owners=[f"{seat} {name}" for seat, name in enumerate(at.names)])
    for line in (*_round(at), *_underlings(at), *_missions(at)):
        yield from textwrap.wrap(line, 100, subsequent_indent="      ")


def _map(at: At) -> Iterator[str]:
    board = at.position.setup.board
    pieces = {
        place: f"{'C' if cells.has(empire.cities, place) else 's'}{seat}"
        for seat, empire in enumerate(at.position.empires)
        for place in cells.members(empire.buildings())
    }
    rows: dict[int, str] = {}
    for place, (_, down) in enumerate(board.spots):
        name, terrain = board.names[place], board.terrains[place]
        start = 6 * COLUMNS.index(name[0]) + 3 * (down % 2)
        sign = _SIGNS.get(terrain, terrain[0])
        for line, cell in enumerate((name, sign + pieces.get(place, "")), start=2 * down):
            rows[line] = rows.get(line, "").ljust(start) + cell
    yield from rows.values()


def _round(at: At) -> Iterator[str]:
    world, setup = at.position, at.position.setup
    if world.round:
        number = say("terminal-round", round=world.round)
        yield sentences(number, round_words(setup.round(world.round)))
    else:
        tiles = [
            {"card": setup.tile_names[index], "cubes": cubes.by_name(setup.tiles[index])}
            for index in cardsets.members(world.tiles)
        ]
        yield say("terminal-tiles", tiles=tiles)


def _underlings(at: At) -> Iterator[str]:
    world, setup = at.position, at.position.setup
    places = {"top-row": world.top_row, "bottom-row": world.bottom_row}
    for seat, empire in enumerate(world.empires):
        if seat == at.seat:
            places |= {"unused": empire.unused(), "used": empire.used, "bench": empire.inactive}
        else:
            council = [
                say.name(setup.underling_names[index]) for index in cardsets.members(empire.active)
            ]
            yield say("terminal-council", who=at.names[seat], cards=council)
    for place in filter(places.get, places):
        yield say(f"terminal-{place}")
        for index in cardsets.members(places[place]):
            name = say.name(setup.underling_names[index])
            yield f"  {name}. {underling_words(setup.underlings[index])}"


def _missions(at: At) -> Iterator[str]:
    world, outlook = at.position, {}
    places = [(say("terminal-public"), world.public_missions)]
    if at.seat is not None:
        outlook = prospects(world, at.seat)
        places.append((say("terminal-hand"), world.empires[at.seat].hand))
    for name, empire in zip(at.names, world.empires, strict=True):
        places.append((say("terminal-face-up", who=name), empire.face_up))
    for title, held in places:
        yield title if held else ""
        for index in cardsets.members(held):
            yield sentences(
                f"  {say.name(world.setup.mission_names[index])}.",
                mission_words(world.setup.missions[index].patterns),
                say("terminal-due", rounds=due(world, index)),
                index in outlook and say("terminal-sets", sets=outlook[index].sets),
            )
