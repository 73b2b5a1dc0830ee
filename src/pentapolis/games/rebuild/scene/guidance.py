"""The prompt, the distance to the end, the verdict, and each rule when it first matters."""

from collections.abc import Iterator

from pentapolis.core.outcome import ROUND_LIMIT, Outcome
from pentapolis.core.scene import Lesson
from pentapolis.core.state import CHANCE, OVER
from pentapolis.games.rebuild import phases
from pentapolis.games.rebuild.board import CAMP, THREAT
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.rules import barter
from pentapolis.games.rebuild.scene import captions
from pentapolis.games.rebuild.scene.board import At
from pentapolis.games.rebuild.scene.offer import OFFER
from pentapolis.games.rebuild.scene.workshop import formula_key
from pentapolis.games.rebuild.words import say
from pentapolis.kit import heaps, sets

_LAST_ROUNDS = 5


def prompt(at: At) -> str:
    city = at.position
    if city.player == CHANCE:
        return say("prompt-dice")
    task = phases.NAMES[city.phase] if city.step == phases.START else phases.STEP_NAMES[city.step]
    if task == "barter" and not sets.several(barter.traders(city)):
        task = "no-partner"
    elif task == "threat" and not heaps.count(city.holdings(city.turn), THREAT):
        task = "new-threat"
    elif task == "answering" and at.legal and not at.can(city.verbs.counter):
        task = "last-answer"
    return say(
        f"prompt-{task}" if city.player == at.seat else f"prompt-{task}.others",
        who=at.names[city.player],
        rival=at.names[city.author],
        yours=city.author == at.seat,
        counter=city.counters > 0,
    )


def progress(city: City) -> tuple[str, float]:
    goal, limit = int(city.setup.points_to_win), int(city.setup.round_limit)
    message = "progress-late" if limit - city.round < _LAST_ROUNDS else "progress"
    nearest = max(max(list[int](city.points)) / goal, int(city.round - 1) / limit)
    words = say(message, round=city.round, rounds=limit, points=goal)
    return words, 1 if city.player == OVER else min(nearest, 1)


def verdict(at: At, outcome: Outcome) -> str:
    return say(
        "verdict-round-limit" if outcome.reason == ROUND_LIMIT else "verdict-first",
        who=at.names[outcome.winners[0]],
        shared=len(outcome.winners) > 1,
        points=at.position.setup.points_to_win,
        round=at.position.round,
    )


def lessons(at: At) -> Iterator[Lesson]:
    city, verbs, setup = at.position, at.position.verbs, at.position.setup
    if at.seat is None:
        return
    in_camp = city.zone_of[at.seat] == CAMP
    scarce = [setup.tokens[good].key for good in setup.goods if not heaps.count(city.supply, good)]
    due = {
        "move": at.can(verbs.stay) and in_camp,
        "leave": at.can(verbs.stay) and not in_camp,
        "reroll": at.can(verbs.reroll),
        "threat": at.can(verbs.defend),
        "barter": at.can(verbs.pass_turn) and city.step == phases.START,
        "answer": at.can(verbs.accept),
        "rebuild": at.can(verbs.done) and city.phase == phases.REBUILD,
        "score": at.can(verbs.done) and city.phase == phases.RESOLUTION,
        "camp": in_camp and city.phase > phases.THREATS and city.round > 1,
        "pledge": city.allies[at.seat] != 0,
        "scarcity": bool(scarce),
    }
    lit = {move.path[0] for move in at.moves if move.path}
    cards = tuple(key for key in map(formula_key, setup.formulas) if key in lit)
    about = {
        **dict.fromkeys(("leave", "threat", "camp"), (city.zone(at.seat).key,)),
        **dict.fromkeys(("rebuild", "score"), cards),
        "answer": (OFFER,),
        "pledge": tuple(city.zone(ally).key for ally in sets.members(city.allies[at.seat])),
        "scarcity": tuple(f"supply-{good}" for good in scarce),
    }
    facts = {"survivors": setup.survivors_per_threat, "count": setup.goods_per_threat}
    for key in filter(due.get, due):
        yield Lesson(
            key, *say.titled(f"lesson-{key}", gap=setup.scarcity_gap, **facts), about.get(key, ())
        )
    yield from _novelties(city, at.seat)


def _novelties(city: City, seat: int) -> Iterator[Lesson]:
    """A designer's power when it is first yours, and their token when it is first on the board."""
    setup, here = city.setup, city.zone(seat)
    if here.abilities:
        yield Lesson(f"power-{here.name}", here.name, captions.power(setup, here), (here.key,))
    for token in setup.new_tokens:
        if zones := [z.key for z in setup.ruins if heaps.count(city.stock[z.number], token.kind)]:
            yield Lesson(f"new-{token.name}", token.name, captions.token(setup, token), (*zones,))
