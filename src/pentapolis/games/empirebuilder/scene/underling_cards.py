"""Underling cards, drawn from their abilities."""

from typing import Final

from markupsafe import Markup

from pentapolis.drawing.icons import icon
from pentapolis.drawing.lettering import headline, text, text_width
from pentapolis.drawing.signs import Icon, icon_row, icons, row_width, word
from pentapolis.drawing.svg import circle, group, join, path, rect, svg
from pentapolis.drawing.theme import GOLD, PAPER, darker, ink_on, lighter
from pentapolis.games.empirebuilder.board import TERRAINS
from pentapolis.games.empirebuilder.components.underlings import Step, Underling
from pentapolis.games.empirebuilder.scene import art
from pentapolis.games.empirebuilder.scene.portraits import portrait
from pentapolis.games.empirebuilder.words import say
from pentapolis.kit.effects.parts import Sign
from pentapolis.kit.scenes import sentences, worded

WIDTH: Final = 104
HEIGHT: Final = 136
UP: Final = "#d3ebc0"
DOWN: Final = "#fbe48c"

_AGE_COLOURS: Final = {"I": "#b9bcc4", "II": "#62667a", "III": "#2c2a36"}
_STARTING: Final = "#e9dfc6"
_SMALL: Final = 0.8
"""The scale at which the words and numbers of signs are 11 px."""


def underling_card(underling: Underling) -> Markup:
    colour = _AGE_COLOURS.get(underling.age, _STARTING)
    for_sale = underling.age != "basic"
    return join(
        rect(0.5, 0.5, WIDTH - 1, HEIGHT - 1, 8, fill=colour, stroke=darker(colour, 0.5)),
        headline(WIDTH / 2, 11, say.name(underling.name), 13, fill=ink_on(colour), fit=96),
        rect(4, 21, 96, 40, 4, fill="#cfe3ea"),
        path("M4 50q20-12 40-3t56-4v18H4z", fill="#a9c79a"),
        group(_face(underling), at=(WIDTH / 2, 41)),
        for_sale and group(coin(underling.price), at=(17, 35)),
        underling.age in _AGE_COLOURS and headline(88, 31, underling.age, 11),
        rect(4, 61, 96, 51, fill=UP),
        path("M5 62l7-8 7 8z", fill="#2f7a35", stroke=UP),
        _lines(underling),
        path("M4 112h96v15q0 5-5 5H9q-5 0-5-5z", fill=DOWN),
        path("M7 119l4 6 4-6z", fill="#8a6500"),
        group(coin(underling.coins), at=(27, 122), scale=0.8),
        bool(underling.on_buy) and _on_buy(underling.on_buy),
    )


def tray_card(underling: Underling, priced: bool) -> Markup:
    """Low enough for a phone's tray, and as wide as it takes to stay legible."""
    colour, lines = _AGE_COLOURS.get(underling.age, _STARTING), _ability_lines(underling)
    if underling.on_buy:
        lines = [*_ability_lines(underling, joined=True), _on_buy_line(underling.on_buy)]
    elif len(lines) > 2:
        lines = _ability_lines(underling, joined=True)
    widest = max(_SMALL * row_width(line) for line in lines)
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
            icon_row(line, width / 2, 42 + pitch * (at + 0.5), width - 5, min(1.1, pitch / 26))
            for at, line in enumerate(lines)
        ),
    )


def medallion(underling: Underling) -> Markup:
    """A small stand-in for a rival's card."""
    colour = _AGE_COLOURS.get(underling.age, _STARTING)
    ground = rect(-22, -22, 44, 43, 6, fill="#cfe3ea", stroke=darker(colour, 0.3), stroke_width=2)
    return svg(46, 46, ground, _face(underling), origin=(-23, -23))


def underling_words(underling: Underling, priced: bool = True) -> str:
    options = [[step.facts() for step in run] for run in underling.options]
    triggered = worded(say, underling.triggered)
    words = say(
        "underling",
        options=[{"steps": steps} for steps in options or [[{"cost": {}, "effect": "nothing"}]]],
        steps=[step.facts() for step in underling.on_buy],
        coins=underling.coins,
    )
    for_sale = priced and underling.age != "basic"
    return sentences(triggered, words, for_sale and say("underling-price", coins=underling.price))


def _face(underling: Underling) -> Markup:
    trade = underling.options[0][0].effect.key if underling.options else "draw"
    return portrait(underling.name, trade)


def coin(value: int) -> Markup:
    return join(
        circle(0, 0, 10.5, fill=GOLD, stroke=darker(GOLD, 0.5)),
        circle(0, 0, 8.2, fill=lighter(GOLD, 0.45)),
        text(0, 0, value, 14, bold=True, fit=17),
    )


def _ability_lines(underling: Underling, joined: bool = False) -> list[list[Icon]]:
    """A line for each step and each trigger, or if `joined` for each option and each ability."""
    lines: list[list[Sign]] = []
    for number, run in enumerate(underling.options):
        for at, step in enumerate(run):
            if not at or not joined:
                lines.append([])
            if at or number:
                lines[-1].append(("then" if at else "or", 0))
            lines[-1] += step.signs()
    for ability in underling.triggered:
        trigger = [("bolt", 0), *ability.trigger_signs()]
        effect = [sign for step in ability.options[0] for sign in step.signs()]
        lines += [trigger + effect] if joined else [trigger, effect]
    return [icons(line, say, _drawn) for line in lines]


def _on_buy_line(run: list[Step]) -> list[Icon]:
    return icons([("hired", 0), *(sign for step in run for sign in step.signs())], say, _drawn)


def _lines(underling: Underling) -> Markup:
    lines = _ability_lines(underling)
    pitch = 49 / len(lines)
    return join(
        icon_row(signs, WIDTH / 2, 62 + pitch * (at + 0.5), 92, min(1.25, pitch / 25))
        for at, signs in enumerate(lines)
    )


def _on_buy(run: list[Step]) -> Markup:
    line = icon_row(_on_buy_line(run), 69.5, 122, 54, 0.68)
    return join(rect(41, 114, 57, 16, 5, fill=PAPER), line)


def _drawn(name: str, number: int) -> list[Icon]:
    """The signs that have a picture."""
    picture: Icon
    match name:
        case "wood" | "stone" | "gold":
            return [(art.goods(name, number) if number else art.goods(name), 23)]
        case "coin" if number:
            return [(coin(number), 23)]
        case "any" | "cube":
            picture = art.goods("any"), 22
        case "point" | "hand" | "underling":
            drawn = {"point": "star", "hand": "scroll", "underling": "person"}[name]
            picture = icon(drawn, size=22), 23
        case "settlement":
            picture = group(art.settlement(None), scale=0.72), 23
        case "city":
            picture = group(art.city(None), at=(0, 2.5), scale=0.58), 26
        case "building":
            picture = (
                group(
                    _drawn("city", 0)[0][0],
                    group(art.settlement(None), at=(9, 4), scale=0.5),
                    at=(-3, 0),
                ),
                32,
            )
        case "bolt":
            picture = path("M2-9l-7 10h4l-2 8 8-11H1z", fill="#c2571a"), 12
        case "up":
            picture = path("M0-7l5 6H2v7h-4v-7h-3z", fill="#2f7a35"), 10
        case _ if name in TERRAINS:
            picture = group(art.swatch(name), scale=0.38), 21
        case _:
            return []
    return [word(str(number)), picture] if number else [picture]
