"""No village may decide the game, and one among resources must help."""

from itertools import product

from pentapolis.bots.simple import GreedyBot
from pentapolis.core.outcome import ROUND_LIMIT
from pentapolis.lab.checks import Check
from pentapolis.lab.keys import BOT, ENDING, SEAT, Kind

AGE = Kind("age", "Rounds of the {0}")
AHEAD = Kind("ahead", "Wins by the player with more {0}", "rate")


class AnyVillage(GreedyBot):
    """`greedy`, but it settles by lot."""

    def think(self, state):
        legal = state.legal_actions()
        if state.action_text(legal[0]).startswith("village"):
            return legal[self.rng.randrange(len(legal))]
        return super().think(state)


def surroundings(game, actions):
    """For each village, the squares that are adjacent to it, and how many have a resource."""
    texts = [game.action_texts[action] for action in actions[: 2 * game.setup.kinds + 2]]
    *resources, first, second = ([int(n) for n in text.split()[-1].split("-")] for text in texts)
    squares = list(product(range(1, 7), range(1, 5)))

    def beside(village, among):
        return sum(max(abs(village[0] - x), abs(village[1] - y)) == 1 for x, y in among)

    return ([beside(first, among), beside(second, among)] for among in (squares, resources))


def probe(watcher, notes):
    game, state = watcher.match.game, watcher.match.state
    view = state.view(None)
    notes.add(AGE("Present"), view["round"] - view["age_round"] - 1)  # the Past is one round
    notes.add(AGE("Future"), view["age_round"])
    squares, resources = surroundings(game, [step.action for step in watcher.match.history])
    leads = {
        "haul": [sum(family["haul"].values()) for family in view["families"]],
        "squares next door": squares,
        "resources next door": resources,
    }
    for what, (first, second) in leads.items():
        if first != second:
            notes.add(AHEAD(what), state.result().share(int(second > first)))


def contests(game):
    finished = Check(ENDING(ROUND_LIMIT), most=0.01)
    shown = AHEAD("haul"), AGE("Present"), AGE("Future")
    inland = Check(AHEAD("squares next door"), most=0.66)
    among = Check(AHEAD("resources next door"), 0.55, 0.7)
    return {
        ("greedy",): lambda *_: [finished, Check(SEAT(0), 0.45, 0.55), *map(Check, shown)],
        (f"{__name__}:AnyVillage",): lambda *_: [finished, inland, among],
        (f"{__name__}:AnyVillage", "greedy"): lambda *_: [Check(BOT("greedy"), 0.56, 0.75)],
        ("greedy", "random"): lambda *_: [Check(BOT("greedy"), least=0.95)],
        ("random",): lambda *_: [Check(ENDING(ROUND_LIMIT))],
    }
