from tests.games.rebuild.positions import CAMP, MARKET, PARK, RED, position, roll


def moves_on(state, key):
    return {m.label: m for m in state.game.scene(state.view(RED)).moves if m.path == (key,)}


def test_a_die_is_rerolled_by_tapping_the_zone_where_it_lies():
    state = position("roll", [MARKET, CAMP])
    roll(state, die4="food")
    moves = moves_on(state, "zone-3")
    assert list(moves) == ["Reroll die 3 (blank)", "Reroll die 4 (food)"]
    assert moves["Reroll die 4 (food)"].preview.startswith(f"Takes 1 food from the {PARK}.")


def test_a_threat_is_paid_in_its_zone_and_fled_by_tapping_the_camp():
    state = position("threat", [PARK, CAMP], {PARK: "food water threat threat"})
    pay = moves_on(state, "zone-3")
    assert list(pay) == ["Pay 1 survivor", "Pay 1 food and 1 water"]
    assert "leaves you 1 food and 1 water. You must then pay" in pay["Pay 1 survivor"].preview
    assert moves_on(state, "zone-0")["Retreat"].preview.endswith("1 food and 1 water behind.")


def test_the_terminal_names_a_seats_colour_once():
    state = position("barter", [PARK, MARKET])
    screen = state.game.make_artist().text(state.view(RED), ["Red (you)", "Bo"])
    assert "> Red (you) with 1 survivor" in screen and "> Bo (Blue) with 1 survivor" in screen
