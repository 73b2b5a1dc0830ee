import pytest
from tests.games.elasund.positions import (
    BLUE,
    GREEN,
    RED,
    YELLOW,
    each,
    hand,
    position,
    roll,
    seen,
    targets,
    town,
)

import pentapolis
from pentapolis.testing import legal_texts, play


def test_el01_each_player_starts_with_huts_walls_permits_gold_and_a_card():
    state = pentapolis.load("elasund", players=4).new_state()
    play(state, "draw red", "draw blue", "draw green", "draw red")
    assert town(state) == {
        "D4": ("small-hut", RED), "E8": ("tall-hut", RED),
        "C4": ("small-hut", BLUE), "B8": ("tall-hut", BLUE),
        "D10": ("small-hut", GREEN), "E5": ("tall-hut", GREEN),
        "C10": ("small-hut", YELLOW), "B5": ("tall-hut", YELLOW),
    }  # fmt: skip
    assert each(state, "supply") == [{"Shopkeeper": 1, "Craftsman": 1}] * 4
    assert each(state, "permits") == [[None] * 5] * 4
    assert each(state, "gold") == [3] * 4
    assert each(state, "cubes") == each(state, "trade") == [0] * 4
    assert [hand(state, seat) for seat in range(4)] == ["red", "blue", "green", "red"]
    assert seen(state)["supply"] == {
        "Well": 4, "Market stands": 4, "Tavern": 5, "Merchant": 5,
        "Town hall": 1, "Count's estate": 1, "Trade office": 1,
    }  # fmt: skip


@pytest.mark.parametrize(("players", "columns"), [(2, "ABCDE"), (3, "ABCDEFG"), (4, "ABCDEFGHI")])
def test_el01_the_city_grows_with_the_players(players, columns):
    state = position(players=players, huts=True)
    assert targets(legal_texts(state, "permit")) == [f"{letter}3" for letter in columns]
    assert len(town(state)) == 2 * players


def test_el02_the_bank_has_51_gold_and_13_of_each_colour():
    state = pentapolis.load("elasund").new_state()
    assert seen(state)["bank"] == {"gold": 51 - 2 * 3, "influence": 39}
    odds = {state.action_text(action): weight for action, weight in state.chance_outcomes()}
    assert odds == {"draw red": 13, "draw blue": 13, "draw green": 13}


def test_el02_rivals_see_gold_and_hand_size_but_not_colours():
    one, other = (position(influence={RED: cards}) for cards in ("red red", "blue green"))
    assert seen(one, BLUE) == seen(other, BLUE) and seen(one) == seen(other)
    assert each(one, "influence") == [2, 0] and each(one, "gold") == [20, 0]


def test_el02_discards_lie_face_up_until_the_deck_is_empty():
    state = position(
        influence={BLUE: "red " * 13 + "blue " * 13 + "green " * 10}, discards="green green"
    )
    play(state, "build wall north", "draw green")
    assert seen(state)["discards"] == {"red": 0, "blue": 0, "green": 2}
    play(state, "build wall north")
    assert seen(state)["discards"]["green"] == 0 and seen(state)["bank"]["influence"] == 2


def test_el03_a_turn_is_roll_build_permit_special_action():
    state = position(to_roll=True, influence={RED: "red blue green"})
    assert {text.split()[0] for text in legal_texts(state)} == {"roll"}
    roll(state, 4)
    assert "build wall north" in legal_texts(state) and "pay one of each" not in legal_texts(state)
    play(state, "permit 0 A4")
    assert legal_texts(state) == ["end turn", "pay one of each"]
    play(state, "end turn")
    assert (seen(state)["turn"], seen(state)["stage"]) == (BLUE, "roll")


def test_el04_every_building_that_touches_the_row_produces():
    built = {"A4": ("merchant", RED), "C5": ("craftsman", BLUE), "D5": ("shopkeeper", BLUE)}
    state = position(to_roll=True, gold={RED: 0}, built=built | {"A8": ("merchant", BLUE)})
    play(state, "roll 2 3", "draw green")
    assert seen(state)["ship"] == "5"
    assert each(state, "gold") == [1, 1] and hand(state, BLUE) == "green"


def test_el04_two_fair_dice_and_a_ship_that_starts_off_the_board():
    state = pentapolis.load("elasund").new_state()
    play(state, "draw red", "draw red")
    assert seen(state)["ship"] is None
    ways = dict.fromkeys(range(2, 13), 0)
    for action, weight in state.chance_outcomes():
        ways[sum(map(int, state.action_text(action).split()[1:]))] += weight
    assert list(ways.values()) == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    roll(state, 7)
    assert len(legal_texts(state, "sail")) == 10


@pytest.mark.parametrize(
    ("row", "rows"),
    [(2, "4"), (3, "5"), (4, "2 6"), (5, "3 8"), (6, "4 9"),
     (8, "5 10"), (9, "6 11"), (10, "8 12"), (11, "9"), (12, "10")],
)  # fmt: skip
def test_el05_the_same_number_moves_the_ship_two_rows(row, rows):
    state = position(to_roll=True, ship=str(row))
    roll(state, row)
    assert (targets(legal_texts(state, "sail")) or [seen(state)["ship"]]) == rows.split()


def test_el05_the_new_row_produces_and_the_old_one_does_not():
    built = {"B3": ("craftsman", RED), "B9": ("craftsman", BLUE)}
    state = position(to_roll=True, ship="6", built=built | {"D6": ("merchant", RED)})
    play(state, "roll 3 3", "sail 9")
    assert each(state, "gold") == [20, 1]


def test_el08_too_little_gold_halves_everyones_gold_but_influence_is_still_paid():
    built = {"A4": ("merchant", RED), "C4": ("craftsman", BLUE), "D4": ("shopkeeper", BLUE)}
    state = position(to_roll=True, gold={RED: 45, BLUE: 5}, built=built)
    play(state, "roll 2 2", "draw red")
    assert each(state, "gold") == [23, 3] and hand(state, BLUE) == "red"


def test_el08_a_bank_with_just_enough_pays():
    state = position(to_roll=True, gold={RED: 45, BLUE: 5}, built={"A4": ("merchant", RED)})
    roll(state, 4)
    assert each(state, "gold") == [46, 5]


def test_el08_too_little_influence_has_each_choose_half_to_return_roller_first():
    hands = {RED: "red red blue", BLUE: "red " * 11 + "blue " * 12 + "green " * 12}
    built = {"A4": ("tavern", RED), "D4": ("shopkeeper", BLUE)}
    state = position(to_roll=True, influence=hands, discards="green", built=built)
    roll(state, 4)
    assert state.player == RED and legal_texts(state) == ["give up red", "give up blue"]
    play(state, "give up blue", *["give up green"] * 12, *["give up red"] * 5)
    assert each(state, "influence") == [2, 18] and seen(state)["stage"] == "build"


def test_el08_at_other_times_a_player_takes_what_the_bank_has():
    state = position(gold={RED: 20, BLUE: 30})
    play(state, "take gold")
    assert each(state, "gold") == [21, 30]

    state = position(influence={BLUE: "red blue green " * 13})
    play(state, "build wall north")
    assert state.player == RED and hand(state, RED) == ""


@pytest.mark.parametrize(
    ("gold", "cards"), [([3, 3], [1, 2]), ([3, 3, 4], [1, 2, 1]), ([3, 3, 4, 4], [1, 1, 1, 1])]
)
def test_a_fair_start_gives_later_seats_a_card(gold, cards):
    state = pentapolis.load("elasund", len(gold), {"fair_start": True}).new_state()
    play(state, *["draw red"] * sum(cards))
    assert (each(state, "gold"), each(state, "influence")) == (gold, cards)
    assert seen(state)["stage"] == "roll" and not state.game.audit(state)
