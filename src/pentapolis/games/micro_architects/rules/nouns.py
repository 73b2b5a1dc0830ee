"""What abilities and conditions can name in this game: its goods, counts and moments."""

from typing import Final, final

from mypy_extensions import i64

from pentapolis.games.micro_architects.components.cards import SERVICES
from pentapolis.games.micro_architects.components.patterns import Pattern
from pentapolis.games.micro_architects.phases import PLACING, PURCHASE
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.rules.patterns import count, counted_singly
from pentapolis.kit import sets
from pentapolis.kit.effects.parts import Count, Facts, Good, Moment, Occasion, Sign

MOST_HELD: Final = 12
"""No ability brings a seat's tokens or its unspent boats above this."""


@final
class Points(Good):
    def __init__(self) -> None:
        super().__init__("point", 50)
        self.source = "services"

    def of(self, position: Cities, seat: i64, at: Occasion) -> i64:
        return position.score(seat)

    def add(self, position: Cities, seat: i64, number: i64, at: Occasion) -> i64:
        position.add_points(seat, SERVICES, number)
        return number


@final
class Tokens(Good):
    def of(self, position: Cities, seat: i64, at: Occasion) -> i64:
        return position.tokens[seat]

    def add(self, position: Cities, seat: i64, number: i64, at: Occasion) -> i64:
        number = _with_room(number, self.of(position, seat, at))
        position.tokens[seat] += number
        return number


@final
class Boats(Good):
    def of(self, position: Cities, seat: i64, at: Occasion) -> i64:
        return position.unspent_boats(seat)

    def add(self, position: Cities, seat: i64, number: i64, at: Occasion) -> i64:
        number = _with_room(number, position.unspent_boats(seat))
        if number > 0:
            position.add_spare_boats(seat, number)
        for _ in range(-number):
            position.spend_boat(seat)
        return number


def _with_room(number: i64, held: i64) -> i64:
    return min(number, max(MOST_HELD - held, i64(0)))


@final
class Services(Count):
    def of(self, position: Cities, seat: i64, at: Occasion) -> i64:
        return sets.size(position.services[seat])


@final
class Counted(Count):
    """Whatever a goal could count."""

    def __init__(self, pattern: Pattern) -> None:
        super().__init__(str(pattern.facts(0)))  # so its signs tell it from the card's others
        self.pattern = pattern

    def of(self, position: Cities, seat: i64, at: Occasion) -> i64:
        return count(self.pattern, position.city(seat))

    def facts(self, number: i64) -> Facts:
        return self.pattern.facts(number)


@final
class Building(Moment):
    """`when you build a house beside a shop`. The occasion's detail is the space."""

    def __init__(self, built: Counted) -> None:
        super().__init__("build", PLACING)
        self.built = built

    def fits(self, position: Cities, at: Occasion) -> bool:
        city = position.city(at.actor)
        return sets.has(counted_singly(self.built.pattern, city), at.detail)

    def facts(self) -> Facts:
        return {"say": "moment-build", "noun": self.built.facts(1)}

    def signs(self) -> list[Sign]:
        return self.built.signs(0)


@final
class Buying(Moment):
    """Of this very service, or of any other. The occasion's detail is the card."""

    def __init__(self, key: str, itself: bool, prices: list[Good]) -> None:
        super().__init__(key, PURCHASE, prices)
        self.itself = itself

    def fits(self, position: Cities, at: Occasion) -> bool:
        return (at.detail == at.here) == self.itself


POINTS: Final = Points()
TOKENS: Final = Tokens("token")
BOATS: Final = Boats("boat")
OWNED_SERVICES: Final = Services("service")
