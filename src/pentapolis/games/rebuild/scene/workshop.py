"""Recipes and exchanges, as cards that say what is missing."""

from markupsafe import Markup

from pentapolis.core.language import cache_by_language
from pentapolis.core.scene import Panel
from pentapolis.drawing import icons, panels
from pentapolis.drawing.svg import join
from pentapolis.games.rebuild.board import RESOURCES, TOKEN_NAMES
from pentapolis.games.rebuild.components.formulas import Conversion, Formula
from pentapolis.games.rebuild.components.tokens import BOXED
from pentapolis.games.rebuild.phases import REBUILD
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.rules import building
from pentapolis.games.rebuild.scene import parts
from pentapolis.games.rebuild.scene.board import At
from pentapolis.games.rebuild.setup import Setup
from pentapolis.games.rebuild.words import say
from pentapolis.kit import heaps
from pentapolis.kit.scenes import sentences

_LONGEST_SHORTCUT = 4


def formula_key(formula: Formula) -> str:
    return f"{'exchange' if formula.points else 'recipe'}-{formula.name}"


def plans(at: At) -> Panel:
    city = at.position
    holdings = None if at.seat is None else city.holdings(at.seat)
    # A phone shows three cards, and conversions of choice are the least used.
    recipes = sorted(city.setup.recipes, key=lambda recipe: recipe.has_choices)
    rows = [
        panels.row(
            [_card(city.setup, each, holdings, city.supply) for each in cards], title=say(title)
        )
        for title, cards in (("recipes", recipes), ("exchanges", city.setup.exchanges))
    ]
    if at.choices and city.phase == REBUILD:
        rows.insert(1, panels.row(at.choices, title=say("make")))
    return Panel("formulas", say("tray-plans"), "hand", join(rows))


@cache_by_language(8192)
def _card(setup: Setup, formula: Formula, holdings: int | None, supply: int) -> Markup:
    if holdings is None:
        return _item(formula, "", "", 0)
    status = _lack(setup, formula, holdings, supply) or say("ready")
    short = _shortfall(holdings, formula.cost.fixed)
    return _item(formula, status, say("needs-briefly" if short else "not-now"), short)


@cache_by_language(1024)
def _item(formula: Formula, status: str, brief: str, short: int) -> Markup:
    """Where the status is too long for the card, the faded tokens must say what is lacking."""
    name = f"{say.name(formula.name)}: {status}" if status else say.name(formula.name)
    card = parts.formula_card(formula, status if parts.fits_a_card(status) else brief, short)
    return panels.item(formula_key(formula), card, name=name)


def _lack(setup: Setup, formula: Formula, holdings: int, supply: int) -> str:
    """Why a seat cannot use the formula, or "" if it can."""
    cost = formula.cost
    if building.can_use(formula, holdings, supply):
        return ""
    short = _shortfall(holdings, cost.fixed)
    spare = sum(heaps.count(holdings + short - cost.fixed, kind) for kind in range(RESOURCES))
    resources = {"resource": cost.chosen - spare} if spare < cost.chosen else {}
    if short or resources:
        return say("needs", goods=resources | setup.named(short))
    return say("out-of-stock", tokens=list(setup.named(_shortfall(supply, formula.product.fixed))))


def _shortfall(heap: int, price: int) -> int:
    return price - heaps.common(heap, price)


def offer_builds(at: At) -> None:
    wanted = set()
    for action, number, _ in at.legal_for(at.position.verbs.use):
        build = at.position.setup.builds[number]
        path = [formula_key(build.formula)]
        for kind in heaps.members(build.made):
            wanted.add(kind)
            at.steps[path[0]] = say("step-make")
            path.append(f"make-{TOKEN_NAMES[kind]}")
        at.offer(action, _label(at, build), *path, preview=_price(at, build))
        if len(at.legal) == 2 and not build.formula.has_choices:
            at.offer(action, say("use", card=build.formula.name))
    _offer_shortcuts(at)
    at.offer(at.position.verbs.done.action, say("finish-rebuilding"), gives_up=True)
    for kind in sorted(wanted):
        token, icon = TOKEN_NAMES[kind], icons.small(BOXED[kind].picture)
        at.choices.append(panels.choice(f"make-{token}", say(f"title-{token}"), icon, note=token))
    _block_the_rest(at)


def _offer_shortcuts(at: At) -> None:
    """The shortest way to each other card, as far as no rival acts and nothing is to be chosen."""
    offered = {move.path[0] for move in at.moves if move.path}
    ways: list[tuple[int, ...]] = [()]
    seen = set()
    for way in ways:
        after = at.after(*way)
        reached = after.phase, after.holdings(after.turn)
        if after.player != at.seat or after.phase < REBUILD or reached in seen:
            continue
        seen.add(reached)
        for action in after.legal_actions():
            used = _conversion(after, action)
            if used and used.formula.has_choices:
                continue
            if used and (key := formula_key(used.formula)) not in offered:
                offered.add(key)
                _offer_shortcut(at, (*way, action), key)
            if after.phase == REBUILD and len(way) + 1 < _LONGEST_SHORTCUT:
                ways.append((*way, action))


def _offer_shortcut(at: At, actions: tuple[int, ...], key: str) -> None:
    steps = [used for action in actions if (used := _conversion(at.position, action))]
    points = steps[-1].formula.points
    at.offer(
        actions,
        say("shortcut", cards=[used.formula.name for used in steps]),
        key,
        preview=sentences(
            *(_price(at, used) for used in steps), points > 0 and say("finishes-rebuilding")
        ),
        badge=f"+{points}" if points else "",
    )


def _conversion(city: City, action: int) -> Conversion | None:
    verb, number, _ = city.verbs.read(action)
    if verb is city.verbs.done:
        return None
    return (city.setup.builds if verb is city.verbs.use else city.setup.scorings)[number]


def offer_scorings(at: At) -> None:
    city = at.position
    for action, number, _ in at.legal_for(city.verbs.score):
        scoring = city.setup.scorings[number]
        key, points = formula_key(scoring.formula), scoring.formula.points
        at.offer(action, _label(at, scoring), key, preview=_price(at, scoring), badge=f"+{points}")
        if len(at.legal) == 2:
            at.offer(action, say("score", points=points))
    label, warning = say.titled("do-not-score")
    at.offer(city.verbs.done.action, label, warning=warning, gives_up=True)
    _block_the_rest(at)


def _block_the_rest(at: At) -> None:
    city, offered = at.position, {move.path[0] for move in at.moves if move.path}
    for formula in city.setup.formulas:
        if (key := formula_key(formula)) not in offered:
            other_phase = "exchanges-come-next" if formula.points else "rebuild-is-over"
            lack = _lack(city.setup, formula, city.holdings(city.turn), city.supply)
            at.block(key, reason=f"{lack}." if lack else say(other_phase))


def _price(at: At, used: Conversion) -> str:
    cost, product = map(at.position.setup.named, (used.cost, used.product))
    return say("price", cost=cost, product=product, points=used.formula.points)


def _label(at: At, used: Conversion) -> str:
    paid = at.position.setup.named(used.paid)
    return say("pay", cost=paid) if paid else say.name(used.formula.name)
