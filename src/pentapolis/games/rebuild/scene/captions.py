"""Powers, formulas, faces and threats in words, for notes, figures and the terminal alike."""

from itertools import groupby

from pentapolis.games.rebuild.board import BLANK, TOKEN_NAMES, named
from pentapolis.games.rebuild.components.formulas import Amount, Formula
from pentapolis.games.rebuild.components.zones import GAIN, REROLL, ROLL_FOR_IT, SEARCH, Face, Zone
from pentapolis.games.rebuild.setup import Setup
from pentapolis.games.rebuild.words import say
from pentapolis.kit import piles

_POWERS = {
    GAIN: "power-gain",
    REROLL: "power-reroll",
    SEARCH: "power-search",
    ROLL_FOR_IT: "power-roll",
}


def symbol(token: int) -> str:
    return "blank" if token == BLANK else TOKEN_NAMES[token]


def power(zone: Zone) -> str:
    if zone.power.kind == GAIN and not zone.power.gain:
        return say("power-none")
    results = []
    for token, run in groupby(enumerate(zone.power.results, start=1), key=lambda each: each[1]):
        pips = [number for number, _ in run]
        if token != BLANK:
            results.append(
                {"low": pips[0], "high": pips[-1], "count": len(pips), "token": symbol(token)}
            )
    return say(
        _POWERS[zone.power.kind],
        power=say.name(zone.power_name),
        goods=named(zone.power.gain),
        results=results,
    )


def formula(each: Formula) -> str:
    return say("price", cost=_amount(each.cost), product=_amount(each.product), points=each.points)


def die(setup: Setup, number: int, face: Face) -> str:
    return say(
        "die-shows", die=number + 1, token=symbol(face.token), zone=setup.zones[face.zone].name
    )


def faces(setup: Setup, zone: Zone) -> str:
    shown = (face for die in setup.dice for face in die.faces if face.zone == zone.number)
    tokens = piles.gathered(face.token for face in shown if face.token != BLANK)
    return say("note-faces", goods=named(tokens))


def threat(setup: Setup) -> str:
    return say("threat-price", survivors=setup.survivors_per_threat, count=setup.goods_per_threat)


def _amount(amount: Amount) -> dict[str, int]:
    return ({"resource": amount.chosen} if amount.chosen else {}) | named(amount.fixed)
