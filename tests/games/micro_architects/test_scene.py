from tests.games.micro_architects.positions import GAME, position

import pentapolis
from pentapolis.games.micro_architects.scene import wording


def scene_of(state, seat=0):
    return state.game.scene(state.view(seat))


def moves_at(state, *path):
    return [move for move in scene_of(state).moves if move.path == path]


def texts(state, move):
    return [state.action_text(action) for action in move.actions]


def test_holding_a_building_shows_what_each_space_would_score():
    state = position("C")
    builds = [move for move in scene_of(state).moves if move.label == "Build"]
    badges = {move.path[1]: move.badge for move in builds if move.path[0] == "plan-house"}
    assert len(badges) == 31
    assert [badges[f"{space}.0"] for space in ("A2", "B1", "H3", "H4")] == ["+6", "+3", "+3", ""]
    [move] = moves_at(state, "plan-house", "A2.0")
    assert (
        move.gains == ("3 for Waterfront Homes", "3 for School Run (round 2)") and not move.losses
    )


def test_where_every_space_would_have_a_badge_only_the_best_do():
    state = position(services=["Marina", "Mobile Library", "Weather Station"], service_offer=[])
    scene = scene_of(state)
    badges = {move.path[1]: move.badge for move in scene.moves if move.path[0] == "plan-civic"}
    assert (badges["A1.0"], badges["A2.0"]) == ("+2", "")
    assert scene.steps["plan-civic"].endswith("Unmarked: +1.")


def test_a_landmark_names_the_requirement_that_it_brings():
    [move] = moves_at(position("HH", rows=("LS", "SS"), offer=["Old Oak"]), "plan-landmark", "A2.0")
    assert move.preview == "It brings Old Oak: 5 if its block has 2 houses."
    assert move.gains == ("Old Oak, worth 5",)
    state = position(rows=("LL", "SS"), offer=["Old Oak", "Abbey"])
    [move] = moves_at(state, "plan-landmark", "A2.0")
    assert move.preview == "Then choose its requirement: Old Oak or Abbey."


def test_a_swap_names_the_cards_that_it_loses():
    state = position("LH / H", step="act", requirements={"A1-B2": ["Old Oak"]})
    assert moves_at(state, "backup-shop", "A1.0")[0].losses == ("Old Oak, worth 5",)
    assert moves_at(state, "backup-shop", "A2.0")[0].losses == (
        "3 for Waterfront Homes",
        "5 for Old Oak",
    )


def test_a_requirement_that_is_on_its_way_is_not_called_lost():
    cards = {"A1-B2": ["Old Oak"], "C1-D2": ["Abbey", "Castle"]}
    state = position("LHLL / .HHH", step="act", requirements=cards)
    [move] = moves_at(state, "A1.0", "C1.0")
    assert not move.losses and move.preview.endswith("goes along: Abbey or Castle.")


def test_an_unmet_requirement_says_what_it_lacks():
    cards = {"A1-B2": ["Carousel", "Observatory"]}
    notes = scene_of(position("LL / CI", requirements=cards)).notes.values()
    told = {note.title: note.text for note in notes}
    assert told["Carousel"].endswith("It needs 1 more colour.")
    assert told["Observatory"].endswith("needs 2 civic buildings. It is spoilt by an industry.")


def test_ending_the_last_turn_of_a_round_warns_of_a_service_that_would_score():
    def warning(rows):
        return moves_at(position("SHOC / SHOC", step="act", rows=rows))[0].warning

    assert warning(("", "S")).endswith("Water Taxi would score 1 point.")
    assert not warning(("SS", "SS"))


def test_building_ends_the_turn_unless_the_player_asks_to_act():
    state = position()
    [plain], [on] = (moves_at(state, "plan-shop", *rest) for rest in (["A1.0"], ["act", "A1.0"]))
    assert texts(state, plain) == ["take shop", "place A1", "end turn"]
    assert texts(state, on) == ["take shop", "place A1"]


def test_no_shortcut_skips_a_purchase_or_the_last_chance_to_act():
    for state in (position("SHOC / SHO"), position(rows=("", "SH"))):
        [move] = moves_at(state, "plan-shop", "D2.0")
        assert texts(state, move) == ["take shop", "place D2"]


def test_all_four_actions_are_taps_on_the_board():
    state = position("SHOC / SHOC", step="act")
    paths = {
        ("B2.0", "A1.0"): ["overhaul B2", "swap A1"],
        ("B2.0", "H4.0"): ["relocate B2", "place H4"],
        ("backup-house", "A2.0"): ["backup house", "swap A2"],
        ("residents",): ["demand"],
    }
    board = scene_of(state).panels[0].markup
    for path, actions in paths.items():
        assert [texts(state, move) for move in moves_at(state, *path)] == [actions]
        assert all(f'data-key="{key}"' in board for key in path)
    assert moves_at(state, "B2.0", "H4.0")[0].badge == "−3"


def test_tapping_a_card_lights_the_buildings_that_score_for_it():
    state = position("HH.S / LHSO", requirements={"A1-B2": ["Old Oak"]}, rival="SO")
    notes = {note.title: note for note in scene_of(state).notes.values()}
    assert notes["Lunch Hour"].marks == (("D1.0", "C2.0"),)
    assert "you 6, Blue 3" in notes["Lunch Hour"].text
    assert notes["Old Oak"].marks[0] == ("A1.0", "B1.0", "B2.0")


def test_a_refused_tap_says_why():
    state = position("SH / SH", step="act")
    reasons = {blocked.path: blocked.reason for blocked in scene_of(state).blocked}
    assert reasons["residents",] == "Needs 2 boats: you have 1"
    assert "change nothing" in reasons["A1.0", "A2.0"]


def test_a_cards_words_come_from_its_pattern():
    decks = pentapolis.load(GAME).setup.decks
    words = {card.name: wording.rule(card) for deck in decks for card in deck}
    assert words["Lunch Hour"] == "3 for each shop beside an office"
    assert words["Lighthouse"] == "5 if the block across the river has 2 industries"
    assert len(set(words.values())) == len(words)


def test_the_terminal_shows_the_cities_and_the_row():
    state = position("SH / ..L", rows=("SSO", "HH"))
    text = state.game.artist.text(state.view(0), ["Ada", "Ben"])
    assert "  1 S H  . .  , ,  . .\n  2 , ,  L .  , ,  . ." in text
    assert "Row 1 (open): 2 shops and an office" in text
