from tests.games.rebuild.positions import (
    BLUE,
    CAMP,
    FACTORY,
    GREEN,
    MARKET,
    PARK,
    RED,
    TOWER,
    position,
    roll,
)

from pentapolis.testing import play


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
    assert pay["Pay 1 survivor"].preview == "Drives off 2 threats, and leaves you nothing."
    assert moves_on(state, "zone-0")["Retreat"].warning.endswith("1 food and 1 water behind.")


def test_two_threats_can_be_paid_off_in_one_move():
    state = position("threat", [PARK, CAMP], {PARK: "food food threat threat"}, [2, 1])
    moves = state.game.scene(state.view(RED)).moves
    whole = [move.label for move in moves if len(move.actions) == 2]
    assert whole == ["Pay 2 survivors", "Pay 2 food and 1 survivor"]


def test_a_reroll_promises_only_what_can_still_come():
    state = position("power", [MARKET, CAMP], {MARKET: "water " * 9})
    [water], [material] = (moves_on(state, f"reroll-{die}").values() for die in (1, 2))
    assert "1 in 6 chance that it brings you 1 material" in material.preview
    assert "chance" not in water.preview


def test_a_zones_sure_gain_counts_towards_holding_it():
    held = {PARK: "water threat", MARKET: "water threat"}
    state = position("movement", [CAMP, CAMP], held, [0, 0])
    [market], [park] = (moves_on(state, key).values() for key in ("zone-1", "zone-3"))
    assert "could not hold" in market.preview and "could not hold" not in park.preview


def test_an_exchange_is_a_shortcut_through_its_recipes_unless_a_rival_acts_between():
    held = {PARK: "food food water material technology"}
    state = position("rebuild", [PARK, TOWER], held, [0, 0])
    move = moves_on(state, "exchange-Workshop")["Recruit, then Construct, then Workshop"]
    for action in move.actions:
        state.apply(action)
    assert state.score(RED) == 1
    state = position("rebuild", [PARK, TOWER], held | {TOWER: "food water"}, [0, 0])
    assert not moves_on(state, "exchange-Workshop")


def test_a_zone_in_which_a_rival_could_win_is_marked():
    held = {FACTORY: "food material technology", MARKET: "structure technology threat threat"}
    for points, keys in (([0, 2], [("zone-5",)]), ([2, 1], [])):
        state = position("movement", [PARK, TOWER], held, points=points)
        assert [danger.keys for danger in state.game.scene(state.view(RED)).dangers] == keys


def test_accepting_a_deal_that_lets_a_rival_win_is_warned_of():
    for good, warning in (
        ("technology", "With this deal, Blue could win this round."),
        ("food", ""),
    ):
        held = {PARK: "food technology", TOWER: "structure"}
        state = position("barter", [PARK, TOWER], held, points=[0, 2], token=BLUE)
        play(state, "propose", f"add {good} from Red to Blue", "send")
        accept = state.game.scene(state.view(RED)).moves[0]
        assert (accept.label, accept.warning) == ("Accept", warning)


def test_the_composer_says_what_each_side_holds_and_who_would_be_allies():
    state = position("barter", [PARK, TOWER], {PARK: "food food", TOWER: "structure"})
    [propose] = [move for move in state.game.scene(state.view(RED)).moves if move.composer]
    assert [group.remark for group in propose.composer.pages[0].groups] == [
        "You hold 2 food and 1 survivor.",
        "Blue holds 1 structure and 1 survivor. No goods to give.",
        "You and Blue become allies. It binds nobody.",
    ]


def test_the_parties_to_a_deal_are_told_a_bots_answer_with_its_reason():
    held = {PARK: "structure", TOWER: "technology"}
    state = position("barter", [PARK, TOWER, FACTORY], held, points=[2, 0, 0])
    play(state, "propose", "add technology from Blue to Red", "send")
    after = state.copy()
    after.events = []
    play(after, "decline")

    def notice(seat, by_bot):
        return state.game.artist.notice(after.events[0], state.view(seat), ["A", "B", "C"], by_bot)

    assert notice(RED, False) == "B declines, and the deal is off."
    assert notice(RED, True) == notice(RED, False) + " “It would hand a rival the winning point.”"
    assert notice(GREEN, True) == ""


def test_the_terminal_names_a_seats_colour_once():
    state = position("barter", [PARK, MARKET])
    screen = state.game.make_artist().text(state.view(RED), ["Red (you)", "Bo"])
    assert "> Red (you) with 1 survivor" in screen and "> Bo (Blue) with 1 survivor" in screen
