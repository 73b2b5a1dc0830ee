import pytest
from tests.games.rebuild.positions import (
    BLUE,
    CAMP,
    FACTORY,
    GREEN,
    HOSPITAL,
    MARKET,
    PARK,
    RED,
    TOWER,
    position,
    roll,
)

import pentapolis
from pentapolis.bots import coach
from pentapolis.bots.play import play_game
from pentapolis.testing import play


def greedy_turn(state):
    """Lets greedy act until somebody else must, and gives what it did."""
    seat, phase, done = state.player, state.phase, []
    bot = pentapolis.make_bot("greedy", seed=0)
    while (state.player, state.phase) == (seat, phase):
        done.append(state.action_text(bot.choose(state.game, state.view(seat))))
        play(state, done[-1])
        if done[-1] == "accept":
            break
    return done


def both_could_gain(points=None):
    """Red lacks material and Blue food, and each has the other's to spare."""
    held = {PARK: "food food technology", FACTORY: "material material technology"}
    return position("barter", [PARK, FACTORY, TOWER], held, points=points)


FAIR = ["add food from Red to Blue", "add material from Blue to Red"]


def test_it_proposes_a_deal_that_helps_both_sides_and_accepts_one():
    state = both_could_gain()
    assert greedy_turn(state) == ["propose", *FAIR, "send"]
    assert greedy_turn(state) == ["accept"]


def test_it_finds_a_three_way_deal_when_no_two_can_agree():
    held = {
        PARK: "material technology technology",
        FACTORY: "material structure",
        TOWER: "food food technology",
    }
    state = position("barter", [PARK, FACTORY, TOWER], held, [1, 0, 1])
    greedy_turn(state)
    assert state.view(0)["offer"]["awaited"] == [BLUE, GREEN]


def test_it_counters_a_bad_offer_when_a_good_deal_is_there():
    state = both_could_gain()
    play(state, "propose", "add material from Blue to Red", "send")
    assert greedy_turn(state) == ["counter", *FAIR, "send"]


def test_it_declines_a_bad_offer_when_none_is_and_takes_a_gift():
    state = position("barter", [PARK, FACTORY], {FACTORY: "material"})
    play(state, "propose", "add material from Blue to Red", "send")
    assert greedy_turn(state)[0] == "decline"
    state = position("barter", [PARK, FACTORY], {PARK: "food"})
    play(state, "propose", "add food from Red to Blue", "send")
    assert greedy_turn(state) == ["accept"]


def test_it_does_not_hand_a_rival_the_winning_point():
    state = both_could_gain(points=[2, 0, 0])
    play(state, "propose", *FAIR, "send")
    # Without its technology, Red could build a structure but not exchange it.
    assert greedy_turn(state) == ["counter", "add technology from Red to Blue", FAIR[1], "send"]
    held = {PARK: "structure water water water", FACTORY: "food material technology"}
    state = position("barter", [PARK, FACTORY], held, points=[2, 0])
    play(state, "propose", *["add water from Red to Blue"] * 3)
    play(state, "add technology from Blue to Red", "send")
    assert greedy_turn(state)[0] == "decline"


def test_it_does_not_sell_what_the_rivals_zone_would_make_a_win_of_next_round():
    held = {PARK: "water technology technology", FACTORY: "food material"}
    swap = ["propose", "add water from Red to Blue", "add material from Blue to Red", "send"]
    for points, accepts in ((1, True), (2, False)):
        state = position("barter", [PARK, FACTORY, TOWER], held, [1, 0, 1], [points, 0, 0])
        play(state, *swap)
        assert (greedy_turn(state) == ["accept"]) == accepts


def test_it_takes_a_gift_from_a_rival_who_wins_in_any_case():
    held = {PARK: "structure technology technology", FACTORY: "structure"}
    state = position("barter", [PARK, FACTORY], held, points=[2, 2])
    play(state, "propose", "add technology from Red to Blue", "send")
    assert greedy_turn(state) == ["accept"]


def test_it_names_a_price_for_what_is_begged_of_it():
    state = position("barter", [PARK, FACTORY], {PARK: "food", FACTORY: "material"}, [0, 0])
    play(state, "propose", "add material from Blue to Red", "send")
    assert greedy_turn(state) == ["counter", *FAIR, "send"]


def test_it_answers_an_unwanted_pledge_without_begging():
    state = position("barter", [PARK, FACTORY], {PARK: "food"})
    play(state, "propose", "pledge Blue", "send")
    assert greedy_turn(state)[0] == "decline"


def test_it_asks_more_of_one_who_has_renounced_it():
    held = {PARK: "food food", FACTORY: "water"}
    for opening, accepts in (([], True), (["renounce Blue"], False)):
        state = position("barter", [PARK, FACTORY, TOWER], held, token=BLUE)
        play(state, "propose", "pledge Red", "send", "accept", "pass", *opening)
        play(state, "propose", "add food from Red to Blue", "pledge Blue", "send")
        assert (greedy_turn(state) == ["accept"]) == accepts


def test_it_does_not_repeat_a_declined_offer_and_leaves_the_refuser_in_peace_for_a_round():
    state = both_could_gain()
    first = greedy_turn(state)
    play(state, "decline")
    view = state.view(RED)
    again = {**view, "player": RED, "turn": RED}
    assert greedy_turn(state.game.restore({**again, "round": 2})) == ["pass"]
    assert greedy_turn(state.game.restore({**again, "round": 9})) != first


@pytest.mark.parametrize(("betrayed_by", "answer"), [([], "accept"), ([RED], "decline")])
def test_it_remembers_who_broke_a_pledge(betrayed_by, answer):
    state = position("barter", [PARK, FACTORY, TOWER])
    view = state.view(RED)
    view["leaders"][BLUE]["betrayed_by"] = betrayed_by
    state = state.game.restore(view)
    play(state, "propose", "pledge Blue", "send")
    assert greedy_turn(state)[0] == answer


def test_it_allies_against_a_leader_and_drops_an_ally_about_to_win():
    state = both_could_gain(points=[0, 0, 1])
    assert greedy_turn(state) == ["propose", *FAIR, "pledge Blue", "send"]
    state = position("barter", [PARK, FACTORY, TOWER], points=[2, 0, 0])
    view = state.view(RED)
    view["leaders"][RED]["allies"], view["leaders"][BLUE]["allies"] = [BLUE], [RED]
    state = state.game.restore(view)
    play(state, "pass")
    assert greedy_turn(state) == ["renounce Red", "pass"]


def test_it_completes_a_draft_that_somebody_else_began_or_gives_it_up():
    state = both_could_gain()
    play(state, "propose", FAIR[1])
    assert greedy_turn(state) == [FAIR[0], "send"]
    state = position("barter", [PARK, FACTORY], {PARK: "food"})
    play(state, "propose", "add food from Red to Blue")
    assert greedy_turn(state) == ["pass"]


def test_a_hint_is_the_whole_deal():
    state = both_could_gain()
    for rest in (["propose", *FAIR, "send"], [*FAIR, "send"], [FAIR[1], "send"], ["send"]):
        view = state.view(RED)
        actions = coach.whole_move(state.game, view, state.parse_action(rest[0]))
        assert [state.action_text(action) for action in actions] == rest
        play(state, rest[0])


def test_it_finds_a_win_that_takes_three_recipes():
    held = {PARK: "food food water water water water technology technology"}
    state = position("rebuild", [PARK, TOWER], held, [0, 1], [2, 0])
    greedy_turn(state)
    greedy_turn(state)
    assert state.outcome().winners == (RED,)


@pytest.mark.parametrize("seed", range(4))
def test_it_takes_the_shortest_way_to_the_win(seed):
    held = {PARK: "food food food water water material material technology technology"}
    state = position("rebuild", [PARK, TOWER], held, points=[2, 0])
    action = pentapolis.make_bot("greedy", seed=seed).choose(state.game, state.view(RED))
    assert state.action_text(action) == "use Construct"


def test_it_takes_the_zone_that_would_win_a_rival_the_game():
    held = {HOSPITAL: "structure structure", PARK: "food material technology"}
    state = position("movement", [PARK, TOWER], held, [1, 0], points=[0, 2])
    assert greedy_turn(state) == [f"go {HOSPITAL}"]


def test_it_rerolls_the_threat_in_its_own_zone():
    state = position("roll", [MARKET, CAMP], {MARKET: "structure technology"}, [0, 1])
    roll(state, die4="threat")
    assert greedy_turn(state) == ["reroll die 4"]


def test_greedy_beats_random():
    game = pentapolis.load("rebuild", 2)
    wins = 0
    for seed in range(40):
        names = ["greedy", "random"] if seed % 2 == 0 else ["random", "greedy"]
        wins += play_game(game, names, seed).state.outcome().share(seed % 2)
    assert wins >= 36


@pytest.mark.parametrize("players", [2, 3, 4])
def test_greedy_games_end_on_the_third_point(players):
    game = pentapolis.load("rebuild", players)
    for seed in range(10):
        assert max(play_game(game, ["greedy"] * players, seed).state.outcome().scores) == 3


def test_two_greedy_players_strike_a_deal_in_most_games():
    game = pentapolis.load("rebuild", 2)
    records = (play_game(game, ["greedy"] * 2, seed).record() for seed in range(20))
    assert sum("accept" in record.actions for record in records) >= 16
