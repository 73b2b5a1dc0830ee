"""Powers, formulas, faces and tokens in words, for notes, figures and the terminal alike."""

from collections import Counter

from pentapolis.games.rebuild.board import BLANK, RESOURCES
from pentapolis.games.rebuild.components.formulas import Formula
from pentapolis.games.rebuild.components.tokens import Amount, Token
from pentapolis.games.rebuild.components.zones import GAIN, REROLL, ROLL_FOR_IT, SEARCH, Face, Zone
from pentapolis.games.rebuild.rules.nouns import Tokens
from pentapolis.games.rebuild.setup import Setup
from pentapolis.games.rebuild.words import say
from pentapolis.kit import heaps
from pentapolis.kit.effects.abilities import Ability
from pentapolis.kit.scenes import sentences, worded

_POWERS = {
    GAIN: "power-gain",
    REROLL: "power-reroll",
    SEARCH: "power-search",
    ROLL_FOR_IT: "power-roll",
}


def power(setup: Setup, zone: Zone) -> str:
    name = say.name(zone.power_name)
    if zone.abilities:
        return say("power-abilities", power=name, text=worded(say, zone.abilities))
    if zone.power.kind == GAIN and not zone.power.gain:
        return say("power-none")
    goods = setup.named(zone.power.gain)
    return say(_POWERS[zone.power.kind], power=name, goods=goods, results=zone.power.runs())


def option(ability: Ability, number: int, chosen: Token | None) -> str:
    """As a move's label. A resource of the player's choice is named as the one `chosen`."""

    def named(facts: object) -> object:
        match facts:
            case {"say": "noun-choice", "count": count} if chosen:
                return Tokens(chosen).facts(count)
            case dict():
                return {key: named(fact) for key, fact in facts.items()}
            case list():
                return [*map(named, facts)]
        return facts

    return say("ability", ability=named(ability.option_facts(number)["ability"])).removesuffix(".")


def formula(each: Formula) -> str:
    return say("price", cost=_amount(each.cost), product=_amount(each.product), points=each.points)


def die(setup: Setup, number: int, face: Face) -> str:
    zone = setup.zones[face.zone].name
    return say("die-shows", die=number + 1, token=face.symbol.name, zone=zone)


def faces(setup: Setup, zone: Zone) -> str:
    shown = [face for die in setup.dice for face in die.faces if face.zone == zone.number]
    counts = Counter(face.token for face in shown if face.token != BLANK)
    return say("note-faces", goods={setup.tokens[k].name: counts[k] for k in sorted(counts)})


def threat(setup: Setup) -> str:
    return say("threat-price", survivors=setup.survivors_per_threat, count=setup.goods_per_threat)


def title(shown: Token) -> str:
    return say("note-token.title", token=shown.name)


def token(setup: Setup, shown: Token) -> str:
    cards = [
        say.name(each.name)
        for each in setup.formulas
        if heaps.count(each.cost.fixed, shown.kind) or (each.cost.chosen and shown.kind < RESOURCES)
    ]
    facts = {"survivors": setup.survivors_per_threat, "count": setup.goods_per_threat}
    words = say("note-token", token=shown.name, cards=cards, **facts)
    for each in setup.new_threats:
        if each.token is shown:
            prices = [{"cost": _amount(price, "good")} for price in each.prices]
            spoils = each.spoils != 0 and say("note-spoils", goods=setup.named(each.spoils))
            words = sentences(say("note-new-threat", prices=prices), spoils)
    own = [
        ability for card in setup.cards if card.token == shown.kind for ability in card.abilities
    ]
    return sentences(words, bool(own) and say("note-while-held", text=worded(say, own)))


def _amount(amount: Amount, wild: str = "resource") -> dict[str, int]:
    chosen = {wild: amount.chosen} if amount.chosen else {}
    return chosen | {each.name: number for each, number in amount.tokens}
