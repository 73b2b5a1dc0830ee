"""The pictures of the cover, the slides and the rules page."""

from collections.abc import Callable

from librt.random import Random
from markupsafe import Markup

from pentapolis.drawing.lettering import text
from pentapolis.drawing.pieces import pawn
from pentapolis.drawing.svg import Child, group, line, rect, svg, tag
from pentapolis.drawing.theme import GOLD, PAPER, seat_colour
from pentapolis.games.lineage import phases
from pentapolis.games.lineage.position import Land
from pentapolis.games.lineage.scene import landscape, pieces, terrain
from pentapolis.games.lineage.scene.board import framed, laid_out
from pentapolis.games.lineage.scene.homes import home
from pentapolis.games.lineage.scene.layout import CELL, HEIGHT, SKY, WIDTH
from pentapolis.games.lineage.scene.viewing import At
from pentapolis.games.lineage.words import say

_SEED = 4
_ROUNDS_SHOWN = (1, 2, 6)


def three_ages(land: Land, advised: Callable[[Land], int]) -> list[Land]:
    """A moment of each age, from a game that the advisor plays against itself."""
    moments, dice = [land.copy()] * 3, Random(_SEED)
    land.roll(dice)
    while land.player >= 0:
        if land.age_round <= _ROUNDS_SHOWN[land.age] and land.phase != phases.CHANGING:
            moments[land.age] = land.copy()
        elif land.age_round > _ROUNDS_SHOWN[phases.FUTURE] and land.age == phases.FUTURE:
            break
        if land.phase == phases.STARTING:  # the Past is shown with both its villages
            moments[phases.PAST] = land.copy()
            moments[phases.PAST].phase = phases.SETTLING
        land.advance(advised(land))
        land.roll(dice)
    return moments


def figures(moments: list[At]) -> dict[str, str]:
    past, present, future = (framed(age, laid_out(moment)) for age, moment in enumerate(moments))
    pictures = moments[0].position.setup.pictures
    return {
        "cover": _cover(pictures),
        "past": past,
        "present": present,
        "future": future,
        "chain": _chain(pictures),
        "guard": _guard(pictures),
    }


def _cover(pictures: tuple[str, ...]) -> Markup:
    """One land, in three slanting strips of time."""
    top, bottom = -SKY, HEIGHT - SKY
    cuts = ((0, 0), (250, 226), (490, 466), (WIDTH, WIDTH))
    four = [pictures[kind % len(pictures)] for kind in range(4)]
    strips: list[Child] = []
    for age, foreground in enumerate((_cover_past, _cover_present, _cover_future)):
        (a, b), (c, d) = cuts[age], cuts[age + 1]
        name = f"lineage-cover-{age}"
        outline = line((a, top), (c, top), (d, bottom), (b, bottom), (a, top))
        land = (landscape.sky(age), landscape.ground(age), foreground(four))
        strips += [tag("clipPath", outline, id=name), group(land, clip_path=f"url(#{name})")]
    seams = (line((a, top), (b, bottom), stroke=PAPER, stroke_width=5) for a, b in cuts[1:3])
    return svg(WIDTH, HEIGHT, strips, seams, origin=(0, top))


def _cover_past(pictures: list[str]) -> Child:
    squares = zip(pictures, ((60, 52), (176, 330), (56, 330), (184, 52)), strict=True)
    land = [group(terrain.wild(picture), at=spot) for picture, spot in squares]
    return land, group(home(phases.PAST, 0), at=(118, 186), scale=1.55)


def _cover_present(pictures: list[str]) -> Child:
    tokens = ((270, 300), (270, 360), (330, 360))
    return (
        group(terrain.worked(pictures[1]), at=(300, 330)),
        group(terrain.worked(pictures[2]), at=(420, 48), scale=0.85),
        [group(terrain.token(pictures[1]), at=spot) for spot in tokens],
        group(home(phases.PRESENT, 0), at=(358, 186), scale=1.4),
        pawn(0, 400, 320, 84),
        pawn(1, 304, 52, 70),
    )


def _cover_future(pictures: list[str]) -> Child:
    spots = ((530, 62), (604, 62), (678, 62), (520, 310), (594, 310), (668, 310))
    stacks = (tuple(pictures[(at + up) % 4] for up in range(3)) for at in range(len(spots)))
    return (
        [line(spot, (600, 186), stroke=seat_colour(0).light, stroke_width=7) for spot in spots],
        [
            group(pieces.tower(0, stack), at=spot, scale=1.15)
            for stack, spot in zip(stacks, spots, strict=True)
        ],
        group(home(phases.FUTURE, 0), at=(600, 186), scale=1.4),
        group(pieces.blast(), at=(668, 310), scale=1.4),
        group(pieces.drone(1), at=(682, 272), scale=1.3, rotate=-12),
        group(pieces.drone(1), at=(560, -30), scale=1.2, rotate=14),
        group(pieces.drone(0), at=(660, -52), scale=0.9, rotate=-8),
    )


def _diagram(*children: Child) -> Markup:
    """A strip of the Future, 8 cells by 3 with a line for captions."""
    return svg(8 * CELL, 3 * CELL + 30, landscape.ground(phases.FUTURE), children)


def _at(column: float, row: float, *art: Child) -> Markup:
    return group(art, at=((column + 0.5) * CELL, (row + 0.5) * CELL))


def _caption(column: float, message: str) -> Markup:
    words = say(message)
    return text((column + 0.5) * CELL, 3 * CELL + 12, words, 16, fill=PAPER, halo=landscape.NIGHT)


def _chain(pictures: tuple[str, ...]) -> Markup:
    full = pieces.tower(0, (pictures[0], pictures[1], pictures[-1]))
    return _diagram(
        line((90, 90), (270, 90), (330, 30), stroke=seat_colour(0).light, stroke_width=7),
        line((270, 90), (330, 150), stroke=seat_colour(0).light, stroke_width=7),
        _at(2.5, 0.5, home(phases.FUTURE, 0)),
        _at(1, 1, full),
        _at(4, 1, pieces.tower(0, pictures[:1])),
        _at(4.25, 0.65, pieces.drone(1)),
        (_at(5, row, group(full, opacity=0.55)) for row in (0, 2)),
        _caption(1, "figure-safe"),
        _caption(5, "figure-falling"),
    )


def _guard(pictures: tuple[str, ...]) -> Markup:
    full = pieces.tower(0, (pictures[-1], pictures[0], pictures[1]))
    return _diagram(
        rect(CELL, 2, 3 * CELL, 3 * CELL - 4, 12, fill="none", stroke=GOLD, stroke_width=2),
        (_at(x, y, full, pieces.shield()) for x, y in ((1, 0), (3, 1), (2, 2), (3, 2))),
        _at(2, 1, pieces.drone(0)),
        (_at(x, 1, full) for x in (4, 5)),
        _at(5.25, 0.75, pieces.drone(1)),
        _caption(2, "figure-guarded"),
        _caption(5, "figure-exposed"),
    )
