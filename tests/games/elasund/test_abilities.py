import re
from pathlib import Path

import pytest
from tests.games.elasund.positions import (
    BLUE,
    NINE_CUBES,
    RED,
    each,
    edited,
    greedy,
    hand,
    numbers,
    placed,
    position,
    roll,
    seen,
)

import pentapolis
from pentapolis.core.content.problems import ContentError
from pentapolis.core.language import languages, speaking
from pentapolis.games.elasund.scene.notes import ability_text
from pentapolis.testing import legal_texts, play
from pentapolis.testing.playthrough import playthrough
from pentapolis.testing.suite import CHECKS

DOCS = Path(__file__).parents[3] / "docs" / "games" / "elasund.md"


def with_lodges(folder, *abilities, tables=(), **cells):
    """The stock buildings, and a Lodge, a Lodge 2 and so on: 1×1 for 1 gold and no cube."""

    def add(rows):
        lodge = rows[4] | {"gold": 1, "cubes": 0} | cells
        for number, ability in enumerate(abilities, start=1):
            rows.append(lodge | {"name": f"Lodge {number}".removesuffix(" 1"), "ability": ability})

    return edited(folder, buildings=add, **dict(tables))


@pytest.fixture
def table(tmp_path):
    """A position in which the owner has a Lodge with this ability on C3."""

    def make(ability, owner=RED, built=(), **rest):
        built = dict(built) | ({} if owner is None else {"C3": ("lodge", owner)})
        return position(content=with_lodges(tmp_path, ability), built=built, **rest)

    return make


@pytest.mark.parametrize(
    ("ability", "total", "gold"),
    [
        ("when the ship docks here: gain 2 gold", 3, [7, 5]),
        ("when the ship docks here: gain 2 gold", 4, [5, 5]),
        ("when the ship docks: take 1 gold from each rival", 4, [6, 4]),
        ("when the ship docks: gain 1 gold if the ship is here", 4, [5, 5]),
        ("when you roll doubles: gain 1 gold", 12, [6, 5]),
        ("when you roll doubles: gain 1 gold", 11, [5, 5]),
        ("when a rival rolls a 4: gain 1 gold", 4, [5, 5]),
        ("when anyone rolls pirates: each rival loses 9 gold", 7, [5, 0]),
    ],
)
def test_a_roll_sets_off_what_waits_for_it(table, ability, total, gold):
    state = table(ability, ship="9", to_roll=True, gold={RED: 5, BLUE: 5})
    roll(state, total)
    assert each(state, "gold") == gold


@pytest.mark.parametrize(
    ("ability", "action", "price"),
    [
        ("when you build: pay 1 gold less", "build well B2", 4),
        ("when you build: pay 3 gold less", "build wall north", 0),
        ("when you build a wall: pay 1 gold less", "build well B2", 5),
        ("when you build a tower: pay 1 gold less", "build wall north", 2),
        ("when you build a well: pay 2 gold less for each lodge", "build well B2", 3),
        ("when you build a building: pay 2 gold less", "build church", 7),
        ("when you build a church piece: pay 2 gold less", "build church", 5),
        ("when you place a permit: pay 2 gold less", "permit 3 B3", 1),
        ("when you build this: pay 1 gold less if you have 1 permit", "build lodge B2", 0),
    ],
)
def test_a_discount_lowers_its_own_price_and_no_other(table, ability, action, price):
    state = table(ability, permits={"B2": (RED, 0)}, gold={RED: price})
    play(state, action)
    took_gold_unasked = state.turn == BLUE and not action.startswith("permit")
    assert each(state, "gold")[RED] == 2 * took_gold_unasked
    if price:
        short = table(ability, permits={"B2": (RED, 0)}, gold={RED: price - 1})
        assert action not in legal_texts(short)


def test_once_a_turn_is_used_up_and_comes_back(table):
    state = table("when you build a wall, once a turn: pay 2 gold less")
    play(state, "build wall north", "draw red", "build wall north", "draw blue")
    assert each(state, "gold")[RED] == 18 and seen(state)["abilities"]["spent"] == ["C3"]
    play(state, "take gold")
    assert seen(state)["abilities"]["spent"] == []


@pytest.mark.parametrize(("square", "toll"), [("B3", 1), ("C4", 1), ("B2", 0), ("E3", 0)])
def test_beside_means_sharing_an_edge(table, square, toll):
    ability = "when a rival builds beside this: take 1 gold from that rival"
    state = table(ability, BLUE, permits={square: (RED, 0)})
    play(state, f"build well {square}")
    assert each(state, "gold") == [15 - toll, toll]


def test_a_building_that_is_pulled_down_works_once_more_after_the_build_is_paid(table):
    ability = "when pulled down: take 9 gold from that rival; when a rival builds: gain 5 gold"
    state = table(ability, BLUE, permits={"B3": (RED, 0)}, gold={RED: 8})
    play(state, "build market-stands B3")
    assert each(state, "gold") == [0, 3]


def test_influence_is_chosen_by_its_loser_and_drawn_by_its_winner(table):
    ability = "when you build: take 1 influence from each rival"
    state = table(ability, permits={"B2": (RED, 0)}, influence={BLUE: "red green"})
    play(state, "build well B2")
    assert (state.player, legal_texts(state)) == (BLUE, ["give up red", "give up green"])
    play(state, "give up green", "draw blue")
    assert (hand(state, RED), hand(state, BLUE)) == ("blue", "red")
    assert (seen(state)["stage"], seen(state)["builds_left"]) == ("build", 1)


def test_kept_cards_are_not_given_to_the_pirates(table):
    wells = {"A3": ("well", RED), "B3": ("well", RED)}
    state = table("when pirates raid here: keep 1 card", built=wells, ship="9", to_roll=True)
    roll(state, 7)
    play(state, "sail 3")
    assert each(state, "gold")[RED] == 19


def test_a_favour_is_played_at_once_and_the_turn_goes_on(table):
    state = table("when built: place a permit then build again", None, permits={"B2": (RED, 0)})
    play(state, "build lodge B2")
    assert "decline" in legal_texts(state)
    play(state, "permit 2 E12")
    assert placed(state) == {"E12": (RED, 2)} and each(state, "gold")[RED] == 17
    assert (seen(state)["stage"], seen(state)["builds_left"]) == ("build", 2)


def test_a_turn_has_at_most_three_extra_builds(table):
    permits = {square: (RED, value) for value, square in enumerate(["A2", "B2", "C2", "D2"])}
    state = table("when you build: build again", permits=permits)
    play(state, *(f"build well {square}" for square in permits))
    assert seen(state)["builds_left"] == 1


def test_an_ability_with_no_trigger_is_the_special_action(table):
    state = table("pay 9 gold: gain 3 trade or pay 1 influence: gain 2 gold")
    play(state, "take gold")
    assert legal_texts(state) == ["end turn", "use lodge"]
    play(state, "use lodge")
    assert (each(state, "gold"), each(state, "cubes"), state.turn) == ([13, 0], [1, 0], BLUE)


def test_a_cube_from_an_ability_wins_in_a_rivals_turn(table):
    state = table("when a rival rolls a 12: gain 2 cubes", built=NINE_CUBES, players=3)
    play(state, "take gold", "roll 6 6")
    outcome = state.outcome()
    assert (outcome.winners, outcome.scores, outcome.reason) == ((RED,), (10, 0, 0), "last cube")


@pytest.mark.parametrize(
    ("ability", "words"),
    [
        ("when you biuld: gain 1 gold", "'biuld'.*nearest phrase.*when you build: gain 1 gold"),
        ("at the end: gain 1 cube", "nothing happens at the end"),
        ("when built: each rival loses 1 cube", "only be gained"),
        ("when built: gain 1 gold or gain 1 trade", "needs a choice"),
        ("when built: keep 1 card", "only from the pirates"),
        ("when a rival builds: place a permit", "only in your turn"),
        ("when you take gold: build again", "before your permit"),
        ("when you build on a windmill: pay 1 gold less", "depend on the site"),
        ("when built: pay 1 gold less for each adjacent building", "depend on the site"),
        ("when you build a wall beside this: gain 1 gold", "outside the city"),
        ("when you build a small hut: gain 1 gold", "never built"),
        ("gain 1 gold if you have the most adjacent buildings", "no such neighbours"),
    ],
)
def test_what_could_not_be_played_is_refused_with_its_cell(tmp_path, ability, words):
    with pytest.raises(ContentError, match=f"row 13, column ability.*{words}"):
        pentapolis.load("elasund", content=with_lodges(tmp_path, ability))


def test_every_ability_in_the_docs_is_read_and_worded_in_every_language(tmp_path):
    section = DOCS.read_text(encoding="utf-8").split("## Abilities")[1].split("\n## ")[0]
    phrases = re.findall(r"\| `([^`]+)` \|$", section, re.M)
    assert len(phrases) > 15
    setup = pentapolis.load("elasund", content=with_lodges(tmp_path, *phrases)).setup
    for code in languages():
        with speaking(code):
            texts = {ability_text(building) for building in setup.buildings if building.abilities}
            assert len(texts) == len(phrases) and not any("{" in text for text in texts)


@pytest.mark.parametrize(
    ("strong", "weak"),
    [
        ("when the ship docks: gain 1 gold", "when you roll a 2: gain 1 gold"),
        ("when built: gain 2 cubes", "at the start of your turn: lose 2 gold"),
        ("when a rival builds: take 2 gold from that rival", "each turn: each rival gains 1 gold"),
    ],
)
def test_the_bot_prefers_a_strong_building_to_a_weak_or_harmful_one(tmp_path, strong, weak):
    for lodges, best in (((strong, weak), "lodge"), ((weak, strong), "lodge-2")):
        content = with_lodges(tmp_path, *lodges)
        state = position(content=content, permits={"C3": (RED, 0)}, gold={RED: 1})
        assert greedy(state) == f"build {best} C3"


@pytest.mark.parametrize(
    ("ability", "action"),
    [("pay 1 gold: gain 3 gold", "use lodge"), ("pay 3 gold: gain 1 gold", "end turn")],
)
def test_the_bot_uses_an_ability_only_if_it_pays(table, ability, action):
    state = table(ability, gold={RED: 3})
    play(state, "take gold")
    assert greedy(state) == action


WILD = (
    "when anyone builds: each player gains 9 influence then build again then place a permit",
    "when you place a permit: place a permit then change a permit; gain 1 influence",
    "when the ship docks: take 9 influence + 9 gold from each rival; each round: lose 2 trade",
    "when pirates raid: pay 1 influence: keep 2 cards; when you build: pay 9 gold less",
    "when you lose a building: gain 1 trade for each building; pay 1 gold: place a permit",
    "at the end of your turn: the leader loses 1 trade then each rival gains 1 influence",
)


@pytest.mark.parametrize("bot", ["random", "greedy"])
def test_wild_abilities_keep_the_game_sound(tmp_path, bot):
    tables = {"numbers": numbers(round_limit=6, cubes=14, influence_per_colour=3)}
    game = pentapolis.load(
        "elasund", 3, content=with_lodges(tmp_path, *WILD, tables=tables, gold=0)
    )
    run = playthrough(game, bot, 1)
    assert any(event.kind == "ability" for step in run.match.history for event in step.events)
    for check in CHECKS:
        if "process" not in check.__name__:  # slow, and the example expansion has it
            check(run)
