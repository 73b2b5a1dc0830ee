"""The panels beside the board: what can be built, the viewer's hand, and the bank."""

from functools import lru_cache

from markupsafe import Markup

from pentapolis.core.scene import Panel
from pentapolis.drawing import panels
from pentapolis.drawing.icons import icon, small
from pentapolis.drawing.lettering import text
from pentapolis.drawing.pieces import pill
from pentapolis.drawing.svg import group, join, rect, svg
from pentapolis.drawing.theme import PAPER
from pentapolis.games.elasund.rules import church, walls
from pentapolis.games.elasund.rules.cards import BANK, DISCARDS, GOLD, GOOD_NAMES, PLUNDER, SHOWN
from pentapolis.games.elasund.rules.setup import CHURCH, NONE
from pentapolis.games.elasund.scene.art import buildings, tokens
from pentapolis.games.elasund.scene.art import church as church_art
from pentapolis.games.elasund.scene.art import walls as wall_art
from pentapolis.games.elasund.scene.art.buildings import SQUARE, Face
from pentapolis.games.elasund.scene.building_moves import NEXT_WALL
from pentapolis.games.elasund.scene.geography import card_key, permit_key, supply_key
from pentapolis.games.elasund.scene.sitting import Sitting

_WIDTH = 74
_HEIGHT = 104


def _offer(
    art: Markup, size: tuple[int, int], name: str, gold: int, permits: int, left: int
) -> Markup:
    """A card with a picture, a name and a price."""
    scale = min(0.62, 66 / size[0], 62 / size[1])
    at = ((_WIDTH - size[0] * scale) / 2, 51 - size[1] * scale / 2)
    coin = 15 if permits else 30
    return svg(
        _WIDTH,
        _HEIGHT,
        rect(0.5, 0.5, _WIDTH - 1, _HEIGHT - 1, 7, fill=PAPER, stroke="#8a7452"),
        rect(3, 19, _WIDTH - 6, 65, 4, fill="#c5d89c"),
        group(art, at=at, scale=scale),
        text(_WIDTH / 2, 10.5, name, 11.5, bold=True, fit=_WIDTH - 6),
        icon("coin", coin, 93.5, 15),
        text(coin + 14, 93.5, gold, 14, bold=True),
        permits > 0 and (icon("scroll", 49, 93.5, 15), text(63, 93.5, permits, 14, bold=True)),
        left > 1 and pill(63, 76, f"×{left}", 9),
    )


@lru_cache(maxsize=1024)
def _building(
    kind: int, face: Face, name: str, gold: int, permits: int, left: int, seat: int | None
) -> Markup:
    size = (face.width * SQUARE, face.height * SQUARE)
    picture = _offer(buildings.tile(face, seat), size, name, gold, permits, left)
    return panels.item(supply_key(kind), picture, name=f"{name}, {left} left", spent=not left)


@lru_cache(maxsize=128)
def _church(gold: int, left: int) -> Markup:
    picture = _offer(church_art.whole(), (180, 180), "Church", gold, 0, left)
    name = f"Church piece, {left} left"
    return panels.item(supply_key(CHURCH), picture, name=name, spent=not left)


@lru_cache(maxsize=256)
def _wall(seat: int, number: int, tower: bool, cards: int, gold: int, spent: bool) -> Markup:
    art = join(
        group(wall_art.wall(False, tower, seat), at=(48, 52), scale=1.5),
        (icon("card", 48 + 24 * (at - (cards - 1) / 2), 14, 26) for at in range(cards)),
    )
    name = f"{'Tower' if tower else 'Wall'} {number + 1}"
    picture = _offer(art, (96, 90), name, gold, 0, 1)
    return panels.item(NEXT_WALL, picture, name=name, note="wall", spent=spent)


def _next_wall(at: Sitting, seat: int) -> Markup:
    city, setup = at.city, at.city.setup
    number = city.walls_built[seat]
    if number == len(setup.wall_towers):
        return Markup()
    prices = [walls.price(setup, end) for end in range(walls.ENDS) if walls.is_open(city, end)]
    tower, cards = setup.wall_towers[number] > 0, setup.wall_influence[number]
    return _wall(seat, number, tower, cards, min(prices, default=setup.east_wall_gold), not prices)


def supply(at: Sitting) -> Panel:
    """What can be built now comes first, since a phone shows only the first few."""
    city = at.city
    seat = city.turn if at.seat is None else at.seat
    left = church.PIECES - int(city.church_pieces).bit_count()
    items = {
        supply_key(b.kind): _building(
            b.kind, at.board.faces[b.kind], b.name, b.gold, b.permits, city.in_supply(b, seat), seat
        )
        for b in city.setup.for_sale
    }
    items[NEXT_WALL] = _next_wall(at, seat)
    items[supply_key(CHURCH)] = _church(city.setup.church_gold, left)
    lit = {move.path[0] for move in at.moves if move.path}
    ordered = (items[key] for key in sorted(items, key=lambda key: key not in lit))
    return Panel("supply", "Build", "side", panels.row(ordered))


@lru_cache(maxsize=512)
def _cards(good: str, count: int) -> Markup:
    picture = svg(tokens.CARD_WIDTH, tokens.CARD_HEIGHT, tokens.card(good, count), scale=0.9)
    kind = "gold" if good == "gold" else "influence"
    name = f"{count} gold" if good == "gold" else f"{count} {good} influence"
    return panels.item(card_key(good), picture, name=name, caption=good, note=kind, spent=not count)


@lru_cache(maxsize=64)
def _permit(seat: int, value: int) -> Markup:
    picture = svg(50, 52, tokens.permit(seat, value), origin=(-24, -26))
    name = f"Permit {value}"
    return panels.item(permit_key(seat, value), picture, name=name, caption="permit", note="permit")


def hand(at: Sitting, seat: int) -> Panel:
    city = at.city
    held = [(name, city.held(seat, good)) for good, name in enumerate(GOOD_NAMES)]
    cards = [_cards(name, count) for name, count in held if count or name == "gold"]
    values = [v for v in range(city.setup.permits) if city.permit_square(seat, v) == NONE]
    markup = join(
        bool(at.choices) and panels.row(at.choices),
        panels.row(cards, (_permit(seat, value) for value in values)),
        _peek(at),
    )
    return Panel("hand", "Your hand", "hand", markup)


def _peek(at: Sitting) -> Markup:
    city = at.city
    if at.seat != city.founder or city.church_corner == NONE or not city.peeked:
        return Markup()
    piece = int(city.peeked).bit_length() - 1
    picture = svg(SQUARE, SQUARE, church_art.piece(piece), scale=0.8)
    name = f"The {church.PIECE_NAMES[piece]} piece is under the church's stack"
    return panels.row(panels.item("buried", picture, name=name, caption="Comes last"))


@lru_cache(maxsize=512)
def _chip(good: int, count: int, note: str) -> Markup:
    name = GOOD_NAMES[good]
    picture = svg(tokens.CARD_WIDTH, tokens.CARD_HEIGHT, tokens.card(name), scale=0.36)
    return panels.chip(
        small("coin") if good == GOLD else picture, count, name=f"{count} {name}", note=note
    )


def _pile(at: Sitting, pile: int, title: str, note: str) -> Markup:
    held = [(good, at.city.held(pile, good)) for good in range(len(GOOD_NAMES))]
    chips = [_chip(good, count, note) for good, count in held if count]
    return panels.row(chips, title=title) if chips else Markup()


def bank(at: Sitting) -> Panel:
    city = at.city
    deck = city.influence(BANK)
    markup = join(
        panels.row(
            _chip(GOLD, city.gold(BANK), "bank"),
            panels.chip(small("card"), deck, name=f"{deck} influence in the deck", note="bank"),
        ),
        _pile(at, DISCARDS, "Discards", "bank"),
        _pile(at, PLUNDER, "The pirates have", "pirates"),
        (
            _pile(at, SHOWN + seat, f"{at.names[seat]} was seen to take", "pirates")
            for seat in range(city.setup.players)
            if seat != at.seat
        ),
    )
    return Panel("bank", "Bank", "side", markup)
