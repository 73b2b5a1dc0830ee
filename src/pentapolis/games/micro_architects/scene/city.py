"""A seat's board: its city, with its boats and requirements, between the two trays."""

from functools import lru_cache

from librt.vecs import vec
from markupsafe import Markup
from mypy_extensions import i64

from pentapolis.drawing.svg import Point, circle, define, group, join, keyed, rect, svg, use
from pentapolis.drawing.theme import GOLD, seat_colour
from pentapolis.games.micro_architects import names
from pentapolis.games.micro_architects.rules.board import BLOCKS, KINDS, RIVER, SPACES, members
from pentapolis.games.micro_architects.rules.patterns import is_met
from pentapolis.games.micro_architects.rules.setup import REQUIREMENTS, Card, Setup
from pentapolis.games.micro_architects.rules.state import CityState
from pentapolis.games.micro_architects.scene import faces, layout, models, trays
from pentapolis.games.micro_architects.scene.landscape import landscape, vacancy
from pentapolis.games.micro_architects.scene.layout import HEIGHT, SIDE_TRAY, UPPER_TRAY, WIDTH

_RIM = 4
_SIGNPOST = 156
_WIDE = WIDTH + SIDE_TRAY + 2 * _RIM
_TALL = UPPER_TRAY + HEIGHT + 2 * _RIM
_PLOT = rect(-37, -36.5, 74, 73, 8)
City = tuple[int, ...]
"""A city's masks, as a key for caches."""


def board(state: CityState, seat: int, name: str, is_home: bool) -> Markup:
    """The home board has the plans, and leaves its cards' keys to the panel that shows them."""
    city, green = tuple(state.city(seat)), state.setup.green
    sites = tuple(state.sites[seat * BLOCKS : (seat + 1) * BLOCKS])
    return svg(
        _WIDE,
        _TALL,
        _scenery(seat, green, is_home),
        _plots(seat, green, city, state.latest[seat]),
        _moorings(seat, state.boats[seat], state.spent_boats[seat]),
        _pieces(seat, city, state.latest[seat]),
        _plaques(state.setup, city, sites, is_home),
        trays.plans(state, seat) if is_home else trays.holdings(state, seat, name),
        origin=(-_RIM, -UPPER_TRAY - _RIM),
    )


def _kinds(city: City) -> list[int]:
    """The kind on each space, or -1."""
    kinds = [-1] * SPACES
    for kind in range(KINDS):
        for space in members(city[kind]):
            kinds[space] = kind
    return kinds


@lru_cache(maxsize=1024)
def _plots(seat: int, green: int, city: City, latest: int) -> Markup:
    kinds = enumerate(_kinds(city))
    return join(*[_plot(seat, at, kind, green, bool(latest >> at & 1)) for at, kind in kinds])


@lru_cache(maxsize=1024)
def _pieces(seat: int, city: City, latest: int) -> Markup:
    built = [(at, kind) for at, kind in enumerate(_kinds(city)) if kind >= 0]
    return join(*[_piece(seat, at, kind, _source(seat, at, kind, latest)) for at, kind in built])


def _ground_note(space: int, green: int) -> str:
    side = "river" if RIVER >> space & 1 else "mountain"
    return f"{'green' if green >> space & 1 else 'grey'} {side}"


@lru_cache(maxsize=1024)
def ghost(kind: int, space: int) -> Markup:
    return use(models.NAMES[kind], *layout.centre(space))


@lru_cache(maxsize=32)
def _scenery(seat: int, green: int, is_home: bool) -> Markup:
    """The other boards borrow the home board's art, which makes a scene a third smaller."""
    colour = seat_colour(seat)
    buildings = [define(name, models.building(kind)) for kind, name in enumerate(models.NAMES)]
    return group(
        is_home and (buildings, define("micro-board", landscape(green), trays.blueprints())),
        rect(-_RIM, -UPPER_TRAY - _RIM, _WIDE, _TALL, 9, fill=colour.fill),
        use("micro-board"),
    )


@lru_cache(maxsize=2048)
def _plot(seat: int, space: int, kind: int, green: int, is_latest: bool) -> Markup:
    ground = _ground_note(space, green)
    holds = names.SINGULAR[kind] if kind >= 0 else f"empty {ground} space"
    return keyed(
        names.space_key(seat, space),
        is_latest
        and rect(-33, -32, 66, 64, 7, fill="#fff6cf", opacity=0.5, stroke=GOLD, stroke_width=4),
        kind < 0 and vacancy(space, green),
        name=f"{names.SPACE_NAMES[space]}: {holds}",
        at=layout.centre(space),
        outline=_PLOT,
        note=names.KIND_WORDS[kind] if kind >= 0 else ground,
    )


def _source(seat: int, space: int, kind: int, latest: int) -> str | None:
    """Where a building that has just arrived flies in from."""
    if not latest >> space & 1:
        return None
    others = members(latest ^ 1 << space)
    return names.space_key(seat, others[0]) if others else names.plan_key(kind)


@lru_cache(maxsize=2048)
def _piece(seat: int, space: int, kind: int, source: str | None) -> Markup:
    return keyed(
        names.piece_key(seat, space, kind),
        use(models.NAMES[kind]),
        name=f"The {names.SINGULAR[kind]} on {names.SPACE_NAMES[space]}",
        at=layout.centre(space),
        note=names.KIND_WORDS[kind],
        source=source,
    )


@lru_cache(maxsize=1024)
def _moorings(seat: int, boats: int, spent: int) -> Markup:
    return join(
        _mooring(seat, at, bool(boats >> at & 1), bool(spent >> at & 1)) for at in range(BLOCKS)
    )


@lru_cache(maxsize=128)
def _mooring(seat: int, block: int, has_boat: bool, is_spent: bool) -> Markup:
    at, key = layout.mooring(block), names.ring_key(seat, block)
    of_block = f"of the block {names.BLOCK_NAMES[block]}"
    ring = keyed(key, name=f"Life ring {of_block}", at=at, outline=circle(0, 0, 22), note="ring")
    if not has_boat:
        return ring
    note = "spent boat" if is_spent else "boat"
    name = f"{note.capitalize()} {of_block}"
    return join(ring, keyed(f"boat.{key}", models.boat(is_spent), name=name, at=at, note=note))


@lru_cache(maxsize=1024)
def _plaques(setup: Setup, city: City, sites: tuple[int, ...], is_home: bool) -> Markup:
    masks, drawn = vec[i64](city), []
    for block, cards in enumerate(map(members, sites)):
        for at, number in enumerate(cards):
            card, width = setup.requirements[number], _SIGNPOST / len(cards)
            x, y = layout.signpost(block)
            spot = (x + (at - (len(cards) - 1) / 2) * width, y)
            drawn.append(
                _plaque(card, number, is_met(card.pattern, masks, block), spot, width, is_home)
            )
    return join(drawn)


@lru_cache(maxsize=2048)
def _plaque(card: Card, number: int, met: bool, at: Point, width: float, is_home: bool) -> Markup:
    key = names.card_key(REQUIREMENTS, number)
    return keyed(
        f"plaque.{key}" if is_home else key,
        faces.plaque(card, met, width),
        name=f"{card.name}: {'met' if met else 'not met'}",
        at=at,
        note=key,
    )
