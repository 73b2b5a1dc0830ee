"""The tables that a designer can edit."""

from pentapolis.core.content.schema import Column, Table, number, numbers_table
from pentapolis.games.elasund.board import COLUMN_NAMES, ROW_NAMES

SUPPLIES = ("shared", "own", "hut")
PRODUCTS = ("gold", "influence")
PICTURES = (
    *("cottage", "farm", "shop", "forge", "well", "market"),
    *("tavern", "warehouse", "hall", "manor", "exchange"),
)


BUILDINGS = Table(
    "buildings",
    "The building tiles.",
    (
        Column("name", "What the building is called.", most=24),
        Column(
            "supply",
            "shared: anyone may build it. own: each player has the copies. "
            "hut: it starts on the board, where the table huts says.",
            "word",
            words=SUPPLIES,
        ),
        number("copies", "How many tiles there are, in all or for each player.", 0, 20),
        number("columns", "Its width in squares.", 1, 3),
        number("rows", "Its height in squares.", 1, 3),
        number("gold", "Its price.", 0, 50),
        number("rulebook_gold", "Its price in the rulebook edition, if different.", 0, 50, True),
        number("permits", "How many permits it must cover. A hut needs none.", 0, 9),
        Column("produces", "The card that it earns.", "word", words=PRODUCTS, optional=True),
        number("cubes", "How many cubes its builder places on it.", 0, 4),
        Column("picture", "How it is drawn.", "word", words=PICTURES, optional=True),
        Column(
            "ability",
            "What it does, such as 'when you build a wall: pay 1 gold less'.",
            examples=(
                "when built: gain 1 gold for each adjacent building, up to 3 times",
                "when built: build again if you have 2 towers",
                "when pulled down: take 2 gold from that rival",
                "when the ship docks here: gain 1 influence",
                "when pirates raid: keep 1 card for each tower",
                "when anyone rolls doubles: gain 1 trade if the ship is here",
                "when a rival builds beside this, once a round: that rival loses 1 influence",
                "when you place a permit: gain 1 gold if you have the fewest cubes",
                "at the start of your turn: if you have no permits: place a permit",
                "church pieces cost 2 gold less",
                "pay 1 influence: gain 2 gold or pay 12 gold: gain 1 cube",
            ),
            optional=True,
            added=True,
        ),
    ),
    most_rows=30,
)

BOARD = Table(
    "board",
    "The city, from north to south. The sea is west of column A.",
    (
        Column("row", "The roll that brings the ship to this row.", "word", words=ROW_NAMES),
        *(
            Column(
                letter,
                "How many windmills the square has, or church for the foundation.",
                "word",
                words=("0", "1", "2", "3", "church"),
                optional=True,
            )
            for letter in COLUMN_NAMES
        ),
    ),
    least_rows=len(ROW_NAMES),
    most_rows=len(ROW_NAMES),
)

HUTS = Table(
    "huts",
    "Where each player's huts start.",
    (
        Column("square", "The hut's north-west square, such as C4.", most=3),
        Column("building", "A building whose supply is hut.", most=24),
        number("player", "1 is red, 2 blue, 3 green and 4 yellow.", 1, 4),
    ),
    least_rows=0,
    most_rows=40,
)

WALLS = Table(
    "walls",
    "Each player's walls, which are built in the order of their numbers.",
    (
        number("wall", "Its number. They run from 1, without gaps.", 1, 20),
        Column("tower", "Whether it takes a cube and wins loot.", "word", words=("no", "yes")),
        number("influence", "How many influence cards its builder draws.", 0, 5),
        number("rulebook_influence", "The same in the rulebook edition, if different.", 0, 5, True),
    ),
    least_rows=0,
    most_rows=20,
)

TRADE = Table(
    "trade",
    "The steps of the trade track that take a cube.",
    (
        number("points", "The trade points that reach the step.", 1, 30),
        number("places", "How many players can have a cube on it.", 1, 4),
    ),
    least_rows=0,
    most_rows=10,
)

DICE = Table(
    "dice",
    "The faces of each of the two dice.",
    (
        number("pips", "The number on the face.", 1, 6),
        number("sides", "How many sides of the die show it.", 1, 20),
    ),
    most_rows=6,
)

NUMBERS = numbers_table(
    number("cubes", "The cubes that a player must place to win.", 1, 30),
    number("starting_gold", "Each player's gold at the start.", 0, 50),
    number("starting_influence", "Each player's influence cards at the start.", 0, 10),
    number("bank_gold", "All the gold in the game.", 1, 500),
    number("influence_per_colour", "The influence cards of each colour.", 1, 60),
    number("builds_per_turn", "The most that a player may build in a turn.", 1, 5),
    number("church_gold", "The price of a church piece.", 0, 50),
    number("side_wall_gold", "The price of a north or south wall.", 0, 50),
    number("east_wall_gold", "The price of an east wall.", 0, 50),
    number("highest_permit", "Each player has one permit of each value from 0 to this.", 0, 7),
    number("gold_instead_of_permit", "The gold for not placing a permit.", 0, 20),
    number("gold_for_influence", "The gold for one influence of each colour.", 0, 20),
    number("influence_for_permit", "The cards of one colour that bend a permit's rules.", 1, 10),
    number("influence_to_replace", "The cards of one colour to cover an equal building.", 1, 10),
    *(
        number(f"columns_for_{players}", f"The city's width for {players} players.", 5, 9)
        for players in (2, 3, 4)
    ),
    number("round_limit", "The round after which the leader wins.", 1, 500),
)

TABLES = (BUILDINGS, BOARD, HUTS, WALLS, TRADE, DICE, NUMBERS)
