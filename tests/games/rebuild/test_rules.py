"""A test for each rule but those of Barter."""

import pytest
from tests.games.rebuild.positions import (
    BLUE,
    CAMP,
    FACTORY,
    GREEN,
    HOSPITAL,
    HOUSES,
    MARKET,
    PARK,
    RED,
    TOWER,
    YELLOW,
    ZONES,
    leader,
    position,
    roll,
    stock,
    supply,
    turn,
)

import pentapolis
from pentapolis import CHANCE, OVER
from pentapolis.core.match import Match
from pentapolis.testing import legal_texts, play


def test_rb1_nine_of_each_token_and_what_is_spent_goes_back():
    state = pentapolis.load("rebuild", 2).new_state()
    nines = dict.fromkeys(("food", "water", "material", "technology", "structure", "threat"), 9)
    assert state.view(None)["supply"] == {**nines, "survivor": 7}
    assert state.setup.victory_tokens == 8

    state = position("rebuild", [PARK, TOWER], {PARK: "food water"})
    play(state, "use Recruit")
    assert [supply(state, token) for token in ("food", "water", "survivor")] == [9, 9, 6]


def test_rb2_six_zones_round_the_camp():
    assert tuple(pentapolis.load("rebuild").new_state().view(None)["zones"]) == ZONES


@pytest.mark.parametrize("die", range(6))
@pytest.mark.parametrize("face", range(1, 7))
def test_rb3_in_version_1_each_zone_meets_each_symbol_once(die, face):
    state = position("roll", [CAMP, CAMP], game=pentapolis.load("rebuild", rules=1))
    blanks = [5, 4, 3, 2, 1, 6]
    blanks[die] = face
    play(state, *(f"roll {pips}" for pips in blanks))
    expected = [""] * 6
    expected[face - 1] = ("food", "water", "material", "technology", "threat", "")[(die + face) % 6]
    assert [stock(state, zone) for zone in ZONES] == expected


def test_rb3_each_zone_has_its_own_mix_of_faces():
    game, found = pentapolis.load("rebuild"), []
    for pips, zone in enumerate(ZONES, start=1):
        state = position("roll", [CAMP, CAMP], game=game)
        play(state, *[f"roll {pips}"] * 6)
        found.append(state.view(None)["zones"][zone])
    assert found == [
        {"food": 3, "material": 2, "threat": 1},
        {"water": 3, "technology": 2, "threat": 1},
        {"food": 4, "water": 1, "material": 1},
        {"water": 4, "threat": 2},
        {"material": 4, "technology": 1, "threat": 1},
        {"food": 2, "water": 3, "material": 1},
    ]


def test_rb4_goods_stay_in_their_zone_and_survivors_follow_their_leader():
    state = position("movement", [PARK, TOWER], {PARK: "food structure"}, [3, 1], points=[1, 0])
    play(state, f"go {FACTORY}", f"go {PARK}")
    assert stock(state, PARK) == "food structure" and stock(state, FACTORY) == ""
    assert (leader(state, RED)["survivors"], state.score(RED), state.score(BLUE)) == (3, 1, 0)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({FACTORY: 5, TOWER: 4, PARK: 0}, {FACTORY: 4, TOWER: 4, PARK: 1}),
        ({HOUSES: 4, TOWER: 4, PARK: 1}, {HOUSES: 3, TOWER: 4, PARK: 2}),
        ({HOUSES: 3, TOWER: 4, PARK: 2}, {HOUSES: 3, TOWER: 3, PARK: 3}),
        ({FACTORY: 5, PARK: 4}, {FACTORY: 5, PARK: 4}),
    ],
    ids=["the most", "the lowest of a tie", "two more", "only one more"],
)
def test_rb5_with_the_supply_empty_a_good_comes_from_the_fullest_zone(before, after):
    state = position("roll", [PARK, CAMP], {zone: "food " * n for zone, n in before.items()})
    roll(state)
    assert {zone: len(stock(state, zone).split()) for zone in after} == after


def test_rb5_dice_draw_on_a_hoard_of_technology_but_not_of_threats():
    state = position("roll", [CAMP, CAMP], {TOWER: "technology " * 9 + "threat " * 9})
    roll(state, die1="technology", die4="threat")
    assert (stock(state, PARK), stock(state, MARKET)) == ("technology", "")


def test_rb5_no_survivor_comes_from_an_empty_supply():
    state = position("roll", [HOUSES, CAMP], survivors=[1, 8])
    roll(state)
    play(state, "roll 6")
    assert [leader(state, seat)["survivors"] for seat in (RED, BLUE)] == [1, 8]


def test_rb6_all_start_in_the_camp_and_those_tied_for_the_highest_roll_go_again():
    state = pentapolis.load("rebuild", 4).new_state()
    assert {(each["zone"], each["survivors"]) for each in state.view(0)["leaders"]} == {(CAMP, 1)}
    play(state, "roll 2", "roll 5", "roll 2", "roll 5", "roll 3", "roll 3", "roll 1")
    assert state.player == CHANCE
    play(state, "roll 2")
    assert turn(state) == ("movement", YELLOW) and state.view(0)["token_holder"] == YELLOW


def test_rb7_each_phase_goes_clockwise_from_the_token_holder():
    plenty = "food water threat structure structure"
    zones = [PARK, MARKET, TOWER]
    state = position("movement", zones, dict.fromkeys(zones, plenty), token=BLUE)
    asked = []
    while state.round == 1:
        if state.player == CHANCE:
            roll(state)
        asked.append(turn(state))
        play(state, next(text for text in legal_texts(state) if text != "retreat"))
    everybody = ("threat", "barter", "rebuild", "resolution")
    assert asked == [
        *(("movement", seat) for seat in (BLUE, GREEN, RED)),
        ("power", BLUE),
        *((phase, seat) for phase in everybody for seat in (BLUE, GREEN, RED)),
    ]


def test_rb8_go_to_any_free_zone_even_one_just_left_but_not_back_to_the_camp():
    state = position("movement", [PARK, TOWER])
    assert legal_texts(state) == ["stay", *(f"go {z}" for z in (MARKET, HOSPITAL, HOUSES, FACTORY))]
    play(state, f"go {MARKET}")
    assert legal_texts(state) == ["stay", *(f"go {z}" for z in (HOSPITAL, PARK, HOUSES, FACTORY))]


def test_rb8_those_who_stay_in_the_camp_skip_the_rest_of_the_round():
    state = position("movement", [CAMP, CAMP], survivors=[4, 4])
    play(state, "stay", "stay")
    roll(state)
    assert state.round == 2 and turn(state) == ("movement", BLUE)


def test_rb9_the_dice_are_placed_in_their_order_once_all_are_rolled():
    state = position("roll", [CAMP, CAMP], {MARKET: "threat " * 8})
    play(state, "roll 4", "roll 3", "roll 3", "roll 2", "roll 1")
    assert stock(state, HOUSES) == ""
    play(state, "roll 6")
    assert (stock(state, HOUSES), stock(state, PARK)) == ("threat", "")


def test_rb10_a_reroll_takes_the_dies_token_back_and_places_the_new_one():
    state = position("roll", [MARKET, CAMP])
    roll(state, die4="threat")
    assert legal_texts(state) == ["keep dice", *(f"reroll die {die}" for die in range(1, 7))]
    play(state, "reroll die 4", "roll 3")
    assert (stock(state, MARKET), stock(state, PARK), supply(state, "threat")) == ("", "food", 9)
    assert state.round == 2


def test_rb10_a_die_that_placed_nothing_takes_nothing_back():
    state = position("roll", [MARKET, CAMP], {HOUSES: "threat " * 9})
    roll(state, die1="threat")
    play(state, "reroll die 1", "roll 5")
    assert stock(state, HOUSES).split() == ["threat"] * 9


def test_rb10_the_hospital_gets_a_random_dies_symbol_whatever_its_zone():
    state = position("roll", [HOSPITAL, CAMP])
    roll(state)
    assert [weight for _, weight in state.chance_outcomes()] == [1] * 6
    play(state, "take die 1", "roll 3")
    assert (stock(state, HOSPITAL), stock(state, PARK)) == ("technology", "")


def test_rb10_the_park_factory_and_tower_each_give_their_resource():
    state = position("roll", [PARK, FACTORY, TOWER])
    roll(state)
    assert [stock(state, zone) for zone in (PARK, FACTORY, TOWER)] == ["food", "material", "water"]


@pytest.mark.parametrize(
    ("pips", "found", "survivors"),
    [(1, "threat", 1), (2, "", 1), (3, "", 1), (4, "", 2), (5, "", 2), (6, "", 2)],
)
def test_rb10_the_residential_area_hides_a_threat_or_a_survivor(pips, found, survivors):
    state = position("roll", [HOUSES, CAMP])
    roll(state)
    play(state, f"roll {pips}")
    assert (stock(state, HOUSES), leader(state, RED)["survivors"]) == (found, survivors)


def test_rb11_a_threat_costs_a_survivor_or_any_two_goods():
    state = position("threat", [PARK, TOWER], {PARK: "food food technology structure threat"})
    assert legal_texts(state) == [
        "retreat",
        "defend with survivor",
        "defend with food food",
        "defend with food technology",
    ]
    play(state, "defend with food technology")
    assert stock(state, PARK) == "food structure" and supply(state, "threat") == 9


def test_rb11_pay_for_all_or_for_none():
    state = position("threat", [PARK, TOWER], {PARK: "food water threat threat"}, [2, 1])
    play(state, "defend with survivor")
    assert legal_texts(state) == ["defend with survivor", "defend with food water"]


def test_rb11_the_last_payment_makes_itself_when_there_is_one_way():
    state = position("threat", [PARK, TOWER], {PARK: "food water threat threat"})
    play(state, "defend with survivor")
    assert stock(state, PARK) == "" and turn(state) == ("barter", RED)


def test_rb11_whoever_cannot_pay_for_all_retreats_with_their_survivors():
    state = position("roll", [PARK, TOWER], {PARK: "threat threat"})
    roll(state)
    assert (leader(state, RED)["zone"], leader(state, RED)["survivors"]) == (CAMP, 1)
    assert stock(state, PARK) == "food threat threat"


def test_rb11_a_chosen_retreat_loses_the_rest_of_the_round():
    state = position("threat", [PARK, TOWER], {PARK: "threat"}, [4, 1])
    play(state, "retreat")
    assert state.round == 2 and state.score(RED) == 0 and stock(state, PARK) == "threat"


@pytest.mark.parametrize(
    ("held", "action", "left", "survivors"),
    [
        (
            "food food water technology",
            "use Transform (pay food food water) (get material)",
            "material",
            1,
        ),
        ("food water", "use Recruit", "", 2),
        ("water material", "use Rediscover", "technology", 0),
        ("food material", "use Construct", "structure", 0),
    ],
)
def test_rb15_the_four_recipes(held, action, left, survivors):
    state = position("rebuild", [PARK, TOWER], {PARK: held})
    play(state, action)
    assert (stock(state, PARK), leader(state, RED)["survivors"]) == (left, survivors)


def test_rb15_any_number_in_any_order():
    state = position("rebuild", [PARK, TOWER], {PARK: "food food food water material material"})
    play(state, "use Construct", "use Recruit", "use Construct")
    assert stock(state, PARK) == "structure structure" and turn(state) == ("resolution", RED)


def test_rb15_pay_first_and_the_product_must_then_be_in_the_supply():
    held = {PARK: "food food food technology", TOWER: "food " * 6 + "water " * 9}
    assert legal_texts(position("rebuild", [PARK, TOWER], held), "use") == [
        "use Transform (pay food food food) (get food)",
        "use Transform (pay food food food) (get material)",
    ]
    state = position("rebuild", [PARK, TOWER], {PARK: "food food water material"}, [1, 8])
    assert "use Recruit" not in legal_texts(state)
    play(state, "use Construct", "use Recruit")


@pytest.mark.parametrize(
    ("held", "survivors", "action"),
    [
        ("structure structure", 0, "score Settlement"),
        ("structure technology", 0, "score Workshop"),
        ("", 4, "score Community"),
    ],
)
def test_rb16_the_three_exchanges(held, survivors, action):
    state = position("resolution", [PARK, TOWER], {PARK: held}, [survivors, 1])
    assert legal_texts(state) == ["done", action]
    play(state, action)
    assert (state.score(RED), stock(state, PARK), leader(state, RED)["survivors"]) == (1, "", 0)


def test_rb16_exchanges_are_repeatable_and_optional():
    state = position("resolution", [PARK, TOWER], {PARK: "structure " * 6})
    play(state, "score Settlement", "score Settlement", "done")
    assert (state.score(RED), stock(state, PARK), state.round) == (2, "structure structure", 2)


def test_rb17_the_turn_token_passes_clockwise():
    state = position("resolution", [PARK, TOWER, FACTORY], survivors=[1, 1, 4], token=GREEN)
    play(state, "done")
    assert turn(state) == ("movement", RED) and state.view(0)["token_holder"] == RED


def test_rb18_the_third_point_wins_at_once_and_needs_no_token():
    zones = [PARK, TOWER, FACTORY, MARKET]
    held = dict.fromkeys(zones, "structure technology")
    state = position("resolution", zones, held, points=[2, 2, 2, 2], token=GREEN)
    play(state, "score Workshop")
    assert state.player == OVER and not state.game.audit(state)
    assert state.outcome().winners == (GREEN,) and state.outcome().scores == (2, 2, 3, 2)


def test_rb19_after_sixty_rounds_the_most_points_wins_and_a_tie_is_shared():
    state = position("movement", [CAMP] * 3, points=[1, 0, 1])
    for _ in range(60):
        play(state, "stay", "stay", "stay")
        roll(state)
    assert state.outcome().winners == (RED, GREEN) and state.outcome().reason == "round limit"


def test_undo_works_within_a_turn_but_not_past_a_reroll():
    match = Match(pentapolis.load("rebuild"))
    match.state = position("rebuild", [PARK, TOWER], {PARK: "food food water water"})
    match.play(RED, [match.game.parse_action("use Recruit")])
    match.undo(RED)
    assert stock(match.state, PARK) == "food food water water"

    match.state = position("power", [MARKET, CAMP], survivors=[4, 1])
    match.play(RED, [match.game.parse_action("reroll die 1")])
    assert match.state.player == RED and not match.can_undo(RED)
