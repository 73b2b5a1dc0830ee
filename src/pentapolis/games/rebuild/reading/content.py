"""Reads each table, and checks it against the others."""

from pentapolis.core.content.values import Content, Row
from pentapolis.games.rebuild.board import CAMP, FACES, SURVIVOR, TOKEN_NAMES
from pentapolis.games.rebuild.components.formulas import Amount, Formula
from pentapolis.games.rebuild.components.zones import Die, Face, Power, Zone
from pentapolis.games.rebuild.reading.phrases import parse_amount, parse_power
from pentapolis.games.rebuild.setup import Setup
from pentapolis.games.rebuild.tables import NUMBERS, SYMBOLS
from pentapolis.kit import piles

_CAMP_NAME = "Base Camp"


def read_setup(content: Content, players: int) -> Setup:
    zones = [Zone(CAMP, _CAMP_NAME, "camp", "", Power())]
    zones += [_zone(number, row) for number, row in enumerate(content["zones"], start=1)]
    supply = _supply(content)
    dice = _dice(content, len(zones) - 1)
    recipes = [_recipe(number, row, supply) for number, row in enumerate(content["recipes"])]
    exchanges = [
        Formula(number, row.text("name"), _cost(row, supply), Amount(), row.number("points"))
        for number, row in enumerate(content["exchanges"])
    ]
    numbers = {each.name: content.number(each.name) for each in NUMBERS}
    survivors = piles.count(supply, SURVIVOR)
    if supply and players * numbers["starting survivors"] > survivors:
        cause = f"The supply of {survivors} survivors is too few for {players} players."
        content.setting("starting survivors").refuse(
            "value", cause, "Lower this, or raise the supply."
        )
    return Setup(players, zones, dice, supply, recipes, exchanges, numbers)


def _zone(number: int, row: Row) -> Zone:
    power = row.parse("power", parse_power) or Power()
    if row.text("name").casefold() == _CAMP_NAME.casefold():
        row.refuse("name", "That is the name of the camp in the middle.", "Choose another.")
    return Zone(number, row.text("name"), row.text("picture"), row.text("power name"), power)


def _supply(content: Content) -> int:
    """0 if the table is at fault, so that no other is blamed for it."""
    rows = content["supplies"]
    counts = {row.text("token"): row.number("count") for row in rows}
    if missing := [name for name in TOKEN_NAMES if name not in counts]:
        content.refuse("supplies", f"There is no row for {missing[0]}.", "Add one; it may be 0.")
    elif not any(counts.values()):
        content.refuse("supplies", "There are no tokens at all.", "Raise the counts.")
    if missing or any(row.problems for row in rows):
        return 0
    return sum(piles.of(token, counts[name]) for token, name in enumerate(TOKEN_NAMES))


def _dice(content: Content, zones: int) -> list[Die]:
    faces: dict[tuple[int, int], Face] = {}
    for row in content["dice"]:
        die, face = row.number("die"), row.number("face")
        if (die, face) in faces and not row.problems:
            row.refuse("face", f"Die {die} already has a face {face}.", "Renumber one.")
        if row.number("zone") > zones > 0:
            row.refuse("zone", f"There is no zone {row.number('zone')}.", f"Use 1 to {zones}.")
        faces[die, face] = Face(row.number("zone"), SYMBOLS[row.text("symbol")])
    dice = range(1, max((die for die, _ in faces), default=0) + 1)
    sides = range(1, FACES + 1)
    if missing := [(die, face) for die in dice for face in sides if (die, face) not in faces]:
        cause = "Die {} has no face {}.".format(*missing[0])
        content.refuse("dice", cause, f"Number the dice from 1, and give each faces 1 to {FACES}.")
        return []
    return [Die([faces[die, face] for face in sides]) for die in dice]


def _cost(row: Row, supply: int) -> Amount:
    cost = row.parse("cost", parse_amount) or Amount()
    if "(" in row.text("name"):
        row.refuse("name", "Brackets are kept for the choices in a move's text.", "Leave them out.")
    if supply and not piles.covers(supply, cost.fixed):
        cause = f"The supply never has {row.text('cost')}."
        row.refuse("cost", cause, "Lower the cost, or raise the supply.")
    return cost


def _recipe(number: int, row: Row, supply: int) -> Formula:
    cost = _cost(row, supply)
    product = row.parse("product", parse_amount) or Amount()
    if product.chosen > 1:
        row.refuse("product", "It leaves too much to choose.", "Make at most 1 resource of choice.")
    if product.size >= cost.size and not row.problems:
        cause = "It makes as many tokens as it costs, so rebuilding might never end."
        row.refuse("product", cause, "Make fewer tokens than the cost.")
    return Formula(number, row.text("name"), cost, product, 0)
