"""A card's yield is its mean points each time that it is scored for a player."""

from pentapolis.lab.checks import Check, near_their_median
from pentapolis.lab.keys import SEAT, Kind

DECKS = {"goals": "goals", "landmarks": "requirements", "services": "services"}  # by source
ACTIONS = ("overhaul", "backup", "relocate", "demand")

TOTAL = Kind("total", "A player's total")
USUAL = Kind("usual total", "Totals from 80 to 160", "rate")
FROM_GOALS = Kind("from goals", "Points that come from goals", "rate")
YIELD = Kind("card yield", "Yield of {1} ({0})")
SPENT = Kind("spent", "Tokens spent on {0}", "rate")
LANDMARK = Kind("landmark", "A landmark is taken, when it is one choice of several", "rate")


def probe(watcher, notes):
    match = watcher.match
    for total in match.state.result().scores:
        notes.add(TOTAL(), total)
        notes.add(USUAL(), 80 <= total <= 160)
    for event in watcher.events:
        if event.kind == "score":
            deck, points = DECKS[event.facts["source"]], event.facts["points"]
            notes.add(YIELD(deck, event.facts["card"]), points)
            notes.add(FROM_GOALS(), points * (deck == "goals"), points)
    state, texts = match.game.new_state(), match.game.action_texts
    for step in match.history:
        verb = texts[step.action].split()[0]
        for action in ACTIONS if verb in ACTIONS else ():
            notes.add(SPENT(action), action == verb)
        if verb == "take":
            offer = {texts[each].startswith("take landmark") for each in state.legal_actions()}
            if len(offer) == 2:
                notes.add(LANDMARK(), texts[step.action].startswith("take landmark"))
        state.apply(step.action)


def checks(game, figures):
    yield Check(TOTAL())
    yield Check(USUAL(), least=0.95)
    yield Check(FROM_GOALS(), 0.45, 0.55)
    for deck in DECKS.values():
        yields = (YIELD(deck, row.text("name")) for row in game.content[deck])
        yield from near_their_median(figures, yields, 1.5)
    yield from (Check(SPENT(action), least=0.01) for action in ACTIONS)
    yield Check(LANDMARK(), 0.1, 0.9)
    yield from (Check(SEAT(place)) for place in range(game.players))


def contests(game):
    return {("greedy",): checks}
