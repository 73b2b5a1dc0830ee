"""What abilities can gain, count, wait for and do in this game."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from pentapolis.games.elasund import phases
from pentapolis.games.elasund.board import ROLLS, corner_of, kind_of, owner_of
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules import abilities, cards, cubes, walls
from pentapolis.games.elasund.setup import CHURCH, FIXED
from pentapolis.kit import cells, piles
from pentapolis.kit.cells import Cells
from pentapolis.kit.effects.parts import (
    Appraiser,
    Condition,
    Count,
    Effect,
    Facts,
    Good,
    Moment,
    Occasion,
)
from pentapolis.kit.sets import NONE

MOST_TRADE: Final = 99
MOST_FAVOURS: Final = 3
"""A turn's extra builds, and the extra permits or changes that can wait to be made."""


def _around(city: City, at: Occasion) -> Cells:
    return city.setup.around(city.setup.by_name[at.card], at.here)


def _is_in_ships_row(city: City, at: Occasion) -> bool:
    top = at.here // city.setup.columns
    return top <= city.ship < top + city.setup.by_name[at.card].height


def _buildings_of(city: City, seat: i64) -> list[int]:
    own = [tile for tile in city.standing_tiles() if owner_of(tile) == seat]
    return [tile for tile in own if city.building_of(tile).supply != FIXED]


# Goods


@final
class Gold(Good):
    def of(self, city: City, seat: i64, at: Occasion) -> i64:
        return city.gold[seat]

    def add(self, city: City, seat: i64, number: i64, at: Occasion) -> i64:
        number = min(number, city.bank_gold)
        cards.receive(city, seat, number)
        return number


@final
class Influence(Good):
    """Cards are drawn, or chosen and discarded, once the step that caused it is over."""

    def of(self, city: City, seat: i64, at: Occasion) -> i64:
        return city.influence(seat) + piles.count(city.due, seat) - piles.count(city.forfeit, seat)

    def add(self, city: City, seat: i64, number: i64, at: Occasion) -> i64:
        if number < 0:
            city.forfeit += piles.of(seat, -number)
            return number
        supply = piles.total(city.deck + city.discards + city.forfeit) - piles.total(city.due)
        number = max(0, min(number, supply))
        city.due += piles.of(seat, number)
        return number


@final
class Cubes(Good):
    def of(self, city: City, seat: i64, at: Occasion) -> i64:
        return city.cubes[seat]

    def add(self, city: City, seat: i64, number: i64, at: Occasion) -> i64:
        placed = cubes.place(city, seat, number) if cubes.winner(city) == NONE else i64(0)
        city.cubes_gained += piles.of(seat, placed)
        return placed


@final
class Trade(Good):
    def of(self, city: City, seat: i64, at: Occasion) -> i64:
        return city.trade[seat]

    def add(self, city: City, seat: i64, number: i64, at: Occasion) -> i64:
        return min(number, max(0, MOST_TRADE - city.trade[seat])) * i64(cubes.winner(city) == NONE)

    def added(self, city: City, seat: i64, number: i64, at: Occasion) -> None:
        """The marker moves only now, since the track tells the log of its own cubes."""
        cubes.gain_trade(city, seat, max(number, 0))
        cubes.lose_trade(city, seat, max(-number, 0))


GOLD: Final = Gold("gold", most=20)


# Counts


@final
class Tally(Count):
    def __init__(self, key: str, count: Callable[[City, int], int]) -> None:
        super().__init__(key)
        self._count = count

    def of(self, city: City, seat: i64, at: Occasion) -> i64:
        return self._count(city, seat)


BUILDINGS: Final = Tally("building", lambda city, seat: len(_buildings_of(city, seat)))
WALLS: Final = Tally("wall", lambda city, seat: city.walls_built(seat))
TOWERS: Final = Tally("tower", lambda city, seat: walls.towers(city, seat))
PERMITS: Final = Tally("permit", lambda city, seat: cells.size(city.permits_of(seat)))
WINDMILLS: Final = Tally("windmill", lambda city, seat: cubes.windmills_of(city, seat))


@final
class Tiles(Count):
    """The seat's church pieces, or its buildings of one kind."""

    def __init__(self, kind: i64, card: str) -> None:
        super().__init__("church" if kind == CHURCH else "named")
        self.kind = kind
        self.card = card

    def of(self, city: City, seat: i64, at: Occasion) -> i64:
        tiles = city.standing_tiles()
        return len([t for t in tiles if owner_of(t) == seat and kind_of(t) == self.kind])

    def facts(self, number: i64) -> Facts:
        return {**super().facts(number), "card": self.card}


@final
class Neighbours(Count):
    """The buildings that share an edge with this one."""

    def __init__(self, key: str, own: bool, rivals: bool) -> None:
        super().__init__(key)
        self.own = own
        self.rivals = rivals

    def of(self, city: City, seat: i64, at: Occasion) -> i64:
        owners = [owner_of(tile) for tile in city.buildings_on(_around(city, at))]
        return len([one for one in owners if (self.own if one == at.owner else self.rivals)])


# Moments


@final
class Build(Moment):
    """`what` is anything, building, wall, tower, church or named; `where` is anywhere, beside or
    windmill. The last two need a site, so they are never true of a wall.
    """

    def __init__(self, what: str, card: str, where: str) -> None:
        super().__init__("build", abilities.BUILD, [GOLD])
        self.what = what
        self.card = card
        self.where = where

    def fits(self, city: City, at: Occasion) -> bool:
        built = at.detail
        if built < 0:
            is_tower = self.what == "tower" and built == abilities.TOWER
            return self.where == "anywhere" and (is_tower or self.what in ("anything", "wall"))
        building, corner = city.building_of(built), corner_of(built)
        if self.where == "beside" and not cells.meet(building.squares(corner), _around(city, at)):
            return False
        if self.where == "windmill" and not city.setup.windmills_under(building, corner):
            return False
        sort = "church" if building.kind == CHURCH else "building"
        return self.what in ("anything", sort) or self.card == building.name

    def facts(self) -> Facts:
        return {**super().facts(), "what": self.what, "card": self.card, "where": self.where}


@final
class Roll(Moment):
    """A `total` of 0 stands for doubles."""

    def __init__(self, total: i64) -> None:
        super().__init__("roll", abilities.ROLL)
        self.total = total

    def is_met_by(self, roll: i64) -> bool:
        low, high = ROLLS[roll]
        return low == high if self.total == 0 else low + high == self.total

    def fits(self, city: City, at: Occasion) -> bool:
        return self.is_met_by(city.last_roll)

    def facts(self) -> Facts:
        return {**super().facts(), "total": self.total}


@final
class Arrival(Moment):
    """Of the ship or the pirates: at any row, or `here`, at one that the building touches."""

    def __init__(self, key: str, number: i64, here: bool) -> None:
        super().__init__(key, number)
        self.here = here

    def fits(self, city: City, at: Occasion) -> bool:
        return not self.here or _is_in_ships_row(city, at)

    def facts(self) -> Facts:
        return {**super().facts(), "here": self.here}


@final
class ShipIsHere(Condition):
    def holds(self, city: City, at: Occasion) -> bool:
        return _is_in_ships_row(city, at)

    def chance(self, appraiser: Appraiser) -> float:
        return 0.2


# Effects


@final
class Shelter(Effect):
    """The pirates take so many cards fewer."""

    def __init__(self, count: i64) -> None:
        super().__init__("shelter", True)
        self.count = count

    def possible(self, city: City, at: Occasion) -> bool:
        return city.owed_by(at.owner) > 0

    def apply(self, city: City, at: Occasion, times: i64) -> None:
        kept = min(self.count * times, city.owed_by(at.owner))
        city.owed -= piles.of(at.owner, kept)
        if city.listening:
            city.tell("ability", at.owner, "shelters", card=at.card, count=kept)

    def facts(self) -> Facts:
        return {**super().facts(), "count": self.count}


@final
class Favour(Effect):
    """One more build, permit or change of a permit, for the player whose turn it is."""

    def __init__(self, key: str, phase: i64) -> None:
        super().__init__(key)
        self.phase = phase
        self.kind = phases.FAVOURS.index(phase)

    def possible(self, city: City, at: Occasion) -> bool:
        return at.owner == city.turn and piles.count(city.favours, self.kind) < MOST_FAVOURS

    def apply(self, city: City, at: Occasion, times: i64) -> None:
        city.favours += piles.one(self.kind)
        city.builds_left += i64(self.phase == phases.BUILD)
        if city.listening:
            city.tell("ability", at.owner, f"may-{self.key}", card=at.card)
