"""Recipes and exchanges, as cards that say what is missing."""

from functools import lru_cache

from markupsafe import Markup

from pentapolis.core.scene import Blocked, Move, Panel
from pentapolis.core.wording import counted, listed
from pentapolis.drawing import panels
from pentapolis.drawing.svg import join
from pentapolis.games.rebuild.design import Conversion, Formula
from pentapolis.games.rebuild.rules.actions import DONE
from pentapolis.games.rebuild.rules.building import is_possible
from pentapolis.games.rebuild.rules.phases import REBUILD, RESOLUTION
from pentapolis.games.rebuild.rules.state import City
from pentapolis.games.rebuild.rules.tokens import RESOURCES, count, one
from pentapolis.games.rebuild.scene import parts
from pentapolis.games.rebuild.scene.controls import Controls
from pentapolis.games.rebuild.words import TOKENS, bundle_words, spread, tally


def formula_key(formula: Formula) -> str:
    return f"{'exchange' if formula.points else 'recipe'}-{formula.name}"


def show_formulas(controls: Controls) -> None:
    design = controls.design
    # A phone shows three cards, and conversions of choice are the least used.
    recipes = sorted(design.recipes, key=_has_choices)
    rows = [
        panels.row((_card(controls, each) for each in recipes), title="Recipes"),
        panels.row((_card(controls, each) for each in design.exchanges), title="Exchanges"),
    ]
    if controls.acting_in(REBUILD):
        rows.insert(1, _offer_builds(controls))
    elif controls.acting_in(RESOLUTION):
        rows.reverse()
        _offer_scorings(controls)
    if controls.acting_in(REBUILD) or controls.acting_in(RESOLUTION):
        _explain_the_rest(controls)
    controls.panels.append(Panel("formulas", "Plans", "hand", join(rows)))


def _card(controls: Controls, formula: Formula) -> Markup:
    status = ""
    if controls.viewer is not None:
        status = _lack(controls.city, controls.viewer, formula) or "Ready"
    return _item(formula, status)


@lru_cache(maxsize=1024)
def _item(formula: Formula, status: str) -> Markup:
    name = f"{formula.name}: {status}" if status else formula.name
    return panels.item(formula_key(formula), parts.formula_card(formula, status), name=name)


def _lack(city: City, seat: int, formula: Formula) -> str:
    """Why the seat cannot use the formula, or "" if it can."""
    holdings, fixed = city.holdings(seat), formula.cost.fixed
    short = sum(max(0, number - count(holdings, kind)) * one(kind) for kind, number in tally(fixed))
    spare = sum(count(holdings + short - fixed, kind) for kind in range(RESOURCES))
    missing = [TOKENS[kind] if n == 1 else bundle_words(n * one(kind)) for kind, n in tally(short)]
    if spare < formula.cost.chosen:
        missing.insert(0, counted(formula.cost.chosen - spare, "resource"))
    if missing:
        return f"Needs {', '.join(missing)}"
    setup = city.setup
    for action, each in enumerate(setup.conversions, start=setup.first_defence):
        if each.formula is formula and is_possible(setup, action, holdings, city.supply):
            return ""
    gone = [
        TOKENS[kind] for kind, n in tally(formula.product.fixed) if count(city.supply, kind) < n
    ]
    return f"No {listed(gone, 'or') or 'resource'} in the supply"


def _conversions(city: City) -> list[tuple[int, Conversion]]:
    first = city.setup.first_defence
    return [(a, city.setup.conversions[a - first]) for a in city.legal_actions() if a != DONE]


def _offer_builds(controls: Controls) -> Markup:
    """Adds the moves, and gives the row from which a resource of choice is picked."""
    wanted: set[int] = set()
    for action, build in _conversions(controls.city):
        formula = build.formula
        path: tuple[str, ...] = (formula_key(formula),)
        if formula.product.chosen:
            [kind] = spread(build.product - formula.product.fixed)
            wanted.add(kind)
            controls.steps[path[0]] = "Now choose the resource to make."
            path += (f"make-{TOKENS[kind]}",)
        preview = f"Pay {bundle_words(build.cost)} for {bundle_words(build.product)}."
        controls.moves.append(Move((action,), _label(build), path, preview))
    _offer_two_steps(controls)
    controls.moves.append(Move((DONE,), "Finish rebuilding"))
    choices = [
        panels.choice(
            f"make-{TOKENS[k]}", TOKENS[k].capitalize(), parts.small_token(k), note=TOKENS[k]
        )
        for k in sorted(wanted)
    ]
    return panels.row(choices, title="Make") if choices else Markup()


def _offer_two_steps(controls: Controls) -> None:
    """A shortcut on each recipe that only needs another one to be used first."""
    city = controls.city
    offered = {move.path[0] for move in controls.moves}
    for first, build in _conversions(city):
        if _has_choices(build.formula):
            continue
        after = city.copy()
        after.apply(first)
        if (after.player, after.phase) != (city.player, REBUILD):
            continue
        for second, sequel in _conversions(after):
            key = formula_key(sequel.formula)
            if key not in offered and not _has_choices(sequel.formula):
                label = f"{build.formula.name}, then {sequel.formula.name}"
                preview = (
                    f"Pay {bundle_words(build.cost)} for {bundle_words(build.product)}, "
                    f"then {bundle_words(sequel.cost)} for {bundle_words(sequel.product)}."
                )
                controls.moves.append(Move((first, second), label, (key,), preview))


def _offer_scorings(controls: Controls) -> None:
    scorings = _conversions(controls.city)
    for action, scoring in scorings:
        points = scoring.formula.points
        preview = f"Pay {bundle_words(scoring.cost)} for {counted(points, 'victory point')}."
        path = (formula_key(scoring.formula),)
        controls.moves.append(Move((action,), _label(scoring), path, preview, badge=f"+{points}"))
    if len(scorings) == 1:
        [(action, scoring)] = scorings
        controls.moves.append(Move((action,), f"Score {counted(scoring.formula.points, 'point')}"))
    keep = "Keep your tokens, and score nothing more this round."
    controls.moves.append(Move((DONE,), "Don’t score", preview=keep))


def _explain_the_rest(controls: Controls) -> None:
    city, design = controls.city, controls.design
    offered = {move.path[0] for move in controls.moves if move.path}
    for formula in (*design.recipes, *design.exchanges):
        if formula_key(formula) not in offered:
            if formula.points:
                other_phase = "Exchanges come next, in the Resolution phase"
            else:
                other_phase = "This round’s Rebuild phase is over"
            reason = _lack(city, city.actor, formula) or other_phase
            controls.blocked.append(Blocked((formula_key(formula),), f"{reason}."))


def _has_choices(formula: Formula) -> bool:
    return bool(formula.cost.chosen or formula.product.chosen)


def _label(conversion: Conversion) -> str:
    formula = conversion.formula
    paid = conversion.cost - formula.cost.fixed
    return f"Pay {bundle_words(paid)}" if paid else formula.name
