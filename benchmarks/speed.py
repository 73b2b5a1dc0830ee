"""Random play, copying, memory and search, beside Catanatron and OpenSpiel's C++ games."""

import random
import tracemalloc
from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle

import catanatron
import pyspiel
from benchmarks.measure import Work, print_table, rates
from librt.random import Random

import pentapolis
from pentapolis.bots.play import play_game
from pentapolis.bots.search.race import Search

_CATANATRON = "Catanatron"
_SPIEL_GAMES = {"OpenSpiel backgammon": "backgammon", "OpenSpiel hearts": "hearts"}
_ITERATIONS = 200


def random_play(game: pentapolis.Game, rng: random.Random) -> int:
    """A whole game as a user would write it. Chance takes time, but is not counted."""
    state, decisions = game.new_state(), 0
    while (player := state.player) != pentapolis.OVER:
        if player == pentapolis.CHANCE:
            state.apply(state.sample_chance(rng))
        else:
            state.apply(rng.choice(state.legal_actions()))
            decisions += 1
    return decisions


def new_catan() -> catanatron.Game:
    return catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color])


def catanatron_play() -> int:
    """Its rolls count as decisions here, which is in its favour."""
    game = new_catan()
    game.play()
    return len(game.state.actions)


def spiel_advance(state: pyspiel.State, rng: random.Random, most: int = 10**9) -> int:
    decisions = 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(pyspiel.sample_action(state.chance_outcomes(), rng.random())[0])
        elif decisions < most:
            state.apply_action(rng.choice(state.legal_actions()))
            decisions += 1
        else:
            break
    return decisions


def positions(game: pentapolis.Game) -> list[pentapolis.State]:
    """Every decision of a greedy game that offers a choice."""
    state, found = game.new_state(), []
    for step in play_game(game, ["greedy"] * game.players, seed=0).history:
        if state.player >= 0 and len(state.legal_actions()) > 1:
            found.append(state.copy())
        state.apply(step.action)
    return found


def repeated(call: Callable[[], object]) -> Work:
    def work() -> int:
        for _ in range(500):
            call()
        return 500

    return work


def bytes_each(copy: Callable[[], object]) -> float:
    tracemalloc.start()
    kept = [copy() for _ in range(200)]
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return size / len(kept)


def searching(game: pentapolis.Game, states: list[pentapolis.State]) -> Work:
    advisor, rng = game.make_advisor(), Random(0)
    each = cycle(random.Random(0).sample(states, len(states)))

    def work() -> int:
        search = Search(next(each), advisor, rng)
        search.run(_ITERATIONS, 60.0)
        return search.iterations

    return work


def spiel_searching(game: pyspiel.Game, rng: random.Random) -> Work:
    evaluator = pyspiel.RandomRolloutEvaluator(1, 0)
    bot = pyspiel.MCTSBot(game, evaluator, 2.0, _ITERATIONS, 1000, False, 0, False)

    def work() -> int:
        state = game.new_initial_state()
        spiel_advance(state, rng, rng.randrange(60))
        return 0 if state.is_terminal() else bot.mcts_search(state).explore_count

    return work


def report(game_ids: Sequence[str], seconds: float) -> None:
    rng = random.Random(0)
    plays: dict[str, Work] = {}
    copies: dict[str, Callable[[], object]] = {}
    searches: dict[str, Work] = {}
    for game_id in game_ids:
        game = pentapolis.load(game_id, pentapolis.load(game_id).about.seats[-1])
        states = positions(game)
        plays[game_id] = partial(random_play, game, rng)
        copies[game_id] = states[len(states) // 2].copy
        duel = pentapolis.load(game_id, 2)
        searches[game_id] = searching(duel, positions(duel))
    catan = new_catan()
    for _ in range(400):
        catan.play_tick()
    plays[_CATANATRON], copies[_CATANATRON] = catanatron_play, catan.copy
    sizes = {name: f"{bytes_each(copy):,.0f}" for name, copy in copies.items()}
    for name, short_name in _SPIEL_GAMES.items():
        spiel = pyspiel.load_game(short_name)
        middle = spiel.new_initial_state()
        spiel_advance(middle, rng, 30)
        plays[name] = lambda spiel=spiel: spiel_advance(spiel.new_initial_state(), rng)
        copies[name] = middle.clone
    searches["OpenSpiel backgammon"] = spiel_searching(pyspiel.load_game("backgammon"), rng)

    played = rates(plays, seconds)
    copied = rates({name: repeated(copy) for name, copy in copies.items()}, seconds / 4)
    searched = rates(searches, seconds)
    print_table(
        "Random play at the largest player count; copies of a middle game; two-player search",
        [
            "",
            "Decisions/s",
            "× Catanatron",
            "Copy, µs",
            "÷ Catanatron",
            "Bytes",
            "Search iterations/s",
        ],
        (
            [
                name,
                f"{played[name]:,.0f}",
                f"{played[name] / played[_CATANATRON]:.1f}",
                f"{1e6 / copied[name]:.2f}",
                f"1/{copied[name] / copied[_CATANATRON]:.0f}",
                sizes.get(name, ""),
                f"{searched[name]:,.0f}" if name in searched else "",
            ]
            for name in plays
        ),
    )
