"""Landmarks, boats, the four actions and services."""

from tests.games.micro_architects.positions import SERVICES, buildings, load_with, mine, position

import pentapolis
from pentapolis.core.match import Match
from pentapolis.testing import legal_texts, play

TWO_BOATS = "SHOC / SHOC"
FOUR_BOATS = "SHOCSHOC / SHOCSHOC"


def offered(state, deck):
    return state.view(None)[deck]["offer"]


def test_ma09_a_landmark_brings_a_requirement_of_your_choice_to_its_block():
    state = position(
        "L", requirements={"A1-B2": ["Old Oak"]}, rows=("LLS", "SS"), offer=["Abbey", "Castle"]
    )
    play(state, "take landmark", "place B2")
    assert legal_texts(state) == ["choose Abbey", "choose Castle"]
    play(state, "choose Castle")
    assert mine(state)["requirements"] == {"A1-B2": ["Old Oak", "Castle"]}
    assert offered(state, "requirements") == ["Abbey"]


def test_ma09_the_only_requirement_comes_unasked():
    state = position(rows=("LS", "SS"), offer=["Abbey"])
    play(state, "take landmark", "place G4")
    assert mine(state)["requirements"] == {"G3-H4": ["Abbey"]}


def test_ma10_filling_a_block_earns_its_boat():
    state = position(".SHO / .SH")
    play(state, "take shop", "place D2")
    assert mine(state)["boats"] == ["C1-D2"]


def test_ma10_four_buildings_across_a_street_earn_nothing():
    state = position(".SH / .S")
    play(state, "take shop", "place C2")
    assert mine(state)["boats"] == []


def test_ma10_a_block_whose_boat_is_spent_pays_no_second():
    state = position("SH / S", spent_boats=["A1-B2"])
    play(state, "take shop", "place B2")
    assert (mine(state)["boats"], mine(state)["spent_boats"]) == ([], ["A1-B2"])


def test_ma11_a_turn_is_a_building_then_actions_then_a_service():
    state = position(TWO_BOATS)
    assert {text.split()[0] for text in legal_texts(state)} == {"take"}
    play(state, "take shop", "place A4", "overhaul A1", "swap B1", "relocate A4", "place H4")
    assert mine(state)["tokens"] == 0
    assert legal_texts(state) == ["end turn", *(f"buy {name}" for name in SERVICES)]


def test_ma11_unspent_tokens_are_kept_and_an_idle_turn_ends_itself():
    state = position(tokens=2)
    play(state, "take shop", "place A1", "end turn")
    assert mine(state)["tokens"] == 2 and state.player == 1
    state = position(tokens=0)
    play(state, "take shop", "place A1")
    assert state.player == 1


def test_ma11_an_action_must_change_something():
    assert legal_texts(position("SS", step="act"), "overhaul") == []
    assert legal_texts(position("SS", step="act", backup="SSH"), "backup") == ["backup house"]
    state = position("SSHO", step="act")
    play(state, "overhaul A1")
    assert legal_texts(state) == ["swap C1", "swap D1"]
    same_block = position("LL", step="act", requirements={"A1-B2": ["Abbey", "Castle"]})
    assert legal_texts(same_block, "overhaul") == []


def test_ma12_overhaul_swaps_two_buildings():
    state = position("SHO / / / I", step="act")
    play(state, "overhaul A4", "swap B1")
    assert buildings(state) == {"A1": "S", "B1": "I", "C1": "O", "A4": "H"}
    assert mine(state)["tokens"] == 1


def test_ma12_a_landmark_takes_a_requirement_of_your_choice_to_its_new_block():
    state = position("LLSH", step="act", requirements={"A1-B2": ["Abbey", "Castle"]})
    play(state, "overhaul C1", "swap A1")
    assert legal_texts(state) == ["choose Abbey", "choose Castle"]
    play(state, "choose Castle")
    assert mine(state)["requirements"] == {"A1-B2": ["Abbey"], "C1-D2": ["Castle"]}


def test_ma12_within_its_block_a_landmark_leaves_the_requirements_alone():
    state = position("LL / SH", step="act", requirements={"A1-B2": ["Abbey", "Castle"]})
    play(state, "overhaul A1", "swap B2")
    assert mine(state)["requirements"] == {"A1-B2": ["Abbey", "Castle"]}
    assert "end turn" in legal_texts(state)


def test_ma12_for_two_landmarks_both_are_chosen_before_either_moves():
    held = {"A1-B2": ["Old Oak", "Abbey"], "C1-D2": ["Fountain", "Castle"]}
    state = position("LLLL", step="act", requirements=held)
    play(state, "overhaul A1", "swap D1", "choose Abbey")
    assert legal_texts(state) == ["choose Fountain", "choose Castle"]
    play(state, "choose Fountain")
    assert mine(state)["requirements"] == {
        "A1-B2": ["Old Oak", "Fountain"],
        "C1-D2": ["Abbey", "Castle"],
    }


def test_ma13_backup_plan_swaps_a_building_with_one_of_the_six():
    state = position("SH", step="act", backup="OOOOOI")
    play(state, "backup industry", "swap B1")
    assert buildings(state) == {"A1": "S", "B1": "I"} and mine(state)["tokens"] == 1
    assert state.view(None)["backup_plans"] == {"house": 1, "office": 5}


def test_ma13_a_landmark_gained_chooses_a_requirement():
    state = position("S..H", step="act", backup="LL", offer=["Abbey", "Castle"])
    play(state, "backup landmark", "swap D1", "choose Abbey")
    assert mine(state)["requirements"] == {"C1-D2": ["Abbey"]}
    assert offered(state, "requirements") == ["Castle"]


def test_ma13_a_landmark_given_up_returns_a_requirement():
    state = position("LL", step="act", requirements={"A1-B2": ["Abbey", "Castle"]})
    play(state, "backup shop", "swap A1", "choose Castle")
    assert mine(state)["requirements"] == {"A1-B2": ["Abbey"]}
    assert offered(state, "requirements") == ["Castle"]


def test_ma13_a_landmark_for_a_landmark_changes_the_requirement():
    state = position(
        "LS",
        step="act",
        requirements={"A1-B2": ["Old Oak"]},
        backup="LL",
        offer=["Abbey", "Castle"],
    )
    play(state, "backup landmark", "swap A1")
    assert legal_texts(state) == ["choose Abbey", "choose Castle"]
    play(state, "choose Abbey")
    assert mine(state)["requirements"] == {"A1-B2": ["Abbey"]}
    assert offered(state, "requirements") == ["Old Oak", "Castle"]


def test_ma14_relocation_can_earn_a_boat_and_keeps_the_one_it_leaves():
    state = position("SHOC / SHO", step="act")
    play(state, "relocate A1", "place D2")
    assert "A1" not in buildings(state) and buildings(state)["D2"] == "S"
    assert mine(state)["boats"] == ["A1-B2", "C1-D2"]
    play(state, "relocate D2", "place A1")
    assert mine(state)["boats"] == ["A1-B2", "C1-D2"]


def test_ma14_a_relocated_landmark_takes_its_requirement():
    state = position("L", step="act", requirements={"A1-B2": ["Abbey"]})
    play(state, "relocate A1", "place E3")
    assert mine(state)["requirements"] == {"E3-F4": ["Abbey"]}


def demanding(city=TWO_BOATS):
    state = position(city, step="act")
    play(state, "demand", "deal service Dockyard", "deal service Tramway")
    return state


def test_ma15_demanding_residents_needs_two_unspent_boats_and_a_token():
    assert "demand" in legal_texts(position(TWO_BOATS, step="act"))
    assert "demand" not in legal_texts(position(TWO_BOATS, step="act", spent_boats=["A1-B2"]))
    assert "demand" not in legal_texts(position(TWO_BOATS, step="act", tokens=0))


def test_ma15_taking_one_of_the_two_discards_the_other():
    state = demanding()
    five = [*SERVICES, "Dockyard", "Tramway"]
    assert legal_texts(state) == ["decline", *(f"buy {name}" for name in five)]
    play(state, "buy Tramway")
    assert state.view(None)["services"] == {
        "offer": SERVICES,
        "extras": [],
        "discards": ["Dockyard"],
    }
    city = mine(state)
    assert (city["services"], city["boats"], city["tokens"]) == (["Tramway"], [], 1)


def test_ma15_taking_one_of_the_three_refills_the_offer_and_discards_both():
    state = demanding()
    play(state, "buy Marina", "deal service Arcade")
    assert offered(state, "services") == ["Water Taxi", "Cable Car", "Arcade"]
    assert state.view(None)["services"]["discards"] == ["Dockyard", "Tramway"]


def test_ma15_declining_discards_both_and_keeps_the_boats():
    state = demanding()
    play(state, "decline")
    assert state.view(None)["services"]["discards"] == ["Dockyard", "Tramway"]
    assert len(mine(state)["boats"]) == 2 and mine(state)["tokens"] == 1


def test_ma15_what_was_turned_up_cannot_be_undone():
    state = position(TWO_BOATS, step="act")
    match = Match(state.game)
    match.state = state
    match.play(0, [state.parse_action(text) for text in ("overhaul A1", "swap B1")])
    assert match.can_undo(0)
    match.play(0, [state.parse_action("demand")])
    assert match.state.player == 0 and not match.can_undo(0)


def test_ma16_a_service_costs_two_boats_is_replaced_and_ends_the_turn():
    assert legal_texts(position("SH / SH", step="act"), "buy") == []
    state = position(FOUR_BOATS, step="act")
    play(state, "buy Marina", "deal service Arcade")
    assert mine(state)["services"] == ["Marina"] and len(mine(state)["boats"]) == 2
    assert offered(state, "services") == ["Water Taxi", "Cable Car", "Arcade"]
    assert state.player == 1


def test_ma16_a_purchase_for_demanding_residents_is_extra():
    state = demanding(FOUR_BOATS)
    play(state, "buy Tramway", "buy Marina")
    assert mine(state)["services"] == ["Marina", "Tramway"]


def few_services(folder, names):
    return load_with(folder, services=[[name, "each shop", 1] for name in names])


def test_an_empty_service_deck_is_reshuffled_from_its_discards(tmp_path):
    game = few_services(tmp_path, "VWXYZ")
    state = position(TWO_BOATS, game=game, step="act", service_offer="VWX", service_discards="YZ")
    play(state, "buy V")
    assert legal_texts(state) == ["deal service Y", "deal service Z"]


def test_with_nothing_to_turn_up_the_residents_must_be_served(tmp_path):
    state = position(FOUR_BOATS, game=few_services(tmp_path, "X"), step="act", service_offer="X")
    play(state, "demand")
    assert legal_texts(state) == ["buy X"]
    play(state, "buy X")
    assert state.player != pentapolis.CHANCE
    assert "demand" not in legal_texts(state) and legal_texts(state, "buy") == []
