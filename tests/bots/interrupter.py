"""Presses Ctrl-C hundreds of times on a game's rules and bots. A program, since it may abort."""

import random
import signal
import sys
from contextlib import suppress

from tests.every_game import a_choice, finished, state_after

import pentapolis
from pentapolis.bots.searcher import SearchBot
from pentapolis.testing import same_position


def interrupt(work, seconds):
    with suppress(KeyboardInterrupt):
        signal.setitimer(signal.ITIMER_REAL, seconds)
        while True:
            work()


def check(game_id):
    rng = random.Random(0)
    match = finished(game_id)
    game = match.game
    fractions = [step / 20 for step in range(16)]
    states = [a_choice(game_id, fraction) for fraction in fractions]
    endless = SearchBot(0)
    used = pentapolis.make_bot("greedy", 0)

    def replay():
        state_after(match, len(match.history)).view(None)

    def think(bot):
        state = rng.choice(states)
        return bot.choose(game, state.view(state.player))

    for _ in range(40):
        for work in (replay, lambda: think(used), lambda: think(endless)):
            interrupt(work, rng.uniform(0.0001, 0.003))

    # Nothing is left half done, in the game, the positions or the bot.
    for fraction, state in zip(fractions, states, strict=True):
        assert same_position(state, a_choice(game_id, fraction))
        fresh = pentapolis.make_bot("greedy", 0)
        used.rng.seed(0)
        assert used.think(state.copy()) == fresh.think(state.copy())


if __name__ == "__main__":
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    check(sys.argv[1])
