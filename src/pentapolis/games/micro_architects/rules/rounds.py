"""The order of play: turns, rows, rounds, and the cleanup between them."""

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.core.state import CHANCE, OVER
from pentapolis.games.micro_architects.board import KINDS
from pentapolis.games.micro_architects.phases import (
    ACTING,
    DEMANDING,
    GAME_DONE,
    GAME_END,
    PLACING,
    ROUND_END,
    ROUND_START,
    TAKING,
    TURN_DONE,
    TURN_START,
)
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.rules import (
    abilities,
    building,
    remodelling,
    scoring,
    selection,
    services,
    supply,
)
from pentapolis.kit import piles, seats, sets
from pentapolis.kit.sets import NONE


def proceed(position: Cities) -> None:
    """Play every forced step, until chance must deal, a seat must decide or the game is over."""
    while position.phase != GAME_DONE:
        phase = position.phase
        position.dealing = supply.prepare_deal(position)
        if position.dealing != NONE:
            position.player = CHANCE
            return
        if position.service_extras and phase != DEMANDING:
            services.discard_extras(position)
        elif phase == TURN_DONE or (phase == ACTING and not can_do_more(position)):
            _end_turn(position)
        elif not _make_only_choice(position):
            position.player = position.turn
            return
    position.player = OVER


def _make_only_choice(position: Cities) -> bool:
    """Take the only kind in the row, or name the only space, if there is no other."""
    if position.phase == TAKING:
        kinds = building.kinds_on_offer(position)
        if not sets.several(kinds):
            selection.select(position, PLACING, sets.first(kinds))
            return True
    elif position.selected != NONE:
        spaces = selection.targets(position, position.phase, position.selected)
        if not sets.several(spaces):
            selection.complete(position, sets.first(spaces))
            return True
    return False


def can_do_more(position: Cities) -> bool:
    return can_act(position) or (position.service_offer != 0 and services.can_afford(position))


def can_act(position: Cities) -> bool:
    """With a token, or thanks to a service."""
    if position.tokens[position.turn] > 0:
        return True
    if not position.setup.has_abilities:
        return False
    free = Actions()
    remodelling.list_selections(position, free)
    abilities.list_uses(position, free)
    return free.count > 0 or services.can_demand(position)


def _end_turn(position: Cities) -> None:
    setup = position.setup
    position.phase = TAKING
    position.turn = seats.after(position.turn, 1, setup.players)
    if position.rows[position.open_row] == 0:
        if position.open_row + 1 < setup.players:
            _open_next_row(position)
        else:
            _end_round(position)
    if setup.has_abilities and position.phase == TAKING:
        abilities.renew(position, "turn")
        abilities.fire(position, TURN_START, position.turn, NONE)


def _end_round(position: Cities) -> None:
    scoring.score_round(position)
    abilities.fire(position, ROUND_END, NONE, NONE)
    if position.round == position.setup.rounds:
        abilities.fire(position, GAME_END, NONE, NONE)
        position.phase = GAME_DONE
    else:
        _clean_up(position)
        start_round(position)


def _open_next_row(position: Cities) -> None:
    setup = position.setup
    position.open_row += 1
    if setup.rotate_rows:
        position.turn = seats.after(position.first_player(), position.open_row, setup.players)
    if position.listening:
        position.tell("row", position.turn, "row-opens", row=position.open_row + 1)


def _clean_up(position: Cities) -> None:
    for kind in range(i64(KINDS)):
        position.add_to_bag(kind, piles.count(position.backup_plans, kind))
    position.backup_plans = 0
    discards = position.requirement_discards
    position.requirement_discards = sets.either(discards, position.requirement_offer)
    position.requirement_offer = 0
    if position.listening:
        position.tell("cleanup", NONE, "cleanup")


def start_round(position: Cities) -> None:
    setup = position.setup
    tokens = setup.tokens[position.round]
    position.to_draw = setup.players * setup.row_lengths[position.round] + setup.backup_plans
    for seat in range(setup.players):
        position.tokens[seat] += tokens
    position.round += 1
    position.open_row = 0
    position.turn = position.first_player()
    if position.listening:
        position.tell("round", position.turn, "round-starts", round=position.round, tokens=tokens)
    if setup.has_abilities:
        abilities.renew(position, "round")
        abilities.fire(position, ROUND_START, NONE, NONE)


def builds_left(position: Cities, seat: i64) -> i64:
    """How many buildings the seat has yet to take in this round."""
    players = position.setup.players
    each_row = position.setup.row_lengths[position.round - 1] // players
    if position.to_draw > 0:
        return players * each_row
    next_to_build = seats.after(position.turn, i64(position.phase > PLACING), players)
    ahead = seats.steps_to(next_to_build, seat, players)
    in_this_row = (piles.total(position.rows[position.open_row]) - ahead + players - 1) // players
    return in_this_row + (players - 1 - position.open_row) * each_row
