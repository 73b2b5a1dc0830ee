"""The position as numbers, with the observer's city first."""

from mypy_extensions import i64

from pentapolis.core.features import Features
from pentapolis.games.micro_architects.rules.actions import CHOOSING, GAME_DONE
from pentapolis.games.micro_architects.rules.board import BLOCKS, KINDS, SPACES, bit
from pentapolis.games.micro_architects.rules.requirements import OFFER
from pentapolis.games.micro_architects.rules.rounds import builds_left, first_player
from pentapolis.games.micro_architects.rules.selection import is_open
from pentapolis.games.micro_architects.rules.state import CityState
from pentapolis.games.micro_architects.rules.supply import BACKUP_PLANS, BAG


def observe(state: CityState, seat: i64, out: Features) -> None:
    _observe_turn(state, seat, out)
    _observe_table(state, out)
    for step in range(state.setup.players):
        _observe_city(state, (seat + step) % state.setup.players, step, out)


def _observe_turn(state: CityState, seat: i64, out: Features) -> None:
    players = state.setup.players
    out.block("round", "Which round it is.")
    out.one_hot(state.round - 1, state.setup.rounds)
    out.block("step", "Which step of the turn it is, in the order that the game's page lists.")
    out.one_hot(state.step, GAME_DONE + 1)
    out.block("selected", "The kind or the space that the first half of a move named.")
    out.one_hot(state.selected if is_open(state.step) else -1, SPACES)
    out.block("turn", "Whose turn it is, and then who is First Player, counted from you.")
    out.one_hot((state.turn - seat) % players, players)
    out.one_hot((first_player(state) - seat) % players, players)
    out.block("choice", "From and to which block or offer a requirement goes; if one comes back.")
    out.one_hot(_site(state, state.origin), BLOCKS + 1)
    out.one_hot(_site(state, state.destination), BLOCKS + 1)
    out.flag(state.both_ways)
    out.block("held", "The requirement chosen first, when two cross.")
    _flags(out, state.held, len(state.setup.requirements))


def _site(state: CityState, site: i64) -> i64:
    if state.step != CHOOSING:
        return -1
    return BLOCKS if site == OFFER else site % BLOCKS


def _observe_table(state: CityState, out: Features) -> None:
    setup = state.setup
    out.block("rows", "How many of each kind lie in the open row and each later one, out of 16.")
    for row in range(state.row, state.row + setup.players):
        for kind in range(i64(KINDS)):
            out.amount(state.in_pile(row, kind) if row < setup.players else 0, 16)
    out.block("backup plans", "The share of the backup plans that is of each kind.")
    for kind in range(i64(KINDS)):
        out.amount(state.in_pile(BACKUP_PLANS, kind), setup.backup_plans)
    out.block("bag", "The share of each kind that is still in the bag.")
    for kind in range(i64(KINDS)):
        out.amount(state.in_pile(BAG, kind), setup.bag[kind])
    out.block("goals", "For each goal, in the order of scoring, which card it is.")
    for slot in range(setup.rounds * setup.goals_a_round):
        out.one_hot(state.goals[slot] if slot < len(state.goals) else -1, len(setup.goals))
    out.block("requirements", "The requirements on offer, and then those discarded.")
    _flags(out, state.sites[OFFER], len(setup.requirements))
    _flags(out, state.requirement_discards, len(setup.requirements))
    out.block("services", "The services on offer, those demanded, and those discarded.")
    _flags(out, state.service_offer, len(setup.services))
    _flags(out, state.service_extras, len(setup.services))
    _flags(out, state.service_discards, len(setup.services))


def _observe_city(state: CityState, seat: i64, step: i64, out: Features) -> None:
    setup = state.setup
    out.block(f"city {step}", "For each kind, the 32 spaces in reading order. City 0 is yours.")
    for kind in range(i64(KINDS)):
        _flags(out, state.spaces_with(seat, kind), SPACES)
    out.block(f"cards {step}", "The requirements beside each block, and then the services.")
    for block in range(i64(BLOCKS)):
        _flags(out, state.requirements_at(seat, block), len(setup.requirements))
    _flags(out, state.services[seat], len(setup.services))
    out.block(f"boats {step}", "The blocks that have paid their boat; the share still unspent.")
    _flags(out, state.boats[seat], BLOCKS)
    out.amount(state.unspent_boats(seat), BLOCKS)
    out.block(f"standing {step}", "Tokens of 12, builds left this round of 16, points of 250.")
    out.amount(state.tokens[seat], 12)
    out.amount(builds_left(state, seat), 16)
    out.amount(state.score(seat), 250)


def _flags(out: Features, mask: i64, length: i64) -> None:
    for index in range(length):
        out.flag(mask & bit(index) != 0)
