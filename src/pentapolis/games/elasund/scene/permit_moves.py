"""Taps that place, move and raise permits, take gold, and spend influence on those."""

from functools import lru_cache

from markupsafe import Markup

from pentapolis.core.scene import Move, Note
from pentapolis.core.wording import listed
from pentapolis.drawing import panels
from pentapolis.drawing.icons import small
from pentapolis.drawing.svg import Point, group
from pentapolis.games.elasund.rules import actions, permits, stages
from pentapolis.games.elasund.rules.cards import BANK, GOLD, GOODS
from pentapolis.games.elasund.rules.setup import NONE, ROW_NAMES
from pentapolis.games.elasund.scene.art import tokens
from pentapolis.games.elasund.scene.geography import permit_key
from pentapolis.games.elasund.scene.sitting import Sitting

_PLENTY = 999


@lru_cache(maxsize=4096)
def _ghost(seat: int, value: int, centre: Point) -> Markup:
    return group(tokens.permit(seat, value), at=centre)


def _gold_label(at: Sitting, gold: int) -> str:
    return f"Take {min(gold, at.city.gold(BANK))} gold"


def add_placements(at: Sitting) -> None:
    """The square is tapped first. The permits in hand light up too when no building does, so
    that a phone, which shows one panel at a time, turns to the buildings whenever they matter.
    """
    city, setup = at.city, at.city.setup
    in_row = city.stage == stages.BUILD
    from_hand = in_row and max(at.legal) < city.layout.first_build
    if actions.TAKE_GOLD in at.legal:
        gold = setup.gold_instead_of_permit if in_row else setup.gold_for_influence
        builds = any(move.path for move in at.moves)
        warning = "Taken instead of a permit. It ends your building for this turn." * builds
        at.moves.append(Move((actions.TAKE_GOLD,), _gold_label(at, gold), preview=warning))
    for action in at.legal:
        if not actions.PLACE_PERMIT <= action < city.layout.first_move:
            continue
        value, square = city.layout.value_and_square(action)
        name, key = setup.square_names[square], permit_key(city.turn, value)
        preview = f"Costs {value} gold." if value else "Free."
        ghost = _ghost(city.turn, value, at.board.land.centre(square))
        if in_row:
            preview += _prospects(at, value, square)
            preview += "" if from_hand else " It ends your building for this turn."
        if from_hand:
            at.moves.append(Move((action,), f"Permit {value}", (key, name), preview, ghost))
            at.steps[key] = f"Tap a lit square for permit {value}."
        at.moves.append(Move((action,), f"Permit {value}", (name,), preview, ghost))
    for value in range(city.gold(city.turn) + 1, setup.permits):
        if city.permit_square(city.turn, value) == NONE:
            at.block(permit_key(city.turn, value), reason=at.lacking(value))
    if in_row:
        _explain_other_rows(at)


def _explain_other_rows(at: Sitting) -> None:
    """They say why when tapped, but dim only once a permit is picked up: they are most of the
    board, which would otherwise be in the dark on every turn.
    """
    city, setup = at.city, at.city.setup
    start, stop = permits.ships_squares(city)
    rows = [name for row, name in enumerate(ROW_NAMES) if start <= row * setup.columns < stop]
    if len(rows) == 1:
        reason = f"This turn's permit goes by the ship, in row {rows[0]}."
    else:
        rows.remove(ROW_NAMES[city.ship])
        reason = f"The ship's row is full, so this turn's permit goes in row {listed(rows, 'or')}."
    any_row = f"For {setup.influence_for_permit} influence of one colour, it may go in any row."
    for key in ("square", "windmill"):
        note = at.notes[key]
        lead = f"{note.text} " if key == "windmill" else "Buildings go on permits. "
        at.notes[key] = Note(note.title, f"{lead}{reason} {any_row}")
    others = [
        name
        for square, name in enumerate(setup.square_names)
        if not start <= square < stop and city.is_empty(square)
    ]
    for value in range(setup.permits):
        if (key := permit_key(city.turn, value)) in at.steps:
            for name in others:
                at.block(key, name, reason=reason)


def _prospects(at: Sitting, value: int, square: int) -> str:
    """What could be built on this permit next turn, given the gold."""
    city = at.city.copy()
    permits.put_down(city, city.turn, value, square)
    city.cards[city.turn * GOODS + GOLD] = _PLENTY
    city.builds_left = 1
    buildings, layout = city.setup.buildings, city.layout
    sites = map(layout.kind_and_corner, filter(layout.is_build, city.legal_actions()))
    kinds = {kind: None for kind, corner in sites if square - corner in buildings[kind].offsets}
    if not kinds:
        return " Nothing can be built on it yet."
    return f" It makes room for: {listed((buildings[kind].name for kind in kinds), 'or')}."


def _offer_pair(at: Sitting, first: int, key: str, label: str, effect: str, snag: str) -> None:
    size = at.city.setup.influence_for_permit
    detail = f"{size} of one colour"
    at.choices.append(panels.choice(key, label, small("scroll"), detail=detail, note="influence"))
    payments = at.payments(first)
    for action, colour in payments:
        at.moves.append(Move((action,), f"Pay {size} {colour}", (key,), effect))
    if not payments:
        at.block(key, reason=snag or f"Needs {size} influence of one colour.")


def add_any_row(at: Sitting) -> None:
    if at.payments(actions.PAY_FOR_ANY_ROW):
        effect = "This turn's permit may then go on any empty square. It ends your building."
        _offer_pair(at, actions.PAY_FOR_ANY_ROW, "any-row", "Permit in any row", effect, "")


def add_special_actions(at: Sitting) -> None:
    at.moves.append(Move((actions.END_TURN,), "End turn"))
    offers = (_offer_change, _offer_bonus)
    for offer in offers if at.payments(actions.PAY_TO_CHANGE) else reversed(offers):
        offer(at)


def _offer_change(at: Sitting) -> None:
    _offer_pair(
        at,
        actions.PAY_TO_CHANGE,
        "change",
        "Change a permit",
        "Move one of your permits to any empty square, or raise it and pay the difference.",
        "" if permits.can_change_one(at.city) else "You have no permit to move or raise.",
    )


def _offer_bonus(at: Sitting) -> None:
    city = at.city
    can_place = permits.can_place_anywhere(city)
    gold = _gold_label(at, city.setup.gold_for_influence)
    detail, cost = "One of each colour", "Costs one red, one blue and one green influence."
    at.choices.append(panels.choice("cash", gold, small("coin"), detail=detail, note="influence"))
    at.choices.append(
        panels.choice("extra", "Extra permit", small("plus"), detail=detail, note="influence")
    )
    pay = actions.PAY_ONE_OF_EACH
    if pay not in at.legal:
        for key in ("cash", "extra"):
            at.block(key, reason="Needs one red, one blue and one green influence.")
    elif can_place:
        at.moves.append(Move((pay, actions.TAKE_GOLD), gold, ("cash",), cost))
        effect = f"{cost} Then place a permit on any empty square, and pay its value."
        at.moves.append(Move((pay,), "Pay one of each", ("extra",), effect))
    else:
        at.moves.append(Move((pay,), gold, ("cash",), cost))
        at.block("extra", reason="You have no permit that you can place and pay for.")


def add_changes(at: Sitting) -> None:
    city, layout, seat = at.city, at.city.layout, at.city.turn
    for action in at.legal:
        if action < layout.first_upgrade:
            value, square = layout.value_and_square(action)
            path = (permit_key(seat, value), city.setup.square_names[square])
            ghost = _ghost(seat, value, at.board.land.centre(square))
            at.moves.append(Move((action,), "Move it here", path, "It costs no gold.", ghost))
        else:
            value, high = layout.low_and_high(action)
            path = (permit_key(seat, value), permit_key(seat, high))
            at.moves.append(
                Move((action,), f"Raise it to {high}", path, f"Costs {high - value} gold.")
            )
        at.steps[path[0]] = "Tap an empty square to move it, or a higher permit in your hand."
