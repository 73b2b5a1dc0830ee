"""The effects that every game has: goods gained, lost, taken, given and saved."""

from typing import Any, final

from mypy_extensions import i64

from pentapolis.kit.effects import rivals
from pentapolis.kit.effects.parts import Appraiser, Effect, Facts, Good, Occasion, Sign


@final
class Goods:
    """So many of each of some goods: `2 wood + 1 stone`."""

    def __init__(self, amounts: list[tuple[Good, int]]) -> None:
        self.amounts = amounts

    def count(self, wanted: Good) -> i64:
        return sum([number for good, number in self.amounts if good is wanted])

    def held_by(self, position: Any, seat: i64, at: Occasion) -> bool:
        return all(good.of(position, seat, at) >= number for good, number in self.amounts)

    def change(self, position: Any, seat: i64, times: i64, at: Occasion, verb: str) -> None:
        """Add them so many times, or with a negative number take away as many as there are."""
        for good, number in self.amounts:
            change(position, good, seat, times * number, at, verb)

    def worth(self, appraiser: Appraiser) -> float:
        return sum([appraiser.good(good) * float(number) for good, number in self.amounts], 0.0)

    def worth_held(self, appraiser: Appraiser) -> float:
        """Of as many of them as a player is likely to have."""
        total = 0.0
        for good, number in self.amounts:
            usual = max(0.0, appraiser.expected(good))
            total += appraiser.good(good) * min(float(number), usual) * usual / (usual + 0.5)
        return total

    def facts(self) -> list[Facts]:
        return [good.facts(number) for good, number in self.amounts]

    def signs(self) -> list[Sign]:
        return [sign for good, number in self.amounts for sign in good.signs(number)]


def change(position: Any, good: Good, seat: i64, number: i64, at: Occasion, verb: str) -> i64:
    """The seat "gains", "loses" or "pays" as many as it can, and the log says so."""
    if number < 0:
        number = max(number, -max(i64(0), good.of(position, seat, at)))
    if number == 0:
        return 0
    score = position.score(seat) if position.listening else 0
    number = good.add(position, seat, number, at)
    if number != 0:
        if position.listening:
            facts: Facts = {"card": at.card, "goods": good.facts(max(number, -number))}
            if position.score(seat) != score:
                facts.update({"points": position.score(seat) - score, "source": good.source})
            position.tell("ability", seat, f"ability-{verb}", **facts)
        good.added(position, seat, number, at)
    return number


@final
class Gift(Effect):
    """`gain 2 wood`, `each player gains 1 gold`"""

    def __init__(self, goods: Goods, whom: i64) -> None:
        super().__init__("gain", True, any(good.chosen for good, _ in goods.amounts))
        self.goods = goods
        self.whom = whom

    def apply(self, position: Any, at: Occasion, times: i64) -> None:
        for seat in rivals.meant(position, self.whom, at):
            self.goods.change(position, seat, times, at, "gains")

    def worth(self, appraiser: Appraiser) -> float:
        return _edge(self.whom, appraiser) * self.goods.worth(appraiser)

    def facts(self) -> Facts:
        return _facts("ability-gain", self.goods, self.whom)

    def signs(self) -> list[Sign]:
        return [*_subject(self.whom), ("+", 0), *self.goods.signs()]


@final
class Loss(Effect):
    """`lose 1 point`, `each rival loses 1 gold`"""

    def __init__(self, goods: Goods, whom: i64) -> None:
        super().__init__("lose", True)
        self.goods = goods
        self.whom = whom

    def apply(self, position: Any, at: Occasion, times: i64) -> None:
        for seat in rivals.meant(position, self.whom, at):
            self.goods.change(position, seat, -times, at, "loses")

    def worth(self, appraiser: Appraiser) -> float:
        return -_edge(self.whom, appraiser) * self.goods.worth_held(appraiser)

    def facts(self) -> Facts:
        return _facts("ability-lose", self.goods, self.whom)

    def signs(self) -> list[Sign]:
        return [*_subject(self.whom), ("−", 0), *self.goods.signs()]


@final
class Handover(Effect):
    """`take 1 wood from each rival`, `give 1 gold to that rival`"""

    def __init__(self, goods: Goods, whom: i64, takes: bool) -> None:
        super().__init__("take" if takes else "give", True)
        self.goods = goods
        self.whom = whom
        self.takes = takes

    def apply(self, position: Any, at: Occasion, times: i64) -> None:
        for rival in rivals.meant(position, self.whom, at):
            loser: i64 = rival if self.takes else int(at.owner)
            winner: i64 = int(at.owner) if self.takes else rival
            for good, number in self.goods.amounts:
                lost = change(position, good, loser, -times * number, at, "loses")
                change(position, good, winner, -lost, at, "gains")

    def worth(self, appraiser: Appraiser) -> float:
        harm = -_edge(self.whom, appraiser)
        worth = (harm * appraiser.rivals + harm) * self.goods.worth_held(appraiser)
        return worth if self.takes else -worth

    def facts(self) -> Facts:
        return _facts("ability-take" if self.takes else "ability-give", self.goods, self.whom)

    def signs(self) -> list[Sign]:
        if self.takes:
            return [*_subject(self.whom), ("→", 0), *self.goods.signs()]
        return [*self.goods.signs(), ("→", 0), *_subject(self.whom)]


@final
class Discount(Effect):
    """`when you build: pay 1 wood less`. The game asks `Ability.discount` as it sets a price."""

    def __init__(self, goods: Goods) -> None:
        super().__init__("discount", True)
        self.goods = goods

    def apply(self, position: Any, at: Occasion, times: i64) -> None:
        pass

    def worth(self, appraiser: Appraiser) -> float:
        return self.goods.worth(appraiser)

    def facts(self) -> Facts:
        return {"say": "ability-discount", "goods": self.goods.facts()}

    def signs(self) -> list[Sign]:
        return [("save", 0), *self.goods.signs()]


def _edge(whom: i64, appraiser: Appraiser) -> float:
    """How far it puts the owner ahead of the average rival, if these players gain 1."""
    if whom == rivals.YOU:
        return 1.0
    if whom == rivals.EVERYONE:
        return 0.0
    if whom == rivals.LEADER:
        return -1.0 / (appraiser.rivals + 1.0)
    return -1.0 if whom == rivals.EACH_RIVAL else -1.0 / appraiser.rivals


def _facts(message: str, goods: Goods, whom: i64) -> Facts:
    return {"say": message, "goods": goods.facts(), "whom": rivals.NAMES[whom]}


def _subject(whom: i64) -> list[Sign]:
    return [] if whom == rivals.YOU else [(rivals.NAMES[whom], 0)]
