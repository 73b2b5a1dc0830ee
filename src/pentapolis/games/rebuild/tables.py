"""The content tables."""

from pentapolis.core.content.schema import Column, Table, number, numbers_table
from pentapolis.games.rebuild.board import FACES, MOST_NEW_GOODS, MOST_TRANSFERS, TOKEN_NAMES

PICTURES = ("market", "hospital", "park", "houses", "factory", "tower")
_MOST_ZONES = 8
_MOST_DICE = 8
TOKEN_PICTURES = (
    *("medicine", "fuel", "wheat", "wood", "stone", "gold", "coin", "gem", "scroll", "hammer"),
    *("shield", "bolt", "flame", "germ", "paw", "crown"),
)
_AMOUNT = 'Tokens joined by +, such as "2 food + survivor". "resource" is food, water or material.'

_NEW_TOKEN = (
    Column("name", "What phrases and the dice call it, in letters.", most=16),
    Column("picture", "How it is drawn.", "word", words=TOKEN_PICTURES),
    number("count", "How many the box holds.", 1, 12),
)
_ABILITY = Column(
    "ability",
    'For whoever stands where one lies, such as "when you drive it off: gain technology".',
    examples=(
        "each round: gain 1 food if you have no food",
        "when you retreat: lose 1 survivor",
    ),
    optional=True,
)

NUMBERS = numbers_table(
    number("points to win", "The first player with this many wins.", 1, 9),
    number("starting survivors", "What each player starts with.", 0, 9),
    number("survivors per threat", "One way to pay off a threat.", 1, 4),
    number("goods per threat", "The other: food, water, material or technology.", 1, 3),
    number(
        "scarcity gap",
        "With the supply empty, a good comes from a zone that has this many more.",
        1,
        99,
    ),
    number("transfers per deal", "The most goods in one deal.", 1, MOST_TRANSFERS),
    number("counters per proposal", "The most counter-offers to one proposal.", 0, 9),
    number("round limit", "After this round the most points wins.", 1, 200),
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
                'Such as "gain food + water", "roll 1 threat, 4-6 survivor", "reroll", "search", '
                '"none", or abilities: "pay food: gain survivor; when a rival scores: gain water".',
                examples=(
                    "pay 2 food: gain 1 survivor or gain 1 resource",
                    "gain 1 water for every 3 goods, up to 2 times",
                    "lose 1 threat then each rival gains 1 threat",
                    "take 1 food from the leader then reroll",
                    "when you move: gain 1 material if you have the turn token",
                    "when you find technology: gain 1 food",
                    "when you drive off a threat: gain 1 survivor",
                    "when you trade, once a round: gain 1 water for each ally",
                    "when you make a structure: gain 1 material",
                    "at the end of each round: pay 1 water: gain 1 food",
                ),
            ),
        ),
        least_rows=2,
        most_rows=_MOST_ZONES,
    ),
    Table(
        "dice",
        "A row for each of the six faces of each die.",
        (
            number("die", "The die's number, from 1.", 1, _MOST_DICE),
            number("face", "The face's number.", 1, FACES),
            number("zone", "The number of the zone that it shows.", 1, _MOST_ZONES),
            Column("symbol", "What it puts there: a good, a threat, or blank.", most=16),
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
            number("points", "The victory points that it earns.", 1, 9),
        ),
        most_rows=6,
    ),
    Table(
        "goods",
        "Goods of your own, for dice, powers and recipes to bring. They can be bartered.",
        (*_NEW_TOKEN, _ABILITY),
        least_rows=0,
        most_rows=MOST_NEW_GOODS,
    ),
    Table(
        "threats",
        "Threats of your own, for dice and powers to bring. With the goods there may be five.",
        (
            *_NEW_TOKEN,
            Column("price", 'The ways to drive one off: "medicine or 2 survivors or 3 goods".'),
            Column("spoils", "What each ruins in its zone as a round ends.", optional=True),
            _ABILITY,
        ),
        least_rows=0,
        most_rows=5,
    ),
    Table(
        "supplies",
        "How many of each token the box holds.",
        (
            Column("token", "The kind of token.", "word", words=TOKEN_NAMES),
            number("count", "How many there are.", most=40),
        ),
        most_rows=len(TOKEN_NAMES),
    ),
    NUMBERS,
)
