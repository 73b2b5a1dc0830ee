"""Designs: which of them a player may have now."""

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.lineage.board import CELL_NAMES
from pentapolis.games.lineage.position import Land
from pentapolis.games.lineage.rules import abilities
from pentapolis.kit import cells, piles


def is_open(land: Land, index: i64) -> bool:
    design = land.setup.designs[index]
    due = abilities.price(land, design.cost, index, False)
    return land.copies(land.turn, index) < design.limit and piles.covers(land.mine.stockpile, due)


def list_expansions(land: Land, out: Actions) -> None:
    for design in range(land.verbs.design.count):
        if is_open(land, design):
            out.add(land.verbs.design.on(design))


def list_drones(land: Land, out: Actions) -> None:
    for design in range(land.verbs.design.count, i64(len(land.setup.designs))):
        if is_open(land, design):
            cells.add_each(out, land.verbs.launch_design.on(design), land.mine.city)


def fit(land: Land, piece: i64, design: i64) -> None:
    land.set_design(piece, design)
    if land.listening:
        card, place = land.setup.designs[design].name, CELL_NAMES[land.cell_of(piece)]
        land.tell("design", land.turn, "fits", card=card, place=place)
