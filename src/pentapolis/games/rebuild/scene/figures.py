"""The cover, the pictures of the introduction and the rules page, and print and play."""

from collections.abc import Sequence

from markupsafe import Markup

from pentapolis.core.scene import Printable
from pentapolis.drawing import icons, pieces
from pentapolis.drawing.lettering import paragraph, text
from pentapolis.drawing.svg import Child, circle, gradient, group, join, path, rect, svg
from pentapolis.drawing.theme import GOLD, INK, PAPER, PARCHMENT
from pentapolis.games.rebuild.design import Design, Face, Formula
from pentapolis.games.rebuild.rules.seats import MOST_SEATS
from pentapolis.games.rebuild.rules.tokens import (
    FOOD,
    MATERIAL,
    STRUCTURE,
    TECHNOLOGY,
    THREAT,
    WATER,
)
from pentapolis.games.rebuild.scene import parts
from pentapolis.games.rebuild.scene.board import Board
from pentapolis.games.rebuild.scene.ruins import SKYLINE, buildings
from pentapolis.games.rebuild.scene.scenery import TILE_HEIGHT, TILE_WIDTH, tile
from pentapolis.games.rebuild.scene.teaching import power_words, threat_words
from pentapolis.games.rebuild.words import TOKENS, tally


def figures(board: Board) -> dict[str, str]:
    design = board.design
    return {
        "cover": _cover(),
        "zones": _zones(design),
        "formulas": _formulas((*design.recipes, *design.exchanges)),
        "recipes": _formulas(design.recipes),
        "exchanges": _formulas(design.exchanges),
        "round": _round(design),
        "dice": _dice(design),
        "deal": _deal(),
    }


def printables(board: Board) -> list[Printable]:
    design, layout = board.design, board.layout
    formulas = (*design.recipes, *design.exchanges)
    return [
        Printable("Board", board.blank(), 190, 190 * layout.height / layout.width),
        Printable("Reference card", _reference(design), 90, 66, 2),
        *(Printable(each.name, parts.formula_card(each), 51, 31, 2) for each in formulas),
        *(_piece(TOKENS[k].capitalize(), parts.token(k), 16, n) for k, n in tally(design.supply)),
        _piece("Victory point", parts.victory_token(), 16, design.victory_tokens + 1),
        _piece("Turn token", parts.turn_token(), 22),
        *(
            _piece(f"Leader {seat + 1}", pieces.pawn(seat, size=24), 26)
            for seat in range(MOST_SEATS)
        ),
        *(
            Printable(f"Die {number}", _stickers(number, die), 112, 16)
            for number, die in enumerate(design.dice, start=1)
        ),
    ]


def _reference(design: Design) -> Markup:
    """What the board shows only as badges, and the table would explain on a tap."""
    zones = design.zones[1:]
    down = 222 / max(len(zones), 6)
    return _sheet(
        450,
        330,
        text(225, 20, "Powers and threats", 20, bold=True, serif=True),
        (
            group(
                group(parts.power_badge(zone, 0, 0), at=(28, 0), scale=down / 42),
                text(54, 0, f"{at + 1} · {zone.name}", 14, anchor="start", bold=True, fit=166),
                paragraph(226, -down / 2, 214, down, power_words(zone), 13),
                at=(0, 38 + down * (at + 0.5)),
            )
            for at, zone in enumerate(zones)
        ),
        parts.token(THREAT, 28, 292, 36),
        paragraph(54, 264, 386, 58, threat_words(design), 13),
    )


def _stickers(number: int, die: Sequence[Face]) -> Markup:
    """One die's faces in a strip, so that they stay together until they are stuck on."""
    faces = (group(parts.die(face, 26), at=(45 + 30 * at, 14)) for at, face in enumerate(die))
    return svg(210, 30, text(15, 15, f"Die {number}", 9, bold=True), faces)


def _piece(name: str, art: Markup, millimetres: float, copies: int = 1) -> Printable:
    return Printable(
        name, svg(30, 30, art, origin=(-14.5, -13.5)), millimetres, millimetres, copies
    )


def _sheet(width: float, height: float, *children: Child) -> Markup:
    return svg(width, height, rect(0, 0, width, height, 14, fill=PARCHMENT), children)


def _cover() -> Markup:
    rays = (group(path("M0 0L-26-520H26z"), rotate=angle) for angle in range(-78, 79, 13))
    return svg(
        600,
        400,
        gradient("rebuild-dawn", "#27405e", "#a8586a", "#f29b52", "#ffe29a"),
        rect(0, 0, 600, 320, fill="url(#rebuild-dawn)"),
        group(rays, at=(300, 260), fill="#ffe9b0", opacity=0.12),
        circle(300, 240, 96, fill="#ffe9b0", opacity=0.4),
        circle(300, 240, 72, fill="#fff3c8"),
        (
            group(path(SKYLINE, fill="#8a5566"), at=(x, 108), scale=1.4, opacity=0.7)
            for x in (-6, 296)
        ),
        path("M0 296H600V400H0z", fill="#6b5443"),
        group(buildings("factory"), at=(128, 188), scale=0.8),
        group(buildings("hospital"), at=(262, 188), scale=0.8),
        group(buildings("houses"), at=(-36, 152), scale=1.12),
        group(buildings("tower"), at=(352, 134), scale=1.25),
        path("M0 400V338q140-30 300-22t300 20v64z", fill="#4d5a36"),
        path("M0 400v-22q150-26 300-18t300 16v24z", fill="#39452b"),
        group(buildings("camp"), at=(182, 236), scale=1.05),
        (
            group(parts.leader(seat, 0, 74), at=at)
            for seat, at in enumerate(((84, 346), (156, 356), (444, 356), (516, 346)))
        ),
        text(300, 62, "REBUILD", 68, fill=PAPER, bold=True, serif=True, halo="#2a2026"),
        text(300, 114, "The Dawn of Civilization", 25, fill="#ffe9b0", serif=True, halo="#2a2026"),
    )


def _zones(design: Design) -> Markup:
    zones = design.zones[1:]
    across, down = TILE_WIDTH + 12, TILE_HEIGHT + 72
    return _sheet(
        3 * across + 12,
        -(-len(zones) // 3) * down + 12,
        (
            group(
                tile(at + 1, zone),
                paragraph(0, TILE_HEIGHT + 6, TILE_WIDTH, 60, power_words(zone), 17),
                at=(12 + at % 3 * across, 12 + at // 3 * down),
            )
            for at, zone in enumerate(zones)
        ),
    )


def _formulas(formulas: Sequence[Formula]) -> Markup:
    """Recipes fill the upper rows and exchanges the lower, each row centred."""
    kinds = ([f for f in formulas if not f.points], [f for f in formulas if f.points])
    rows = [
        kind[at : at + size]
        for kind, size in zip(kinds, (2, 3), strict=True)
        for at in range(0, len(kind), size)
    ]
    across, down = parts.CARD_WIDTH + 10, parts.CARD_HEIGHT + 10
    return _sheet(
        3 * across + 10,
        len(rows) * down + 10,
        (
            group(
                parts.formula_face(each),
                at=(10 + (at + (3 - len(row)) / 2) * across, 10 + line * down),
            )
            for line, row in enumerate(rows)
            for at, each in enumerate(row)
        ),
    )


def _round(design: Design) -> Markup:
    stages = {
        "Move": group(parts.leader(0, 1, 56), at=(-8, 0)),
        "Roll": join(
            group(parts.die(die[1], 38), at=(40 * at - 20, 10 * at - 5), rotate=20 * at - 10)
            for at, die in enumerate(design.dice[:2])
        ),
        "Power, threats": join(
            group(parts.power_badge(design.zones[-1], -16, 0), scale=1.25),
            parts.token(THREAT, 24, 0, 44),
        ),
        "Barter": join(
            parts.token(FOOD, -34, 0, 34),
            icons.icon("swap", size=32),
            parts.token(WATER, 34, 0, 34),
        ),
        "Rebuild": join(icons.icon("hammer", -24, 0, 40), parts.token(STRUCTURE, 20, 0, 46)),
        "Score": parts.victory_token(size=56),
    }
    return _sheet(
        450,
        270,
        (
            group(
                rect(-68, -50, 136, 120, 12, fill=PAPER),
                art,
                text(0, 50, f"{at + 1}. {name}", 17, bold=True, serif=True, fit=126),
                at=(79 + 146 * (at % 3), 60 + 130 * (at // 3)),
            )
            for at, (name, art) in enumerate(stages.items())
        ),
    )


def _dice(design: Design) -> Markup:
    return _sheet(
        420,
        50 * len(design.dice) + 16,
        (
            (
                text(50, 32 + 50 * row, f"Die {row + 1}", 17, bold=True, serif=True),
                (
                    group(parts.die(face), at=(122 + 52 * at, 31 + 50 * row))
                    for at, face in enumerate(die)
                ),
            )
            for row, die in enumerate(design.dice)
        ),
    )


def _deal() -> Markup:
    """Three leaders pass one good each round a ring."""
    leaders = ((225, 52), (350, 190), (100, 190))
    passes = ((FOOD, (298, 112), 48), (TECHNOLOGY, (225, 200), 180), (MATERIAL, (152, 112), -48))
    arrow = path("M-52-6H32v-11L58 0 32 17V6h-84z", fill=GOLD, stroke=INK)
    return _sheet(
        450,
        244,
        (
            (group(arrow, at=at, rotate=turn), parts.token(good, *at, 38))
            for good, at, turn in passes
        ),
        (pieces.pawn(seat, *at, 68) for seat, at in enumerate(leaders)),
    )
