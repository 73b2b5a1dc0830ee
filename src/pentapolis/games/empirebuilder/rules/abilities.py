"""Abilities that work by themselves: from the council, and at the end from the bench too."""

from mypy_extensions import i64

from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.rules import nouns
from pentapolis.kit import cardsets, seats
from pentapolis.kit.effects.abilities import Ability
from pentapolis.kit.effects.parts import Good, Occasion
from pentapolis.kit.sets import NONE


def fire(world: World, moment: i64, actor: i64 = NONE, detail: i64 = NONE) -> None:
    """Nothing is set off in Round Zero."""
    if world.setup.watchers.watch(moment) and world.round:
        _set_off(world, moment, actor, detail)


def _set_off(world: World, moment: i64, actor: i64, detail: i64) -> None:
    setup, first = world.setup, world.starter if actor == NONE else actor
    for seat in seats.clockwise(first, setup.players):
        for card, ability in _ready(world, seat, moment):
            if ability.fire(world, Occasion(setup.underling_names[card], seat, actor, detail)):
                _tire(world, seat, card, ability)


def saving(world: World, moment: i64, detail: i64, good: Good, price: i64) -> i64:
    """What the acting player's discounts take off a price."""
    saved: i64 = 0
    for card, ability in _ready(world, world.turn, moment):
        saved += ability.discount(world, _own(world, card, detail), good)
    return min(saved, price)


def spend_discounts(world: World, moment: i64, detail: i64, goods: list[Good]) -> None:
    """Before a price in these goods is paid: those that work once a round have now done so."""
    for card, ability in _ready(world, world.turn, moment):
        if any(ability.discount(world, _own(world, card, detail), good) for good in goods):
            _tire(world, world.turn, card, ability)


def _own(world: World, card: i64, detail: i64) -> Occasion:
    return Occasion(world.setup.underling_names[card], world.turn, world.turn, detail)


def _ready(world: World, seat: i64, moment: i64) -> list[tuple[int, Ability]]:
    empire = world.empires[seat]
    cards = empire.underlings() if moment == nouns.GAME_END else empire.active
    return [
        (card, ability)
        for card, ability in world.setup.watchers.of(moment)
        if cardsets.has(cards, card) and not (ability.once and cardsets.has(empire.triggered, card))
    ]


def _tire(world: World, seat: i64, card: i64, ability: Ability) -> None:
    if ability.once:
        empire = world.empires[seat]
        empire.triggered = cardsets.adding(empire.triggered, card)
