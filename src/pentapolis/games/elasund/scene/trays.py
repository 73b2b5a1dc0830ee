"""The panels beside the board: what can be built, the viewer's hand, and the bank."""

from functools import lru_cache

from markupsafe import Markup

from pentapolis.core.language import cache_by_language
from pentapolis.core.scene import Panel
from pentapolis.drawing import panels
from pentapolis.drawing.icons import icon, small
from pentapolis.drawing.lettering import text
from pentapolis.drawing.pieces import pill
from pentapolis.drawing.svg import group, join, rect, svg
from pentapolis.drawing.theme import PAPER
from pentapolis.games.elasund.board import GOLD, GOOD_NAMES, PIECE_NAMES
from pentapolis.games.elasund.rules import church, sites, walls
from pentapolis.games.elasund.scene.art import buildings, tokens
from pentapolis.games.elasund.scene.art import church as church_art
from pentapolis.games.elasund.scene.art import walls as wall_art
from pentapolis.games.elasund.scene.art.buildings import SQUARE, Face
from pentapolis.games.elasund.scene.board import At, Board
from pentapolis.games.elasund.scene.geography import NEXT_WALL, card_key, permit_key, supply_key
from pentapolis.games.elasund.setup import CHURCH, Building
from pentapolis.games.elasund.words import say
from pentapolis.kit import piles, sets
from pentapolis.kit.piles import Pile
from pentapolis.kit.sets import NONE

_WIDTH = 74
_HEIGHT = 88
_item = lru_cache(maxsize=2048)(panels.item)


def _offer(art: Markup, size: tuple[int, int], gold: int, permits: int, left: int) -> Markup:
    """A card with a picture and a price."""
    scale = min(0.62, 66 / size[0], 62 / size[1])
    at = ((_WIDTH - size[0] * scale) / 2, 35.5 - size[1] * scale / 2)
    coin = 15 if permits else 30
    return svg(
        _WIDTH,
        _HEIGHT,
        rect(0.5, 0.5, _WIDTH - 1, _HEIGHT - 1, 7, fill=PAPER, stroke="#8a7452"),
        rect(3, 3, _WIDTH - 6, 65, 4, fill="#c5d89c"),
        group(art, at=at, scale=scale),
        icon("coin", coin, 77.5, 15),
        text(coin + 14, 77.5, gold, 14, bold=True),
        permits > 0 and (icon("scroll", 49, 77.5, 15), text(63, 77.5, permits, 14, bold=True)),
        left > 1 and pill(59, 58, f"×{left}", 12),
    )


def _building_card(face: Face, gold: int, permits: int, left: int, seat: int) -> Markup:
    size = (face.width * SQUARE, face.height * SQUARE)
    return _offer(buildings.tile(face, seat), size, gold, permits, left)


@lru_cache(maxsize=128)
def _church_card(gold: int, left: int) -> Markup:
    return _offer(church_art.whole(), (180, 180), gold, 0, left)


@lru_cache(maxsize=256)
def _wall_card(seat: int, tower: bool, cards: int, gold: int) -> Markup:
    art = join(
        group(wall_art.wall(False, tower, seat), at=(48, 52), scale=1.5),
        (icon("card", 48 + 24 * (at - (cards - 1) / 2), 14, 26) for at in range(cards)),
    )
    return _offer(art, (96, 90), gold, 0, 1)


@cache_by_language(1024)
def _building(art: Board, building: Building, seat: int, left: int, gold: int) -> Markup:
    face = art.faces[building.kind]
    return panels.item(
        supply_key(building.kind),
        _building_card(face, gold, building.permits, left, seat),
        name=say("in-supply", card=building.name, left=left),
        caption=say.name(building.name),
        spent=not left,
    )


def _church(at: At, seat: int) -> Markup:
    left = sets.size(church.stack(at.position))
    picture = _church_card(church.price(at.position, seat), left)
    name = say("church-in-supply", left=left)
    return _item(supply_key(CHURCH), picture, name=name, caption=say("church"), spent=not left)


def _next_wall(at: At, seat: int) -> Markup:
    city, setup = at.position, at.position.setup
    number = city.walls_built(seat)
    if number == len(setup.wall_towers):
        return Markup()
    price = walls.lowest_price(city, seat)
    tower, cards = setup.wall_towers[number] > 0, setup.wall_influence[number]
    picture = _wall_card(seat, tower, cards, setup.east_wall_gold if price == NONE else price)
    name = say("tower-number" if tower else "wall-number", wall=number + 1)
    return _item(NEXT_WALL, picture, name=name, caption=name, note="wall", spent=price == NONE)


def supply(at: At) -> Panel:
    city = at.position
    seat = city.turn if at.seat is None else at.seat
    for_sale = [
        _building(at.art, b, seat, city.in_supply(b, seat), sites.own_price(city, seat, b))
        for b in city.setup.for_sale
    ]
    markup = panels.row(for_sale, _next_wall(at, seat), _church(at, seat))
    return Panel("supply", say("tray-build"), "side", markup)


@lru_cache(maxsize=512)
def _card(good: str, label: int | str, scale: float) -> Markup:
    return svg(tokens.CARD_WIDTH, tokens.CARD_HEIGHT, tokens.card(good, label), scale=scale)


@cache_by_language(1024)
def _cards(good: str, count: int) -> Markup:
    kind = "gold" if good == "gold" else "influence"
    name, caption = say(f"{kind}-held", count=count, colour=good), say(f"good-{good}")
    picture = _card(good, count, 0.9)
    return panels.item(
        card_key(good), picture, name=name, caption=caption, note=kind, spent=not count
    )


@cache_by_language(256)
def _permit(seat: int, value: int) -> Markup:
    picture = svg(50, 52, tokens.permit(seat, value), origin=(-24, -26))
    name, caption = say("permit-number", value=value), say("permit-number.caption")
    return panels.item(permit_key(seat, value), picture, name=name, caption=caption, note="permit")


def hand(at: At, seat: int) -> Panel:
    city = at.position
    held = [(name, city.held(seat, good)) for good, name in enumerate(GOOD_NAMES)]
    cards = [_cards(name, count) for name, count in held if count or name == "gold"]
    values = [v for v in range(city.setup.permits) if city.permit_square(seat, v) == NONE]
    markup = join(
        bool(at.choices) and panels.row(at.choices),
        panels.row(cards, (_permit(seat, value) for value in values)),
        _peek(at),
    )
    return Panel("hand", say("tray-hand"), "hand", markup)


def _peek(at: At) -> Markup:
    city = at.position
    if at.seat != city.founder or city.church_corner == NONE or not city.peeked:
        return Markup()
    piece = sets.first(city.peeked)
    picture = svg(SQUARE, SQUARE, church_art.piece(piece), scale=0.8)
    name, caption = say("buried-piece", piece=PIECE_NAMES[piece]), say("buried-piece.caption")
    return panels.row(panels.item("buried", picture, name=name, caption=caption))


@cache_by_language(1024)
def _chip(good: int, count: int, note: str) -> Markup:
    name = GOOD_NAMES[good]
    return panels.chip(
        small("coin") if good == GOLD else _card(name, "", 0.36),
        count,
        name=say("goods", count=count, item=name),
        note=note,
    )


@cache_by_language(2048)
def _pile(pile: Pile, title: str, note: str) -> Markup:
    held = [(good, piles.count(pile, good)) for good in range(len(GOOD_NAMES))]
    chips = [_chip(good, count, note) for good, count in held if count]
    return panels.row(chips, title=title) if chips else Markup()


def bank(at: At) -> Panel:
    city = at.position
    deck = piles.total(city.deck)
    markup = join(
        panels.row(
            _chip(GOLD, city.bank_gold, "bank"),
            panels.chip(small("card"), deck, name=say("in-deck", count=deck), note="bank"),
        ),
        _pile(city.discards, say("discards"), "bank"),
        _pile(city.plunder, say("plunder"), "pirates"),
        (
            _pile(city.shown[seat], say("seen-to-take", who=at.names[seat]), "pirates")
            for seat in range(city.setup.players)
            if seat != at.seat
        ),
    )
    return Panel("bank", say("tray-bank"), "side", markup)
