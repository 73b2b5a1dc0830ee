"""An underling's ability has options, an option has steps, and a step is an effect at a price."""

from typing import Any, final

from mypy_extensions import i64

from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.components.cubes import Cubes
from pentapolis.kit import cells
from pentapolis.kit.cells import Cells
from pentapolis.kit.sets import NONE


class Effect:
    """Each kind is one class in `rules/effects.py`, where `world` is the position."""

    def __init__(self, keyword: str, amount: i64, asks: i64 = NONE) -> None:
        self.keyword = keyword
        """Its name in the messages `effect`, `why-…` and `cannot-…`, and of its portraits' hat."""
        self.amount = amount
        self.asks = asks
        """The phase in which it asks for a hex, if it does."""
        self.gift = cubes.none()
        self.free_cubes: i64 = 0
        """The cubes that it gives, and how many more of the player's choice."""
        self.where = cells.nowhere()
        self.city = False
        """The terrain that it allows, and whether it leaves a city there."""

    def hexes(self, world: Any) -> Cells:
        """The hexes to choose from. An effect that asks for one is possible only if it has some."""
        return cells.nowhere()

    def apply(self, world: Any, place: i64) -> None:
        """Do it, on the hex chosen. The step is then done, unless this sets another phase."""
        raise NotImplementedError

    def most_actions(self) -> i64:
        """Draws are left out: a game has no more of them than there are missions."""
        return 1

    def facts(self) -> dict[str, object]:
        return {"effect": self.keyword, "count": self.amount}

    def signs(self) -> list[str]:
        """Its icon, as a row of the signs that `scene/underling_cards.py` draws."""
        raise NotImplementedError


@final
class Step:
    def __init__(self, cost: Cubes, effect: Effect) -> None:
        self.cost = cost
        self.is_free = cubes.total(cost) == 0
        self.effect = effect
        self.number: i64 = 0
        self.following: i64 = NONE
        """The number of the step after this one, if there is one."""

    def facts(self) -> dict[str, object]:
        return {"cost": cubes.by_name(self.cost), **self.effect.facts()}


@final
class Underling:
    def __init__(
        self,
        name: str,
        age: str,
        price: i64,
        coins: i64,
        options: list[list[Step]],
        on_buy: list[Step],
    ) -> None:
        self.name = name
        self.age = age
        self.price = price
        self.coins = coins
        self.options = options
        """The alternatives of its up ability, each a run of steps."""
        self.on_buy = on_buy
        self.first_option: i64 = 0
        self.end_option: i64 = 0
        """Its options' numbers among those of all underlings."""
