"""The moments that set the abilities of designs off, and what those take off a price."""

from typing import Final

from mypy_extensions import i64

from pentapolis.games.lineage.board import CELLS
from pentapolis.games.lineage.position import PIECES, Land
from pentapolis.kit import cells, piles, sets
from pentapolis.kit.effects.abilities import Ability
from pentapolis.kit.effects.parts import Moment, Occasion
from pentapolis.kit.piles import Pile
from pentapolis.kit.sets import NONE

BUILD: Final = 0
LAUNCH: Final = 1
FLY: Final = 2
ATTACK: Final = 3
HIT: Final = 4
MISS: Final = 5
ATTACKED: Final = 6
RAIDED: Final = 7
FALL: Final = 8
TRAVEL: Final = 9
TURN_START: Final = 10
TURN_END: Final = 11


def fire(land: Land, moment: i64, actor: i64, piece: i64) -> None:
    """The actor's piece, if one, has done or suffered this."""
    if land.setup.watchers.watch(moment):
        set_off(land, moment, actor, piece, None)


def set_off(land: Land, moment: i64, actor: i64, subject: i64, cause: Occasion | None) -> None:
    """The actor's pieces go first. One that falls still has its say."""
    if 0 <= subject < CELLS and cells.has(land.ruins, subject) and land.designs[subject] != NONE:
        _fire_piece(land, moment, _occasion(land, actor, subject, actor, subject, cause))
    for other in range(i64(2)):
        seat = (actor + other) % 2
        for piece in land.special_pieces(seat):
            if piece >= CELLS or cells.has(land.families[seat].expansions, piece):
                _fire_piece(land, moment, _occasion(land, seat, piece, actor, subject, cause))


def _occasion(
    land: Land, owner: i64, piece: i64, actor: i64, subject: i64, cause: Occasion | None
) -> Occasion:
    at = Occasion(land.setup.designs[land.designs[piece]].name, owner, actor, subject, piece, cause)
    at.rival = 1 - owner
    return at


def design_in(land: Land, at: Occasion) -> i64:
    """That of the moment's piece. One that is only being priced is numbered past all the others."""
    if at.detail >= PIECES:
        return at.detail - PIECES
    return i64(NONE) if at.detail == NONE else land.designs[at.detail]


def _ready(land: Land, piece: i64, moment: i64) -> list[tuple[int, Ability]]:
    """The piece's abilities that wait for this moment and are not spent, with their numbers."""
    ready: list[tuple[int, Ability]] = []
    for slot, ability in enumerate(land.setup.designs[land.designs[piece]].abilities):
        trigger = ability.moment
        if trigger and trigger.number == moment and not sets.has(land.spent[piece], slot):
            ready.append((slot, ability))
    return ready


def _fire_piece(land: Land, moment: i64, at: Occasion) -> None:
    for slot, ability in _ready(land, at.here, moment):
        if ability.fire(land, at) and ability.once:
            _spend(land, at.here, slot)


def _spend(land: Land, piece: i64, slot: i64) -> None:
    land.set_spent(piece, sets.adding(land.spent[piece], slot))


def begin_turn(land: Land) -> None:
    if land.setup.watchers.moments == 0:
        return
    for piece in range(i64(PIECES)):
        for slot in sets.members(land.spent[piece]):
            once = land.setup.designs[land.designs[piece]].abilities[slot].once
            if once == "turn" or (once == "round" and land.turn == land.opener):
                land.set_spent(piece, sets.dropping(land.spent[piece], slot))
    fire(land, TURN_START, land.turn, NONE)


def price(land: Land, cost: Pile, design: i64, paying: bool) -> Pile:
    """The cost of a design, or a plain stack, less discounts. The supply makes up for those."""
    moment: i64 = LAUNCH if design >= land.verbs.design.count else BUILD
    if not land.setup.watchers.watch(moment):
        return cost
    left = cost
    for piece in land.special_pieces(land.turn):
        at = _occasion(
            land, land.turn, piece, land.turn, NONE if design == NONE else PIECES + design, None
        )
        for slot, ability in _ready(land, piece, moment):
            saved = _saving(land, ability, at, cost - left, left)
            left -= saved
            if paying and saved != 0 and ability.once:
                _spend(land, piece, slot)
            if paying and saved != 0 and land.listening:
                land.tell(
                    "ability", at.owner, "saves", card=at.card, pile=land.setup.by_name(saved)
                )
    return left


def _saving(land: Land, ability: Ability, at: Occasion, before: Pile, price: Pile) -> Pile:
    """`Moment.prices` has each kind, and then any token, which is the one that is most lacking."""
    trigger, saved = ability.moment, i64(0)
    assert isinstance(trigger, Moment)
    for index, good in enumerate(trigger.prices):
        for _ in range(ability.discount(land, at, good)):
            kind = i64(index) if index < land.setup.kinds else _lacking(land, price - saved)
            is_due = piles.count(price - saved, kind) > 0
            if is_due and in_supply(land, kind) > piles.count(before + saved, kind):
                saved += piles.one(kind)
    return saved


def _lacking(land: Land, price: Pile) -> i64:
    best: i64 = 0
    least: i64 = piles.MOST_OF_A_KIND
    for kind in range(land.setup.kinds):
        spare = piles.count(land.mine.stockpile, kind) - piles.count(price, kind)
        if piles.count(price, kind) > 0 and spare < least:
            best, least = kind, spare
    return best


def in_supply(land: Land, kind: i64) -> i64:
    in_play = land.mine.stockpile + land.theirs.stockpile
    for stack in land.stacks:
        in_play += stack
    return max(i64(0), land.setup.supply_of_a_kind() - piles.count(in_play, kind))
