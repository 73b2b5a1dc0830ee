"""A seat's board: its city, with its boats and requirements, between the two trays."""

from functools import lru_cache

from markupsafe import Markup

from pentapolis.drawing.svg import circle, define, group, join, keyed, rect, svg, use
from pentapolis.drawing.theme import GOLD, seat_colour
from pentapolis.games.micro_architects import names
from pentapolis.games.micro_architects.rules.board import BLOCKS, KINDS, RIVER, SPACES, members
from pentapolis.games.micro_architects.rules.patterns import is_met
from pentapolis.games.micro_architects.rules.setup import REQUIREMENTS
from pentapolis.games.micro_architects.rules.state import CityState
from pentapolis.games.micro_architects.scene import faces, layout, models, trays
from pentapolis.games.micro_architects.scene.landscape import landscape, vacancy
from pentapolis.games.micro_architects.scene.layout import HEIGHT, SIDE_TRAY, UPPER_TRAY, WIDTH

_RIM = 4
_WIDE = WIDTH + SIDE_TRAY + 2 * _RIM
_TALL = UPPER_TRAY + HEIGHT + 2 * _RIM
_PLOT = rect(-37, -36.5, 74, 73, 8)


def board(state: CityState, seat: int, name: str, is_home: bool) -> Markup:
    """The home board has the plans, and leaves its cards' keys to the panel that shows them."""
    kinds = [state.kind_at(seat, space) for space in range(SPACES)]
    green, latest = state.setup.green, state.latest[seat]
    return svg(
        _WIDE,
        _TALL,
        _scenery(seat, green),
        [
            _plot(seat, space, kind, green, bool(latest >> space & 1))
            for space, kind in enumerate(kinds)
        ],
        [
            _mooring(seat, block, state.boats[seat], state.spent_boats[seat])
            for block in range(BLOCKS)
        ],
        [
            _piece(seat, space, kind, _source(seat, space, kind, latest))
            for space, kind in enumerate(kinds)
            if kind >= 0
        ],
        [
            _plaques(state, seat, block, is_home)
            for block in range(BLOCKS)
            if state.requirements_at(seat, block)
        ],
        trays.plans(state, seat) if is_home else trays.holdings(state, seat, name),
        origin=(-_RIM, -UPPER_TRAY - _RIM),
    )


def ground_note(space: int, green: int) -> str:
    side = "river" if RIVER >> space & 1 else "mountain"
    return f"{'green' if green >> space & 1 else 'grey'} {side}"


@lru_cache(maxsize=1024)
def ghost(seat: int, kind: int, space: int) -> Markup:
    return use(trays.model_name(seat, kind), *layout.centre(space))


@lru_cache(maxsize=16)
def _scenery(seat: int, green: int) -> Markup:
    colour = seat_colour(seat)
    return group(
        (define(trays.model_name(seat, kind), models.building(kind)) for kind in range(KINDS)),
        rect(-_RIM, -UPPER_TRAY - _RIM, _WIDE, _TALL, 9, fill=colour.fill),
        landscape(green),
        trays.blueprints(),
    )


@lru_cache(maxsize=2048)
def _plot(seat: int, space: int, kind: int, green: int, is_latest: bool) -> Markup:
    ground = ground_note(space, green)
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
        use(trays.model_name(seat, kind)),
        name=f"The {names.SINGULAR[kind]} on {names.SPACE_NAMES[space]}",
        at=layout.centre(space),
        note=names.KIND_WORDS[kind],
        source=source,
    )


def _mooring(seat: int, block: int, boats: int, spent: int) -> Markup:
    return _moored(seat, block, bool(boats >> block & 1), bool(spent >> block & 1))


@lru_cache(maxsize=128)
def _moored(seat: int, block: int, has_boat: bool, is_spent: bool) -> Markup:
    at, key = layout.mooring(block), names.ring_key(seat, block)
    of_block = f"of the block {names.BLOCK_NAMES[block]}"
    ring = keyed(key, name=f"Life ring {of_block}", at=at, outline=circle(0, 0, 22), note="ring")
    if not has_boat:
        return ring
    note = "spent boat" if is_spent else "boat"
    name = f"{note.capitalize()} {of_block}"
    return join(ring, keyed(f"boat.{key}", models.boat(is_spent), name=name, at=at, note=note))


def _plaques(state: CityState, seat: int, block: int, is_home: bool) -> Markup:
    cards = members(state.requirements_at(seat, block))
    x, y = layout.signpost(block)
    width = 156 / len(cards)
    city = state.city(seat)
    drawn = []
    for at, number in enumerate(cards):
        card, key = state.setup.requirements[number], names.card_key(REQUIREMENTS, number)
        met = is_met(card.pattern, city, block)
        drawn.append(
            keyed(
                f"plaque.{key}" if is_home else key,
                faces.plaque(card, met, width),
                name=f"{card.name}: {'met' if met else 'not met'}",
                at=(x + (at - (len(cards) - 1) / 2) * width, y),
                note=key,
            )
        )
    return join(drawn)
