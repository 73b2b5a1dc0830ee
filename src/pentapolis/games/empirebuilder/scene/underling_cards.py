"""Underling cards, drawn from their abilities."""

from typing import Final

from markupsafe import Markup

from pentapolis.drawing.icons import icon
from pentapolis.drawing.lettering import text, text_width
from pentapolis.drawing.svg import circle, group, join, path, rect, svg
from pentapolis.drawing.theme import GOLD, INK, PAPER, darker, ink_on, lighter
from pentapolis.games.empirebuilder.board import TERRAINS
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.components.cubes import Cubes
from pentapolis.games.empirebuilder.components.underlings import Step, Underling
from pentapolis.games.empirebuilder.scene import art
from pentapolis.games.empirebuilder.scene.portraits import portrait
from pentapolis.games.empirebuilder.words import say
from pentapolis.kit.scenes import sentences

WIDTH: Final = 104
HEIGHT: Final = 136
UP: Final = "#d3ebc0"
DOWN: Final = "#fbe48c"

_AGE_COLOURS: Final = {"I": "#b9bcc4", "II": "#62667a", "III": "#2c2a36"}
_STARTING: Final = "#e9dfc6"
_SMALL: Final = 0.8
"""The scale at which the words and numbers of signs are 11 px."""

Sign = tuple[Markup, float]
"""A picture centred on its origin, and the width that it takes in a line."""


def underling_card(underling: Underling) -> Markup:
    colour = _AGE_COLOURS.get(underling.age, _STARTING)
    for_sale = underling.age != "basic"
    return join(
        rect(0.5, 0.5, WIDTH - 1, HEIGHT - 1, 8, fill=colour, stroke=darker(colour, 0.5)),
        text(
            WIDTH / 2,
            11,
            say.name(underling.name),
            13,
            fill=ink_on(colour),
            bold=True,
            serif=True,
            fit=96,
        ),
        rect(4, 21, 96, 40, 4, fill="#cfe3ea"),
        path("M4 50q20-12 40-3t56-4v18H4z", fill="#a9c79a"),
        group(_face(underling), at=(WIDTH / 2, 41)),
        for_sale and group(coin(underling.price), at=(17, 35)),
        underling.age in _AGE_COLOURS and text(88, 31, underling.age, 11, bold=True, serif=True),
        rect(4, 61, 96, 51, fill=UP),
        path("M5 62l7-8 7 8z", fill="#2f7a35", stroke=UP),
        _lines(underling.options),
        path("M4 112h96v15q0 5-5 5H9q-5 0-5-5z", fill=DOWN),
        path("M7 119l4 6 4-6z", fill="#8a6500"),
        group(coin(underling.coins), at=(27, 122), scale=0.8),
        bool(underling.on_buy) and _on_buy(underling.on_buy),
    )


def tray_card(underling: Underling, priced: bool) -> Markup:
    """Low enough for a phone's tray, and as wide as it takes to stay legible."""
    colour, lines = _AGE_COLOURS.get(underling.age, _STARTING), _ability_lines(underling.options)
    if underling.on_buy:
        lines = [*_ability_lines(underling.options, joined=True), _on_buy_line(underling.on_buy)]
    elif len(lines) > 2:
        lines = _ability_lines(underling.options, joined=True)
    widest = max(_SMALL * sum(width for _, width in line) for line in lines)
    width = round(
        max(
            widest + 6,
            text_width(say.name(underling.name), 11, bold=True) + 8,
            76 if priced else 58,
        )
    )
    pitch = 42 / len(lines)
    return svg(
        width,
        86,
        rect(0.5, 0.5, width - 1, 85, 6, fill=colour, stroke=darker(colour, 0.5)),
        text(width / 2, 8.5, say.name(underling.name), 11, fill=ink_on(colour), bold=True),
        rect(2, 16, width - 4, 26, 3, fill="#cfe3ea"),
        group(_face(underling), at=(width / 2 - (2 if priced else 11), 29.5), scale=0.62),
        priced and group(coin(underling.price), at=(13, 29), scale=0.9),
        rect(width - 22, 16, 20, 26, 3, fill=DOWN),
        text(width - 12, 25, underling.coins, 13, bold=True),
        group(path("M-4 0l4 5 4-5z", fill="#8a6500"), at=(width - 12, 34)),
        rect(2, 42, width - 4, 42, 3, fill=UP),
        bool(underling.on_buy) and rect(2, 84 - pitch, width - 4, pitch, 3, fill=PAPER),
        (
            _line(line, width / 2, 42 + pitch * (at + 0.5), width - 5, min(1.1, pitch / 26))
            for at, line in enumerate(lines)
        ),
    )


def medallion(underling: Underling) -> Markup:
    """A small stand-in for a rival's card."""
    colour = _AGE_COLOURS.get(underling.age, _STARTING)
    ground = rect(-22, -22, 44, 43, 6, fill="#cfe3ea", stroke=darker(colour, 0.3), stroke_width=2)
    return svg(46, 46, ground, _face(underling), origin=(-23, -23))


def underling_words(underling: Underling, priced: bool = True) -> str:
    words = say(
        "underling",
        options=[{"steps": [step.facts() for step in run]} for run in underling.options],
        steps=[step.facts() for step in underling.on_buy],
        coins=underling.coins,
    )
    for_sale = priced and underling.age != "basic"
    return sentences(words, for_sale and say("underling-price", coins=underling.price))


def _face(underling: Underling) -> Markup:
    return portrait(underling.name, underling.options[0][0].effect.keyword)


def coin(value: int) -> Markup:
    return join(
        circle(0, 0, 10.5, fill=GOLD, stroke=darker(GOLD, 0.5)),
        circle(0, 0, 8.2, fill=lighter(GOLD, 0.45)),
        text(0, 0, value, 14, bold=True, fit=17),
    )


def _ability_lines(options: list[list[Step]], joined: bool = False) -> list[list[Sign]]:
    """A line for each step, or if `joined` for each option."""
    lines: list[list[Sign]] = []
    for number, run in enumerate(options):
        for at, step in enumerate(run):
            if not at or not joined:
                lines.append([])
            if at or number:
                lines[-1].append(_word(say("sign-then" if at else "sign-or")))
            lines[-1] += _signs(step)
    return lines


def _on_buy_line(run: list[Step]) -> list[Sign]:
    return [_word(say("sign-hire")), *(sign for step in run for sign in _signs(step))]


def _lines(options: list[list[Step]]) -> Markup:
    lines = _ability_lines(options)
    pitch = 49 / len(lines)
    return join(
        _line(signs, WIDTH / 2, 62 + pitch * (at + 0.5), 92, min(1.25, pitch / 25))
        for at, signs in enumerate(lines)
    )


def _on_buy(run: list[Step]) -> Markup:
    return join(rect(41, 114, 57, 16, 5, fill=PAPER), _line(_on_buy_line(run), 69.5, 122, 54, 0.68))


def _line(signs: list[Sign], x: float, y: float, room: float, largest: float) -> Markup:
    total = sum(width for _, width in signs)
    left, placed = -total / 2, []
    for picture, width in signs:
        placed.append(group(picture, at=(left + width / 2, 0)))
        left += width
    return group(placed, at=(x, y), scale=min(largest, room / total))


def _word(word: str) -> Sign:
    return text(0, 0, word, 14, bold=True), text_width(word, 14, bold=True) + 4


def _cubes(held: Cubes) -> list[Sign]:
    return [(art.goods(name, count), 23) for name, count in cubes.by_name(held).items()]


def _signs(step: Step) -> list[Sign]:
    arrow = (path("M-4 0h7M0-4l4 4-4 4", fill="none", stroke=INK, stroke_width=2), 13)
    signs = [] if step.is_free else [*_cubes(step.cost), arrow]
    for name in step.effect.signs():
        if name == "gift":
            signs += [_word("+")] * step.is_free + _cubes(step.effect.gift)
        else:
            signs.append(_sign(name, step.effect.amount))
    return signs


def _sign(name: str, amount: int) -> Sign:
    """What an `Effect` may name, besides its "gift". Any other name is a message's."""
    match name:
        case "amount":
            return _word(f"+{amount}")
        case "any":
            return art.goods("any"), 22
        case "star" | "scroll":
            return icon(name, size=22), 23
        case "settlement":
            return group(art.settlement(None), scale=0.72), 23
        case "city":
            return group(art.city(None), at=(0, 2.5), scale=0.58), 26
        case "up":
            return path("M0-7l5 6H2v7h-4v-7h-3z", fill="#2f7a35"), 10
        case _ if name in TERRAINS:
            return group(art.swatch(name), scale=0.38), 21
    return _word(say(f"sign-{name}", count=amount))
