"""A village's ground is the squares around it."""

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


def ground(game, village):
    def point(name):
        return [int(part) for part in name.split()[-1].split("-")]

    x, y = point(village)
    squares = (point(text) for text in game.action_texts if text.startswith("village"))
    return sum(max(abs(x - u), abs(y - v)) == 1 for u, v in squares)


def probe(watcher, notes):
    game, state = watcher.match.game, watcher.match.state
    view = state.view(None)
    notes.add(AGE("Present"), view["round"] - view["age_round"] - 1)  # the Past is one round
    notes.add(AGE("Future"), view["age_round"])
    leads = {
        "haul": [sum(family["haul"].values()) for family in view["families"]],
        "ground": [ground(game, family["village"]) for family in view["families"]],
    }
    for what, (first, second) in leads.items():
        if first != second:
            notes.add(AHEAD(what), state.result().share(int(second > first)))


def contests(game):
    finished = Check(ENDING(ROUND_LIMIT), most=0.01)
    shown = AHEAD("haul"), AGE("Present"), AGE("Future")
    return {
        ("greedy",): lambda *_: [finished, Check(SEAT(0), 0.44, 0.56), *map(Check, shown)],
        (f"{__name__}:AnyVillage",): lambda *_: [finished, Check(AHEAD("ground"))],
        ("greedy", "random"): lambda *_: [Check(BOT("greedy"), least=0.95)],
        ("random",): lambda *_: [Check(ENDING(ROUND_LIMIT))],
    }
