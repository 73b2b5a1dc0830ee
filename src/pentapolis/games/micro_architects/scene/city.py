"""A seat's board: its city, with its boats and requirements, between the two trays."""

from functools import lru_cache

from librt.vecs import vec
from markupsafe import Markup
from mypy_extensions import i64

from pentapolis.core.language import cache_by_language
from pentapolis.drawing.svg import Point, circle, define, group, join, keyed, rect, svg, use
from pentapolis.drawing.theme import GOLD, seat_colour
from pentapolis.games.micro_architects.board import (
    BLOCK_NAMES,
    BLOCKS,
    KIND_NAMES,
    KINDS,
    RIVER,
    SPACE_NAMES,
    SPACES,
    ring_key,
    space_key,
)
from pentapolis.games.micro_architects.components.cards import REQUIREMENTS, Card
from pentapolis.games.micro_architects.rules.patterns import is_met
from pentapolis.games.micro_architects.scene import faces, layout, models, trays
from pentapolis.games.micro_architects.scene.landscape import landscape, vacancy
from pentapolis.games.micro_architects.scene.layout import HEIGHT, SIDE_TRAY, UPPER_TRAY, WIDTH
from pentapolis.games.micro_architects.scene.studio import At, Studio, home_seat, plan_key
from pentapolis.games.micro_architects.words import say
from pentapolis.kit import sets
from pentapolis.kit.scenes import for_everyone
from pentapolis.kit.sets import NONE

_RIM = 4
_SIGNPOST = 156
_WIDE = WIDTH + SIDE_TRAY + 2 * _RIM
_TALL = UPPER_TRAY + HEIGHT + 2 * _RIM
_PLOT = rect(-37, -36.5, 74, 73, 8)
City = tuple[int, ...]
"""A city's sets, as a key for caches."""


def board(at: At, seat: int) -> Markup:
    """The home board has the plans, and leaves its cards' keys to the panel that shows them."""
    if seat == home_seat(at):
        return _board(at, seat, True, trays.plans(at, seat))
    return _rivals_board(at, seat)


@for_everyone
def _rivals_board(at: At, seat: int) -> Markup:
    return _board(at, seat, False, trays.holdings(at, seat))


def _board(at: At, seat: int, is_home: bool, tray: Markup) -> Markup:
    position = at.position
    city = tuple(position.city(seat))
    sites = tuple(position.requirements_at(seat, block) for block in range(BLOCKS))
    plots, pieces = _spaces(at.art, seat, city, position.latest[seat])
    return svg(
        _WIDE,
        _TALL,
        _scenery(seat, position.setup.green, is_home),
        plots,
        _moorings(at.art, seat, position.paid_blocks(seat), position.spent_boats[seat]),
        pieces,
        _plaques(at.art, city, sites, is_home),
        tray,
        origin=(-_RIM, -UPPER_TRAY - _RIM),
    )


@lru_cache(maxsize=1024)
def ghost(kind: int, space: int) -> Markup:
    return use(models.NAMES[kind], *layout.centre(space))


@cache_by_language(32)
def _scenery(seat: int, green: int, is_home: bool) -> Markup:
    """The other boards borrow the home board's art, which makes a scene a third smaller."""
    colour = seat_colour(seat)
    buildings = [define(name, models.building(kind)) for kind, name in enumerate(models.NAMES)]
    return group(
        is_home and (buildings, define("micro-board", landscape(green), trays.blueprints())),
        rect(-_RIM, -UPPER_TRAY - _RIM, _WIDE, _TALL, 9, fill=colour.fill),
        use("micro-board"),
    )


@cache_by_language(1024)
def _spaces(art: Studio, seat: int, city: City, latest: int) -> tuple[Markup, Markup]:
    """The plots, and the buildings on them."""
    kinds = {space: kind for kind in range(KINDS) for space in sets.members(city[kind])}
    plots = (
        _plot(art, seat, at, kinds.get(at, NONE), sets.has(latest, at)) for at in range(SPACES)
    )
    pieces = (
        _piece(art, seat, space, kind, _source(seat, space, kind, latest))
        for space, kind in sorted(kinds.items())
    )
    return join(plots), join(pieces)


@cache_by_language(2048)
def _plot(art: Studio, seat: int, space: int, kind: int, is_latest: bool) -> Markup:
    green = art.setup.green
    if kind == NONE:
        colour = "green" if sets.has(green, space) else "grey"
        side = "river" if sets.has(RIVER, space) else "mountain"
        note = f"{colour} {side}"
        name = say("empty-space", space=SPACE_NAMES[space], ground=f"{colour}-{side}")
    else:
        note = KIND_NAMES[kind]
        name = say("built-space", space=SPACE_NAMES[space], building=note)
    return keyed(
        space_key(seat, space),
        is_latest
        and rect(-33, -32, 66, 64, 7, fill="#fff6cf", opacity=0.5, stroke=GOLD, stroke_width=4),
        kind == NONE and vacancy(space, green),
        name=name,
        at=layout.centre(space),
        outline=_PLOT,
        note=note,
    )


def _source(seat: int, space: int, kind: int, latest: int) -> str | None:
    """Where a building that has just arrived flies in from."""
    if not sets.has(latest, space):
        return None
    others = sets.dropping(latest, space)
    return space_key(seat, sets.first(others)) if others else plan_key(kind)


@cache_by_language(2048)
def _piece(art: Studio, seat: int, space: int, kind: int, source: str | None) -> Markup:
    return keyed(
        f"{KIND_NAMES[kind]}.{space_key(seat, space)}",
        use(models.NAMES[kind]),
        name=say("building-on", building=KIND_NAMES[kind], space=SPACE_NAMES[space]),
        at=layout.centre(space),
        note=KIND_NAMES[kind],
        source=source,
    )


@cache_by_language(1024)
def _moorings(art: Studio, seat: int, paid: int, spent: int) -> Markup:
    return join(
        _mooring(art, seat, at, sets.has(paid, at), sets.has(spent, at)) for at in range(BLOCKS)
    )


@cache_by_language(128)
def _mooring(art: Studio, seat: int, block: int, has_boat: bool, is_spent: bool) -> Markup:
    at, key = layout.mooring(block), ring_key(seat, block)
    name = say("ring-of", block=BLOCK_NAMES[block])
    ring = keyed(key, name=name, at=at, outline=circle(0, 0, 22), note="ring")
    if not has_boat:
        return ring
    name = say("boat-of", block=BLOCK_NAMES[block], spent=is_spent)
    note = "spent boat" if is_spent else "boat"
    return join(ring, keyed(f"boat.{key}", models.boat(is_spent), name=name, at=at, note=note))


@cache_by_language(1024)
def _plaques(art: Studio, city: City, sites: tuple[int, ...], is_home: bool) -> Markup:
    drawn = []
    for block, site in enumerate(sites):
        cards, (x, y) = art.setup.cards(REQUIREMENTS, site), layout.signpost(block)
        for place, card in enumerate(cards):
            width, met = _SIGNPOST / len(cards), is_met(card.pattern, vec[i64](city), block)
            at = (x + (place - (len(cards) - 1) / 2) * width, y)
            drawn.append(_plaque(art, card, met, at, width, is_home))
    return join(drawn)


@cache_by_language(2048)
def _plaque(art: Studio, card: Card, met: bool, at: Point, width: float, is_home: bool) -> Markup:
    return keyed(
        f"plaque.{card.key}" if is_home else card.key,
        faces.plaque(card, met, width),
        name=say("is-met", name=say.name(card.name), met=met),
        at=at,
        note=card.key,
    )
