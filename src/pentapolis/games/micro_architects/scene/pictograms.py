"""A card's picture, made from its pattern: a line of small drawings, shrunk to fit."""

from typing import NamedTuple

from markupsafe import Markup

from pentapolis.drawing.geometry import ring
from pentapolis.drawing.lettering import text
from pentapolis.drawing.svg import circle, group, join, path, rect
from pentapolis.drawing.theme import DANGER, GOLD, INK, PAPER, WHITE, darker
from pentapolis.games.micro_architects.board import COLOURS, COLUMNS, LANDMARK, elsewhere
from pentapolis.games.micro_architects.components import patterns
from pentapolis.games.micro_architects.components.patterns import Pattern, Term
from pentapolis.games.micro_architects.scene import landscape, models
from pentapolis.kit import sets

_TILE = 46
_GROUNDS = {"green": landscape.GREEN, "grey": "#b9b8bf"}
_SHOWN_BLOCK = 1
_SCORES = "#ffa51f"
_OUTLINES = {
    "edge": "M-22-20h44v40h-44z",
    "corner": "M-22-10v-10h10M12-20h10v10M22 10v10h-10M-12 20h-10v-10",
    "centre": "M-22-20l6 6M22-20l-6 6M22 20l-6-6M-22 20l6-6",
}
_BORDER = "#7a5230"
_SPIRE = "M-9.9-7v-8l2.8-5 2.8 5v8z"


class Glyph(NamedTuple):
    width: float
    art: Markup
    """Centred on its origin, and at most `_TILE` high."""


def pictogram(pattern: Pattern, width: float, height: float) -> Markup:
    """Centred on its origin."""
    drawn = line(pattern)
    return group(drawn.art, scale=min(width / drawn.width, height / _TILE))


def line(pattern: Pattern) -> Glyph:
    return _in_line(_glyphs(pattern))


def upright(pattern: Pattern) -> Markup:
    """A square picture, in which the map of an area stands above what the area must hold."""
    if pattern.form not in (patterns.AREAS, patterns.AROUND):
        return pictogram(pattern, 64, 52)
    contents = _in_line(_contents(pattern))
    return join(
        group(_map(pattern).art, at=(0, -15), scale=0.62),
        group(contents.art, at=(0, 13), scale=min(64 / contents.width, 30 / _TILE)),
    )


def _glyphs(pattern: Pattern) -> list[Glyph]:
    if pattern.form in (patterns.AREAS, patterns.AROUND):
        return [_map(pattern), _gap(5), *_contents(pattern)]
    if pattern.form == patterns.SETS:
        return [_sign("("), *_contents(pattern), _sign(")")]
    first = pattern.terms[0]
    if pattern.form == patterns.NEIGHBOURS:
        return [_ringed(_tile(first)), _next_to(pattern.reach), _some(pattern.terms[1])]
    if pattern.form == patterns.LARGEST_GROUP:
        return [_ringed(_in_line([_tile(first)] * 3, gap=-3)), _sign("…")]
    if pattern.form == patterns.GROUPS:
        one = _ringed(_some(first))
        return [one, _gap(14), one]
    return [_ringed(_tile(first))]


def _in_line(glyphs: list[Glyph], gap: float = 1) -> Glyph:
    width = sum(glyph.width + gap for glyph in glyphs) - gap
    placed, left = [], -width / 2
    for glyph in glyphs:
        placed.append(group(glyph.art, at=(left + glyph.width / 2, 0)))
        left += glyph.width + gap
    return Glyph(width, join(placed))


def _contents(pattern: Pattern) -> list[Glyph]:
    parts = [_colours(pattern.colours)] if pattern.colours else []
    parts += [_some(term) for term in pattern.terms]
    return [glyph for part in parts for glyph in (_sign("+"), part)][1:]


def _some(term: Term) -> Glyph:
    tile = _tile(term)
    if term.least == 0:
        bar = path("M-14 14L14-14")
        ban = group(circle(0, 0, 20), bar, fill="none", stroke=DANGER, stroke_width=4)
        return Glyph(tile.width, join(tile.art, ban))
    if term.least > 2:
        return _in_line([_sign(str(term.least)), _sign("×"), tile], gap=0)
    return _in_line([tile] * term.least, gap=-3)


def _tile(term: Term) -> Glyph:
    if term.kind == term.other_kind:
        art = group(models.building(term.kind), at=(-1, 1), scale=0.56)
    else:
        art = join(
            group(models.building(term.kind), at=(-10, -7), scale=0.36),
            group(models.building(term.other_kind), at=(9, 9), scale=0.36),
            path("M-13 16L14-14", stroke=INK, stroke_width=1.5),
        )
    if not term.ground:
        return Glyph(42, art)
    return Glyph(_TILE + 6, join(_ground(term.ground), group(art, at=(0, _lift(term)), scale=0.8)))


def _lift(term: Term) -> float:
    return {"river": -5, "mountain": 7}.get(term.ground, 0)


def _ground(ground: str) -> Markup:
    paint = _GROUNDS.get(ground, PAPER)
    plot = rect(-24, -22, 48, 44, 5, fill=paint, stroke=darker(paint, 0.3))
    if ground in _OUTLINES:
        return join(plot, path(_OUTLINES[ground], fill="none", stroke=_BORDER, stroke_width=5))
    if ground == "mountain":
        return join(plot, landscape.peak(-4, -2, 19), landscape.peak(8, 0, 15))
    if ground == "river":
        water = path(
            "M-24 10q6-4 12 0t12 0 12 0 12 0v7q0 5-5 5h-38q-5 0-5-5z", fill=landscape.WATER
        )
        ripples = path("M-16 17q4-3 8 0t8 0 8 0 8 0", fill="none", stroke=WHITE, stroke_width=1.4)
        return join(plot, water, ripples)
    return plot


def _colours(count: int) -> Glyph:
    petals = zip(ring(COLOURS, 13), models.PAINTS, strict=False)
    return Glyph(
        _TILE,
        join(
            (
                circle(x, y + 1, 9, fill=paint, stroke=darker(paint, 0.5))
                for (x, y), paint in petals
            ),
            circle(0, 1, 11, fill=WHITE, stroke=INK),
            text(0, 1, count, 17, bold=True, fine=True),
        ),
    )


def _map(pattern: Pattern) -> Glyph:
    """The board in small, with the area lit and, for a requirement, its landmark."""
    is_requirement = pattern.form == patterns.AROUND
    lit = pattern.areas[min(_SHOWN_BLOCK, len(pattern.areas) - 1)]
    paint = {"green block": "#6cb85d", "grey block": "#85848c"}.get(pattern.area, _SCORES)
    return Glyph(
        58,
        join(
            rect(-29, -20, 58, 40, 3, fill=darker(PAPER, 0.55)),
            rect(-29, -2.5, 58, 5, fill=landscape.WATER),
            path(_cells(elsewhere(lit)), fill=PAPER),
            path(_cells(lit), fill=paint),
            is_requirement
            and path(_SPIRE, fill=models.PAINTS[LANDMARK], stroke=WHITE, stroke_width=0.7),
        ),
    )


def _cells(spaces: int) -> str:
    squares = []
    for space in sets.members(spaces):
        row, column = divmod(space, COLUMNS)
        x = -27.5 + 6.5 * column + column // 2 * 1.2
        squares.append(f"M{x:g} {(-18.5, -10.7, 3.7, 11.5)[row]}h5.8v7h-5.8z")
    return "".join(squares)


def _ringed(glyph: Glyph) -> Glyph:
    """Marks what is counted."""
    width = glyph.width + 2
    frame = rect(
        -width / 2, -23, width, 46, 7, fill=WHITE, stroke=darker(GOLD, 0.1), stroke_width=2.4
    )
    return Glyph(width + 2, join(frame, glyph.art))


def _next_to(reach: int) -> Glyph:
    arrows = "M-8 0H8M-4-4L-8 0-4 4M4-4L8 0 4 4"
    steps = reach > 0 and text(0, -15, f"≤{reach}", 15, bold=True, fine=True)
    return Glyph(22, join(path(arrows, fill="none", stroke=INK, stroke_width=2), steps))


def _sign(words: str) -> Glyph:
    return Glyph(11 * len(words) + 1, text(0, 1, words, 19, bold=True, fine=True))


def _gap(width: float) -> Glyph:
    return Glyph(width, Markup())
