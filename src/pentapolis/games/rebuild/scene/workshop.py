"""Recipes and exchanges, as cards that say what is missing."""

from collections.abc import Iterator
from functools import lru_cache

from markupsafe import Markup

from pentapolis.core.scene import Panel
from pentapolis.drawing import panels
from pentapolis.drawing.svg import join
from pentapolis.games.rebuild.board import RESOURCES, TOKEN_NAMES, named, tally
from pentapolis.games.rebuild.components.formulas import Conversion, Formula
from pentapolis.games.rebuild.phases import REBUILD, RESOLUTION
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.rules import building
from pentapolis.games.rebuild.scene import parts
from pentapolis.games.rebuild.scene.board import At
from pentapolis.games.rebuild.words import say
from pentapolis.kit import piles


def formula_key(formula: Formula) -> str:
    return f"{'exchange' if formula.points else 'recipe'}-{formula.name}"


def plans(at: At) -> Panel:
    city = at.position
    # A phone shows three cards, and conversions of choice are the least used.
    recipes = sorted(city.setup.recipes, key=lambda recipe: recipe.has_choices)
    rows = [
        panels.row((_card(at, each) for each in recipes), title=say("recipes")),
        panels.row((_card(at, each) for each in city.setup.exchanges), title=say("exchanges")),
    ]
    if at.choices and city.phase == REBUILD:
        rows.insert(1, panels.row(at.choices, title=say("make")))
    elif at.legal and city.phase == RESOLUTION:
        rows.reverse()
    return Panel("formulas", say("tray-plans"), "hand", join(rows))


def _card(at: At, formula: Formula) -> Markup:
    return _item(
        formula, "" if at.seat is None else _lack(at.position, at.seat, formula) or say("ready")
    )


@lru_cache(maxsize=1024)
def _item(formula: Formula, status: str) -> Markup:
    name = f"{formula.name}: {status}" if status else formula.name
    return panels.item(formula_key(formula), parts.formula_card(formula, status), name=name)


def _lack(city: City, seat: int, formula: Formula) -> str:
    """Why the seat cannot use the formula, or "" if it can."""
    holdings, cost = city.holdings(seat), formula.cost
    if building.can_use(formula, holdings, city.supply):
        return ""
    short = _shortfall(holdings, cost.fixed)
    spare = sum(piles.count(holdings + short - cost.fixed, kind) for kind in range(RESOURCES))
    resources = {"resource": cost.chosen - spare} if spare < cost.chosen else {}
    if short or resources:
        return say("needs", goods=resources | named(short))
    return say("out-of-stock", tokens=list(named(_shortfall(city.supply, formula.product.fixed))))


def _shortfall(pile: int, price: int) -> int:
    return sum(
        piles.of(kind, max(0, count - piles.count(pile, kind))) for kind, count in tally(price)
    )


def offer_builds(at: At) -> None:
    wanted = set()
    for action, build in _builds(at.position):
        path = [formula_key(build.formula)]
        for kind in piles.members(build.made):
            wanted.add(kind)
            at.steps[path[0]] = say("step-make")
            path.append(f"make-{TOKEN_NAMES[kind]}")
        at.offer(action, _label(build), *path, preview=_price(build))
    _offer_two_steps(at)
    at.offer(at.position.verbs.done.action, say("finish-rebuilding"))
    for kind in sorted(wanted):
        token, icon = TOKEN_NAMES[kind], parts.small_token(kind)
        at.choices.append(panels.choice(f"make-{token}", say(f"title-{token}"), icon, note=token))
    _block_the_rest(at)


def _builds(city: City) -> Iterator[tuple[int, Conversion]]:
    for action in filter(city.verbs.use.covers, city.legal_actions()):
        yield action, city.setup.builds[city.verbs.targets[action]]


def _offer_two_steps(at: At) -> None:
    """A shortcut on each recipe that only needs another one to be used first."""
    offered = {move.path[0] for move in at.moves}
    for first, build in _builds(at.position):
        if build.formula.has_choices or (after := at.after(first)).player != at.seat:
            continue
        for second, sequel in _builds(after):
            key = formula_key(sequel.formula)
            if key not in offered and not sequel.formula.has_choices:
                label, preview = say.titled(
                    "two-recipes",
                    first=build.formula.name,
                    cost=named(build.cost),
                    product=named(build.product),
                    second=sequel.formula.name,
                    then_cost=named(sequel.cost),
                    then_product=named(sequel.product),
                )
                at.offer((first, second), label, key, preview=preview)


def offer_scorings(at: At) -> None:
    city = at.position
    for action, number, _ in at.legal_for(city.verbs.score):
        scoring = city.setup.scorings[number]
        key, points = formula_key(scoring.formula), scoring.formula.points
        at.offer(action, _label(scoring), key, preview=_price(scoring), badge=f"+{points}")
        if len(at.legal) == 2:
            at.offer(action, say("score", points=points))
    label, preview = say.titled("do-not-score")
    at.offer(city.verbs.done.action, label, preview=preview)
    _block_the_rest(at)


def _block_the_rest(at: At) -> None:
    city, offered = at.position, {move.path[0] for move in at.moves if move.path}
    for formula in city.setup.formulas:
        if (key := formula_key(formula)) not in offered:
            other_phase = "exchanges-come-next" if formula.points else "rebuild-is-over"
            lack = _lack(city, city.turn, formula)
            at.block(key, reason=f"{lack}." if lack else say(other_phase))


def _price(used: Conversion) -> str:
    return say(
        "price", cost=named(used.cost), product=named(used.product), points=used.formula.points
    )


def _label(used: Conversion) -> str:
    return say("pay", cost=named(used.paid)) if used.paid else used.formula.name
