"""The position as numbers, with the observer's city first."""

from typing import Final

from mypy_extensions import i64

from pentapolis.core.features import Features
from pentapolis.games.micro_architects.board import BLOCKS, KINDS, SPACES
from pentapolis.games.micro_architects.phases import GAME_DONE
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.rules.rounds import builds_left
from pentapolis.kit import piles, seats
from pentapolis.kit.observing import flags
from pentapolis.kit.sets import NONE

_STEPS: Final = ("0", "1", "2", "3")


def observe(position: Cities, seat: i64, out: Features) -> None:
    _observe_turn(position, seat, out)
    _observe_table(position, out)
    for step in range(position.setup.players):
        _observe_city(position, seats.after(seat, step, position.setup.players), _STEPS[step], out)


def _observe_turn(position: Cities, seat: i64, out: Features) -> None:
    players = position.setup.players
    out.block("round", "Which round it is.")
    out.one_hot(position.round - 1, position.setup.rounds)
    out.block("step", "Which step of the turn it is, in the order that the game's page lists.")
    out.one_hot(position.phase, GAME_DONE + 1)
    out.block("selected", "The kind or the space that the first half of a move named.")
    out.one_hot(position.selected, SPACES)
    out.block("turn", "Whose turn it is, and then who is First Player, counted from you.")
    out.one_hot(seats.steps_to(seat, position.turn, players), players)
    out.one_hot(seats.steps_to(seat, position.first_player(), players), players)
    out.block("choice", "From and to which block or offer a requirement goes; if one comes back.")
    out.one_hot(position.origin, BLOCKS + 1)
    out.one_hot(position.destination, BLOCKS + 1)
    out.flag(position.both_ways)
    out.block("held", "The requirement chosen first, when two cross.")
    flags(out, position.held, len(position.setup.requirements))


def _observe_table(position: Cities, out: Features) -> None:
    setup = position.setup
    out.block("rows", "How many of each kind lie in the open row and each later one, out of 16.")
    for row in range(position.open_row, position.open_row + setup.players):
        plans = position.rows[row] if row < setup.players else i64(0)
        for kind in range(i64(KINDS)):
            out.amount(piles.count(plans, kind), 16)
    out.block("backup plans", "The share of the backup plans that is of each kind.")
    for kind in range(i64(KINDS)):
        out.amount(piles.count(position.backup_plans, kind), setup.backup_plans)
    out.block("bag", "The share of each kind that is still in the bag.")
    for kind in range(i64(KINDS)):
        out.amount(position.bag[kind], setup.bag[kind])
    out.block("goals", "For each goal, in the order of scoring, which card it is.")
    for slot in range(setup.rounds * setup.goals_a_round):
        out.one_hot(position.goals[slot] if slot < len(position.goals) else NONE, len(setup.goals))
    out.block("requirements", "The requirements on offer, and then those discarded.")
    flags(out, position.requirement_offer, len(setup.requirements))
    flags(out, position.requirement_discards, len(setup.requirements))
    out.block("services", "The services on offer, those demanded, and those discarded.")
    flags(out, position.service_offer, len(setup.services))
    flags(out, position.service_extras, len(setup.services))
    flags(out, position.service_discards, len(setup.services))
    if setup.has_abilities:
        out.block("used", "The services whose first, second and third ability is used up.")
        for cards in position.used:
            flags(out, cards, len(setup.services))


def _observe_city(position: Cities, seat: i64, whose: str, out: Features) -> None:
    setup = position.setup
    out.block_of(
        whose, "city {}", "For each kind, the 32 spaces in reading order. City 0 is yours."
    )
    for kind in range(i64(KINDS)):
        flags(out, position.spaces_with(seat, kind), SPACES)
    out.block_of(whose, "cards {}", "The requirements beside each block, and then the services.")
    for block in range(i64(BLOCKS)):
        flags(out, position.requirements_at(seat, block), len(setup.requirements))
    flags(out, position.services[seat], len(setup.services))
    out.block_of(
        whose, "boats {}", "The blocks that have paid their boat; the share still unspent."
    )
    flags(out, position.paid_blocks(seat), BLOCKS)
    out.amount(position.unspent_boats(seat), BLOCKS)
    out.block_of(whose, "standing {}", "Tokens of 12, builds left this round of 16, points of 250.")
    out.amount(position.tokens[seat], 12)
    out.amount(builds_left(position, seat), 16)
    out.amount(position.score(seat), 250)
