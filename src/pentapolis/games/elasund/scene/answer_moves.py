"""Taps that answer a question: the ship's row, cards to give up, a hut's home, a church piece."""

from pentapolis.core.scene import Move
from pentapolis.core.wording import counted, listed
from pentapolis.drawing import panels
from pentapolis.drawing.svg import group, join, svg
from pentapolis.games.elasund.rules import actions, church, permits, pirates, ship, stages, walls
from pentapolis.games.elasund.rules.cards import GOLD, GOOD_NAMES, INFLUENCE
from pentapolis.games.elasund.rules.setup import ROW_NAMES
from pentapolis.games.elasund.scene import building_moves
from pentapolis.games.elasund.scene.art import church as church_art
from pentapolis.games.elasund.scene.art import tokens
from pentapolis.games.elasund.scene.art.buildings import SQUARE
from pentapolis.games.elasund.scene.geography import card_key, piece_key, row_key, tile_key
from pentapolis.games.elasund.scene.sitting import Sitting

_PRODUCTS = ((GOLD, "gold"), (INFLUENCE, "influence"))
_NO_ROOM = "The hut does not fit with its top-left corner here."


def _to(at: Sitting, seat: int) -> str:
    return "you" if seat == at.seat else at.names[seat]


def add_rows(at: Sitting) -> None:
    city = at.city
    raid = city.stage == stages.RAID
    for action in at.legal:
        row = action - actions.SAIL
        preview, gain = _raid(at, row) if raid else _harvest(at, row)
        boat = group(tokens.ship(raid), at=at.board.land.berth(row))
        at.moves.append(
            Move(
                (action,),
                f"{'Raid' if raid else 'Sail to'} row {ROW_NAMES[row]}",
                (row_key(row),),
                f"{preview} {_permit_there(at, row)}",
                join(at.board.band(row, raid), boat),
                badge=gain,
            )
        )
    if city.ship >= 0:
        at.block(row_key(city.ship), reason="The ship must leave this row.")


def _permit_there(at: Sitting, row: int) -> str:
    moved = at.city.copy()
    moved.ship = row
    if permits.ships_squares(moved) == (row * moved.setup.columns, (row + 1) * moved.setup.columns):
        return "Your permit then goes in this row."
    return "The row is full, so your permit may go in the next."


def _raid(at: Sitting, row: int) -> tuple[str, str]:
    city = at.city
    losses = [pirates.tribute(city, seat, row) for seat in range(city.setup.players)]
    if not any(losses):
        return "Nobody loses a card.", ""
    taken = (f"{counted(n, 'card')} from {_to(at, seat)}" for seat, n in enumerate(losses) if n)
    loot = min(sum(losses), walls.towers(city, city.turn))
    won = f" Your towers win {loot} of them." if loot else ""
    return f"The pirates take {listed(taken)}.{won}", f"−{sum(losses)}"


def _harvest(at: Sitting, row: int) -> tuple[str, str]:
    city = at.city
    due = ship.yields(city, row)
    if not due:
        return "It produces nothing.", ""
    shares = []
    for seat in sorted(range(city.setup.players), key=lambda seat: seat != at.seat):
        counts = {name: ship.share(due, seat, product) for product, name in _PRODUCTS}
        if cards := [f"{count} {name}" for name, count in counts.items() if count]:
            shares.append(f"{_to(at, seat)} {listed(cards)}")
    own = sum(ship.share(due, city.turn, product) for product, _ in _PRODUCTS)
    return f"It pays {'; '.join(shares)}.", f"+{own}" if own else ""


def add_discards(at: Sitting) -> None:
    city = at.city
    for action in at.legal:
        good = GOOD_NAMES[action - actions.GIVE_UP]
        label = "Give up 1 gold" if good == "gold" else f"Give up a {good} influence"
        at.moves.append(Move((action,), label, (card_key(good),)))
    owed, gold = city.owed[city.player], actions.GIVE_UP + GOLD
    if gold in at.legal and 1 < owed <= city.gold(city.player):
        at.moves.append(Move((gold,) * owed, f"Give up {owed} gold"))
    if city.stage == stages.SHORTAGE:
        at.block(card_key("gold"), reason="Only influence is returned.")


def add_homes(at: Sitting) -> None:
    city = at.city
    for action in at.legal:
        kind, corner = city.layout.kind_and_corner(action)
        hut = city.setup.buildings[kind]
        at.moves.append(
            Move(
                (action,),
                f"Put the {hut.name} here",
                (city.setup.square_names[corner],),
                building_moves.earnings(at, hut, corner) or "It is free.",
                building_moves.ghost(at, hut, corner),
            )
        )
    homes = {move.path[0] for move in at.moves}
    for square, name in enumerate(city.setup.square_names):
        if city.is_empty(square) and name not in homes:
            windmill = city.setup.windmills[square] > 0
            at.block(name, reason="A hut cannot go on a windmill." if windmill else _NO_ROOM)


def add_foundations(at: Sitting) -> None:
    setup = at.city.setup
    for action in at.legal:
        piece = action - actions.LAY
        name = church.PIECE_NAMES[piece]
        corner = setup.foundation - church.offset_of(setup, piece)
        doomed = building_moves.tiles_on(at, building_moves.church_squares(at, corner))
        effect = f"cover {building_moves.name_tiles(at, doomed)}" if doomed else "cover no building"
        picture = svg(SQUARE, SQUARE, church_art.piece(piece), scale=1.3)
        title = f"The {name} piece"
        at.choices.append(panels.item(piece_key(piece), picture, name=title, caption=name))
        plan = at.board.church_plan(corner, 0.8)
        marks = tuple(map(tile_key, doomed))
        preview = f"As it grows, the church will {effect}."
        path = (piece_key(piece),)
        at.moves.append(Move((action,), f"Lay the {name} piece", path, preview, plan, marks))
