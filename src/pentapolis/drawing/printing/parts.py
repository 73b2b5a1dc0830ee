"""What any box needs: tokens, card backs, dice and a score track."""

from collections.abc import Iterable, Iterator
from typing import Any, Final

from markupsafe import Markup

from pentapolis.core.messages import say
from pentapolis.core.scene import Printable, Seam
from pentapolis.drawing import pieces
from pentapolis.drawing.lettering import headline, paragraph, text
from pentapolis.drawing.svg import Child, circle, group, join, path, rect, svg
from pentapolis.drawing.theme import GOLD, PAPER, PARCHMENT, darker, lighter

SCORE_SIZE: Final = (150, 165)
_SPACE: Final = 15
_WOOD: Final = "#6b4527"


def token(
    name: str,
    art: Child,
    size: float,
    copies: int = 1,
    *,
    across: float = 28,
    ground: str = PAPER,
    reverse: Child = None,
    **more: Any,
) -> Printable:
    """A square piece. `art` and `reverse` are centred on their origin, in a square `across` wide.

    `more` is for the `Printable`.
    """

    def side(drawn: Child) -> Markup:
        corner = -across / 2, -across / 2
        return svg(across, across, rect(*corner, across, across, fill=ground), drawn, origin=corner)

    back = side(reverse) if reverse else ""
    return Printable(name, side(art), size, size, copies, back=back, bleed=ground, **more)


def card(
    name: str, face: str, width: float, height: float, copies: int = 1, **more: Any
) -> Printable:
    """One of a deck. `more` is for the `Printable`, and has its `back`."""
    return Printable(name, face, width, height, copies, kind="card", **more)


def back(title: str, art: Child, colour: str, width: float, height: float) -> Markup:
    """A card's back, plain at the edge so that a cut that is a little off gives nothing away.

    Its dots keep the face from showing through. `art` is centred on its origin, about 24 across.
    """
    short, pale = min(width, height), lighter(colour, 0.7)
    inset, middle = short / 11, height * (0.39 if title else 0.5)
    inside = inset, inset, width - 2 * inset, height - 2 * inset
    top = middle + short * 0.25
    label = 1.5 * inset, top, width - 3 * inset, min(short * 0.28, height - 1.4 * inset - top)
    dots = "".join(
        f"M{inset * (x + y % 2 / 2):.1f} {inset * (y / 2 + 0.5):.1f}h.01"
        for y in range(2, round(2 * height / inset) - 3)
        for x in range(1, round(width / inset) - 1)
        if x > 1 or y % 2
    )
    return svg(
        width,
        height,
        rect(0, 0, width, height, fill=colour),
        rect(*inside, inset / 2, fill=pale),
        path(dots, stroke=lighter(colour, 0.35), stroke_width=inset / 2.6),
        circle(width / 2, middle, short * 0.21, fill=PAPER, stroke=colour, stroke_width=short / 45),
        group(art, at=(width / 2, middle), scale=short / 80),
        bool(title)
        and (rect(*label, inset / 2, fill=PAPER), paragraph(*label, title, short / 11, bold=True)),
    )


def die(faces: Iterable[int], number: int = 0) -> Iterator[Printable]:
    """A die as lots to draw. Give a `number` where several alike are rolled together."""
    faces = list(faces)
    name = say("print-die-numbered" if number else "print-die", sides=len(faces), number=number)
    label = say("print-die-short", sides=len(faces)) + (f" · {number}" if number else "")
    colour = ("#4a5568", "#7a3b69")[number % 2]
    reverse = text(0, 0, label, 7, fill=PAPER, bold=True, fit=22)
    for face in faces:
        art = pieces.die(face, 0, -0.6, 21)
        yield token(str(face), art, 18, ground=colour, reverse=reverse, pile=name, kind="die")


def score_spaces() -> Markup:
    """0 to 99 in rows of ten, and a row for the hundreds, in a box of `SCORE_SIZE`."""

    def space(at: int) -> Markup:
        row, column = divmod(at, 10)
        points = at if at < 100 else 100 * column
        fill = lighter(GOLD, 0.2) if at >= 100 else PAPER if at % 5 else darker(PARCHMENT, 0.08)
        label = points if at < 100 else f"+{points}"
        return group(
            rect(0.4, 0.4, _SPACE - 0.8, _SPACE - 0.8, 2, fill=fill),
            text(_SPACE / 2, _SPACE / 2, label, 5.5 if at < 100 else 4.4, bold=at % 5 == 0),
            at=(column * _SPACE, row * _SPACE),
        )

    return join(map(space, range(110)))


def score_track() -> Printable:
    width, height, name = SCORE_SIZE[0] + 8, SCORE_SIZE[1] + 16, say("print-score-track")
    picture = svg(
        width,
        height,
        rect(0, 0, width, height, fill=_WOOD),
        headline(width / 2, 6.5, name, 6, fill=PAPER, fit=width - 8),
        group(score_spaces(), at=(4, 12)),
    )
    return Printable(name, picture, width, height, bleed=_WOOD, kind="board")


def score_markers(players: int) -> Iterator[Printable]:
    """One for the hundreds, and one for the rest."""
    for seat in range(players):
        yield token(say("print-score-marker"), pieces.counter(seat, 0, -1, 25), 13, 2, seat=seat)


def seams(
    width: float, height: float, xs: Iterable[float] = (), ys: Iterable[float] = ()
) -> tuple[Seam, ...]:
    """Straight seams down a board at each of `xs`, and across it at each of `ys`."""
    return (*(((x, 0), (x, height)) for x in xs), *(((0, y), (width, y)) for y in ys))
