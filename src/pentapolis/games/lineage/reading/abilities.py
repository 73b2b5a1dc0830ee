"""The wordings of this game's nouns, in the kit's language of abilities."""

from functools import partial

from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.words import Phrase
from pentapolis.games.lineage.rules import abilities
from pentapolis.games.lineage.rules.nouns import (
    ANYWHERE,
    BESIDE,
    THIS,
    Boost,
    Copies,
    Happening,
    Holding,
    Recharge,
    Tokens,
    Work,
)
from pentapolis.games.lineage.setup import TALLEST, Design, Setup
from pentapolis.kit.effects import language
from pentapolis.kit.effects.abilities import Ability
from pentapolis.kit.effects.parts import Count, Effect, Good, Moment
from pentapolis.kit.sets import NONE

_BOOSTS = ("build|builds", "range", "attack", "defence|defense|armour|armor", "loot")
_COUNTS = (
    *("expansion", "adjacent expansion", "guarded expansion", "damaged expansion"),
    *("drone", "adjacent drone", "ruin", "trip"),
)
_MOMENTS = {
    "build|builds|build an expansion|builds an expansion": ("build", abilities.BUILD),
    "launch|launches|launch a drone|launches a drone|build a drone|builds a drone": (
        "launch",
        abilities.LAUNCH,
    ),
    "fly|flies|fly a drone|flies a drone": ("fly", abilities.FLY),
    "attack|attacks": ("attack", abilities.ATTACK),
    "hit|hits": ("hit", abilities.HIT),
    "miss|misses": ("miss", abilities.MISS),
    "are attacked|is attacked": ("attacked", abilities.ATTACKED),
    "are hit|is hit": ("raided", abilities.RAIDED),
    "lose an expansion|loses an expansion|lose|loses": ("fall", abilities.FALL),
}
_OF_EXPANSIONS = {
    "when this is built|when built|when you build this": ("built", abilities.BUILD),
    "when this is attacked|when attacked|when a rival attacks this": (
        "attacked",
        abilities.ATTACKED,
    ),
    "when this is hit|when hit|when a rival hits this": ("raided", abilities.RAIDED),
    "when this falls|when this is destroyed|when destroyed": ("falls", abilities.FALL),
}
_OF_DRONES = {
    "when this is launched|when launched|when you launch this": ("launched", abilities.LAUNCH),
    "when this flies|before this flies": ("flies", abilities.FLY),
    "when this attacks|before this attacks": ("attacks", abilities.ATTACK),
    "when this hits|on hit|on a hit": ("hits", abilities.HIT),
    "when this misses|on miss|on a miss": ("misses", abilities.MISS),
}
_TRAVEL = "travel|travels|travel in time|travels in time|time travel|time travels"
# There is only one rival.
_PARAPHRASES = {
    r"\bwhen an opponent drone (\w+)((?: ,| :)) it\b": r"when a rival \1\2 that rival",
    r"\ban opponent drone\b": "a rival",
    r"\b(?:it|this drone) (?:gets|gains)\b": "gain",
    r"\b(this drone|this|it) moves\b": "this flies",
    r"\bone of your drones(?= attacks| hits| misses| flies)": "you",
    r"\ball (of )?your\b": "your",
    r"\b(tokens?) of any (type|kind)\b": r"\1",
    r"\bthis one\b": "this",
    r"^your drones (?:get|have \+) (\d+ attack)$": r"when you attack : gain \1",
    r"^your drones (?:get|have \+) (\d+ range)$": r"when you fly : gain \1",
    r"^(\+ \d+ (?:attack|loot))$": r"when this attacks : \1",
    r"^(\+ \d+ range)$": r"when this flies : \1",
    r"\brepair an adjacent expansion\b": "repair 1 token",
    r"\badd (\w+) to (?:your |the )?(attack|range|defence|defense)(?: roll)?\b": r"gain \1 \2",
    r"\bdeal (\w+) damage\b": r"damage \1",
    r"\b(when|whenever|after) (the|your) (rival|opponent)\b": r"\1 a rival",
    r"\b(the|your) (rival|opponent)\b": "each rival",
    r"\bthis (drone|expansion)\b|\bit\b": "this",
    r"\ban adjacent expansion is (attacked|hit)\b": r"you are \1 beside this",
    r"\b((this is|you are|when) (attacked|hit)\b[^;.]*)the attacker": r"\1each rival",
}


def resources(setup: Setup) -> dict[str, Good]:
    names = enumerate(setup.names)
    return {f"{name}|{name.removesuffix('s') or name}": Tokens(name, kind) for kind, name in names}


class Reader(language.Language):
    def __init__(self, setup: Setup) -> None:
        tokens = {**resources(setup), "token|tokens": Tokens("token", NONE)}
        counts: dict[str, Count] = {f"{k}|{k}s": Holding(k.replace(" ", "-")) for k in _COUNTS}
        counts["resource next door|resources next door"] = Holding("resource")
        for index, name in enumerate(design.name for design in setup.designs):
            counts[f"{name}|{name}s|{name.removesuffix('y')}ies"] = Copies(name, index)
        own = _OF_EXPANSIONS | _OF_DRONES
        start = Happening("turn-start", abilities.TURN_START, ANYWHERE)
        end = Happening("turn-end", abilities.TURN_END, ANYWHERE)
        prices = list(tokens.values())
        super().__init__(
            goods={**{words: Boost(boost) for boost, words in enumerate(_BOOSTS)}, **tokens},
            counts=counts,
            moments={
                **{
                    words: partial(_moment, *named, prices, setup)
                    for words, named in _MOMENTS.items()
                },
                _TRAVEL: Happening("travel", abilities.TRAVEL, ANYWHERE),
            },
            times={
                **{words: Happening(f"this-{key}", n, THIS) for words, (key, n) in own.items()},
                f"{language.TURN_START}|{language.ROUND_START}": start,
                f"{language.TURN_END}|{language.ROUND_END}": end,
                language.GAME_END: language.refused(
                    "A landing ends the game, with no scoring.", "Try 'at the end of your turn:'."
                ),
            },
            effects={
                "repair": partial(_work, "repair"),
                "damage": partial(_work, "damage"),
                "recharge|recharge your drones|recharge your drones at once": Recharge("recharge"),
            },
            periods=("turn", "round", "game"),
            wares={
                "expansions|building|building an expansion": Happening(
                    "build", abilities.BUILD, ANYWHERE, prices
                ),
                "drones|launching|launching a drone": Happening(
                    "launch", abilities.LAUNCH, ANYWHERE, prices
                ),
            },
            paraphrases=_PARAPHRASES,
        )

    def count(self, phrase: Phrase) -> Count:
        count = super().count(phrase)
        if isinstance(count, Boost):
            raise BadPhrase(f"{count.key!r} cannot be counted.", "Count tokens or pieces.")
        return count

    def of_design(self, design: Design, text: str) -> list[Ability]:
        return self.read(text, partial(_check, design))


def _moment(key: str, number: int, prices: list[Good], setup: Setup, phrase: Phrase) -> Moment:
    """It may be narrowed to one design, and to what is beside the piece."""
    of_drones = abilities.LAUNCH <= number <= abilities.MISS
    wordings = {
        f"{article} {design.name}": index
        for index, design in enumerate(setup.designs)
        for article in ("a", "an", "with a", "with an", "at a", "at an")
        if design.is_drone == of_drones
    }
    index = wordings.get(phrase.accept(*wordings), NONE)
    if phrase.accept("beside this", "next to this", "adjacent to this"):
        moment = Happening(key, number, BESIDE)
    else:
        moment = Happening(key, number, ANYWHERE, prices if number <= abilities.LAUNCH else None)
    if index != NONE:
        moment.design, moment.card = index, setup.designs[index].name
    return moment


def _work(key: str, phrase: Phrase) -> Effect:
    tokens = language.amount(phrase, 1, TALLEST)
    phrase.accept("token", "tokens")
    return Work(key, tokens)


def _check(design: Design, ability: Ability) -> None:
    own = _OF_DRONES if design.is_drone else _OF_EXPANSIONS
    advice = f"Begin with a trigger such as '{next(iter(own)).split('|')[0]}:' or 'each turn:'."
    if not isinstance(moment := ability.moment, Happening):
        raise BadPhrase("It does not say when.", advice)
    if (
        moment.where == THIS
        and (moment.key.removeprefix("this-"), moment.number) not in own.values()
    ):
        piece = "a drone" if design.is_drone else "an expansion"
        raise BadPhrase(f"That never happens to {piece}.", advice)
