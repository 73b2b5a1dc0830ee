"""What hangs in the sky: the name of the age, and the dice."""

from functools import cache

from markupsafe import Markup

from pentapolis.drawing.lettering import text
from pentapolis.drawing.pieces import d4, die
from pentapolis.drawing.svg import circle, join, keyed, noted, path, rect
from pentapolis.drawing.theme import GOLD, PAPER, seat_colour
from pentapolis.games.lineage.rules import steps
from pentapolis.games.lineage.rules.board import NONE
from pentapolis.games.lineage.scene.context import Context
from pentapolis.games.lineage.scene.landscape import FRAMES
from pentapolis.games.lineage.scene.layout import WIDTH
from pentapolis.games.lineage.texts import AGE_NAMES, CELL_NAMES, counted

_UNITS = {
    steps.WALKING: "move",
    steps.BUILDING: "build",
    steps.STACKING: "build",
    steps.LAUNCHING: "build",
    steps.FLYING: "cell",
}
_PLAQUE = 164


def heading(context: Context) -> Markup:
    return join(title(context.age_shown), _roll(context), _attack(context))


def _plaque(age: int) -> Markup:
    return rect(0, -29, _PLAQUE, 58, 12, fill=FRAMES[age], opacity=0.9)


@cache
def title(age: int) -> Markup:
    stops = (
        circle(52 + 30 * at, 17, 6 if at == age else 4, fill=GOLD if at <= age else "#9a958c")
        for at in range(3)
    )
    return noted(
        "age",
        _plaque(age),
        text(
            _PLAQUE / 2, -9, f"The {AGE_NAMES[age]}", 25, fill=PAPER, bold=True, serif=True, fit=150
        ),
        path("M52 17h60", stroke="#9a958c", stroke_width=2),
        stops,
        at=(8, -58),
    )


def _roll(context: Context) -> Markup | None:
    state = context.state
    unit = _UNITS.get(state.step)
    if unit is None:
        return None
    sides = state.setup.build_die if unit == "build" else 0
    draw = d4 if sides == 4 else die
    left = counted(state.allowance, unit)
    return keyed(
        "roll",
        _plaque(context.age),
        draw(state.pips, 31, -1, 42, seat_colour(state.turn).fill),
        text(109, 0, left, 23, fill=PAPER, bold=True, fit=98),
        name=f"Rolled {state.pips}: {left} left",
        at=(WIDTH - _PLAQUE - 8, -58),
    )


def _attack(context: Context) -> Markup | None:
    state = context.state
    if state.attacked == NONE:
        return None
    pips, setup = state.attack_pips, state.setup
    result = "razed" if pips >= setup.raze_roll else "hit" if pips >= setup.steal_roll else "missed"
    words = f"{CELL_NAMES[state.attacked]} {result}"
    return keyed(
        "attack",
        _plaque(context.age),
        die(pips, 31, -1, 42, GOLD if pips >= setup.steal_roll else PAPER),
        text(109, 0, words, 23, fill=PAPER, bold=True, fit=98),
        name=f"Attack roll {pips}: {words}",
        at=(WIDTH - 2 * _PLAQUE - 16, -58),
    )
