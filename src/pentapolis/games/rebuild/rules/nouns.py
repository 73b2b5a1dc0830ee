"""What abilities speak of in this game: tokens, points, allies, moments and dice."""

from typing import final

from mypy_extensions import i64

from pentapolis.games.rebuild.board import CAMP, SURVIVOR
from pentapolis.games.rebuild.components.tokens import Token
from pentapolis.games.rebuild.components.zones import Power
from pentapolis.games.rebuild.phases import ROLLING
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.rules import abilities, dice
from pentapolis.kit import heaps, sets
from pentapolis.kit.effects.parts import (
    Appraiser,
    Condition,
    Count,
    Effect,
    Facts,
    Good,
    Moment,
    Occasion,
    Sign,
)
from pentapolis.kit.effects.transfers import change
from pentapolis.kit.heaps import Heap
from pentapolis.kit.sets import NONE


@final
class Tokens(Good):
    """Those of one kind."""

    def __init__(self, token: Token) -> None:
        super().__init__(token.name)
        self.kind = token.kind

    def of(self, city: City, seat: i64, at: Occasion) -> i64:
        return heaps.count(city.holdings(seat), self.kind)

    def add(self, city: City, seat: i64, number: i64, at: Occasion) -> i64:
        if number < 0:
            city.convert(seat, heaps.of(self.kind, -number), 0)
            return number
        gained: i64 = 0
        if city.zone_of[seat] != CAMP or self.kind == SURVIVOR:
            while gained < number and dice.hand_over(city, seat, self.kind):
                gained += 1
        return gained

    def facts(self, number: i64) -> Facts:
        return {"say": "noun-token", "item": self.key, "goods": {self.key: number}}


@final
class ChosenResource(Good):
    """The choice is the occasion's `detail`."""

    def __init__(self, resources: list[Tokens]) -> None:
        super().__init__("choice", chosen=True)
        self.resources = resources

    def add(self, city: City, seat: i64, number: i64, at: Occasion) -> i64:
        """The log is to name the resource itself, so to the kit nothing has changed."""
        change(city, self.resources[at.detail], seat, number, at, "gains")
        return 0


@final
class AnyOf(Count):
    """The tokens of several kinds together."""

    def __init__(self, key: str, kinds: Heap) -> None:
        super().__init__(key)
        self.kinds = kinds

    def of(self, city: City, seat: i64, at: Occasion) -> i64:
        return heaps.total(heaps.sift(city.holdings(seat), self.kinds))


@final
class Points(Good):
    def __init__(self) -> None:
        super().__init__("point", losable=False)
        self.source = "Abilities"

    def of(self, city: City, seat: i64, at: Occasion) -> i64:
        return city.points[seat]

    def add(self, city: City, seat: i64, number: i64, at: Occasion) -> i64:
        """The first to get there wins at once, so nothing is earned after that."""
        if abilities.is_decided(city):
            return 0
        number = min(number, city.setup.points_to_win - city.points[seat])
        city.earn(seat, len(city.setup.exchanges), number)
        return number


@final
class Allies(Count):
    def of(self, city: City, seat: i64, at: Occasion) -> i64:
        return sets.size(city.allies[seat])


@final
class HavingTheToken(Condition):
    def holds(self, city: City, at: Occasion) -> bool:
        return city.token_holder == at.owner

    def chance(self, appraiser: Appraiser) -> float:
        return 1.0 / (appraiser.rivals + 1.0)


@final
class Deed(Moment):
    """Something done to any of `details`: the token or the card that is `named`, or else all."""

    def __init__(self, key: str, number: i64, details: list[int], named: str = "") -> None:
        super().__init__(key, number)
        self.details = details
        self.named = named

    def fits(self, city: City, at: Occasion) -> bool:
        return at.detail == NONE or int(at.detail) in self.details

    def facts(self) -> Facts:
        return {"say": f"moment-{self.key}", "card": self.named, "goods": {self.named: 1}}

    def signs(self) -> list[Sign]:
        return [(self.key, 0), (self.named, 0)] if self.named else [(self.key, 0)]


@final
class Rolling(Effect):
    """A reroll, a search or a roll. It ends a power, which then goes on as a plain one does."""

    def __init__(self, key: str, power: Power) -> None:
        super().__init__(key, needs_choice=True)
        self.power = power

    def apply(self, city: City, at: Occasion, times: i64) -> None:
        city.step = ROLLING

    def facts(self) -> Facts:
        return {"say": f"effect-{self.key}", "results": self.power.runs()}
