"""Recipes and exchanges, and every way to make the choices that they leave."""

from itertools import combinations_with_replacement
from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from pentapolis.games.rebuild.board import RESOURCES
from pentapolis.kit import piles
from pentapolis.kit.piles import Pile


@final
class Amount:
    """Some tokens, and a number of resources of the player's choice on top of them."""

    def __init__(self, fixed: Pile = 0, chosen: i64 = 0) -> None:
        self.fixed = fixed
        self.chosen = chosen
        self.size = piles.total(fixed) + chosen


@final
class Formula:
    """A recipe, or with `points` an exchange. `number` is its row in its table, from 0."""

    def __init__(self, number: i64, name: str, cost: Amount, product: Amount, points: i64) -> None:
        self.number = number
        self.name = name
        self.cost = cost
        self.product = product
        self.points = points
        self.has_choices = cost.chosen + product.chosen > 0
        self.conversions = vec[Conversion]()


@final
class Conversion:
    """A formula with every choice made. `number` is the target of its action."""

    def __init__(self, number: i64, formula: Formula, paid: Pile, made: Pile) -> None:
        self.number = number
        self.formula = formula
        self.paid = paid
        self.made = made
        self.cost = formula.cost.fixed + paid
        self.product = formula.product.fixed + made


def mixes(kinds: int, number: int) -> list[int]:
    """Every pile of `number` tokens from the first `kinds` kinds."""
    return [piles.gathered(mix) for mix in combinations_with_replacement(range(kinds), number)]


def add_conversions(formulas: list[Formula]) -> vec[Conversion]:
    """Gives each formula its own, and returns them all."""
    found = vec[Conversion]()
    for formula in formulas:
        for paid in mixes(RESOURCES, formula.cost.chosen):
            for made in mixes(RESOURCES, formula.product.chosen):
                conversion = Conversion(len(found), formula, paid, made)
                formula.conversions = append(formula.conversions, conversion)
                found = append(found, conversion)
    return found
