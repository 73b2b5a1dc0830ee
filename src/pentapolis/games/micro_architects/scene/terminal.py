"""The position as plain text."""

from collections.abc import Iterator

from pentapolis.games.micro_architects.board import BLOCK_NAMES, COLUMNS, ROWS
from pentapolis.games.micro_architects.components.cards import REQUIREMENTS, SERVICES, Card
from pentapolis.games.micro_architects.position import PLANS, Cities
from pentapolis.games.micro_architects.rules.scoring import points_at, points_for
from pentapolis.games.micro_architects.scene import wording
from pentapolis.games.micro_architects.scene.studio import At, goals_by_round
from pentapolis.games.micro_architects.words import say
from pentapolis.kit import sets
from pentapolis.kit.sets import NONE

LETTERS = "SHOCIL"


def lines(at: At) -> Iterator[str]:
    position, setup = at.position, at.position.setup
    for card, due in goals_by_round(position):
        if due >= position.round:
            yield _card("text-goal", card, round=due)
    for card in setup.cards(SERVICES, position.services_on_show()):
        yield _card("text-service-on-offer", card)
    for card in setup.cards(REQUIREMENTS, position.requirement_offer):
        yield _card("text-requirement-on-offer", card)
    for seat, name in enumerate(at.names):
        yield ""
        yield from _city(position, seat, name)
    yield from ("", say("text-key"))
    for row in range(position.open_row, setup.players):
        message = "text-open-row" if row == position.open_row else "row-is"
        yield say(message, row=row + 1, plans=PLANS.write(position.rows[row]))
    yield say("backup-plans-are", plans=PLANS.write(position.backup_plans))


def _card(message: str, card: Card, **facts: object) -> str:
    return say(message, card=card.name, rule=wording.rule(card), **facts)


def _city(position: Cities, seat: int, name: str) -> Iterator[str]:
    city, tokens, boats = position.city(seat), position.tokens[seat], position.unspent_boats(seat)
    yield say("text-seat", who=name, points=position.score(seat), tokens=tokens, boats=boats)
    yield "    A B  C D  E F  G H"
    for row in range(ROWS):
        if row == ROWS // 2:
            yield "    " + "~" * 18
        cells = [_cell(position, seat, row * COLUMNS + column) for column in range(COLUMNS)]
        yield "  {} {} {}  {} {}  {} {}  {} {}".format(row + 1, *cells)
    for card, block in position.requirements_of(seat):
        points = points_at(card, city, block)
        yield "  " + _card("text-requirement", card, block=BLOCK_NAMES[block], points=points)
    for card in position.services_of(seat):
        message = "text-service" if card.clauses else "text-ability"
        yield "  " + _card(message, card, points=points_for(card, position, seat))


def _cell(position: Cities, seat: int, space: int) -> str:
    kind = position.kind_at(seat, space)
    if kind == NONE:
        return "," if sets.has(position.setup.green, space) else "."
    return LETTERS[kind]
