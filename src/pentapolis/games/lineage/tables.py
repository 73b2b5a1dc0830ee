"""The tables that a designer edits."""

from pentapolis.core.content.schema import Column, Table, number, numbers_table
from pentapolis.games.lineage.setup import MOST_KINDS, MOST_PIPS, TALLEST

PICTURES = ("forest", "field", "lake", "mountain", "pasture", "volcano")
BADGES = (
    *("star", "gear", "shield", "bolt", "hammer", "skull", "crown", "flag", "gem", "coin"),
    *("house", "tower", "lock", "arrow", "hourglass", "plus", "wheat", "water", "tree", "mountain"),
)


# With 4 to 12 resources in the Past, a second village always has a square.
RESOURCES = Table(
    "resources",
    "The kinds of resource. Each player rolls one of each into the Past, in this order.",
    (
        Column("name", "What the resource is called.", most=12),
        number("extraction", "The moves that it costs to collect a token, once on it.", 0, 20),
        Column("picture", "How its land and its tokens are drawn.", "word", words=PICTURES),
    ),
    least_rows=2,
    most_rows=MOST_KINDS,
)

# The ranges keep every kind within `piles.MOST_TO_COVER`, and leave a recharging drone a cell.
NUMBERS = numbers_table(
    number("walk die", "The sides of the die that gives moves in the Present.", 1, MOST_PIPS),
    number("present rounds", "The rounds after which uncollected tokens are lost.", 1, 200),
    number("stockpile multiplier", "The Future's tokens for each one collected.", 1, 20),
    number("build die", "The sides of the die that gives a turn's expansions.", 1, MOST_PIPS),
    number("expansion tokens", "The tokens in a new expansion.", 1, TALLEST),
    number("expansion types", "The fewest types of token in a new expansion.", 1, TALLEST),
    number("expansions per drone", "The expansions built for each drone.", 2, 32),
    number("flight die", "The sides of the die that gives a drone's range.", 1, MOST_PIPS),
    number("cells per pip", "The cells that a drone flies for each pip.", 1, 6),
    number("attack die", "The sides of the die that a drone attacks with.", 1, MOST_PIPS),
    number("steal roll", "The lowest attack roll that takes a token.", 1, MOST_PIPS),
    number("raze roll", "The lowest attack roll that takes every token.", 1, MOST_PIPS + 1),
    number("first trip stacks", "The time stacks for a player's first trip.", 1, MOST_KINDS),
    number("later trip stacks", "The time stacks for each later trip.", 1, MOST_KINDS),
    number("time stack tokens", "The tokens in a time stack.", 1, 20),
    number("added tokens", "The tokens gained by adding a resource to the Past.", 0, 40),
    number("removed tokens", "The tokens that the rival loses when one is removed.", 0, 40),
    number("future rounds", "The rounds after which a game with no landing is scored.", 1, 300),
)


def _designs(name: str, cost: Column, examples: tuple[str, ...]) -> Table:
    columns = (
        Column("name", "What the design is called.", most=20),
        cost,
        number("limit", "The most that a player may have at once.", 1, 32, optional=True),
        Column(
            "picture", "Its badge. A blank gets a free one.", "word", words=BADGES, optional=True
        ),
        Column(
            "ability",
            "Such as 'at the start of your turn: gain 1 wheat'.",
            optional=True,
            examples=examples,
        ),
    )
    help = f"Special {name}, which either player may choose in place of a plain one."
    return Table(name, help, columns, least_rows=0, most_rows=len(BADGES) // 2)


EXPANSIONS = _designs(
    "expansions",
    Column("cost", "Its stack, such as '2 wheat + 1 water'."),
    (
        "when this is built: gain 1 build",
        "when this is attacked: gain 2 defence",
        "when this falls: take 2 tokens from your rival",
        "when a rival flies beside this: that rival loses 2 range",
        "when you travel: gain 1 water for each trip",
        "each turn: gain 1 token for each adjacent expansion, up to 2 times",
        "at the end of your turn: pay 1 water: recharge",
        "drones cost 1 token less",
    ),
)
DRONES = _designs(
    "drones",
    Column("cost", "What it costs, such as '2 minerals'.", optional=True),
    (
        "when this flies: gain 3 range",
        "when this attacks: gain 1 attack + 1 loot",
        "when this misses: pay 1 minerals: damage 1 token",
        "at the end of your turn: repair 1 token",
    ),
)

TABLES = (RESOURCES, NUMBERS, EXPANSIONS, DRONES)
