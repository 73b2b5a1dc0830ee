"""The position as plain text."""

from collections.abc import Iterator, Sequence

from pentapolis.core.wording import counted
from pentapolis.games.micro_architects import names
from pentapolis.games.micro_architects.rules.board import BLOCKS, COLUMNS, KINDS, ROWS, members
from pentapolis.games.micro_architects.rules.requirements import OFFER
from pentapolis.games.micro_architects.rules.scoring import points_at, points_for
from pentapolis.games.micro_architects.rules.setup import Card
from pentapolis.games.micro_architects.rules.state import CityState
from pentapolis.games.micro_architects.rules.supply import BACKUP_PLANS
from pentapolis.games.micro_architects.scene import wording
from pentapolis.games.micro_architects.scene.sides import goal_round

_KEY = "S shop, H house, O office, C civic, I industry, L landmark; empty: , green  . grey"


def lines(state: CityState, seats: Sequence[str]) -> Iterator[str]:
    setup = state.setup
    for slot, card in enumerate(state.goals):
        if goal_round(state, slot) >= state.round:
            yield f"Goal, round {goal_round(state, slot)}: {_card(setup.goals[card])}"
    for card in members(state.service_offer | state.service_extras):
        yield f"Service on offer: {_card(setup.services[card])}"
    for card in members(state.sites[OFFER]):
        yield f"Requirement on offer: {_card(setup.requirements[card])}"
    for seat, name in enumerate(seats):
        yield ""
        yield from _city(state, seat, name)
    yield from ("", _KEY)
    for row in range(state.row, setup.players):
        yield f"Row {row + 1}{' (open)' * (row == state.row)}: {_pile(state, row)}"
    yield f"Backup plans: {_pile(state, BACKUP_PLANS)}"


def _card(card: Card) -> str:
    return f"{card.name} ({wording.rule(card)})"


def _pile(state: CityState, pile: int) -> str:
    return names.pile_words([state.in_pile(pile, kind) for kind in range(KINDS)])


def _city(state: CityState, seat: int, name: str) -> Iterator[str]:
    setup, city = state.setup, state.city(seat)
    goods = (
        (state.score(seat), "point"),
        (state.tokens[seat], "token"),
        (state.unspent_boats(seat), "boat"),
    )
    yield f"{name}: {', '.join(counted(*good) for good in goods)}"
    yield "    A B  C D  E F  G H"
    for row in range(ROWS):
        if row == ROWS // 2:
            yield "    " + "~" * 18
        cells = [_cell(state, seat, row * COLUMNS + column) for column in range(COLUMNS)]
        yield f"  {row + 1} " + "  ".join(
            " ".join(cells[at : at + 2]) for at in range(0, COLUMNS, 2)
        )
    for block in range(BLOCKS):
        for number in members(state.requirements_at(seat, block)):
            card = setup.requirements[number]
            yield f"  {names.BLOCK_NAMES[block]}: {_card(card)}, now {points_at(card, city, block)}"
    for number in members(state.services[seat]):
        yield f"  {_card(setup.services[number])}, now {points_for(setup.services[number], city)}"


def _cell(state: CityState, seat: int, space: int) -> str:
    kind = state.kind_at(seat, space)
    if kind < 0:
        return "," if state.setup.green >> space & 1 else "."
    return names.KIND_WORDS[kind][0].upper()
