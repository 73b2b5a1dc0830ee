"""The board: the land of the age, and all that stands on it."""

from collections.abc import Iterator
from functools import cache, lru_cache

from markupsafe import Markup

from pentapolis.core.language import cache_by_language
from pentapolis.drawing.icons import icon
from pentapolis.drawing.pieces import pawn
from pentapolis.drawing.svg import Child, circle, group, join, keyed, noted, path, rect, svg
from pentapolis.drawing.theme import PAPER, lighter, seat_colour
from pentapolis.games.lineage import phases
from pentapolis.games.lineage.board import (
    CELL_NAMES,
    CELLS,
    COLUMNS,
    SQUARE_NAMES,
    around,
    block_of,
    distance,
)
from pentapolis.games.lineage.rules.drones import guarded
from pentapolis.games.lineage.scene import landscape, pieces, terrain
from pentapolis.games.lineage.scene.designs import badge, called
from pentapolis.games.lineage.scene.flock import flock
from pentapolis.games.lineage.scene.heading import heading
from pentapolis.games.lineage.scene.homes import home
from pentapolis.games.lineage.scene.layout import (
    BOARD_CORNER,
    BOARD_SIZE,
    CELL,
    HEIGHT,
    WIDTH,
    centre,
    square_centre,
)
from pentapolis.games.lineage.scene.viewing import At, age_shown, storeys
from pentapolis.games.lineage.setup import Setup
from pentapolis.games.lineage.words import say
from pentapolis.kit import cells
from pentapolis.kit.cells import Cells
from pentapolis.kit.scenes import for_everyone
from pentapolis.kit.sets import NONE

_CELL_OUTLINE = rect(-29, -29, 58, 58, 8)
_SQUARE_OUTLINE = rect(-57, -57, 114, 114, 14)


def framed(age: int, *children: Child) -> Markup:
    return svg(*BOARD_SIZE, _scenery(age), children, origin=BOARD_CORNER)


@cache_by_language()
def _scenery(age: int) -> Markup:
    land = group(landscape.frame(age), landscape.sky(age), landscape.ground(age))
    return join(land, landscape.coordinates(age))


@for_everyone
def board(at: At, *over_it: Markup) -> Markup:
    return framed(age_shown(at.position), laid_out(at), over_it)


@for_everyone
def laid_out(at: At) -> Markup:
    """All that goes over the empty board. What changes most comes last, for a quick patch."""
    return join((_past, _present, _future)[age_shown(at.position)](at), heading(at.position))


def ground_tint(seat: int, ground: Cells, opacity: float, at_night: bool = False) -> Markup:
    """A family's ground is always a rectangle round its home."""
    colour = seat_colour(seat).fill
    xs, ys = zip(*map(centre, cells.members(ground)), strict=True)
    inset = CELL / 2 - 2 - 2 * seat
    wide, tall = max(xs) - min(xs) + 2 * inset, max(ys) - min(ys) + 2 * inset
    return rect(
        *(min(xs) - inset, min(ys) - inset, wide, tall, 8),
        fill=colour if at_night else seat_colour(seat).light,
        fill_opacity=opacity,
        stroke=lighter(colour, 0.25) if at_night else colour,
        stroke_width=3,
        stroke_dasharray="10 7" if seat else None,
    )


@lru_cache(maxsize=256)
def _tints(grounds: tuple[Cells, ...], at_night: bool) -> Markup:
    claimed = [(seat, ground) for seat, ground in enumerate(grounds) if cells.some(ground)]
    return group(ground_tint(seat, ground, 0.25, at_night) for seat, ground in claimed)


def _grounds(at: At) -> Markup:
    grounds = tuple(family.ground for family in at.position.families)
    return _tints(grounds, age_shown(at.position) == phases.FUTURE)


def _homes(at: At) -> Iterator[Markup]:
    age = age_shown(at.position)
    for seat, family in enumerate(at.position.families):
        if family.village != NONE:
            x, y = centre(cells.first(family.city if age == phases.FUTURE else family.settlement))
            name = say("home", who=at.names[seat], age=phases.AGES[age])
            yield keyed(f"home-{seat}", home(age, seat), name=name, at=(x + CELL / 2, y + CELL / 2))


def _past(at: At) -> Iterator[Child]:
    land = at.position
    yield _grounds(at)
    for square, kind in enumerate(land.past):
        art = kind != NONE and terrain.wild(land.setup.pictures[kind])
        yield keyed(
            SQUARE_NAMES[square],
            art,
            name=say(
                "square-with" if art else "square",
                place=SQUARE_NAMES[square],
                card=land.setup.names[kind],
            ),
            at=square_centre(square),
            note=f"resource-{kind}" if art else "land",
            outline=_SQUARE_OUTLINE,
        )
    yield _homes(at)
    if land.age == phases.FUTURE:
        portal = {"fill": "none", "stroke": "#8f6bff", "pointer_events": "none"}
        yield group(
            rect(d, d, WIDTH - 2 * d, HEIGHT - 2 * d, d, stroke_width=8, opacity=o, **portal)
            for d, o in ((4, 0.8), (12, 0.45), (20, 0.2))
        )


@cache_by_language(256)
def resource_land(age: int, past: tuple[int, ...], pictures: tuple[str, ...]) -> Markup:
    draw = terrain.worked if age == phases.PRESENT else terrain.wild
    squares = (
        group(draw(pictures[kind]), at=square_centre(square))
        for square, kind in enumerate(past)
        if kind != NONE
    )
    return group(squares, opacity=0.26 if age == phases.FUTURE else None)


@lru_cache(maxsize=4096)
def _cell(cell: int, name: str, note: str) -> Markup:
    return keyed(CELL_NAMES[cell], name=name, at=centre(cell), note=note, outline=_CELL_OUTLINE)


def _cells(at: At, contents: dict[int, tuple[str, str]]) -> Markup:
    """Unseen targets under the pieces, each with the name and the note of what stands on it."""
    land = at.position
    claims = [(land.home(family), family.ground) for family in land.families]
    targets = list(_bare_cells(land.age, *zip(at.names, claims, strict=True)))
    for cell, about in contents.items():
        targets[cell] = _cell(cell, *about)
    return join(targets)


@cache_by_language(1024)
def _bare_cells(age: int, *families: tuple[str, tuple[Cells, Cells]]) -> list[Markup]:
    about = [(name, "land") for name in CELL_NAMES]
    for seat, (who, (its_home, ground)) in enumerate(families):
        for cell in cells.members(ground) if age == phases.FUTURE else ():
            note = f"ground-{seat}" if about[cell][1] == "land" else "ground-shared"
            about[cell] = CELL_NAMES[cell], note
        for cell in cells.members(its_home):
            name = say("cell-home", place=CELL_NAMES[cell], who=who, age=phases.AGES[age])
            about[cell] = name, f"home-{seat}"
    return [_cell(cell, *about[cell]) for cell in range(CELLS)]


@lru_cache(maxsize=4096)
def _piece(key: str, art: Markup, name: str, cell: int, note: str | None = None) -> Markup:
    return keyed(key, art, name=name, at=centre(cell), note=note)


@cache_by_language(256)
def priced_token(picture: str, moves: int) -> Markup:
    return join(terrain.token(picture), group(pieces.tag_of(moves), at=(17, 16), scale=0.9))


def _present(at: At) -> Iterator[Child]:
    land = at.position
    tokens = {cell: land.kind_at(cell) for cell in cells.members(land.tokens)}
    yield resource_land(phases.PRESENT, tuple(land.past), land.setup.pictures)
    names = land.setup.names
    contents = {
        cell: (say("cell-token", place=CELL_NAMES[cell], card=names[kind]), f"resource-{kind}")
        for cell, kind in tokens.items()
    }
    yield _cells(at, contents)
    yield _homes(at)
    for cell, kind in tokens.items():
        art = priced_token(land.setup.pictures[kind], land.setup.extraction[kind])
        name = say("token-on", card=names[kind], place=CELL_NAMES[cell])
        yield _piece(f"token-{CELL_NAMES[cell]}", art, name, cell, f"resource-{kind}")
    for seat in range(2):
        family = land.families[seat]
        if family.walker != NONE:
            yield keyed(
                f"walker-{seat}",
                circle(0, 0, 25, fill=PAPER, opacity=0.55) if seat == land.turn else None,
                pawn(seat, 0, -2, 54),
                family.owed > 0 and group(pieces.tag_of(family.owed), at=(19, -17)),
                family.owed > 0 and icon("hammer", -18, -12, 24),
                name=say("walker-on", who=at.names[seat], place=CELL_NAMES[family.walker]),
                at=centre(family.walker),
                source=f"home-{seat}",
            )


@cache_by_language(256)
def _power_lines(seat: int, city: Cells, expansions: Cells) -> Markup:
    """A shortest chain from each expansion to its city."""
    lines = ""
    reached = city
    while cells.some(ring := cells.without(cells.both(around(reached), expansions), reached)):
        for cell in cells.members(ring):
            feeders = cells.members(cells.both(block_of(cell), reached))
            (x, y), (u, v) = centre(cell), centre(min(feeders, key=lambda f: distance(f, cell)))
            lines += f"M{x} {y}L{u} {v}"
        reached = cells.either(reached, ring)
    return path(lines, stroke=lighter(seat_colour(seat).fill, 0.55), stroke_width=7)


def _future(at: At) -> Iterator[Child]:
    land = at.position
    stacks = list(_stacks(at))
    ruins = cells.members(land.ruins)
    yield resource_land(phases.FUTURE, tuple(land.past), land.setup.pictures)
    yield _grounds(at)
    for seat in range(2):
        yield _power_lines(seat, land.families[seat].city, land.families[seat].expansions)
    contents = {cell: (name, f"stack-{CELL_NAMES[cell]}") for cell, name, _ in stacks}
    contents |= {cell: (say("cell-ruin", place=CELL_NAMES[cell]), "ruin") for cell in ruins}
    yield _cells(at, contents)
    yield map(_ruin, ruins)
    yield _homes(at)
    for cell, name, art in stacks:
        yield _piece(f"stack-{CELL_NAMES[cell]}", art, name, cell)
    if land.phase == phases.STACKING:
        yield noted("land", pieces.scaffold(land.turn), at=centre(land.site))
    if land.attacked != NONE and land.attack_total() >= land.setup.steal_roll:
        yield group(pieces.blast(), at=centre(land.attacked), pointer_events="none")
    yield flock(at)


@cache
def _ruin(cell: int) -> Markup:
    return noted("ruin", pieces.ruin(cell + cell // COLUMNS), at=centre(cell))


def _stacks(at: At) -> Iterator[tuple[int, str, Markup]]:
    land = at.position
    for seat, (who, family) in enumerate(zip(at.names, land.families, strict=True)):
        shielded = cells.members(guarded(family))
        for cell in cells.members(family.expansions):
            stack = land.stacks[cell], land.designs[cell]
            yield _expansion(land.setup, seat, who, cell, *stack, cell in shielded)
        for cell in cells.members(family.time_stacks):
            art = pieces.time_stack(seat, storeys(land.setup, land.stacks[cell])[0])
            yield cell, say("cell-time-stack", place=CELL_NAMES[cell], who=who), art


@cache_by_language(4096)
def _expansion(
    setup: Setup, seat: int, who: str, cell: int, pile: int, design: int, shielded: bool
) -> tuple[int, str, Markup]:
    art, message = pieces.tower(seat, storeys(setup, pile)), "cell-expansion"
    if shielded:
        art, message = join(art, pieces.shield()), "cell-guarded-expansion"
    name = say(message, place=CELL_NAMES[cell], who=who, pile=setup.by_name(pile))
    return cell, called(setup, design, name), join(art, badge(setup, design))
