"""The content tables, and their parsing into a `Design`."""

from itertools import combinations_with_replacement

from pentapolis.core.content.schema import Column, Table, numbers_table
from pentapolis.core.content.values import Content, Row
from pentapolis.games.rebuild.design import Amount, Conversion, Design, Face, Formula, Power, Zone
from pentapolis.games.rebuild.phrases import parse_amount, parse_power, tokens_in
from pentapolis.games.rebuild.rules.actions import FACES
from pentapolis.games.rebuild.rules.deals import MOST_TRANSFERS
from pentapolis.games.rebuild.rules.tokens import (
    BLANK,
    GOODS,
    RESOURCES,
    SURVIVOR,
    THREAT,
    count,
    covers,
    one,
)
from pentapolis.games.rebuild.words import TOKENS, bundle_words

PICTURES = ("market", "hospital", "park", "houses", "factory", "tower")
_MOST_ZONES = 8
_MOST_DICE = 8
_BASE_CAMP = Zone("Base Camp", "camp", "", Power.GAIN)
_SYMBOLS = {**{TOKENS[token]: token for token in (*range(GOODS), THREAT)}, "blank": BLANK}
_AMOUNT = 'Tokens joined by +, such as "2 food + survivor". "resource" is food, water or material.'

_NUMBERS = (
    Column("points to win", "The first player with this many wins.", "number", 1, 9),
    Column("starting survivors", "What each player starts with.", "number", 0, 9),
    Column("survivors per threat", "One way to pay off a threat.", "number", 1, 4),
    Column("goods per threat", "The other: food, water, material or technology.", "number", 1, 3),
    Column(
        "scarcity gap",
        "With the supply empty, a good comes from a zone that has this many more.",
        "number",
        1,
        99,
    ),
    Column("transfers per deal", "The most goods in one deal.", "number", 1, MOST_TRANSFERS),
    Column("counters per proposal", "The most counter-offers to one proposal.", "number", 0, 9),
    Column("round limit", "After this round the most points wins.", "number", 1, 200),
)

TABLES = (
    Table(
        "zones",
        "The zones round the base camp. The first row is zone 1.",
        (
            Column("name", "What the zone is called.", most=30),
            Column("picture", "How it is drawn.", "word", words=PICTURES),
            Column("power name", "What its power is called.", most=16),
            Column(
                "power",
                'One of "gain food + water", "roll 1 threat, 4-6 survivor", "reroll" (one of the '
                'dice), "search" (a random die\'s symbol comes here) and "none".',
            ),
        ),
        least_rows=2,
        most_rows=_MOST_ZONES,
    ),
    Table(
        "dice",
        "A row for each of the six faces of each die.",
        (
            Column("die", "The die's number, from 1.", "number", 1, _MOST_DICE),
            Column("face", "The face's number.", "number", 1, FACES),
            Column("zone", "The number of the zone that it shows.", "number", 1, _MOST_ZONES),
            Column("symbol", "What it puts there.", "word", words=tuple(_SYMBOLS)),
        ),
        least_rows=FACES,
        most_rows=_MOST_DICE * FACES,
        unique=False,
    ),
    Table(
        "recipes",
        "What can be made in the Rebuild phase.",
        (
            Column("name", "What the recipe is called.", most=16),
            Column("cost", _AMOUNT),
            Column("product", "What it makes, written as a cost is. It must be fewer tokens."),
        ),
        most_rows=8,
    ),
    Table(
        "exchanges",
        "What earns victory points in the Resolution phase.",
        (
            Column("name", "What the exchange is called.", most=16),
            Column("cost", _AMOUNT),
            Column("points", "The victory points that it earns.", "number", 1, 9),
        ),
        most_rows=6,
    ),
    Table(
        "supplies",
        "How many of each token the box holds.",
        (
            Column("token", "The kind of token.", "word", words=TOKENS),
            Column("count", "How many there are.", "number", most=40),
        ),
        most_rows=len(TOKENS),
    ),
    numbers_table(*_NUMBERS),
)


def read_design(content: Content, players: int) -> Design:
    zones = (_BASE_CAMP, *map(_zone, content["zones"]))
    supply = _supply(content)
    dice = _dice(content, len(zones) - 1)
    recipes = tuple(_recipe(row, supply) for row in content["recipes"])
    exchanges = tuple(_formula(row, supply, row.number("points")) for row in content["exchanges"])
    numbers = {each.name.replace(" ", "_"): content.number(each.name) for each in _NUMBERS}
    if supply and players * numbers["starting_survivors"] > count(supply, SURVIVOR):
        content.setting("starting survivors").refuse(
            "value",
            f"The supply of {count(supply, SURVIVOR)} survivors is too few for {players} players.",
            "Lower this, or raise the supply.",
        )
    defence = Formula("Defend", Amount())
    prices = [
        numbers["survivors_per_threat"] * one(SURVIVOR),
        *_mixes(GOODS, numbers["goods_per_threat"]),
    ]
    return Design(
        zones,
        dice,
        supply,
        recipes,
        exchanges,
        tuple(Conversion(defence, price) for price in prices),
        _conversions(recipes),
        _conversions(exchanges),
        **numbers,
    )


def _zone(row: Row) -> Zone:
    power = row.parse("power", parse_power) or (Power.GAIN, 0, ())
    if row.text("name").casefold() == _BASE_CAMP.name.casefold():
        row.refuse("name", "That is the name of the camp in the middle.", "Choose another.")
    return Zone(row.text("name"), row.text("picture"), row.text("power name"), *power)


def _supply(content: Content) -> int:
    """0 if the table is at fault, so that no other is blamed for it."""
    rows = content["supplies"]
    counts = {row.text("token"): row.number("count") for row in rows}
    if missing := [word for word in TOKENS if word not in counts]:
        content.refuse("supplies", f"There is no row for {missing[0]}.", "Add one; it may be 0.")
    elif not any(counts.values()):
        content.refuse("supplies", "There are no tokens at all.", "Raise the counts.")
    if missing or any(row.problems for row in rows):
        return 0
    return sum(counts[word] * one(token) for token, word in enumerate(TOKENS))


def _dice(content: Content, zones: int) -> tuple[tuple[Face, ...], ...]:
    faces: dict[tuple[int, int], Face] = {}
    for row in content["dice"]:
        die, face = row.number("die"), row.number("face")
        if (die, face) in faces and not row.problems:
            row.refuse("face", f"Die {die} already has a face {face}.", "Renumber one.")
        if row.number("zone") > zones > 0:
            row.refuse("zone", f"There is no zone {row.number('zone')}.", f"Use 1 to {zones}.")
        faces[die, face] = Face(row.number("zone"), _SYMBOLS[row.text("symbol")])
    dice = range(1, max((die for die, _ in faces), default=0) + 1)
    sides = range(1, FACES + 1)
    if missing := [(die, face) for die in dice for face in sides if (die, face) not in faces]:
        cause = "Die {} has no face {}.".format(*missing[0])
        content.refuse("dice", cause, f"Number the dice from 1, and give each faces 1 to {FACES}.")
        return ()
    return tuple(tuple(faces[die, face] for face in sides) for die in dice)


def _formula(row: Row, supply: int, points: int = 0) -> Formula:
    cost = row.parse("cost", parse_amount) or Amount()
    if "(" in row.text("name"):
        row.refuse("name", "Brackets are kept for the choices in a move's text.", "Leave them out.")
    if supply and not covers(supply, cost.fixed):
        cause = f"The supply never has {bundle_words(cost.fixed)}."
        row.refuse("cost", cause, "Lower the cost, or raise the supply.")
    return Formula(row.text("name"), cost, points=points)


def _recipe(row: Row, supply: int) -> Formula:
    formula = _formula(row, supply)
    product = row.parse("product", parse_amount) or Amount()
    if product.chosen > 1:
        row.refuse("product", "It leaves too much to choose.", "Make at most 1 resource of choice.")
    if tokens_in(product) >= tokens_in(formula.cost) and not row.problems:
        cause = "It makes as many tokens as it costs, so rebuilding might never end."
        row.refuse("product", cause, "Make fewer tokens than the cost.")
    return Formula(formula.name, formula.cost, product)


def _mixes(kinds: int, number: int) -> list[int]:
    """Every bundle of `number` tokens from the first `kinds` kinds."""
    return [sum(map(one, mix)) for mix in combinations_with_replacement(range(kinds), number)]


def _conversions(formulas: tuple[Formula, ...]) -> tuple[Conversion, ...]:
    return tuple(
        Conversion(formula, formula.cost.fixed + paid, formula.product.fixed + made)
        for formula in formulas
        for paid in _mixes(RESOURCES, formula.cost.chosen)
        for made in _mixes(RESOURCES, formula.product.chosen)
    )
