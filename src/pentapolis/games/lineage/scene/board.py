"""The board: the land of the age, and all that stands on it."""

from collections.abc import Iterator
from functools import lru_cache

from markupsafe import Markup

from pentapolis.drawing.icons import icon
from pentapolis.drawing.pieces import pawn
from pentapolis.drawing.svg import Child, circle, group, join, keyed, noted, path, rect, svg
from pentapolis.drawing.theme import INK, PAPER, lighter, seat_colour
from pentapolis.games.lineage.rules import steps
from pentapolis.games.lineage.rules.board import (
    CELLS,
    NONE,
    Cells,
    around,
    both,
    distance,
    either,
    has,
    is_empty,
    listed,
    only,
    without,
)
from pentapolis.games.lineage.rules.drones import exposed
from pentapolis.games.lineage.scene import landscape, pieces, terrain
from pentapolis.games.lineage.scene.context import Context
from pentapolis.games.lineage.scene.flock import flock
from pentapolis.games.lineage.scene.heading import heading
from pentapolis.games.lineage.scene.homes import home
from pentapolis.games.lineage.scene.layout import (
    BOARD_CORNER,
    BOARD_SIZE,
    CELL,
    HEIGHT,
    WIDTH,
    area,
    centre,
    square_centre,
)
from pentapolis.games.lineage.texts import CELL_NAMES, SQUARE_NAMES, pile_words

HOME_NAMES = ("village", "settlement", "city")
_CELL_OUTLINE = rect(-29, -29, 58, 58, 8)
_SQUARE_OUTLINE = rect(-57, -57, 114, 114, 14)


def framed(age: int, *children: Child) -> Markup:
    scenery = group(landscape.frame(age), landscape.sky(age), landscape.ground(age))
    return svg(*BOARD_SIZE, scenery, children, origin=BOARD_CORNER)


def laid_out(context: Context) -> Markup:
    """All that goes over the empty board."""
    return join(heading(context), (_past, _present, _future)[context.age_shown](context))


def ground_tint(seat: int, cells: Cells, opacity: float, at_night: bool = False) -> Markup:
    """A family's ground is always a rectangle round its home."""
    colour = seat_colour(seat).fill
    xs, ys = zip(*map(centre, listed(cells)), strict=True)
    inset = CELL / 2 - 2 - 2 * seat
    wide, tall = max(xs) - min(xs) + 2 * inset, max(ys) - min(ys) + 2 * inset
    edge = {
        "stroke": lighter(colour, 0.25) if at_night else colour,
        "stroke_dasharray": "10 7" if seat else None,
    }
    return join(
        area(cells, fill=colour if at_night else seat_colour(seat).light, opacity=opacity),
        rect(min(xs) - inset, min(ys) - inset, wide, tall, 8, fill="none", stroke_width=3, **edge),
    )


@lru_cache(maxsize=256)
def _tints(grounds: tuple[Cells, ...], at_night: bool) -> Markup:
    claimed = [(seat, cells) for seat, cells in enumerate(grounds) if not is_empty(cells)]
    return group(ground_tint(seat, cells, 0.25, at_night) for seat, cells in claimed)


def _grounds(context: Context) -> Markup:
    grounds = tuple(context.state.family(seat).ground for seat in range(2))
    return _tints(grounds, context.age_shown == steps.FUTURE)


def _homes(context: Context) -> Iterator[Markup]:
    age = context.age_shown
    for seat in range(2):
        if (square := context.state.family(seat).village) != NONE:
            name = f"{context.names[seat]}’s {HOME_NAMES[age]}"
            yield keyed(f"home-{seat}", home(age, seat), name=name, at=square_centre(square))


def _past(context: Context) -> Iterator[Child]:
    state = context.state
    yield _grounds(context)
    for square, kind in enumerate(state.past):
        art = kind != NONE and terrain.wild(context.pictures[kind])
        yield keyed(
            SQUARE_NAMES[square],
            art,
            name=f"Square {SQUARE_NAMES[square]}" + (f", {state.setup.names[kind]}" if art else ""),
            at=square_centre(square),
            note=f"resource-{kind}" if art else "land",
            outline=_SQUARE_OUTLINE,
        )
    yield _homes(context)
    if context.age == steps.FUTURE:
        portal = {"fill": "none", "stroke": "#8f6bff", "pointer_events": "none"}
        yield group(
            rect(at, at, WIDTH - 2 * at, HEIGHT - 2 * at, at, stroke_width=8, opacity=o, **portal)
            for at, o in ((4, 0.8), (12, 0.45), (20, 0.2))
        )


@lru_cache(maxsize=256)
def resource_land(age: int, past: tuple[int, ...], pictures: tuple[str, ...]) -> Markup:
    draw = terrain.worked if age == steps.PRESENT else terrain.wild
    squares = (
        group(draw(pictures[kind]), at=square_centre(square))
        for square, kind in enumerate(past)
        if kind != NONE
    )
    return group(squares, opacity=0.26 if age == steps.FUTURE else None)


@lru_cache(maxsize=4096)
def _cell(cell: int, holds: str, note: str) -> Markup:
    name = CELL_NAMES[cell]
    said = f"{name}, {holds}" if holds else name
    return keyed(name, name=said, at=centre(cell), note=note, outline=_CELL_OUTLINE)


def _cells(context: Context, contents: dict[int, tuple[str, str]]) -> Markup:
    """Unseen targets under the pieces, each with the name and the note of what stands on it."""
    about = [("", "land")] * CELLS
    for seat in range(2):
        family = context.state.family(seat)
        for cell in listed(family.ground) if context.age == steps.FUTURE else ():
            about[cell] = "", f"ground-{seat}" if about[cell][1] == "land" else "ground-shared"
        for cell in listed(family.home):
            about[cell] = f"{context.names[seat]}’s {HOME_NAMES[context.age]}", f"home-{seat}"
    return join(_cell(cell, *contents.get(cell, about[cell])) for cell in range(CELLS))


@lru_cache(maxsize=4096)
def _piece(key: str, art: Markup, name: str, cell: int, note: str | None = None) -> Markup:
    return keyed(key, art, name=name, at=centre(cell), note=note)


@lru_cache(maxsize=256)
def priced_token(picture: str, moves: int) -> Markup:
    return join(terrain.token(picture), group(pieces.tag_of(moves, INK), at=(17, 16), scale=0.9))


def _present(context: Context) -> Iterator[Child]:
    state = context.state
    tokens = {cell: state.kind_at(cell) for cell in listed(state.tokens)}
    yield resource_land(steps.PRESENT, tuple(state.past), context.pictures)
    names = state.setup.names
    yield _cells(context, {at: (names[kind], f"resource-{kind}") for at, kind in tokens.items()})
    yield _homes(context)
    for cell, kind in tokens.items():
        art = priced_token(context.pictures[kind], state.setup.extraction[kind])
        name = f"{names[kind]} on {CELL_NAMES[cell]}"
        yield _piece(f"token-{CELL_NAMES[cell]}", art, name, cell, f"resource-{kind}")
    for seat in range(2):
        family = state.family(seat)
        if family.walker != NONE:
            yield keyed(
                f"walker-{seat}",
                circle(0, 0, 25, fill=PAPER, opacity=0.55) if seat == state.turn else None,
                pawn(seat, 0, -2, 54),
                family.owed > 0 and group(pieces.tag_of(family.owed, INK), at=(19, -17)),
                family.owed > 0 and icon("hammer", -18, -12, 24),
                name=f"{context.names[seat]}’s walker on {CELL_NAMES[family.walker]}",
                at=centre(family.walker),
                source=f"home-{seat}",
            )


@lru_cache(maxsize=256)
def _power_lines(seat: int, city: Cells, expansions: Cells) -> Markup:
    """A shortest chain from each expansion to its city."""
    lines = ""
    reached = city
    while not is_empty(ring := without(both(around(reached), expansions), reached)):
        for cell in listed(ring):
            feeders = listed(both(around(only(cell)), reached))
            (x, y), (u, v) = centre(cell), centre(min(feeders, key=lambda f: distance(f, cell)))
            lines += f"M{x} {y}L{u} {v}"
        reached = either(reached, ring)
    return path(lines, stroke=lighter(seat_colour(seat).fill, 0.55), stroke_width=7)


def _future(context: Context) -> Iterator[Child]:
    state = context.state
    stacks = list(_stacks(context))
    ruins = listed(state.ruins)
    yield resource_land(steps.FUTURE, tuple(state.past), context.pictures)
    yield _grounds(context)
    for seat in range(2):
        yield _power_lines(seat, state.family(seat).home, state.family(seat).expansions)
    contents = {cell: (name, f"stack-{CELL_NAMES[cell]}") for cell, name, _ in stacks}
    yield _cells(context, contents | dict.fromkeys(ruins, ("a ruin", "ruin")))
    yield (noted("ruin", pieces.ruin(cell + cell // 12), at=centre(cell)) for cell in ruins)
    yield _homes(context)
    for cell, name, art in stacks:
        yield _piece(f"stack-{CELL_NAMES[cell]}", art, f"{CELL_NAMES[cell]}, {name}", cell)
    if state.step == steps.STACKING:
        yield noted("land", pieces.scaffold(state.turn), at=centre(state.chosen))
    if state.attack_pips >= state.setup.steal_roll:
        yield group(pieces.blast(), at=centre(state.attacked), pointer_events="none")
    yield flock(context)


def _stacks(context: Context) -> Iterator[tuple[int, str, Markup]]:
    state = context.state
    for seat in range(2):
        family, owner = state.family(seat), context.names[seat]
        open_to_attack = exposed(family)
        for cell in listed(family.expansions):
            pile = state.stacks[cell]
            art, what = pieces.tower(seat, context.storeys(pile)), "expansion"
            if not has(open_to_attack, cell):
                art, what = join(art, pieces.shield()), "guarded expansion"
            yield cell, f"{owner}’s {what} of {pile_words(state.setup, pile)}", art
        for cell in listed(family.time_stacks):
            art = pieces.time_stack(seat, context.storeys(state.stacks[cell])[0])
            yield cell, f"{owner}’s time stack", art
