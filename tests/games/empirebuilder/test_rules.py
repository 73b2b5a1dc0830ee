from collections import Counter

import pytest
from tests.games.empirebuilder.positions import (
    BASICS,
    BLUE,
    BUILD,
    GREEN,
    RED,
    cubes,
    deal,
    end_round,
    make_game,
    phase,
    position,
    seen,
    sets_of,
    standard,
    targets,
    underling,
)

import pentapolis
from pentapolis.games.empirebuilder.components.missions import DECKS
from pentapolis.testing import legal_texts, play

PAIRS = [("Pairs", "Politics", "pair"), ("Rows", "Geometry Connected", "pair")]
ROUND_ZERO = (
    *("hire Builder 0", "hire Builder 1", "take Timber Yard", "take Stone Cart"),
    *("build A2", "build C2", "build E2", "build G2", "build I2", "build K2"),
)


def holding(ability, **red):
    """Red's council has a Tester with this ability."""
    game = make_game(underlings=[underling("Tester", ability)])
    return position(game, red={"active": [*BASICS, "Tester"], **red})


def scoring(round=2, settlements="A4 B4", **red):
    red = {"settlements": settlements, "hand": ["Pairs", "Rows"], **red}
    return end_round(position(make_game(missions=PAIRS), round, red=red))


def test_eb1_nobody_builds_on_a_lake_a_citadel_or_another_building():
    state = holding("build settlement anywhere", settlements="H5")
    play(state, "use Tester")
    assert len(targets(state, "build")) == 7 * 12 - 5
    assert not targets(state, "build") & {"I5", "B2", "F2", "J2", "H5"}


def test_eb2_cubes_and_buildings_are_unlimited_and_public():
    land = " ".join(f"{column}{row}" for column in "ABCDEFGHIJKL" for row in (3, 4, 6, 7))
    state = position(red={"wood": 500, "settlements": land})
    play(state, "use Builder 0", "build A5", "use Woodsman", "use Woodsman")
    public = state.view(None)["empires"][RED]
    assert (public["wood"], len(public["settlements"])) == (500, 49)


def test_eb3_an_underling_has_an_up_ability_coins_and_perhaps_an_on_buy_effect():
    card = underling("Tester", "gain 1 gold", coins=4, on_buy="gain 3 stone")
    state = position(make_game(underlings=[card]), top=["Tester"])
    play(state, "pass", "hire Tester", "use Tester")
    assert cubes(state) == (0, 3, 1)
    state = position(state.game, red={"active": [*BASICS, "Tester"]})
    play(state, "pass")
    assert state.view(None)["pending"]["coins"] == 8


def test_eb4_missions_form_seven_decks():
    decks = Counter(row["deck"] for row in standard("missions"))
    assert list(decks) == [
        *("Public Geography", "Public Politics", "Geography Connected", "Geography Separated"),
        *("Geometry Connected", "Geometry Separated", "Politics"),
    ]
    assert all(count >= (4 if "Public" in deck else 6) for deck, count in decks.items())


def test_eb5_each_has_four_basics_and_two_public_missions_are_shown():
    view = deal(pentapolis.load("empirebuilder", 3).new_state()).view(None)
    deck_of = {row["name"]: row["deck"] for row in standard("missions")}
    assert [deck_of[name] for name in view["public_missions"]] == list(DECKS[:2])
    for empire in view["empires"]:
        assert empire["active"] == ["Architect", "Woodsman", "Gatherer", "Artisan"]


def test_eb6_each_gets_one_secret_mission_of_each_private_deck():
    state = deal(pentapolis.load("empirebuilder", 4).new_state())
    deck_of = {row["name"]: row["deck"] for row in standard("missions")}
    for seat in range(4):
        assert [deck_of[name] for name in seen(state, seat)["hand"]] == list(DECKS[2:])
    assert [empire["hand"] for empire in state.view(RED)["empires"]][1:] == [None] * 3
    private = sum("Public" not in deck for deck in deck_of.values())
    assert state.view(None)["mission_pile"] == private - 20


def test_eb6_effects_draw_from_the_pile_and_an_empty_pile_gives_nothing():
    game = make_game(4, [underling("Tester", "draw 2 missions")], PAIRS[:1])
    state = position(game, red={"active": [*BASICS, "Tester"]})
    play(state, "use Tester")
    assert legal_texts(state) == ["deal Pairs"]
    play(state, "deal Pairs")
    assert (seen(state)["hand_size"], state.player) == (6, BLUE)


def test_eb7_round_zero_is_one_action_a_turn_in_any_order():
    state = deal(make_game().new_state())
    assert len(targets(state, "hire")) == 6 and len(targets(state, "build")) == 18
    play(state, "build A2", "take Mixed Caravan")
    assert cubes(state, BLUE) == (2, 2, 2)
    assert len(targets(state, "build")) == 12 and "C2" not in targets(state, "build")
    play(state, "hire Builder 3")
    assert not targets(state, "take") and "Builder 3" not in targets(state, "hire")
    play(state, "build C2")
    assert not targets(state, "hire") and "Mixed Caravan" not in targets(state, "take")


def test_eb7_the_four_tiles():
    tiles = [(row["wood"], row["stone"], row["gold"]) for row in standard("tiles")]
    assert tiles == [(6, 0, 0), (4, 2, 0), (4, 0, 2), (2, 2, 2)]


def test_eb8_unclaimed_builders_go_to_the_market():
    state = deal(make_game().new_state())
    play(state, *ROUND_ZERO)
    assert state.round == 1
    assert state.view(None)["bottom_row"] == [f"Builder {number}" for number in (2, 3, 4, 5)]


def test_eb9_each_round_restocks_the_market_and_moves_the_start_marker():
    state = deal(pentapolis.load("empirebuilder", 3).new_state())
    while not state.round:
        state.apply(state.legal_actions()[0])
    age_of = {row["name"]: row["age"] for row in standard("underlings")}
    top_row = state.view(None)["bottom_row"]
    for number, age in enumerate(["I", "I", "I", "II", "II", "III", "III"], start=1):
        view = deal(state).view(None)
        assert (state.round, state.player, view["bottom_row"]) == (number, number % 3, top_row)
        assert [age_of[name] for name in view["top_row"]] == [age] * 4
        assert not any(empire["used"] or empire["passed"] for empire in view["empires"])
        top_row = view["top_row"]
        play(state, "use Woodsman")
        end_round(state)
        while phase(state) == "scoring":
            play(state, "score nothing")
    assert state.player == pentapolis.OVER


def test_eb10_turns_go_round_those_who_have_not_passed():
    state = position(make_game(3))
    play(state, "use Woodsman", "pass", "buy nothing")
    assert state.player == GREEN
    play(state, "use Woodsman", "use Gatherer")
    assert state.player == GREEN
    play(state, "pass", "buy nothing", "use Artisan")
    assert state.player == RED


def test_eb11_an_underling_is_used_once_and_must_pay_in_full():
    state = position(red={"wood": 1, "stone": 2, "gold": 1})
    assert targets(state, "use") == {"Woodsman", "Gatherer", "Artisan"}
    play(state, "use Woodsman", "pass", "buy nothing")
    assert targets(state, "use") == {"Gatherer", "Artisan", "Builder 0"}


def test_eb11_the_first_step_is_compulsory_and_a_later_one_optional():
    state = holding(f"{BUILD} then {BUILD} then pay 1 wood: gain 2 points", wood=5)
    play(state, "use Tester")
    assert "skip" not in legal_texts(state)
    play(state, "build A2", "skip")
    assert legal_texts(state) == ["pay", "skip"]
    play(state, "pay")
    assert (cubes(state), state.score(RED), state.player) == ((2, 0, 0), 2, BLUE)


def test_eb12_unused_underlings_give_coins_for_one_purchase():
    cards = [underling(f"Price {price}", BUILD, price=price) for price in (3, 4, 5)]
    state = position(make_game(underlings=cards), top=["Price 3", "Price 5"], bottom=["Price 4"])
    play(state, "use Woodsman", "use Woodsman", "pass")
    assert targets(state, "hire") == {"Price 3", "Price 4"}
    play(state, "buy gold")
    assert (cubes(state), state.player) == ((2, 0, 1), BLUE)
    assert state.view(None)["pending"]["coins"] == 0


def test_eb12_gold_costs_two_coins_and_the_others_one():
    state = position(red={"used": list(BASICS), "wood": 2})
    play(state, "pass")
    assert targets(state, "buy") == {"wood", "stone", "nothing"}


def test_eb13_on_buy_comes_first_and_the_up_ability_is_optional_at_its_usual_cost():
    game = make_game(underlings=[underling("Tester", BUILD, on_buy="gain 2 wood")])
    state = position(game, top=["Tester", "Builder 5"])
    play(state, "pass", "hire Tester")
    assert legal_texts(state) == ["use Tester", "skip"]
    play(state, "use Tester", "build A2")
    assert cubes(state) == (0, 0, 0) and state.view(None)["top_row"] == ["Builder 5"]
    assert not targets(state, "use")


def test_eb14_after_passing_any_five_can_be_chosen_and_the_others_may_return():
    state = position(red={"inactive": ["Builder 4", "Builder 5"], "used": ["Woodsman"]})
    play(state, "pass", "buy nothing", "bench Woodsman", "call Builder 5", "bench Artisan")
    assert seen(state)["inactive"] == ["Woodsman", "Artisan"]
    end_round(state)
    play(state, "score nothing", "score nothing", "pass", "buy nothing", "pass", "buy nothing")
    play(state, "bench Builder 4", "call Woodsman", "keep council")
    assert seen(state)["inactive"] == ["Artisan", "Builder 4"]


def test_eb15_an_exchange_takes_a_turn_and_neither_underling_can_be_exchanged_again():
    red = {"inactive": ["Builder 4", "Builder 5"], "used": ["Woodsman"], "wood": 2}
    state = position(red=red)
    assert "Woodsman" not in targets(state, "bench")
    play(state, "bench Artisan", "call Builder 5")
    assert state.player == BLUE
    play(state, "pass", "buy nothing")
    assert "Builder 5" in targets(state, "use") - targets(state, "bench")
    play(state, "bench Gatherer")
    assert seen(state)["inactive"] == ["Gatherer", "Artisan"] and not targets(state, "bench")


def test_eb16_a_settlement_goes_beside_your_own_building_or_a_citadel():
    state = position(red={"wood": 2, "settlements": "A7"}, blue={"settlements": "L7 A2"})
    play(state, "use Builder 0")
    by_citadels = "C2 B1 C1 B3 C3 E2 G2 F1 G1 F3 G3 I2 K2 J1 K1 J3 K3"
    assert targets(state, "build") == {"A6", "B7", *by_citadels.split()}


def test_eb16_an_effect_may_say_where():
    state = holding("build settlement on forest/mountain", settlements="B4")
    play(state, "use Tester")
    assert targets(state, "build") == {"B5", "C5"}


def test_eb16_only_settlements_are_upgraded_or_moved():
    state = position(red={"stone": 2, "gold": 1, "settlements": "A7 B7", "cities": "L7"})
    moving = state.copy()
    play(state, "use Architect #1")
    assert targets(state, "upgrade") == {"A7", "B7"}
    play(state, "upgrade A7")
    assert (seen(state)["cities"], cubes(state)) == (["A7", "L7"], (0, 0, 0))
    play(moving, "use Architect #2")
    assert targets(moving, "move from") == {"A7", "B7"}


def test_eb16_each_of_up_to_n_settlements_moves_to_where_one_could_be_built_without_it():
    state = holding("move 2", settlements="A7 B7", cities="L7")
    play(state, "use Tester", "move from B7")
    assert {"A6", "K7", "K2"} <= targets(state, "move to")
    assert not {"B7", "C7", "B6"} & targets(state, "move to")
    play(state, "move to K7")
    assert legal_texts(state) == ["move from A7", "skip"]


def test_eb17_nothing_is_scored_after_the_first_round():
    assert scoring(round=1).round == 2


def test_eb17_a_mission_is_scored_from_hand_then_face_up_and_then_leaves():
    state = scoring()
    play(state, "score Pairs")
    assert (seen(state)["face_up"], state.player) == (["Pairs"], BLUE)
    play(state, "score nothing")
    end_round(state)
    play(state, "score nothing", "score Pairs")
    assert (seen(state)["face_up"], seen(state)["finished"]) == ([], ["Pairs"])
    assert state.score(RED) == 10


def test_eb17_a_mission_needs_a_set_but_whoever_has_a_hand_is_asked():
    state = scoring(settlements="A4 C4")
    assert (state.player, legal_texts(state)) == (RED, ["score nothing"])
    assert scoring(settlements="A4 C4", hand=[], face_up=["Pairs"]).player == BLUE


@pytest.mark.parametrize(("round", "points"), [(2, 0), (3, 10), (4, 0), (5, 5), (6, 10), (7, 5)])
def test_eb18_public_missions_are_scored_by_all_after_the_private_ones(round, points):
    game = make_game(geography="pair", politics="line")
    red, blue = {"settlements": "A4 B4 C4 D4"}, {"settlements": "A7 B7 C7 D7"}
    state = end_round(position(game, round, red=red, blue=blue))
    play(state, "score nothing")
    assert state.score(RED) == 0
    play(state, "score nothing")
    assert (state.score(RED), state.score(BLUE)) == (points, points)


def test_eb19_a_settlement_has_value_one_and_a_city_two():
    assert sets_of("grouping value 3", "A4 B4") == 0
    assert sets_of("grouping value 3", "A4", cities="B4") == 1


def test_eb19_a_triangle_is_three_that_all_touch():
    assert sets_of("triangle", "C3 D3 C4") == 1
    assert sets_of("triangle", "C3 D3 D4") == 0


def test_eb19_any_chain_of_your_buildings_spoils_separation():
    assert sets_of("2 separated pairs", "A4 B4 D4 E4") == 1
    assert sets_of("2 separated pairs", "A4 B4 C4 D4 E4") == 0


def test_eb20_a_grouping_has_two_or_more_and_is_connected_through_its_own_members():
    assert sets_of("grouping value 2", cities="A4") == 0
    assert sets_of("pair with forest + mountain", "B6 B7 C7 D7 D6") == 0
    assert sets_of("pair with forest + mountain", "A5 B5 C5 D5 E5") == 1


def test_eb20_values_are_at_least_and_sets_may_share_clumps():
    assert sets_of("pair value 3", cities="A4 B4") == 1
    assert sets_of("2 separated pairs", "A4 B4 C4 D4 A7 B7 C7 D7") == 2


def test_eb20_rivals_and_citadels_link_nothing():
    assert sets_of("2 separated pairs", "A4 B4 D4 E4", rival="C4") == 1
    assert sets_of("2 separated buildings", "A2 C2") == 1


def test_eb21_sets_share_no_building_and_the_true_maximum_is_found():
    assert sets_of("pair", "A4 B4 C4") == 1
    assert sets_of("pair", "A4 B4 C4 D4") == 2
    assert sets_of("pair", "C3 D3 B4 D4") == 2  # the first two must not be paired


@pytest.mark.parametrize(
    ("round", "paid"),
    [
        (2, (2, 2, 2)),
        (3, (2, 2, 2)),
        (4, (2, 2, 0)),
        (5, (2, 2, 0)),
        (6, (0, 0, 0)),
        (7, (0, 0, 0)),
    ],
)
def test_eb22_a_set_pays_five_points_and_the_rounds_cubes(round, paid):
    state = scoring(round, "A4 B4 C4 D4")
    play(state, "score Pairs")
    assert (state.score(RED), cubes(state)) == (10, paid)


def test_eb22_public_sets_pay_cubes_too_and_each_scoring_starts_afresh():
    game = make_game(missions=PAIRS, geography="pair")
    state = end_round(position(game, 3, red={"settlements": "A4 B4", "hand": ["Pairs"]}))
    play(state, "score Pairs", "score nothing")
    assert (state.score(RED), cubes(state)) == (10, (2, 2, 2))


def test_eb23_a_geometry_set_gives_a_point_and_a_cube_more():
    state = scoring(7, "A4 B4 C4 D4")
    play(state, "score Rows", "choose gold", "choose stone")
    assert (state.score(RED), cubes(state), state.player) == (12, (0, 1, 1), BLUE)


@pytest.mark.parametrize(
    ("red", "winners"),
    [
        ({"points": {"private": 5, "public": 0, "underlings": 0}}, (RED,)),
        ({"settlements": "A4", "wood": 9}, (BLUE,)),
        ({"cities": "A4", "gold": 2}, (RED,)),
        ({"cities": "A4", "gold": 1}, (RED, BLUE)),
    ],
)
def test_eb24_points_win_then_building_value_then_cubes(red, winners):
    state = end_round(position(round=7, red=red, blue={"settlements": "A7 C7", "wood": 1}))
    play(state, "score nothing", "score nothing")
    assert state.outcome().winners == winners


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_fair_start_gives_the_points_that_the_rules_page_lists(players):
    game = pentapolis.load("empirebuilder", players, {"fair_start": True})
    page = game.rules_page().partition("## Fair start")[2]
    row = next(line for line in page.splitlines() if line.startswith(f"| {players} |"))
    points, state = [int(each) for each in row.split("|")[2].split(",")], game.new_state()
    assert [state.score(seat) for seat in range(players)] == points
    standings = game.scene(state.view(0)).standings
    assert [sum(part for _, part in each.points) for each in standings] == points
    assert not any(map(pentapolis.load("empirebuilder", players).new_state().score, range(players)))
