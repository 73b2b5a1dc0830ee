"""The fewest taps with which one of two players plays a whole game on a phone."""

from collections import Counter

import pentapolis
from pentapolis.testing.taps import Sitting, advised_game, fewest_taps

SEEDS = range(10)
SITTINGS = {
    "Confirming": Sitting(solo=True, one_tap=False),
    "One tap, with friends": Sitting(solo=False, one_tap=True),
    "One tap, against bots": Sitting(solo=True, one_tap=True),
}
BY_BUTTON = ("lineage",)
"""Their shortcuts are not the advisor's choices, so the player who is counted takes them."""


def count(game_id, sitting, seeds=SEEDS):
    """The mean taps of a game: by kind, and by the first word of the move's label."""
    game = pentapolis.load(game_id, players=2)
    kinds, verbs = Counter(), Counter()
    for seed in seeds:
        seat = seed % 2
        actions = advised_game(game, seat, seed, by_button=game_id in BY_BUTTON)
        for move, taps in fewest_taps(game, actions, seat, sitting):
            kinds.update(taps)
            verbs[move.label.split()[0]] += taps.total()
    return [{k: n / len(seeds) for k, n in tally.most_common()} for tally in (kinds, verbs)]


def report(games):
    print("\n| Game | Sitting | Taps | By kind | By move |\n|---|---|--:|---|---|")
    for game_id in games:
        for name, sitting in SITTINGS.items():
            kinds, verbs = count(game_id, sitting)
            total = sum(kinds.values())
            print(f"| {game_id} | {name} | {total:.1f} | {_first(kinds)} | {_first(verbs)} |")


def _first(tally):
    return ", ".join(f"{name} {taps:.0f}" for name, taps in list(tally.items())[:6])
