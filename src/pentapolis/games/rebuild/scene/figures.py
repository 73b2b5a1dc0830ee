"""The cover, and the pictures of the introduction and the rules page."""

from collections.abc import Sequence

from markupsafe import Markup

from pentapolis.drawing import icons, pieces
from pentapolis.drawing.lettering import headline, paragraph, text
from pentapolis.drawing.svg import Child, circle, gradient, group, join, path, rect, svg
from pentapolis.drawing.theme import GOLD, INK, PAPER, PARCHMENT
from pentapolis.games.rebuild.board import (
    FOOD,
    MATERIAL,
    STRUCTURE,
    TECHNOLOGY,
    THREAT,
    WATER,
)
from pentapolis.games.rebuild.components.formulas import Formula
from pentapolis.games.rebuild.components.tokens import BOXED
from pentapolis.games.rebuild.scene import captions, novelties, parts
from pentapolis.games.rebuild.scene.ruins import SKYLINE, buildings
from pentapolis.games.rebuild.scene.scenery import TILE_HEIGHT, TILE_WIDTH, tile
from pentapolis.games.rebuild.setup import Setup
from pentapolis.games.rebuild.words import say


def figures(setup: Setup) -> dict[str, str]:
    return {
        "cover": _cover(),
        "zones": _zones(setup),
        "formulas": _formulas(setup.formulas),
        "recipes": _formulas([*setup.recipes]),
        "exchanges": _formulas([*setup.exchanges]),
        "round": _round(setup),
        "dice": _dice(setup),
        "deal": _deal(),
    }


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
        headline(300, 62, "REBUILD", 68, fill=PAPER, halo="#2a2026"),
        text(300, 114, say("subtitle"), 25, fill="#ffe9b0", serif=True, halo="#2a2026"),
    )


def _zones(setup: Setup) -> Markup:
    """A designer's goods and threats follow them."""
    cells = [
        join(
            tile(setup, zone),
            paragraph(0, TILE_HEIGHT + 6, TILE_WIDTH, 60, captions.power(setup, zone), 17),
        )
        for zone in setup.ruins
    ]
    cells += [novelties.token_card(setup, token) for token in setup.new_tokens]
    across, down = TILE_WIDTH + 12, TILE_HEIGHT + 72
    return _sheet(
        3 * across + 12,
        -(-len(cells) // 3) * down + 12,
        (
            group(cell, at=(12 + at % 3 * across, 12 + at // 3 * down))
            for at, cell in enumerate(cells)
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


def _round(setup: Setup) -> Markup:
    stages = {
        "stage-move": group(parts.leader(0, 1, 56), at=(-8, 0)),
        "stage-roll": join(
            group(parts.die(die.faces[1], 38), at=(40 * at - 20, 10 * at - 5), rotate=20 * at - 10)
            for at, die in enumerate(setup.dice[:2])
        ),
        "stage-power": join(
            group(parts.power_badge(setup.zones[-1], -16, 0), scale=1.25),
            parts.token(BOXED[THREAT], 24, 0, 44),
        ),
        "stage-barter": join(
            parts.token(BOXED[FOOD], -34, 0, 34),
            icons.icon("swap", size=32),
            parts.token(BOXED[WATER], 34, 0, 34),
        ),
        "stage-rebuild": join(
            icons.icon("hammer", -24, 0, 40), parts.token(BOXED[STRUCTURE], 20, 0, 46)
        ),
        "stage-score": parts.victory_token(size=56),
    }
    return _sheet(
        450,
        270,
        (
            group(
                rect(-68, -50, 136, 120, 12, fill=PAPER),
                art,
                headline(0, 50, f"{at + 1}. {say(stage)}", 17, fit=126),
                at=(79 + 146 * (at % 3), 60 + 130 * (at // 3)),
            )
            for at, (stage, art) in enumerate(stages.items())
        ),
    )


def _dice(setup: Setup) -> Markup:
    rows: int = len(setup.dice)
    return _sheet(
        420,
        50 * rows + 16,
        (
            (
                headline(50, 32 + 50 * row, say("die", die=row + 1), 17),
                (
                    group(parts.die(face), at=(122 + 52 * at, 31 + 50 * row))
                    for at, face in enumerate(die.faces)
                ),
            )
            for row, die in enumerate(setup.dice)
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
            (group(arrow, at=at, rotate=turn), parts.token(BOXED[good], *at, 38))
            for good, at, turn in passes
        ),
        (pieces.pawn(seat, *at, 68) for seat, at in enumerate(leaders)),
    )
