"""A card in a designer's own words is the same card as in the manual's."""

from functools import cache

import pytest

import pentapolis
from pentapolis.core.content.problems import ContentError
from pentapolis.core.registry import load_stored
from pentapolis.kit.effects.language import Language

# By game, table and column: what may be typed, and after "=" what it means.
WORDINGS = {
    ("empirebuilder", "underlings", "ability"): """
        End game: 1 VP per city = at the end: gain 1 point for each city
        Worth 3 points at the end of the game = at the end: gain 3 points
        At game end, each city is worth 2 VP = at the end: gain 2 points for each city
        Whenever a city is built, gain 1 point = when anyone builds a city: gain 1 point
        When a city is built by a rival, +1 gold = when a rival builds a city: gain 1 gold
        When an enemy builds next to your buildings, +1 gold = when a rival builds beside you: +gold
        After upgrading, gain 1 wood = when you upgrade: gain 1 wood
        The first time you build each round, gain wood = when you build, once a round: gain wood
        When you complete a mission, gain 1 gold = when you score: gain 1 gold
        Gain 1 wood for each forest settlement = gain 1 wood for each settlement on forest
        Gain gold equal to the number of cities you control = gain 1 gold for each city
        Take any 2 resources = gain 2 cubes
        Gain 3 wood plus 1 gold cube, but lose 1 point = gain 3 wood + 1 gold then lose 1 point
        Upgrade one of your settlements for 2 stone = pay 2 stone: upgrade
        Place a free settlement on any desert hex = build settlement on desert
        Each opponent must pay you 1 gold = take 1 gold from each rival
        If you are in last place, gain 2 gold = if you have the fewest points: gain 2 gold
        If you don't have any cities, draw a new mission card = if you have no city: draw mission
        Choose one: gain 2 wood or move 2 of your settlements = gain 2 wood or move 2
        Settlements are 1 wood cheaper to build = when you build a settlement: pay 1 wood less
    """,
    ("elasund", "buildings", "ability"): """
        When you roll a 6 or 8, gain 1 coin = when you roll 6: gain gold; when you roll 8: gain gold
        When doubles are rolled, draw a card = when anyone rolls doubles: gain 1 influence
        When the pirates attack, you keep up to 2 cards = when pirates raid: keep 2 cards
        When the trade ship arrives here, gain +1 gold = when the ship docks here: gain 1 gold
        If this building is demolished, take 2 gold from the bank = when pulled down: gain 2 gold
        On build: advance 2 spaces on the trade track = when built: gain 2 trade
        Your walls cost 1 less = when you build a wall: pay 1 gold less
        When you contribute to the church, get 1 gold back = when you build the church: gain gold
        Once per turn, you may pay 8 gold to place a victory cube = pay 8 gold: gain 1 cube
        When built, you may place an additional building permit = when built: place a permit
        At the end of each of your turns, take 1 gold = at the end of your turn: gain 1 gold
    """,
    ("micro-architects", "services", "ability"): """
        When you place a house along the river, +1 VP = when you build a house on river: gain point
        When a block is completed, gain 1 point = when anyone fills a block: gain 1 point
        Your first overhaul each round is free = when you overhaul, once a round: pay 1 token less
        When purchased, gain 1 point per unused boat = when you buy this: gain point for each boat
        Once per round, spend 1 token to gain 3 points = pay 1 token: gain 3 points
    """,
    ("micro-architects", "goals", "pattern"): """
        houses on the edge of your city = each house on edge
        each shop that is adjacent to at least 2 houses = each shop beside 2 house
        each factory with no adjacent house = each industry beside no house
        each block containing 2 or more shops = each block with 2 shop
        each building in your biggest group of houses = largest group of house
        each set of 1 house, 1 shop and 1 office = each set of house + shop + office
        the player with the most shops = most shop
    """,
    ("rebuild", "zones", "power"): """
        When you enter this zone, recruit 1 survivor = when you move: gain 1 survivor
        Roll a die. On 4+, gain 1 technology = roll a die: 4-6 technology
        Roll a die: on a 5 or 6, gain a survivor = roll a die: 5-6 survivor
        When you defeat a threat, add 1 food = when you drive off a threat: gain 1 food
        When a threat appears here, gain 1 water = when you find a threat: gain 1 water
        Trade 2 food for 1 water, then reroll any die = pay 2 food: gain 1 water then reroll
    """,
    ("lineage", "drones", "ability"): """
        +2 range = when this flies: gain 2 range
        Your drones get +1 attack = when you attack: gain 1 attack
        When it hits, deal 1 damage = when this hits: damage 1 token
        When an enemy drone flies, it gets -2 range = when a rival flies: that rival loses 2 range
        On a miss, your opponent loses a token = when this misses: each rival loses 1 token
    """,
}
EB, ELASUND, _, _, REBUILD, _ = WORDINGS
stock = cache(pentapolis.load)


def with_cell(game_id, table, column, text):
    game = stock(game_id)
    content = game.content.as_json()
    content[table] = content[table] or [{"name": "Wasp", "cost": "", "limit": "", "picture": ""}]
    content[table][-1][column] = text
    return load_stored(game_id, game.players, game.options, content, game.rules)


@pytest.fixture
def meaning(monkeypatch):
    read, found = Language.read, {}

    def noting(language, text, check=None):
        found[text] = read(language, text, check)
        return found[text]

    def meaning(cell, text):
        game = with_cell(*cell, text)
        if cell[-1] == "pattern":
            return [card.svg for card in game.artist.printables() if card.kind == "card"]
        return [ability.facts() for ability in found[text]]

    monkeypatch.setattr(Language, "read", noting)
    return meaning


@pytest.mark.parametrize("cell", WORDINGS, ids="-".join)
def test_a_natural_wording_means_the_plain_one(cell, meaning):
    for line in WORDINGS[cell].strip().splitlines():
        natural, plain = line.strip().split(" = ")
        assert meaning(cell, natural) == meaning(cell, plain), natural


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        (EB, "When a rival builds, take 1 wood"),
        (EB, "Steal 1 gold"),
        (EB, "2 points for each city"),
        (ELASUND, "When built, gain 2 gold. Each rival loses 1 gold."),
        (ELASUND, "Once per game, pay 2 gold to draw a card"),
        (REBUILD, "When a rival stays in this zone, gain 1 food"),
    ],
)
def test_a_wording_that_may_mean_something_else_is_refused(cell, text):
    with pytest.raises(ContentError):
        with_cell(*cell, text)


def test_a_slip_in_a_natural_wording_is_the_word_at_fault():
    with pytest.raises(ContentError, match="'glod' is not known"):
        with_cell(*ELASUND, "Whenever a 6 is rolled, gain 1 glod")
