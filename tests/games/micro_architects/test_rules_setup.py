"""The components, the set-up, and the order of play."""

import statistics
from collections import Counter

import pytest
from tests.games.micro_architects.positions import (
    GAME,
    buildings,
    deal,
    load_with,
    mine,
    new_game,
    plain_turn,
    position,
)

import pentapolis
from pentapolis.games.micro_architects.board import KIND_NAMES, SPACE_NAMES, beside
from pentapolis.games.micro_architects.reading.patterns import Patterns
from pentapolis.kit import sets
from pentapolis.testing import legal_texts, play


def named(mask):
    return {SPACE_NAMES[space] for space in sets.members(mask)}


def test_ma01_the_city_is_eight_chequered_blocks_on_two_banks():
    grounds = Patterns(pentapolis.load(GAME).setup.green).grounds
    assert {name[1] for name in named(grounds["river"])} == {"2", "3"}
    assert {name[1] for name in named(grounds["mountain"])} == {"1", "4"}
    north, south = {c + r for c in "ABEF" for r in "12"}, {c + r for c in "CDGH" for r in "34"}
    assert named(grounds["green"]) == north | south
    assert [len(named(spaces)) for spaces in grounds.values()] == [16, 16, 16, 16, 20, 4, 12]


@pytest.mark.parametrize(
    ("space", "neighbours"),
    [
        ("B2", {"A2", "C2", "B1"}),
        ("B3", {"A3", "C3", "B4"}),
        ("H1", {"G1", "H2"}),
        ("A4", {"A3", "B4"}),
    ],
)
def test_ma01_beside_crosses_streets_but_not_the_river(space, neighbours):
    assert named(beside(sets.only(SPACE_NAMES.index(space)), 1)) == neighbours


def test_ma02_the_bag_holds_21_of_each_colour_and_15_landmarks():
    state = pentapolis.load(GAME).new_state()
    draws = {state.action_text(action): weight for action, weight in state.chance_outcomes()}
    colours = ("shop", "house", "office", "civic", "industry")
    assert draws == {**{f"draw {colour}": 21 for colour in colours}, "draw landmark": 15}


def test_ma03_there_are_enough_cards_and_no_two_are_the_same():
    content = pentapolis.load(GAME).content
    decks = [content[deck] for deck in ("goals", "services", "requirements")]
    assert len(decks[0]) >= 18 and len(decks[1]) >= 24 and len(decks[2]) >= 24
    for column in ("name", "pattern"):
        texts = [row.text(column) for deck in decks for row in deck]
        assert len({" ".join(sorted(text.split())) for text in texts}) == len(texts)


@pytest.mark.parametrize("words", [KIND_NAMES[:5], ("river", "mountain", "green", "grey")])
def test_ma03_every_colour_and_kind_of_space_is_on_about_as_many_cards(words):
    content = pentapolis.load(GAME).content
    rows = [row for deck in ("goals", "services", "requirements") for row in content[deck]]
    counts = [sum(word in row.text("pattern").split() for row in rows) for word in words]
    middle = statistics.median(counts)
    assert all(0.8 * middle <= count <= 1.2 * middle for count in counts), counts


@pytest.mark.parametrize("players", [2, 3, 4])
def test_ma04_set_up(players):
    view = new_game(players).view(None)
    assert [city["tokens"] for city in view["cities"]] == [2] * players
    assert len(set(view["goals"])) == 6 and len(view["services"]["offer"]) == 3
    assert sum(view["backup_plans"].values()) == 6
    assert view["player"] == view["first_player"] == 0


@pytest.mark.parametrize(
    ("players", "lengths"), [(2, [10, 8, 10]), (3, [9, 9, 9]), (4, [8, 12, 8])]
)
def test_ma05_one_row_a_player_of_the_length_in_the_table(players, lengths):
    state = new_game(players)
    for length in lengths:
        assert [sum(row.values()) for row in state.view(None)["rows"]] == [length] * players
        for _ in range(length * players):
            plain_turn(state)
    assert state.player == pentapolis.OVER
    assert {len(buildings(state, seat)) for seat in range(players)} == {sum(lengths)}


def test_ma06_requirements_for_the_first_row_and_the_backup_plans_only():
    state = pentapolis.load(GAME).new_state()
    first, second = ["landmark"] * 2 + ["shop"] * 8, ["landmark"] * 3 + ["house"] * 7
    play(state, *(f"draw {kind}" for kind in [*first, *second, "landmark", *["civic"] * 5]))
    assert len(deal(state).view(None)["requirements"]["offer"]) == 3


def test_ma06_a_later_row_adds_a_requirement_for_each_of_its_landmarks():
    state = position(rows=("SH", "LLHO"), backup="LS", offer=["Abbey"])
    plain_turn(state)
    assert state.view(None)["requirements"]["offer"] == ["Abbey"]
    plain_turn(state)
    offer = state.view(None)["requirements"]["offer"]
    assert len(offer) == 3 and "Abbey" in offer


def test_ma06_an_empty_deck_is_reshuffled_and_then_fewer_are_shown(tmp_path):
    game = load_with(tmp_path, requirements=[[name, "this block with shop", 1] for name in "XY"])
    view = position(game=game, step="act", rows=("S", "LLLS")).view(None)
    view["requirements"]["discards"] = ["X"]
    view["rows"][0] = {}
    state = game.restore(view)
    play(state, "end turn")
    assert legal_texts(state) == ["deal requirement Y"]
    play(state, "deal requirement Y", "deal requirement X")
    assert state.player == 1 and state.view(None)["requirements"]["offer"] == ["X", "Y"]


def test_ma07_any_building_of_the_open_row_goes_on_any_empty_space():
    state = position("HH", rows=("SSOC", "HHII"))
    assert legal_texts(state) == ["take shop", "take office", "take civic"]
    play(state, "take office")
    assert legal_texts(state) == [f"place {space}" for space in SPACE_NAMES[2:]]
    play(state, "place H4")
    assert buildings(state) == {"A1": "H", "B1": "H", "H4": "O"}
    assert state.view(None)["rows"][0] == {"shop": 2, "civic": 1}


def test_ma07_the_next_row_opens_after_the_turn_that_empties_one():
    state = position(rows=("SH", "OOII"))
    plain_turn(state)
    assert state.view(None)["selected"] == "house", "the only kind left is taken unasked"
    play(state, "place A1")
    assert state.view(None)["open_row"] == 0
    play(state, "end turn")
    assert legal_texts(state) == ["take office", "take industry"]


def pickers(state, turns):
    order = []
    for _ in range(turns):
        order.append(state.player)
        plain_turn(state)
    return order


def test_ma08_the_opening_pick_moves_on_with_each_row():
    order = pickers(new_game(3), 54)
    assert order[:27] == [0, 1, 2] * 3 + [1, 2, 0] * 3 + [2, 0, 1] * 3
    assert order[27::9] == [1, 2, 0]


def test_ma08_without_rotate_rows_the_first_player_opens_every_row():
    order = pickers(new_game(3, options={"rotate_rows": False}), 54)
    assert order == [0, 1, 2] * 9 + [1, 2, 0] * 9


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_fair_start_gives_the_points_that_the_rules_page_lists(players):
    page = new_game().game.rules_page().partition("## Fair start")[2]
    row = next(line for line in page.splitlines() if line.startswith(f"| {players} |"))
    for rotate, listed in zip((True, False), row.split("|")[2:4], strict=True):
        state = new_game(players, options={"fair_start": True, "rotate_rows": rotate})
        points = [int(each) for each in listed.split(",")]
        assert [state.score(seat) for seat in range(players)] == points
        standings = state.game.scene(state.view(0)).standings
        assert [sum(part for _, part in each.points) for each in standings] == points
    assert not any(map(new_game(players).score, range(players)))


def test_ma18_cleanup():
    state = position(
        "S", step="act", rows=("", ""), backup="LLSSHO", offer=["Abbey", "Castle"], tokens=1
    )
    bag = Counter(state.view(None)["bag"])
    play(state, "end turn")
    view = state.view(None)
    assert Counter(view["bag"]) - bag == {"landmark": 2, "shop": 2, "house": 1, "office": 1}
    assert view["requirements"] == {"offer": [], "discards": ["Abbey", "Castle"]}
    play(state, "draw landmark", *["draw civic"] * 15, "draw landmark", *["draw house"] * 5)
    view = deal(state).view(None)
    assert view["backup_plans"] == {"house": 5, "landmark": 1}
    offer = set(view["requirements"]["offer"])
    assert len(offer) == 2 and not offer & {"Abbey", "Castle"}
    assert [mine(state, seat)["tokens"] for seat in (0, 1)] == [3, 4]
    assert view["round"] == 2 and view["first_player"] == state.player == 1


def test_ma18_there_is_no_cleanup_after_round_three():
    state = position("S", step="act", rows=("", ""), round=3, tokens=1)
    play(state, "end turn")
    assert state.player == pentapolis.OVER and mine(state)["tokens"] == 1
