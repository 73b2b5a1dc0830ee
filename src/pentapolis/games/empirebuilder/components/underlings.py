"""An underling's ability has options, an option has steps, and a step is an effect at a price."""

from typing import Any, final

from mypy_extensions import i64

from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.components.cubes import Cubes
from pentapolis.kit import cells
from pentapolis.kit.cells import Cells
from pentapolis.kit.effects import abilities, parts
from pentapolis.kit.sets import NONE


class Effect(parts.Effect):
    """Each kind is one class in `rules/effects.py`, where `world` is the position."""

    def __init__(self, key: str, amount: i64, asks: i64 = NONE) -> None:
        """`key` names it in the messages `effect`, `why-…` and `cannot-…`, and picks a hat."""
        super().__init__(key, needs_choice=True)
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

    def play(self, world: Any, place: i64) -> None:
        """Do it, on the hex chosen. The step is then done, unless this sets another phase."""
        raise NotImplementedError

    def most_actions(self) -> i64:
        """Draws are left out: a game has no more of them than there are missions."""
        return 1

    def facts(self) -> dict[str, object]:
        return {"say": "effect", "effect": self.key, "count": self.amount}


@final
class Step:
    def __init__(self, cost: Cubes, effect: Effect, said: abilities.Step | None) -> None:
        self.cost = cost
        self.said = said
        """The step as the kit read it, if it is more than a price in cubes and a plain effect."""
        self.is_free = cubes.total(cost) == 0 and not (said is not None and said.price.amounts)
        self.card = ""
        self.effect = effect
        self.number: i64 = 0
        self.following: i64 = NONE
        """The number of the step after this one, if there is one."""

    def facts(self) -> dict[str, object]:
        if self.said is not None:
            return {"cost": {}, "effect": "said", "said": self.said.facts()}
        return {"cost": cubes.by_name(self.cost), **self.effect.facts()}

    def signs(self) -> list[parts.Sign]:
        if self.said is not None:
            return self.said.signs()
        signs = self.effect.signs()
        if self.is_free:
            return signs
        gift = signs[1:] if cubes.total(self.effect.gift) else signs
        return [*cubes.by_name(self.cost).items(), ("→", 0), *gift]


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
        triggered: list[abilities.Ability],
    ) -> None:
        self.name = name
        self.age = age
        self.price = price
        self.coins = coins
        self.options = options
        """The alternatives of its up ability, each a run of steps."""
        self.on_buy = on_buy
        self.triggered = triggered
        self.first_step: i64 = 0
        self.end_step: i64 = 0
        self.first_option: i64 = 0
        self.end_option: i64 = 0
        """Its steps' and its options' numbers among those of all underlings."""
