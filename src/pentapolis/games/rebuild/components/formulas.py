"""Recipes and exchanges, and every way to make the choices that they leave."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from pentapolis.games.rebuild.board import RESOURCES
from pentapolis.games.rebuild.components.tokens import Amount, mixes
from pentapolis.kit.heaps import Heap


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

    def __init__(self, number: i64, formula: Formula, paid: Heap, made: Heap) -> None:
        self.number = number
        self.formula = formula
        self.paid = paid
        self.made = made
        self.cost = formula.cost.fixed + paid
        self.product = formula.product.fixed + made


def add_conversions(formulas: list[Formula]) -> None:
    resources, number = list(range(RESOURCES)), 0
    for formula in formulas:
        for paid in mixes(resources, formula.cost.chosen):
            for made in mixes(resources, formula.product.chosen):
                conversion = Conversion(number, formula, paid, made)
                formula.conversions = append(formula.conversions, conversion)
                number += 1


def conversions_of(formulas: list[Formula]) -> vec[Conversion]:
    return vec[Conversion]([each for formula in formulas for each in formula.conversions])
