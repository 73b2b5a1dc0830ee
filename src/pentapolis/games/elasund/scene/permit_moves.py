"""Taps that place, move and raise permits, take gold, and spend influence on those."""

from functools import lru_cache

from markupsafe import Markup

from pentapolis.core.scene import Note
from pentapolis.drawing import panels
from pentapolis.drawing.icons import small
from pentapolis.drawing.svg import Point, group
from pentapolis.games.elasund import phases
from pentapolis.games.elasund.board import GOOD_NAMES, ROW_NAMES
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules import permits, sites
from pentapolis.games.elasund.scene.art import tokens
from pentapolis.games.elasund.scene.board import At
from pentapolis.games.elasund.scene.geography import permit_key
from pentapolis.games.elasund.scene.notes import rule_facts
from pentapolis.games.elasund.words import say
from pentapolis.kit import cells
from pentapolis.kit.scenes import sentences
from pentapolis.kit.sets import NONE
from pentapolis.kit.verbs import Verb

_PLENTY = 999


@lru_cache(maxsize=4096)
def _ghost(seat: int, value: int, centre: Point) -> Markup:
    return group(tokens.permit(seat, value), at=centre)


def _gold_label(at: At, gold: int) -> str:
    return say("take-gold", gold=min(gold, at.position.bank_gold))


def add_placements(at: At) -> None:
    """The square is tapped first. The permits in hand light up too when no building does, so
    that a phone, which shows one panel at a time, turns to the buildings whenever they matter.
    """
    city, setup, verbs = at.position, at.position.setup, at.position.verbs
    in_row = city.phase == phases.BUILD
    from_hand = in_row and not at.can(verbs.build, verbs.pay_to_replace)
    if at.can(verbs.take_gold):
        gold = setup.gold_instead_of_permit if in_row else setup.gold_for_influence
        warning = say("take-gold.preview") if any(move.path for move in at.moves) else ""
        at.offer(verbs.take_gold.action, _gold_label(at, gold), preview=warning)
    for action, value, square in at.legal_for(verbs.place_permit):
        name, key = setup.square_names[square], permit_key(city.turn, value)
        label = say("permit-number", value=value)
        preview = sentences(
            say("permit-costs", gold=permits.price(city, value)),
            in_row and say("makes-room", cards=_prospects(city, value, square)),
            in_row and not from_hand and say("ends-building"),
        )
        ghost = _ghost(city.turn, value, at.art.land.centre(square))
        if from_hand:
            at.offer(action, label, key, name, preview=preview, ghost=ghost)
            at.steps[key] = say("tap-for-permit", value=value)
        at.offer(action, label, name, preview=preview, ghost=ghost)
    for value in range(setup.permits):
        lacking = permits.price(city, value) - city.gold[city.turn]
        if lacking > 0 and city.permit_square(city.turn, value) == NONE:
            at.block(permit_key(city.turn, value), reason=say("needs-gold", gold=lacking))
    if in_row:
        _explain_other_rows(at)


def permit_rows(city: City, ship: int) -> tuple[bool, list[str]]:
    """Whether the ship's row is full, and the rows that have room for the turn's permit."""
    room = cells.members(permits.room_by_row(city, ship))
    rows = sorted({square // city.setup.columns for square in room})
    return rows != [ship], [ROW_NAMES[row] for row in rows]


def _explain_other_rows(at: At) -> None:
    """They say why when tapped, but dim only once a permit is picked up: they are most of the
    board, which would otherwise be in the dark on every turn.
    """
    city, setup = at.position, at.position.setup
    full, rows = permit_rows(city, city.ship)
    facts = rule_facts(setup) | {"full": full, "rows": rows}
    for key in ("square", "windmill"):
        at.notes[key] = Note(at.notes[key].title, say(f"{key}-this-turn", **facts))
    others = cells.members(
        cells.without(city.empty_squares(), permits.room_by_row(city, city.ship))
    )
    reason = say("goes-by-the-ship", full=full, rows=rows)
    for value in range(setup.permits):
        if (key := permit_key(city.turn, value)) in at.steps:
            for square in others:
                at.block(key, setup.square_names[square], reason=reason)


def _prospects(city: City, value: int, square: int) -> list[str]:
    """What could be built on this permit next turn, given the gold."""
    later = city.copy()
    later.lay_permit(city.turn, value, square)
    later.gold[city.turn] = _PLENTY
    return [
        say.name(building.name)
        for building in city.setup.for_sale
        if city.in_supply(building, city.turn)
        and cells.meet(sites.survey(later, building)[0], building.corners_over(cells.only(square)))
    ]


def _offer_pair(at: At, payment: Verb, key: str, snag: str = "") -> None:
    """`key` is the id of its message too."""
    size = at.position.setup.influence_for_permit
    detail = say("of-one-colour", count=size)
    at.choices.append(
        panels.choice(key, say(key), small("scroll"), detail=detail, note="influence")
    )
    for action, colour, _ in at.legal_for(payment):
        label = say("pay-set", count=size, colour=GOOD_NAMES[colour])
        at.offer(action, label, key, preview=say(f"{key}.preview"))
    if not at.can(payment):
        at.block(key, reason=snag or say("needs-a-set", count=size))


def add_any_row(at: At) -> None:
    if at.can(at.position.verbs.pay_for_any_row):
        _offer_pair(at, at.position.verbs.pay_for_any_row, "any-row")


def add_special_actions(at: At) -> None:
    verbs = at.position.verbs
    at.offer(verbs.end_turn.action, say("end-turn"), gives_up=True)
    snag = "" if permits.can_change_one(at.position) else say("nothing-to-change")
    _offer_pair(at, verbs.pay_to_change, "change", snag)
    _offer_bonus(at)


def _offer_bonus(at: At) -> None:
    city, pay = at.position, at.position.verbs.pay_one_of_each.action
    gold = _gold_label(at, city.setup.gold_for_influence)
    detail, cost = say("one-of-each"), say("costs-one-of-each")
    for key, label, picture in (("cash", gold, "coin"), ("extra", say("extra-permit"), "plus")):
        at.choices.append(
            panels.choice(key, label, small(picture), detail=detail, note="influence")
        )
        if pay not in at.legal:
            at.block(key, reason=say("needs-one-of-each"))
    if pay in at.legal and permits.can_place_anywhere(city):
        at.offer((pay, city.verbs.take_gold.action), gold, "cash", preview=cost)
        at.offer(pay, say("pay-one-of-each"), "extra", preview=say("pay-one-of-each.preview"))
    elif pay in at.legal:
        at.offer(pay, gold, "cash", preview=cost)
        at.block("extra", reason=say("no-extra-permit"))


def add_changes(at: At) -> None:
    city, seat = at.position, at.position.turn
    for action, value, square in at.legal_for(city.verbs.move_permit):
        path = (permit_key(seat, value), city.setup.square_names[square])
        ghost = _ghost(seat, value, at.art.land.centre(square))
        at.offer(action, say("move-permit"), *path, preview=say("move-permit.preview"), ghost=ghost)
    for action, low, high in at.legal_for(city.verbs.upgrade_permit):
        path = (permit_key(seat, low), permit_key(seat, high))
        at.offer(
            action, say("raise-permit", value=high), *path, preview=say("costs", gold=high - low)
        )
    at.steps |= {move.path[0]: say("tap-for-change") for move in at.moves if move.path}
