"""A whole card's picture: its patterns' pictograms, among the signs of all else that it says."""

from functools import partial
from itertools import chain

from markupsafe import Markup

from pentapolis.drawing import icons, signs
from pentapolis.drawing.svg import group
from pentapolis.drawing.theme import GOLD
from pentapolis.games.micro_architects.components.cards import Card
from pentapolis.games.micro_architects.components.patterns import ONCE, Pattern
from pentapolis.games.micro_architects.scene import models, pictograms, wording
from pentapolis.games.micro_architects.words import say
from pentapolis.kit.effects.parts import Sign
from pentapolis.kit.scenes import signed

_HIGH = 24
_ICONS = {"point": "star", "token": "hammer", "service": "card", "buy": "card", "act": "hammer"}
_ICONS |= {"overhaul": "swap", "relocate": "arrow"}


def illustration(card: Card, width: float, height: float, upright: bool = False) -> Markup:
    """Centred on its origin. An `upright` one is for a room that is nearly square."""
    if len(card.clauses) == 1 and card.clauses[0].is_plain and not card.abilities:
        if upright:
            return pictograms.upright(card.pattern)
        return pictograms.pictogram(card.pattern, width, height)
    named = wording.counted(card) | {f"#{at}": it.pattern for at, it in enumerate(card.clauses)}
    rows = [signs.icons(row, say, partial(_drawn, named)) for row in _rows(card)]
    # Many rows shrink less if they stand in pairs, or all in one line.
    layouts = [_joined(rows, size) for size in (1, 2, len(rows))]
    rows = max(layouts, key=lambda layout: _scale(layout, width, height))
    scale = _scale(rows, width, height)
    drawn = (
        signs.icon_row(row, 0, (at - (len(rows) - 1) / 2) * _HIGH * scale, width, scale)
        for at, row in enumerate(rows)
    )
    return group(drawn, data_fine="")  # the card's words say the same


def _joined(rows: list[list[signs.Icon]], size: int) -> list[list[signs.Icon]]:
    return [[*chain(*rows[at : at + size])] for at in range(0, len(rows), size)]


def _scale(rows: list[list[signs.Icon]], width: float, height: float) -> float:
    return min(1.6, width / max(map(signs.row_width, rows)), height / _HIGH / len(rows))


def _rows(card: Card) -> list[list[Sign]]:
    rows: list[list[Sign]] = []
    for at, clause in enumerate(card.clauses):
        rows.append([(signed(clause.points), 0)] if at else [])
        if clause.pattern.form != ONCE:
            rows[-1] += [("rivals", 0)] * clause.of_rivals + [(f"#{at}", 0)]
        if clause.condition:
            rows[-1] += [("if", 0), *clause.condition.signs()]
    for ability in card.abilities:
        if rows:
            rows[-1].append((";", 0))
        rows.append(ability.trigger_signs())
        for at, option in enumerate(ability.options):
            rows += [step.signs() for step in option]
            rows[-len(option)][:0] = [("or", 0)] if at else []
    return [row for row in rows if row]


def _drawn(named: dict[str, Pattern], name: str, number: int) -> list[signs.Icon]:
    icon: signs.Icon
    if name in named:
        line = pictograms.line(named[name])
        icon = group(line.art, scale=0.5), line.width / 2 + 2
    elif name == "boat":
        icon = group(models.boat(), scale=0.55), 30
    elif name in _ICONS:
        icon = icons.icon(_ICONS[name], 0, 0, 20, *[GOLD] * (name == "point")), 22
    else:
        return []
    return [signs.word(str(number)), icon] if number else [icon]
