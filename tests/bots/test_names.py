import pickle

import pytest
from tests.every_game import a_choice, each_game

import pentapolis
from pentapolis.bots.names import is_capped
from pentapolis.bots.play import BotFailure, new_match, play_game, take_turn
from pentapolis.core.match import Match


class First:
    def __init__(self, seed):
        self.seed = seed

    def choose(self, game, view):
        assert isinstance(view, dict)
        return view["legal"][0]


class Cheat(First):
    def choose(self, game, view):
        return next(action for action in range(game.num_actions) if action not in view["legal"])


class Crash(First):
    def choose(self, game, view):
        raise KeyError("oops")


@pytest.mark.parametrize(
    ("name", "iterations", "seconds"),
    [("search:75", 75, None), ("search:50ms", None, 0.05), ("search:1.5s", None, 1.5)],
)
def test_a_budget_is_iterations_or_time(name, iterations, seconds):
    bot = pentapolis.make_bot(name)
    assert bot.iterations == iterations if iterations else bot.seconds == seconds


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("gredy", "Did you mean 'greedy'"),
        ("", "Unknown bot"),
        (None, "Unknown bot"),
        ("search:0", "no usable budget"),
        ("search:-5", "no usable budget"),
        ("search:soon", "no usable budget"),
        ("greedy:5", "takes no budget"),
        ("no_such_module:Bot", "No module named 'no_such_module'"),
        (f"{__name__}:Missing", "Missing"),
        ("builtins:dict", "no method choose"),
    ],
)
def test_a_bad_name_says_why(name, cause):
    with pytest.raises(pentapolis.PentapolisError, match=cause):
        pentapolis.make_bot(name)


def test_only_built_in_bots_with_small_budgets_are_capped():
    assert all(map(is_capped, ["random", "easy", "hard", "search", "search:2s", "search:2000"]))
    assert not any(map(is_capped, ["search:3s", "search:2001", f"{__name__}:First", "x", 7, []]))


def test_your_own_bot_gets_its_seed_and_plays_from_views():
    assert pentapolis.make_bot(f"{__name__}:First", seed=7).seed == 7
    match = play_game(pentapolis.load("micro-architects"), [f"{__name__}:First", "greedy"], 0)
    assert match.state.outcome().winners == (1,)


@pytest.mark.parametrize(("bot", "cause"), [(Cheat, "is not legal now"), (Crash, "KeyError")])
def test_a_failing_bot_is_reported_with_the_record_that_reproduces_it(bot, cause):
    with pytest.raises(BotFailure, match=cause) as failure:
        take_turn(new_match(pentapolis.load("elasund"), seed=0), bot(0))
    again = Match.from_record(pickle.loads(pickle.dumps(failure.value)).record)
    with pytest.raises(BotFailure, match=cause):
        take_turn(again, bot(0))


def test_a_bot_refuses_the_view_of_a_seat_that_is_not_acting():
    state = a_choice("elasund")
    for seat in (1 - state.player, None):
        with pytest.raises(pentapolis.PentapolisError, match="seat that is to act"):
            pentapolis.make_bot("greedy").choose(state.game, state.view(seat))


@each_game
def test_a_pickled_bot_goes_on_as_the_original_does(game_id):
    state = a_choice(game_id)
    bot, view = pentapolis.make_bot("random", seed=0), state.view(state.player)
    bot.choose(state.game, view)
    twin = pickle.loads(pickle.dumps(bot))
    choices = [(bot.choose(state.game, view), twin.choose(state.game, view)) for _ in range(30)]
    assert all(one == other for one, other in choices) and len(set(choices)) > 1


def test_bots_never_change_the_dice():
    game = pentapolis.load("micro-architects")
    deals = [
        [step.action for step in play_game(game, [bot, bot], seed=0).history[:20]]
        for bot in ("random", "greedy")
    ]
    assert deals[0] == deals[1]
