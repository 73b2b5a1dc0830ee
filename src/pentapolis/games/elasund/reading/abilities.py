"""The wordings of this game's nouns, and the abilities that it could not play."""

from collections.abc import Iterator
from functools import partial

from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.values import Content
from pentapolis.core.content.words import Phrase
from pentapolis.games.elasund import phases
from pentapolis.games.elasund.rules import abilities as moments
from pentapolis.games.elasund.rules import nouns
from pentapolis.games.elasund.rules.nouns import Arrival, Favour, Neighbours
from pentapolis.games.elasund.rules.ship import PIRATES
from pentapolis.games.elasund.setup import CHURCH, FIRST_BUILDING, HUT, Building, Setup
from pentapolis.kit.effects import language, rivals
from pentapolis.kit.effects.abilities import Ability, Watchers
from pentapolis.kit.effects.conditions import Outdoing
from pentapolis.kit.effects.language import Language, amount
from pentapolis.kit.effects.lexicon import Nouns
from pentapolis.kit.effects.paraphrases import used_once_a
from pentapolis.kit.effects.parts import Count, Effect, Good, Moment
from pentapolis.kit.effects.transfers import Gift, Goods

_CARDS = "influence|influence card|influence cards|card|cards"
_INFLUENCE = nouns.Influence("influence")
_GOODS: dict[str, Good] = {
    "gold|coin|coins|gold coin|gold coins": nouns.GOLD,
    _CARDS: _INFLUENCE,
    "trade|trade point|trade points": nouns.Trade("trade"),
    "cube|cubes|victory cube|victory cubes|victory point|victory points|vp": nouns.Cubes(
        "cube", most=4, losable=False
    ),
}


def _beside(*whose: str) -> str:
    forms = ["adjacent {}building", "{}adjacent building"]
    forms += ["neighbouring {}building", "neighboring {}building"]
    singular = [form.format(one) for form in forms for one in whose]
    plain = [f"{one}building{s} {by}" for one in whose for s in ("", "s") for by in _BESIDE]
    return "|".join([*singular, *(f"{one}s" for one in singular), *plain])


_THIS = ("this", "it", "this building")
_BESIDE = [f"{by} {this}" for by in ("beside", "next to", "adjacent to") for this in _THIS]
_COUNTS: dict[str, Count] = {
    "building|buildings": nouns.BUILDINGS,
    "wall|walls": nouns.WALLS,
    "tower|towers": nouns.TOWERS,
    "church piece|church pieces": nouns.Tiles(CHURCH, ""),
    "permit|permits|permit on the board|permits on the board": nouns.PERMITS,
    "windmill|windmills": nouns.WINDMILLS,
    _beside(""): Neighbours("neighbour", True, True),
    _beside("own "): Neighbours("own-neighbour", True, False),
    _beside("rival ", "opponent "): Neighbours("rival-neighbour", False, True),
}

_BUILDS = {"building": "building", "wall": "wall", "tower": "tower"}
_BUILDS |= {"church piece": "church", "the church": "church", "anything": "anything"}
_PLACES = {**dict.fromkeys(_BESIDE, "beside"), "on a windmill": "windmill"}


def _build(names: dict[str, Building], phrase: Phrase) -> Moment:
    sorts = [*_BUILDS, *names]
    wording = phrase.expect(*sorts) if phrase.accept("a|an|any") else phrase.accept(*sorts)
    what = _BUILDS.get(wording or "anything", "named")
    where = _PLACES.get(phrase.accept(*_PLACES), "anywhere")
    if where != "anywhere" and what in ("wall", "tower"):
        raise BadPhrase("Walls stand outside the city's squares.", "Leave the place out.")
    if what == "named" and names[wording].supply == HUT:
        raise BadPhrase("A hut is never built.", "Name another building.")
    return nouns.Build(what, names[wording].name if what == "named" else "", where)


def _roll(phrase: Phrase) -> Moment:
    if word := phrase.accept("doubles", "a double", "pirates"):
        return nouns.Roll(PIRATES if word == "pirates" else 0)
    phrase.accept("a", "an")
    return nouns.Roll(phrase.number(2, 12))


def _arrival(key: str, number: int, phrase: Phrase) -> Moment:
    rows = (f"{at}{this} row" for at in ("", "at ", "in ") for this in ("this", "its"))
    here = phrase.accept("|".join(("here", "at one of its rows", "one of its rows", *rows)))
    return Arrival(key, number, bool(here))


def _when_this_is(*events: str) -> str:
    subjects = ("", "this is ", "this building is ", "it is ")
    return "|".join(f"when {subject}{event}" for event in events for subject in subjects)


def _draw(phrase: Phrase) -> Effect:
    count = amount(phrase, 1, _INFLUENCE.most)
    phrase.expect(_CARDS)
    return Gift(Goods([(_INFLUENCE, count)]), rivals.YOU)


def _shelter(phrase: Phrase) -> Effect:
    count = amount(phrase, 1, 9)
    phrase.expect("card", "cards")
    phrase.accept("from them", "from the pirates")
    return nouns.Shelter(count)


_PERMIT = Moment("permit", moments.PERMIT, [nouns.GOLD])
_BUILT = Moment("built", moments.BUILT, [nouns.GOLD])
_WARES: Nouns[Moment] = {
    **{f"{what}s": nouns.Build(what, "", "anywhere") for what in ("building", "wall", "tower")},
    "church pieces": nouns.Build("church", "", "anywhere"),
    "permits": _PERMIT,
    "this|this building": _BUILT,
}
_MOMENTS: Nouns[Moment] = {
    "roll|rolls": _roll,
    "pull down a building|pulls down a building|destroy a building|destroys a building": Moment(
        "pull-down", moments.PULL_DOWN, has_rival=True
    ),
    "lose a building|loses a building": Moment("lose", moments.LOSE, has_rival=True),
    "place a permit|places a permit": _PERMIT,
    "take gold|takes gold": Moment("take-gold", moments.TAKE_GOLD),
}
_TIMES: Nouns[Moment] = {
    f"{_when_this_is('built', 'constructed')}|on build|"
    + "|".join(f"when you build {this}" for this in _THIS): _BUILT,
    _when_this_is("pulled down", "built over", "destroyed", "demolished", "replaced"): Moment(
        "pulled-down", moments.PULLED_DOWN, has_rival=True
    ),
    "when the ship docks": partial(_arrival, "dock", moments.DOCK),
    "when pirates raid|when the pirates raid": partial(_arrival, "raid", moments.RAID),
    language.ROUND_START: Moment("round-start", moments.ROUND_START),
    language.TURN_START: Moment("turn-start", moments.TURN_START),
    language.TURN_END: Moment("turn-end", moments.TURN_END),
    language.ROUND_END: Moment("round-end", moments.ROUND_END),
    language.GAME_END: language.refused(
        "The last cube wins at once, so nothing happens at the end of the game.",
        "Begin with 'when built:' or 'at the end of your turn:'.",
    ),
}
_CHANGE = "change a permit|move or upgrade a permit|move a permit|upgrade a permit"
_CHANGE += "|move or raise one of your permits"
_EFFECTS: Nouns[Effect] = {
    "draw": _draw,
    "keep|protect": _shelter,
    "build again|build once more|build once more this turn|gain an extra build": Favour(
        "build-again", phases.BUILD
    ),
    "place a permit|place another permit|place an extra permit|place a permit anywhere": Favour(
        "place", phases.ANY_ROW
    ),
    _CHANGE: Favour("change", phases.CHANGE),
}
_SHIP_IS_HERE = "the ship is here|the ship is in this row|the ship is in one of its rows"
_PARAPHRASES = {
    **used_once_a("turn"),
    r"\bbuilding permit": "permit",
    r"\ban additional (permit|build)\b": r"an extra \1",
    r"\bwall (segment|piece|section)\b": "wall",
    r"\b(contributes?|adds?) to the church\b": "builds a church piece",
    r"\b(?:the )?(?:trade )?ship (docks|arrives|lands|stops)\b": "the ship docks",
    r"\bdocks at this building\b": "docks here",
    r"\bkeep (?:up to )?(\w+)(?: extra| more| additional)?\b": r"keep \1",
    r"\b(move|upgrade|change) one of your permits\b": "change a permit",
    r"\bwhen (the )?pirates are rolled\b": "when anyone rolls pirates",
    r"\bpirates (attack|strike|come|arrive)\b": "pirates raid",
    r"\bplace (\w+ (?:victory )?cubes?)\b": r"gain \1",
    r"\badvance (\w+)(?: spaces?| steps?)? on the trade track\b": r"gain \1 trade",
    r"\b(costs?(?: you)? \w+) less(?= [^\w]|$)": r"\1 gold less",
    r"\byou may (?=build again|build once more|place|move|change|upgrade)": "",
    r"^(when [\w ]+ rolls?) (?:an? )?(\d+) or (?:an? )?(\d+)([^;]*)$": r"\1 \2\4 ; \1 \3\4",
}

_BEFORE_THE_PERMIT = range(moments.TURN_START, moments.PERMIT)
_DURING_A_TURN = range(moments.TURN_START, moments.TURN_END)


def read_abilities(content: Content, setup: Setup) -> None:
    written = zip(setup.buildings[FIRST_BUILDING:], content["buildings"], strict=True)
    rows = [(building, row) for building, row in written if row.text("ability")]
    if not rows:
        return
    read = _language(setup).read
    for building, row in rows:
        building.abilities = (
            row.parse("ability", partial(read, check=partial(_check, building))) or []
        )
        if sum(bool(ability.once) for ability in building.abilities) > 1:
            row.refuse("ability", "Only one ability of a building can say 'once'.", "Join them.")
        for ability in building.abilities:
            if ability.moment is None:
                setup.uses += [(building, ability, at) for at in range(len(ability.options))]
            setup.has_discounts |= ability.is_discount
    setup.has_abilities = True
    setup.watchers = Watchers([building.abilities for building in setup.buildings])
    for building in setup.buildings if setup.has_discounts else ():
        building.like = building.kind


def _language(setup: Setup) -> Language:
    """The game's own words go before a building's name."""
    taken = {word for wordings in (*_GOODS, *_COUNTS, *_BUILDS) for word in wordings.split("|")}
    names = {
        wording: building
        for building in setup.buildings[FIRST_BUILDING:]
        for name in (building.slug.replace("-", " "), building.name.casefold())
        for wording in (name, f"{name}s")
        if wording not in taken and "|" not in wording and not wording[:1].isdigit()
    }
    return Language(
        _GOODS,
        {**_COUNTS, **{word: nouns.Tiles(one.kind, one.name) for word, one in names.items()}},
        {**_MOMENTS, "build|builds": partial(_build, names)},
        _TIMES,
        _EFFECTS,
        {_SHIP_IS_HERE: nouns.ShipIsHere("ship-is-here")},
        ("turn", "round"),
        _WARES,
        _PARAPHRASES,
    )


def _check(building: Building, ability: Ability) -> None:
    for cause, suggestion in _faults(building, ability):
        raise BadPhrase(cause, suggestion)


def _faults(building: Building, ability: Ability) -> Iterator[tuple[str, str]]:
    moment = ability.moment
    number = None if moment is None else moment.number
    if number == moments.BUILT and building.supply == HUT:
        yield "A hut is never built.", "Use another trigger."
    if ability.once and number in (moments.BUILT, moments.PULLED_DOWN):
        yield "This happens to a building only once.", "Leave 'once' out."
    if ability.is_discount and getattr(moment, "where", "anywhere") != "anywhere":
        yield "A price cannot depend on the site.", "Write 'gain 1 gold' in place of 'less'."
    for step in ability.steps:
        by_site = isinstance(step.condition, nouns.ShipIsHere)
        by_site |= any(isinstance(count, Neighbours) for count in step.counts())
        if by_site and ability.is_discount and number == moments.BUILT:
            yield "A price cannot depend on the site.", "Write 'gain 1 gold' in place of 'less'."
        if isinstance(step.condition, Outdoing) and isinstance(step.condition.count, Neighbours):
            yield "Rivals have no such neighbours to compare.", "Give a number."
        if step.scale and step.scale.of_rivals and isinstance(step.scale.count, Neighbours):
            yield "Rivals have no such neighbours to count.", "Write 'adjacent rival building'."
        if isinstance(step.effect, nouns.Shelter) and number != moments.RAID:
            yield "Cards are kept only from the pirates.", "Begin with 'when pirates raid:'."
        if isinstance(step.effect, Favour):
            is_build = step.effect.phase == phases.BUILD
            in_time = number in (_BEFORE_THE_PERMIT if is_build else (None, *_DURING_A_TURN))
            if not in_time or ability.whose == rivals.A_RIVAL:
                when = "before your permit" if is_build else "before it ends"
                yield f"That can be done only in your turn, {when}.", "Try 'when built:'."
