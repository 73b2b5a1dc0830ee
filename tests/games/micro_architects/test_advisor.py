import random

from tests.games.micro_architects.positions import GAME, deal, position

import pentapolis
from pentapolis.bots import coach
from pentapolis.bots.play import ask, play_game


def greedy_plays(state, decisions):
    bot, texts = pentapolis.make_bot("greedy", seed=0), []
    for _ in range(decisions):
        action = ask(bot, state)
        texts.append(state.action_text(action))
        state.apply(action)
    return texts


def test_greedy_beats_random():
    game = pentapolis.load(GAME)
    wins = 0
    for seed in range(100):
        bots = ["greedy", "random"][:: 1 if seed % 2 else -1]
        wins += play_game(game, bots, seed).state.outcome().share(bots.index("greedy"))
    assert wins >= 95


def test_greedy_drafts_for_a_coming_goal_when_the_present_ones_do_not_care():
    goals = [
        "Waterfront Homes",
        "Garden Market",
        "Mountain Mines",
        "Clean Air",
        "Local Traders",
        "Corner Shops",
    ]
    take, place = greedy_plays(position(rows=("OCIO", "OOCC"), goals=goals), 2)
    assert take == "take industry" and place[-1] in "14"


def test_greedy_spends_its_last_tokens_on_points_and_then_its_boats():
    state = position("HHOO / HHCC", step="act", rows=("", ""), round=3, backup="S", tokens=1)
    first, second, purchase = greedy_plays(state, 3)
    assert first == "backup shop" and second in ("swap A2", "swap B2")
    assert purchase == "buy Cable Car"


def test_greedy_keeps_a_token_that_would_gain_nothing():
    state = position("..OO", step="act", rows=("", ""), round=3, backup="CC")
    assert greedy_plays(state, 1) == ["end turn"]


def test_a_hint_names_the_space_as_well_as_the_building():
    state = position("..CC / ..C", rows=("", "OI"), round=3, tokens=0, goals=[
        "Clean Air", "Lunch Hour", "Mountain Mines", "School Run", "Business Park", "Mixed Quarters"
    ], services=["Marina"], service_offer=["Water Taxi", "Cable Car", "Arcade"])  # fmt: skip
    view = state.view(0)
    actions = coach.whole_move(state.game, view, coach.hint(state.game, view).action)
    take, place = map(state.action_text, actions)
    assert take == "take office" and place[-2:] in ("D2", "G2", "H2", "A3", "B3", "E3", "F3")


def test_the_estimate_favours_whoever_is_far_ahead():
    game = pentapolis.load(GAME)
    state, rng = deal(game.new_state()), random.Random(0)
    bot = pentapolis.make_bot("greedy", seed=0)
    while state.round < 3:
        state.apply(ask(bot, state) if state.player == 1 else rng.choice(state.legal_actions()))
        deal(state)
    advisor = game.make_advisor()
    assert advisor.evaluate(state, 1) > advisor.evaluate(state, 0) + 2
