"""What hangs in the sky: the name of the age, and the dice."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from markupsafe import Markup

from pentapolis.drawing import panels
from pentapolis.drawing.icons import small
from pentapolis.drawing.lettering import headline, text
from pentapolis.drawing.pieces import d4, die
from pentapolis.drawing.svg import circle, group, join, keyed, noted, path, rect
from pentapolis.drawing.theme import GOLD, PAPER, seat_colour
from pentapolis.games.lineage import phases
from pentapolis.games.lineage.board import CELL_NAMES
from pentapolis.games.lineage.position import Land
from pentapolis.games.lineage.scene.landscape import FRAMES
from pentapolis.games.lineage.scene.layout import WIDTH
from pentapolis.games.lineage.scene.viewing import age_shown
from pentapolis.games.lineage.words import say
from pentapolis.kit.sets import NONE

_UNITS = {
    phases.WALKING: "moves",
    phases.BUILDING: "builds",
    phases.STACKING: "builds",
    phases.LAUNCHING: "builds",
    phases.FLYING: "cells",
}
_PLAQUE = 164


class _Roll(NamedTuple):
    key: str
    face: Markup
    name: str
    words: str


def heading(land: Land) -> Markup:
    age = age_shown(land)
    dice = (_in_the_sky(roll, land.age) for roll in _rolls(land))
    return join(_title(age, say(f"age-{phases.AGES[age]}")), dice)


def dice_row(land: Land) -> Markup:
    """The same dice for a side panel, since a phone's zoomed board leaves the sky out of sight."""
    keys = ("roll", "attack") if land.age == phases.FUTURE else ("roll",)
    # Each die keeps its place while it is not in use, so that the panel does not jump.
    unused = {key: say(f"no-{key}-die") for key in keys}
    chips = {key: panels.chip(None, words, name=words, note=key) for key, words in unused.items()}
    chips |= {roll.key: _as_a_chip(roll) for roll in _rolls(land)}
    return panels.row(*chips.values(), title=say("dice"))


def _plaque(age: int) -> Markup:
    return rect(0, -29, _PLAQUE, 58, 12, fill=FRAMES[age], opacity=0.9)


@cache
def _title(age: int, words: str) -> Markup:
    stops = (
        circle(52 + 30 * at, 17, 6 if at == age else 4, fill=GOLD if at <= age else "#9a958c")
        for at in range(3)
    )
    return noted(
        "age",
        _plaque(age),
        headline(_PLAQUE / 2, -9, words, 25, fill=PAPER, fit=150, fine=True),
        path("M52 17h60", stroke="#9a958c", stroke_width=2),
        stops,
        at=(8, -58),
    )


def _rolls(land: Land) -> Iterator[_Roll]:
    setup = land.setup
    if unit := _UNITS.get(land.phase):
        draw = d4 if unit == "builds" and setup.build_die == 4 else die
        face = draw(land.pips, size=24, fill=seat_colour(land.turn).fill)
        yield _Roll("roll", face, *say.titled(f"die-{unit}", pips=land.pips, count=land.allowance))
    if land.attacked != NONE:
        pips, place = land.attack_roll, CELL_NAMES[land.attacked]
        hit = land.attack_total() >= setup.steal_roll
        result = "razed" if land.attack_total() >= setup.raze_roll else "hit" if hit else "missed"
        face = die(pips, size=24, fill=GOLD if hit else PAPER)
        yield _Roll(
            "attack", face, *say.titled("die-attack", pips=pips, place=place, result=result)
        )


@lru_cache(maxsize=4096)
def _in_the_sky(roll: _Roll, age: int) -> Markup:
    place = 1 if roll.key == "roll" else 2
    return keyed(
        roll.key,
        _plaque(age),
        group(roll.face, at=(31, -1), scale=1.75),
        text(109, 0, roll.words, 23, fill=PAPER, bold=True, fit=98, fine=True),
        name=roll.name,
        at=(WIDTH - place * (_PLAQUE + 8), -58),
    )


@lru_cache(maxsize=4096)
def _as_a_chip(roll: _Roll) -> Markup:
    face = keyed(f"{roll.key}-chip", roll.face, name=roll.name, note=roll.key)
    return panels.chip(small(face, 24), roll.words, name=roll.name, note=roll.key)
