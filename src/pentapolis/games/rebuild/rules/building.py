"""Rebuild, where recipes make tokens, and Resolution, where exchanges make victory points."""

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.core.state import OVER
from pentapolis.games.rebuild.board import named
from pentapolis.games.rebuild.components.formulas import Conversion, Formula
from pentapolis.games.rebuild.phases import REBUILD
from pentapolis.games.rebuild.position import City
from pentapolis.kit import piles
from pentapolis.kit.piles import Pile


def is_possible(conversion: Conversion, holdings: Pile, supply: Pile) -> bool:
    """The cost is paid first, so the product may be a token that has just gone back."""
    cost = conversion.cost
    return piles.covers(holdings, cost) and piles.covers(supply + cost, conversion.product)


def can_use(formula: Formula, holdings: Pile, supply: Pile) -> bool:
    if piles.covers(holdings, formula.cost.fixed):
        for conversion in formula.conversions:
            if is_possible(conversion, holdings, supply):
                return True
    return False


def has_won(city: City, seat: i64) -> bool:
    return city.points[seat] >= city.setup.points_to_win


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
        if piles.covers(holdings, formula.cost.fixed):
            for conversion in formula.conversions:
                if is_possible(conversion, holdings, city.supply):
                    out.add(verb.on(conversion.number))


def build(city: City, recipe: Conversion) -> bool:
    city.convert(city.turn, recipe.cost, recipe.product)
    if city.listening:
        _tell(city, "rebuild", "builds", recipe, product=named(recipe.product))
    return not begin(city)


def score(city: City, scoring: Conversion) -> bool:
    exchange = scoring.formula
    city.convert(city.turn, scoring.cost, 0)
    city.earn(city.turn, exchange.number, exchange.points)
    if city.listening:
        _tell(city, "score", "scores", scoring, points=exchange.points, source=exchange.name)
    if has_won(city, city.turn):
        city.player = OVER
        return False
    return not begin(city)


def _formulas(city: City) -> vec[Formula]:
    return city.setup.recipes if city.phase == REBUILD else city.setup.exchanges


def _tell(city: City, kind: str, message: str, used: Conversion, **more: object) -> None:
    more.update(card=used.formula.name, place=city.zone(city.turn).key, cost=named(used.cost))
    city.tell(kind, city.turn, message, "", False, **more)
