import pytest
from tests.games.elasund.positions import (
    BLUE,
    GREEN,
    RED,
    each,
    edited,
    hand,
    placed,
    position,
    seen,
    targets,
    town,
)

import pentapolis
from pentapolis.testing import legal_texts, play


def sites(state, building):
    return targets(legal_texts(state, f"build {building} "))


def test_el09_two_builds_of_any_kinds_one_after_the_other():
    state = position(permits={"C2": (RED, 0), "E5": (RED, 1)})
    play(state, "build wall north", "draw red", "build well C2")
    assert legal_texts(state, "build") == []


def test_el09_the_second_build_may_cover_the_first():
    state = position(permits={"C2": (RED, 0), "D2": (RED, 1)})
    play(state, "build well C2", "build market-stands C2")
    assert town(state) == {"C2": ("market-stands", RED)}


@pytest.mark.parametrize(
    ("building", "last_square", "gold", "permits", "cubes"),
    [
        ("shopkeeper", "C2", 2, 1, 0), ("craftsman", "B3", 2, 1, 0), ("well", "B2", 5, 1, 1),
        ("market-stands", "C2", 5, 1, 1), ("tavern", "C3", 3, 2, 1), ("merchant", "C3", 3, 2, 1),
        ("town-hall", "C4", 5, 3, 2), ("counts-estate", "C4", 5, 3, 2),
        ("trade-office", "C4", 5, 3, 2),
    ],
)  # fmt: skip
def test_el10_each_building_has_its_size_price_and_permits(
    building, last_square, gold, permits, cubes
):
    squares = [last_square, "B2", "C2"][:permits]
    claims = {square: (RED, value) for value, square in enumerate(squares)}
    assert "B2" not in sites(position(permits=list(claims.items())[1:]), building)
    state = position(permits=claims)
    play(state, f"build {building} B2")
    assert each(state, "gold")[RED] == 20 - gold and each(state, "cubes")[RED] == cubes


def test_el10_by_the_rulebook_the_shopkeeper_costs_1():
    state = position(edition="rulebook", permits={"C2": (RED, 0)})
    play(state, "build shopkeeper C2")
    assert each(state, "gold")[RED] == 19


def test_el10_a_building_lies_inside_the_city_and_is_never_turned():
    state = position(permits={"E12": (RED, 0), "A2": (RED, 1)})
    assert sites(state, "market-stands") == ["A2", "D12"]
    assert sites(state, "craftsman") == ["A2", "E11"]


def test_el10_rows_6_and_8_touch():
    state = position(players=4, permits={"I6": (RED, 0), "I8": (RED, 1), "H9": (RED, 2)})
    assert sites(state, "tavern") == ["H6", "H8"] and sites(state, "town-hall") == ["H6"]


def test_el10_neither_the_foundation_nor_the_church_can_be_covered():
    state = position(permits={"D8": (RED, 0)})
    assert sites(state, "market-stands") == ["D8"]
    play(state, "build church", "peek centre", "peek west", "lay centre")
    assert sites(state, "market-stands") == ["D8"]


def test_el11_a_rivals_permit_counts_towards_the_three():
    state = position(gold={RED: 6}, permits={"C2": (RED, 0), "D3": (RED, 2), "C3": (BLUE, 1)})
    assert sites(state, "town-hall") == ["C2"]


@pytest.mark.parametrize(
    ("claims", "allowed"),
    [
        ([(RED, 1), (BLUE, 0)], True),
        ([(RED, 0), (BLUE, 0)], False),
        ([(RED, 1), (RED, 2), (BLUE, 3)], False),
        ([(RED, 3), (BLUE, 2), (GREEN, 2)], True),
        ([(RED, 3), (BLUE, 2), (BLUE, 1)], False),
        ([(BLUE, 0), (GREEN, 0)], False),
    ],
)
def test_el11_the_builder_must_beat_each_rival_in_turn(claims, allowed):
    state = position(players=3, permits=zip(("B2", "C2", "B3"), claims, strict=False))
    assert ("B2" in sites(state, "tavern")) == allowed


def test_el11_a_lone_0_is_enough():
    assert sites(position(permits={"B2": (RED, 0), "D2": (BLUE, 4)}), "well") == ["B2"]


def test_el12_rivals_are_paid_for_their_permits_and_all_go_home():
    claims = {"B2": (RED, 4), "C2": (BLUE, 1), "B3": (BLUE, 2), "C3": (GREEN, 2), "E2": (BLUE, 0)}
    assert "B2" not in sites(position(players=3, gold={RED: 7}, permits=claims), "tavern")
    state = position(players=3, gold={RED: 9}, permits=claims)
    play(state, "build tavern B2")
    assert each(state, "gold") == [1, 3, 2] and placed(state) == {"E2": (BLUE, 0)}


def test_el13_any_overlap_removes_a_smaller_building_free_your_own_too():
    built = {"C2": ("market-stands", BLUE), "C3": ("well", RED)}
    state = position(built=built, permits={"B2": (RED, 0), "B3": (RED, 1)})
    play(state, "build tavern B2")
    assert town(state) == {"B2": ("tavern", RED)} and each(state, "gold")[RED] == 17


def test_el13_one_payment_of_three_alike_covers_all_buildings_of_equal_size():
    built = {"A2": ("tavern", BLUE), "C2": ("merchant", BLUE)}
    table = {"built": built, "permits": {"B4": (RED, 0), "C4": (RED, 1)}}
    assert legal_texts(position(**table, influence={RED: "red red blue green"}), "pay red to") == []
    state = position(**table, influence={RED: "blue blue blue"})
    assert "B3" not in sites(state, "tavern")
    play(state, "pay blue to replace")
    assert legal_texts(state) == ["build tavern B3", "build merchant B3"]
    play(state, "build tavern B3")
    assert town(state) == {"B3": ("tavern", RED)} and hand(state, RED) == ""


def test_el13_size_is_area_and_a_larger_building_is_safe():
    built = {"C2": ("craftsman", BLUE), "A3": ("tavern", BLUE)}
    state = position(built=built, permits={"B2": (RED, 0)}, influence={RED: "red red red"})
    assert sites(state, "market-stands") == ["A2"] and sites(state, "craftsman") == []
    play(state, "pay red to replace")
    assert legal_texts(state) == ["build shopkeeper B2", "build market-stands B2"]


def test_el14_cubes_go_back_to_their_owner_and_tiles_to_their_supply():
    built = {"C2": ("well", BLUE), "C3": ("shopkeeper", BLUE)}
    state = position(built=built, permits={"B2": (RED, 0), "B3": (RED, 1)})
    play(state, "build tavern B2")
    assert each(state, "cubes") == [1, 0] and seen(state)["supply"]["Well"] == 4
    assert each(state, "supply")[BLUE] == {"Shopkeeper": 1, "Craftsman": 1}


def test_el14_huts_are_put_back_free_on_plain_empty_squares_active_player_first():
    state = position(huts=True, permits={"C3": (RED, 0), "D3": (RED, 1), "E2": (BLUE, 0)})
    play(state, "build tavern C3")
    homes = targets(legal_texts(state, "place small-hut"))
    assert state.player == RED and "B2" in homes
    assert not {"A2", "E2", "C8", "C3", "E9"} & set(homes)
    play(state, "place small-hut B6")
    assert state.player == BLUE
    play(state, "place small-hut D6")
    assert town(state)["D6"] == ("small-hut", BLUE) and each(state, "gold") == [17, 0]
    assert state.player == RED and seen(state)["builds_left"] == 1


def test_el14_a_hut_with_no_room_leaves_the_game(tmp_path):
    def windmills_everywhere(rows):
        for row in rows:
            row.update({letter: row[letter] or 1 for letter in "BCDE"})
        rows[0]["C"] = ""

    content = edited(tmp_path, board=windmills_everywhere, huts=list.clear)
    state = position(content=content, built={"C2": ("small-hut", BLUE)}, permits={"B2": (RED, 0)})
    play(state, "build market-stands B2")
    assert town(state) == {"B2": ("market-stands", RED)} and state.player == RED
    assert "Small hut" not in each(state, "supply")[BLUE]


def test_el15_a_point_for_each_windmill_and_cubes_at_3_5_7_9_and_11():
    built = {"A2": ("tavern", RED), "A4": ("town-hall", RED), "A8": ("trade-office", RED)}
    state = position(players=4, built=built, permits={"F2": (RED, 0), "A11": (RED, 1)})
    assert each(state, "trade")[RED] == 8 and each(state, "trade_cubes")[RED] == [3, 5, 7]
    play(state, "build shopkeeper F2")
    assert each(state, "trade")[RED] == 10 and each(state, "cubes")[RED] == 5 + 4
    play(state, "build craftsman A11")
    assert each(state, "trade_cubes")[RED] == [3, 5, 7, 9, 11]


@pytest.mark.parametrize(("players", "windmills"), [(2, 10), (3, 14), (4, 18)])
def test_el15_only_larger_cities_have_windmills_at_the_gates(players, windmills):
    assert sum(pentapolis.load("elasund", players).setup.windmills) == windmills


def test_el15_points_and_cubes_are_lost_with_the_building_before_any_are_gained(tmp_path):
    content = edited(tmp_path, trade=lambda rows: rows[0].update(places=1))
    built = {"A2": ("craftsman", BLUE), "A12": ("shopkeeper", BLUE), "A8": ("shopkeeper", RED)}
    state = position(content=content, built=built, permits={"B2": (RED, 0), "B3": (RED, 1)})
    assert each(state, "trade_cubes") == [[], [3]]
    play(state, "build tavern A2")
    assert each(state, "trade") == [3, 1] and each(state, "trade_cubes") == [[3], []]


def test_el15_a_full_step_takes_no_more_cubes(tmp_path):
    content = edited(tmp_path, trade=lambda rows: rows[0].update(places=1))
    built = {"A2": ("town-hall", BLUE), "A8": ("shopkeeper", RED)}
    state = position(content=content, built=built, permits={"A11": (RED, 0)})
    play(state, "build craftsman A11")
    assert each(state, "trade") == [3, 3] and each(state, "cubes") == [0, 3]


def test_a_building_that_has_run_out_cannot_be_built():
    built = {f"{letter}12": ("well", BLUE) for letter in "BCDE"} | {"B9": ("craftsman", RED)}
    state = position(built=built, permits={"B2": (RED, 0)})
    assert sites(state, "well") == sites(state, "craftsman") == [] != sites(state, "shopkeeper")
