"""How games end, what gets used, and what trading is worth."""

from pentapolis.bots.simple import GreedyBot
from pentapolis.core.outcome import ROUND_LIMIT
from pentapolis.lab.checks import Check
from pentapolis.lab.keys import BOT, ENDING, ROUNDS, Kind

USES = Kind("uses", "Uses in a game: {0}", sparse=True)
BARTER = ("propose", "counter", "deal", "renounce")


class Hermit(GreedyBot):
    """`greedy` with trading off: it proposes nothing and declines everything."""

    def think(self, state):
        for action in state.legal_actions():
            if state.action_text(action) in ("pass", "decline"):
                return action
        return super().think(state)


def probe(watcher, notes):
    for event in watcher.events:
        if used := event.kind if event.kind in BARTER else event.facts.get("card"):
            notes.add(USES(used), 1)


def checks(game, figures):
    yield Check(ENDING(ROUND_LIMIT), most=0.01)
    yield Check(ROUNDS())
    yield from (Check(USES(name)) for (name,) in USES.among(figures))


def contests(game):
    """It takes two to trade, so a lone greedy among hermits would be a hermit too."""
    hermits = [f"{__name__}:Hermit"] * (game.players - 2)
    rivals = ("greedy", "greedy", *hermits) if hermits else ("greedy", "random")
    return {("greedy",): checks, rivals: lambda *_: [Check(BOT("greedy"))]}
