"""Taps that answer a question: the ship's row, cards to give up, a hut's home, a church piece."""

from pentapolis.drawing import panels
from pentapolis.drawing.svg import group, join, svg
from pentapolis.games.elasund import phases
from pentapolis.games.elasund.board import GOLD, GOOD_NAMES, PIECE_NAMES, ROW_NAMES
from pentapolis.games.elasund.rules import pirates, ship, walls
from pentapolis.games.elasund.scene import building_moves
from pentapolis.games.elasund.scene.art import church as church_art
from pentapolis.games.elasund.scene.art import tokens
from pentapolis.games.elasund.scene.art.buildings import SQUARE
from pentapolis.games.elasund.scene.board import At
from pentapolis.games.elasund.scene.geography import card_key, piece_key, row_key, tile_key
from pentapolis.games.elasund.scene.permit_moves import permit_rows
from pentapolis.games.elasund.words import say
from pentapolis.kit import cells, piles
from pentapolis.kit.scenes import sentences
from pentapolis.kit.sets import NONE


def add_rows(at: At) -> None:
    city = at.position
    raid = city.phase == phases.RAID
    for action, row, _ in at.legal_for(city.verbs.sail):
        effect, gain = _raid(at, row) if raid else _harvest(at, action)
        full, rows = permit_rows(city, row)
        at.offer(
            action,
            say("raid" if raid else "sail", row=ROW_NAMES[row]),
            row_key(row),
            preview=sentences(effect, say("permit-then", full=full, rows=rows)),
            ghost=join(at.art.band(row, raid), group(tokens.ship(raid), at=at.art.land.berth(row))),
            badge=gain,
        )
    if city.ship != NONE:
        at.block(row_key(city.ship), reason=say("ship-must-leave"))


def _raid(at: At, row: int) -> tuple[str, str]:
    city = at.position
    taken = pirates.tributes(city, row)
    if not taken:
        return say("nobody-loses"), ""
    counts = ((seat, piles.count(taken, seat)) for seat in range(city.setup.players))
    losses = [at.who(seat) | {"count": count} for seat, count in counts if count]
    loot = min(piles.total(taken), walls.towers(city, city.turn))
    won = loot > 0 and say("towers-win", count=loot)
    return sentences(say("pirates-take", losses=losses), won), f"−{piles.total(taken)}"


def _harvest(at: At, action: int) -> tuple[str, str]:
    city, after = at.position, at.after(action)
    due = dict(zip(("gold", "influence"), ship.yields(city, after.ship), strict=True))
    told = {event.phrase for event in after.events or ()}
    short = [good for good in due if f"{good}-is-short" in told]
    due = {good: pile for good, pile in due.items() if good not in short}
    shares = []
    for seat in sorted(range(city.setup.players), key=lambda seat: seat != at.seat):
        if goods := {good: n for good, pile in due.items() if (n := piles.count(pile, seat))}:
            shares.append(at.who(seat) | {"goods": goods})
    own = piles.count(sum(due.values()), city.turn)
    effect = sentences(
        say("row-pays", shares=shares) if shares else not short and say("produces-nothing"),
        *(say(f"{good}-would-run-short") for good in short),
    )
    return effect, f"+{own}" if own and not short else ""


def add_discards(at: At) -> None:
    city = at.position
    for action, good, _ in at.legal_for(city.verbs.give_up):
        at.offer(action, say("give-up", good=GOOD_NAMES[good]), card_key(GOOD_NAMES[good]))
    owed, gold = city.owed_by(city.player), city.verbs.give_up.on(GOLD)
    if gold in at.legal and 1 < owed <= city.gold[city.player]:
        at.offer((gold,) * owed, say("give-up-gold", gold=owed))
    if city.phase == phases.SHORTAGE:
        at.block(card_key("gold"), reason=say("only-influence"))


def add_homes(at: At) -> None:
    city, setup = at.position, at.position.setup
    for action, kind, corner in at.legal_for(city.verbs.build):
        hut = setup.buildings[kind]
        at.offer(
            action,
            say("put-hut", card=hut.name),
            setup.square_names[corner],
            preview=building_moves.earnings(at, hut, corner) or say("hut-is-free"),
            ghost=building_moves.ghost(at, hut, corner),
        )
    homes = {move.path[0] for move in at.moves}
    for square in cells.members(city.empty_squares()):
        if setup.square_names[square] not in homes:
            reason = "hut-on-windmill" if setup.windmills[square] else "hut-does-not-fit"
            at.block(setup.square_names[square], reason=say(reason))


def add_foundations(at: At) -> None:
    setup = at.position.setup
    for action, piece, _ in at.legal_for(at.position.verbs.lay):
        name, corner = PIECE_NAMES[piece], setup.foundation - setup.piece_offset(piece)
        doomed = building_moves.tiles_under_church(at, corner)
        picture = svg(SQUARE, SQUARE, church_art.piece(piece), scale=1.3)
        title, caption = say("church-piece", piece=name), say("church-piece.caption", piece=name)
        at.choices.append(panels.item(piece_key(piece), picture, name=title, caption=caption))
        at.offer(
            action,
            say("lay-piece", piece=name),
            piece_key(piece),
            preview=say("lay-piece.preview", tiles=building_moves.tile_facts(at, doomed)),
            ghost=at.art.church_plan(corner, 0.8),
            harms=tuple(map(tile_key, doomed)),
        )
