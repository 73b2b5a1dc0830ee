"""What hangs in the sky: the name of the age, and the dice."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from markupsafe import Markup

from pentapolis.core.wording import counted
from pentapolis.drawing import panels
from pentapolis.drawing.icons import small
from pentapolis.drawing.lettering import text
from pentapolis.drawing.pieces import d4, die
from pentapolis.drawing.svg import circle, group, join, keyed, noted, path, rect
from pentapolis.drawing.theme import GOLD, PAPER, seat_colour
from pentapolis.games.lineage.rules import steps
from pentapolis.games.lineage.rules.board import NONE
from pentapolis.games.lineage.scene.context import Context
from pentapolis.games.lineage.scene.landscape import FRAMES
from pentapolis.games.lineage.scene.layout import WIDTH
from pentapolis.games.lineage.texts import AGE_NAMES, CELL_NAMES

_UNITS = {
    steps.WALKING: "move",
    steps.BUILDING: "build",
    steps.STACKING: "build",
    steps.LAUNCHING: "build",
    steps.FLYING: "cell",
}
_PLAQUE = 164


class _Roll(NamedTuple):
    key: str
    face: Markup
    words: str
    name: str


def heading(context: Context) -> Markup:
    dice = (_in_the_sky(roll, context.age) for roll in _rolls(context))
    return join(title(context.age_shown), dice)


def dice_row(context: Context) -> Markup:
    """The same dice for a side panel, since a phone's zoomed board leaves the sky out of sight."""
    keys = ("roll", "attack") if context.age == steps.FUTURE else ("roll",)
    # Each die keeps its place while it is not in use, so that the panel does not jump.
    chips = {key: panels.chip(None, f"No {key}", name=f"No {key}", note=key) for key in keys}
    chips |= {roll.key: _as_a_chip(roll) for roll in _rolls(context)}
    return panels.row(*chips.values(), title="Dice")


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


def _rolls(context: Context) -> Iterator[_Roll]:
    state, setup = context.state, context.state.setup
    if unit := _UNITS.get(state.step):
        draw = d4 if unit == "build" and setup.build_die == 4 else die
        left = counted(state.allowance, unit)
        face = draw(state.pips, size=24, fill=seat_colour(state.turn).fill)
        yield _Roll("roll", face, left, f"Rolled {state.pips}: {left} left")
    if state.attacked != NONE:
        pips = state.attack_pips
        hit = pips >= setup.steal_roll
        result = "razed" if pips >= setup.raze_roll else "hit" if hit else "missed"
        words = f"{CELL_NAMES[state.attacked]} {result}"
        face = die(pips, size=24, fill=GOLD if hit else PAPER)
        yield _Roll("attack", face, words, f"Attack roll {pips}: {words}")


@lru_cache(maxsize=4096)
def _in_the_sky(roll: _Roll, age: int) -> Markup:
    place = 1 if roll.key == "roll" else 2
    return keyed(
        roll.key,
        _plaque(age),
        group(roll.face, at=(31, -1), scale=1.75),
        text(109, 0, roll.words, 23, fill=PAPER, bold=True, fit=98),
        name=roll.name,
        at=(WIDTH - place * (_PLAQUE + 8), -58),
    )


@lru_cache(maxsize=4096)
def _as_a_chip(roll: _Roll) -> Markup:
    face = keyed(f"{roll.key}-chip", roll.face, name=roll.name, note=roll.key)
    return panels.chip(small(face, 24), roll.words, name=roll.name, note=roll.key)
