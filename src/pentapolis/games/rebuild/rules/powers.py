"""Power: each player uses the power of the zone where they stand."""

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.core.state import CHANCE
from pentapolis.games.rebuild.board import BLANK, RESOURCES
from pentapolis.games.rebuild.components.zones import GAIN, REROLL, ROLL_FOR_IT, SEARCH
from pentapolis.games.rebuild.phases import CHOOSING, ROLLING, START
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.rules import dice
from pentapolis.kit import heaps
from pentapolis.kit.effects.abilities import Ability
from pentapolis.kit.effects.parts import Occasion
from pentapolis.kit.sets import NONE


def begin(city: City) -> bool:
    zone = city.zone(city.turn)
    if zone.power.ability is not None:
        return _begin_ability(city)
    if zone.power.kind != GAIN:
        _begin_rolling(city)
        return True
    gain = zone.power.gain
    while gain != 0:
        dice.bring(city, zone.number, heaps.first(gain))
        gain -= heaps.one(heaps.first(gain))
    return False


def _begin_rolling(city: City) -> None:
    kind = city.zone(city.turn).power.kind
    city.step = ROLLING if kind == ROLL_FOR_IT else START
    if kind != REROLL:
        city.player = CHANCE


def list_actions(city: City, out: Actions) -> None:
    verbs, count = city.verbs, len(city.setup.dice)
    if city.player == CHANCE:
        for die in range(count):
            out.add_chance(verbs.take_die.on(die), 1)
    elif city.step == CHOOSING:
        for action in choices(city):
            out.add(action)
    else:
        out.add(verbs.keep_dice.action)
        for die in range(count):
            out.add(verbs.reroll.on(die))


# A designer's power


def _begin_ability(city: City) -> bool:
    actions = choices(city)
    if len(actions) > 1:
        city.step = CHOOSING
        return True
    return not choose(city, actions[0])


def choices(city: City) -> list[int]:
    """A power must be used if it costs nothing, so passing is a choice only if all has a price."""
    verbs, ability = city.verbs, _ability(city)
    found: list[int] = []
    is_free = False
    for number, option in enumerate(ability.options):
        if ability.possible(city, Occasion("", city.turn), number):
            is_free = is_free or not option[0].price.amounts
            if any(step.effect.key == "gain" and step.effect.needs_choice for step in option):
                found += [verbs.power_with(number, kind) for kind in range(RESOURCES)]
            else:
                found.append(verbs.power_with(number, NONE))
    return found if is_free else [verbs.pass_turn.action, *found]


def choose(city: City, action: i64) -> bool:
    if action != city.verbs.pass_turn.action:
        option, resource = city.verbs.option_of(action)
        at = Occasion(city.zone(city.turn).power_name, city.turn, detail=resource)
        _ability(city).use(city, at, option)
    if city.step != ROLLING:
        city.step = START
        return True
    _begin_rolling(city)
    return False


def _ability(city: City) -> Ability:
    ability = city.zone(city.turn).power.ability
    assert ability is not None
    return ability


# Dice


def keep_dice(city: City) -> bool:
    if city.listening:
        city.tell("keep", city.turn, "keeps-the-dice")
    return True


def pick_up(city: City, die: i64) -> None:
    city.die = die
    city.step = ROLLING
    city.player = CHANCE


def roll(city: City, face: i64) -> bool:
    zone, die = city.zone(city.turn), city.die
    city.die = 0
    token = city.setup.dice[die].faces[face].token
    if zone.power.kind == REROLL:
        if city.listening:
            _tell(city, "reroll", "rerolls", face, token, die=die + 1)
        dice.take_back(city, die)
        city.faces[die] = face
        dice.distribute(city, die)
        return True
    if zone.power.kind != SEARCH:
        token = zone.power.results[face].kind
    if city.listening:
        _tell(city, "power roll", "rolls-for-power", face, token, pips=face + 1)
    dice.find(city, zone.number, token)
    return True


def _tell(city: City, kind: str, message: str, face: i64, token: i64, **more: object) -> None:
    zone = city.zone(city.turn)
    more.update(zone=zone.name, place=zone.key, dice=[face + 1], blank=token == BLANK)
    city.tell(kind, city.turn, message, "", False, **more)
