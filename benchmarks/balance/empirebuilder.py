"""A mission's yield is what it brings a player who holds it from set-up, scored or not."""

from collections import Counter, defaultdict

from pentapolis.lab.checks import Check, near_their_median
from pentapolis.lab.keys import SEAT, Kind

BUILDINGS = Kind("buildings", "Buildings a player")
SCORE = Kind("score", "A player's score")
TWICE = Kind("twice over", "Scorings that are twice over", "rate")
THRICE = Kind("thrice over", "Scorings that are three times over or more", "rate")
YIELD = Kind("mission yield", "Yield of {1} ({0})")
HIRED = Kind("hired", "Games in which the {0} is hired", "rate", sparse=True)


def probe(watcher, notes):
    state, players = watcher.match.state, watcher.match.game.players
    view = state.view(None)
    for seat, empire in enumerate(view["empires"]):
        notes.add(BUILDINGS(), len(empire["settlements"]) + len(empire["cities"]))
        notes.add(SCORE(), state.score(seat))
    holders, points = Counter(dict.fromkeys(view["public_missions"], players)), Counter()
    started = False
    for event in watcher.events:
        started = started or event.kind == "round"
        if event.kind == "draw" and not started:
            holders[event.facts["card"]] += 1
        elif event.kind == "score" and (sets := event.facts["sets"]):
            notes.add(TWICE(), sets == 2)
            notes.add(THRICE(), sets >= 3)
            points[event.facts["card"]] += event.facts["points"]
    for row in watcher.match.game.content["missions"]:
        if (name := row.text("name")) in holders:
            notes.add(YIELD(row.text("deck"), name), points[name], holders[name])
    for name in {event.facts["card"] for event in watcher.events if event.kind == "hire"}:
        notes.add(HIRED(name), 1)


def checks(game, figures):
    yield Check(BUILDINGS(), 12, 18)
    yield Check(TWICE(), least=0.2)
    yield Check(THRICE(), most=0.1)
    decks = defaultdict(list)
    for row in game.content["missions"]:
        decks[row.text("deck")].append(YIELD(row.text("deck"), row.text("name")))
    for yields in decks.values():
        yield from near_their_median(figures, yields, 1.5)
    for_hire = (row for row in game.content["underlings"] if row.text("age") != "basic")
    rarest = min((HIRED(row.text("name")) for row in for_hire), key=figures.happened)
    yield Check(rarest, least=0.005)
    yield Check(SCORE())
    yield from (Check(SEAT(place)) for place in range(game.players))


def contests(game):
    return {("greedy",): checks}
