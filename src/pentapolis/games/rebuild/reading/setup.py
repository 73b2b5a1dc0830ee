"""Reads each table, and checks it against the others."""

from functools import partial

from pentapolis.core.content.mending import parsed
from pentapolis.core.content.values import Content, Row
from pentapolis.core.content.words import known_word
from pentapolis.games.rebuild.board import CAMP, FACES, KINDS, MOST_LIMITED, SURVIVOR
from pentapolis.games.rebuild.components.formulas import Formula, add_conversions
from pentapolis.games.rebuild.components.tokens import NOTHING, Amount, Token
from pentapolis.games.rebuild.components.zones import Card, Die, Face, Power, Zone
from pentapolis.games.rebuild.reading import phrases
from pentapolis.games.rebuild.reading.abilities import Reader
from pentapolis.games.rebuild.reading.tokens import new_rows, read_supply, read_threat, read_tokens
from pentapolis.games.rebuild.setup import Setup
from pentapolis.games.rebuild.tables import NUMBERS
from pentapolis.kit import heaps

_CAMP_NAME = "Base Camp"
_NO_TOKENS = Amount([])


def read_setup(content: Content, players: int) -> Setup:
    tokens, supply = read_tokens(content), read_supply(content)
    words, new = phrases.wordings(tokens), list(zip(tokens[KINDS:], new_rows(content), strict=True))
    recipes = [_recipe(number, row, words, supply) for number, row in enumerate(content["recipes"])]
    exchanges = [
        Formula(
            number, row.text("name"), _cost(row, words, supply), _NO_TOKENS, row.number("points")
        )
        for number, row in enumerate(content["exchanges"])
    ]
    add_conversions(recipes)
    add_conversions(exchanges)

    reader = Reader(tokens, recipes, exchanges)
    zones = [Zone(CAMP, _CAMP_NAME, "camp", "", Power(), [])]
    zones += [_zone(number, row, reader) for number, row in enumerate(content["zones"], start=1)]
    cards = [Card(zone.power_name, zone.abilities, zone=zone.number) for zone in zones[1:]]
    for token, row in new:
        abilities = row.parse("ability", partial(reader.of_token, token)) or []
        cards.append(Card(token.name, abilities, token=token.kind))
    _check_limits(cards, [*content["zones"], *new_rows(content)])

    threats = [read_threat(token, row, tokens) for token, row in new if token.is_threat]
    dice = _dice(content, len(zones) - 1, tokens)
    numbers = content.numbers(NUMBERS)
    survivors = heaps.count(supply, SURVIVOR)
    if supply and players * numbers["starting survivors"] > survivors:
        cause = f"The supply of {survivors} survivors is too few for {players} players."
        content.setting("starting survivors").refuse(
            "value", cause, "Lower this, or raise the supply."
        )
    return Setup(players, zones, dice, tokens, threats, supply, recipes, exchanges, cards, numbers)


def _zone(number: int, row: Row, reader: Reader) -> Zone:
    power, abilities = row.parse("power", reader.power) or (Power(), [])
    name = row.text("name")
    if name.casefold() == _CAMP_NAME.casefold():
        row.refuse("name", "That is the name of the camp in the middle.", "Choose another.")
    return Zone(number, name, row.text("picture"), row.text("power name"), power, abilities)


def _check_limits(cards: list[Card], rows: list[Row]) -> None:
    limited = [r for card, r in zip(cards, rows, strict=True) for a in card.abilities if a.once]
    for row in limited[MOST_LIMITED:]:
        cause = f"More than {MOST_LIMITED} abilities would work once a round."
        row.refuse("power" if "power" in row.cells else "ability", cause, "Remove some.")


def _dice(content: Content, zones: int, tokens: list[Token]) -> list[Die]:
    symbols = {each.name: each for each in tokens if each.is_good or each.is_threat}
    symbols[NOTHING.name] = NOTHING
    faces: dict[tuple[int, int], Face] = {}
    for row in content["dice"]:
        die, face = row.number("die"), row.number("face")
        if (die, face) in faces and not row.problems:
            row.refuse("face", f"Die {die} already has a face {face}.", "Renumber one.")
        if row.number("zone") > zones > 0:
            row.refuse("zone", f"There is no zone {row.number('zone')}.", f"Use 1 to {zones}.")
        symbol = row.parse("symbol", partial(known_word, words=symbols)) or NOTHING.name
        faces[die, face] = Face(row.number("zone"), symbols[symbol])
    dice = range(1, max((die for die, _ in faces), default=0) + 1)
    sides = range(1, FACES + 1)
    if missing := [(die, face) for die in dice for face in sides if (die, face) not in faces]:
        cause = "Die {} has no face {}.".format(*missing[0])
        content.refuse("dice", cause, f"Number the dice from 1, and give each faces 1 to {FACES}.")
        return []
    return [Die([faces[die, face] for face in sides]) for die in dice]


def _amount(row: Row, column: str, words: phrases.Wordings) -> Amount:
    reader = partial(phrases.spendable, words=words, wild=phrases.ANY_RESOURCE)
    return row.parse(column, partial(parsed, reader=reader)) or _NO_TOKENS


def _cost(row: Row, words: phrases.Wordings, supply: int) -> Amount:
    cost = _amount(row, "cost", words)
    if "(" in row.text("name"):
        row.refuse("name", "Brackets are kept for the choices in a move's text.", "Leave them out.")
    if supply and not heaps.covers(supply, cost.fixed):
        cause = f"The supply never has {row.text('cost')}."
        row.refuse("cost", cause, "Lower the cost, or raise the supply.")
    return cost


def _recipe(number: int, row: Row, words: phrases.Wordings, supply: int) -> Formula:
    cost, product = _cost(row, words, supply), _amount(row, "product", words)
    if product.chosen > 1:
        row.refuse("product", "It leaves too much to choose.", "Make at most 1 resource of choice.")
        product = _NO_TOKENS
    if product.size >= cost.size and not row.problems:
        cause = "It makes as many tokens as it costs, so rebuilding might never end."
        row.refuse("product", cause, "Make fewer tokens than the cost.")
    return Formula(number, row.text("name"), cost, product, 0)
