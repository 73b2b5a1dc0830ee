"""The table as text."""

import textwrap
from collections.abc import Iterator
from typing import Final

from pentapolis.games.empirebuilder.maps import COLUMNS
from pentapolis.games.empirebuilder.phrases.mission_words import mission_words
from pentapolis.games.empirebuilder.phrases.missions import Pattern
from pentapolis.games.empirebuilder.rules.hexes import bits_of, has, listed
from pentapolis.games.empirebuilder.scene.sight import Sight
from pentapolis.games.empirebuilder.scene.tracker import round_words
from pentapolis.games.empirebuilder.scene.underling_cards import underling_words

_SIGNS: Final = {"lake": "~", "citadel": "#"}
_LEGEND: Final = "p plains, f forest, m mountain, d desert, ~ lake, # citadel; s settlement, C city"


def table_text(sight: Sight, patterns: list[list[Pattern]]) -> str:
    cards = [
        wrapped
        for line in _cards(sight, patterns)
        for wrapped in textwrap.wrap(line, 100, subsequent_indent="      ")
    ]
    owners = ", ".join(f"{seat} {name}" for seat, name in enumerate(sight.names))
    return "\n".join([*_map(sight), _LEGEND, f"Owners: {owners}", *cards])


def _map(sight: Sight) -> Iterator[str]:
    board = sight.setup.board
    pieces = {
        place: f"{'C' if has(empire.cities, place) else 's'}{seat}"
        for seat, empire in enumerate(sight.state.empires)
        for place in listed(empire.buildings)
    }
    rows: dict[int, str] = {}
    for place, (_, down) in enumerate(board.spots):
        name, terrain = board.names[place], board.terrains[place]
        start = 6 * COLUMNS.index(name[0]) + 3 * (down % 2)
        sign = _SIGNS.get(terrain, terrain[0])
        for line, cell in enumerate((name, sign + pieces.get(place, "")), start=2 * down):
            rows[line] = rows.get(line, "").ljust(start) + cell
    yield from rows.values()


def _cards(sight: Sight, patterns: list[list[Pattern]]) -> Iterator[str]:
    state, setup = sight.state, sight.setup
    underlings = {"Top row": state.top_row, "Bottom row": state.bottom_row}
    missions = {"Public missions": state.public}
    if own := sight.own:
        underlings |= {"Unused": own.unused(), "Used": own.used, "Bench": own.inactive()}
        missions |= {"In hand": own.hand}
    missions |= {
        f"Face up, {n}": e.face_up for n, e in zip(sight.names, state.empires, strict=True)
    }
    if not state.round:
        tiles = (f"{setup.tile_names[i]} ({setup.tiles[i].text()})" for i in bits_of(state.tiles))
        yield f"Tiles: {', '.join(tiles)}"
    else:
        yield f"Round {state.round}. {round_words(setup.round(state.round))}"
    for seat, empire in enumerate(state.empires):
        if seat != sight.seat:
            council = ", ".join(setup.underlings[index].name for index in bits_of(empire.active))
            yield f"{sight.names[seat]}’s council: {council}"
    for title, cards in underlings.items():
        yield f"{title}:" if cards else ""
        for index in bits_of(cards):
            yield f"  {setup.underlings[index].name}. {underling_words(setup.underlings[index])}"
    for title, cards in missions.items():
        yield f"{title}:" if cards else ""
        for index in bits_of(cards):
            when = f" Scored after {due}." if (due := sight.due(index)) else ""
            sets = f" Your sets: {sight.prospects[index].sets}." if index in sight.prospects else ""
            yield f"  {setup.missions[index].name}. {mission_words(patterns[index])}{when}{sets}"
