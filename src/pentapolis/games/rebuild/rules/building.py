"""Rebuild, where recipes make tokens, and Resolution, where exchanges make victory points."""

from librt.vecs import vec

from pentapolis.core.actions import Actions
from pentapolis.core.state import OVER
from pentapolis.games.rebuild.components.formulas import Conversion, Formula
from pentapolis.games.rebuild.phases import REBUILD
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.rules import abilities
from pentapolis.kit import heaps
from pentapolis.kit.heaps import Heap
from pentapolis.kit.sets import NONE


def is_possible(conversion: Conversion, holdings: Heap, supply: Heap) -> bool:
    """The cost is paid first, so the product may be a token that has just gone back."""
    cost = conversion.cost
    return heaps.covers(holdings, cost) and heaps.covers(supply + cost, conversion.product)


def can_use(formula: Formula, holdings: Heap, supply: Heap) -> bool:
    if heaps.covers(holdings, formula.cost.fixed):
        for conversion in formula.conversions:
            if is_possible(conversion, holdings, supply):
                return True
    return False


def begin(city: City) -> bool:
    holdings = city.holdings(city.turn)
    for formula in _formulas(city):
        if can_use(formula, holdings, city.supply):
            return True
    return False


def list_actions(city: City, out: Actions) -> None:
    verb = city.verbs.use if city.phase == REBUILD else city.verbs.score
    holdings = city.holdings(city.turn)
    out.add(city.verbs.done.action)
    for formula in _formulas(city):
        if heaps.covers(holdings, formula.cost.fixed):
            for conversion in formula.conversions:
                if is_possible(conversion, holdings, city.supply):
                    out.add(verb.on(conversion.number))


def build(city: City, recipe: Conversion) -> bool:
    city.convert(city.turn, recipe.cost, recipe.product)
    if city.listening:
        _tell(city, "rebuild", "builds", recipe, product=city.setup.named(recipe.product))
    abilities.fire(city, abilities.BUILDS, city.turn, recipe.number, recipe.cost)
    return not begin(city)


def score(city: City, scoring: Conversion) -> bool:
    exchange = scoring.formula
    city.convert(city.turn, scoring.cost, 0)
    city.earn(city.turn, exchange.number, exchange.points)
    if city.listening:
        _tell(city, "score", "scores", scoring, points=exchange.points, source=exchange.name)
    if city.winner() != NONE:
        city.player = OVER
        return False
    abilities.fire(city, abilities.SCORES, city.turn, scoring.number, scoring.cost)
    return not begin(city)


def _formulas(city: City) -> vec[Formula]:
    return city.setup.recipes if city.phase == REBUILD else city.setup.exchanges


def _tell(city: City, kind: str, message: str, used: Conversion, **more: object) -> None:
    cost = city.setup.named(used.cost)
    more.update(card=used.formula.name, place=city.zone(city.turn).key, cost=cost)
    city.tell(kind, city.turn, message, "", False, **more)
