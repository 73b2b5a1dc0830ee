"""The moments at which a designer's zones, goods and threats set their abilities off.

No ability sets off another, since only dice and players make these moments.
"""

from typing import Final

from mypy_extensions import i64

from pentapolis.games.rebuild.components.zones import Card
from pentapolis.games.rebuild.position import City
from pentapolis.kit import heaps, seats
from pentapolis.kit.effects.parts import Occasion
from pentapolis.kit.heaps import Heap
from pentapolis.kit.sets import NONE

ROUND_BEGINS: Final = 0
MOVES: Final = 1
STAYS: Final = 2
FINDS: Final = 3
DEFENDS: Final = 4
RETREATS: Final = 5
TRADES: Final = 6
BUILDS: Final = 7
SCORES: Final = 8
ROUND_ENDS: Final = 9

REPEATABLE: Final = (DEFENDS, BUILDS, SCORES)
"""An ability could pay for another of these, and so for ever. They work once a round."""


def fire(city: City, moment: i64, actor: i64, detail: i64 = NONE, spent: Heap = 0) -> None:
    """`detail` is a kind of token or a conversion. What the actor has `spent` counts as held."""
    if city.setup.watchers.watch(moment):
        for owner in seats.clockwise(city.token_holder, city.setup.players):
            _fire_for(city, moment, owner, actor, detail, spent if owner == actor else i64(0))


def _fire_for(city: City, moment: i64, owner: i64, actor: i64, detail: i64, spent: Heap) -> None:
    setup = city.setup
    for number, ability in setup.watchers.of(moment):
        card = setup.cards[number]
        limit: i64 = setup.limited.index(ability) if ability.once else NONE
        is_ready = limit == NONE or not city.has_used(owner, limit)
        if is_ready and _is_held(city, card, owner, spent) and not is_decided(city):
            at = Occasion(card.name, owner, actor, detail)
            if ability.fire(city, at) and limit != NONE:
                city.note_use(owner, limit)


def _is_held(city: City, card: Card, seat: i64, spent: Heap) -> bool:
    if card.token == NONE:
        return city.zone_of[seat] == card.zone
    return heaps.count(city.holdings(seat), card.token) + heaps.count(spent, card.token) > 0


def is_decided(city: City) -> bool:
    """Whether an ability has won the game for somebody, which it may do in any phase."""
    return city.setup.has_abilities and city.winner() != NONE
