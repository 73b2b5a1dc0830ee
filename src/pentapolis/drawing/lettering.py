"""Text that is measured, so that it fits whatever a designer or a player types."""

import unicodedata
from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Final, Literal

from markupsafe import Markup

from pentapolis.drawing.svg import Attribute, join, tag
from pentapolis.drawing.theme import INK, SERIF

Anchor = Literal["start", "middle", "end"]

_LEADING: Final = 1.2
_SMALLEST_SHARE: Final = 0.6
_EMS: Final = {
    letter: width
    for letters, width in (
        ("ijl'|’", 0.23),
        (" ftI.,:;!/[]", 0.28),
        ("r()-", 0.34),
        ("ckszvxyJ", 0.5),
        ("abdeghnopquL0123456789?#", 0.56),
        ("FTZ+=×", 0.61),
        ("ABEKPSVXY&", 0.67),
        ("wCDHNRU", 0.73),
        ("GOQ", 0.78),
        ("mM%жмфшщыю", 0.86),
        ("W@→…ЖФШЩЫЮ", 1.0),
    )
    for letter in letters
}


@lru_cache(maxsize=4096)
def _ems(words: str) -> float:
    return sum(_EMS.get(letter) or _other_ems(letter) for letter in words)


def _shipped_ems() -> Mapping[str, float]:
    from pentapolis.drawing.typefaces import shipped  # slow, and English seldom needs it

    return shipped("Sans").widths


def _other_ems(letter: str) -> float:
    is_written = not letter.isascii() and unicodedata.category(letter)[0] in "LMPZ"
    if is_written and (width := _shipped_ems().get(letter)) is not None:
        return width
    if unicodedata.east_asian_width(letter) not in "WF":
        return 0.65
    return 1.27 if unicodedata.category(letter) == "So" else 1.0  # an emoji is wider than a square


def text_width(words: str, size: float, bold: bool = False) -> float:
    return _ems(words) * size * (1.08 if bold else 1)


def text(
    x: float,
    y: float,
    words: str | int,
    size: float = 14,
    *,
    fill: str = INK,
    anchor: Anchor = "middle",
    bold: bool = False,
    serif: bool = False,
    fit: float | None = None,
    halo: str | None = None,
    fine: bool = False,
    steady: bool = False,
    **attributes: Attribute,
) -> Markup:
    """One line, whose middle is at height `y`.

    It shrinks, and at last is cut short, to `fit` a width. A `halo` lifts it from a busy ground.
    `fine` print need not be legible, since a note or a name says the same. A `steady` label on a
    board, outside any scaled group, grows as the board shrinks, to stay 11 px high on the screen.
    """
    shown = words if isinstance(words, str) else str(words)
    if fit is not None:
        whole = shown
        shown, size = _fitted(whole, size, fit / (1.08 if serif else 1), bold)
        if shown != whole:  # for print, where nobody can tap a card to read the rest
            attributes.update(data_whole=whole, data_fit=fit)
    if halo:
        attributes.update(stroke=halo, stroke_width=size / 4, paint_order="stroke")
    line = tag(
        "text",
        shown,
        x=x,
        y=y if steady else y + size * 0.35,
        dy=".35em" if steady else None,
        font_size=None if steady else size,
        data_fine="" if fine else None,
        fill=fill,
        text_anchor=None if anchor == "start" else anchor,
        font_weight="bold" if bold else None,
        font_family=SERIF if serif else None,
        **attributes,
    )
    return tag("g", line, font_size=size, class_="kit-steady") if steady else line


headline = partial(text, bold=True, serif=True)
"""The `text` of a title."""


def wrap(words: str, width: float, size: float, bold: bool = False) -> list[str]:
    """Lines no wider than `width`, but for a single word that is. A newline always breaks."""
    lines: list[str] = []
    for part in words.split("\n"):
        current = ""
        for word in part.split():
            longer = f"{current} {word}" if current else word
            if current and text_width(longer, size, bold) > width:
                lines.append(current)
                longer = word
            current = longer
        lines.append(current)
    return lines


@lru_cache(maxsize=2048)
def paragraph(
    x: float,
    y: float,
    width: float,
    height: float,
    words: str,
    size: float = 12,
    *,
    fill: str = INK,
    anchor: Anchor = "middle",
    bold: bool = False,
    fine: bool = False,
) -> Markup:
    """Wrapped text in the middle of a box, in smaller type if that is what it takes."""
    lines = wrap(words, width, size, bold)
    while len(lines) * size * _LEADING > height and size > 2:
        size *= 0.92
        lines = wrap(words, width, size, bold)
    left = x + {"start": 0, "middle": width / 2, "end": width}[anchor]
    top = y + (height - (len(lines) - 1) * size * _LEADING) / 2
    return join(
        text(
            left,
            top + at * size * _LEADING,
            one,
            size,
            fill=fill,
            anchor=anchor,
            bold=bold,
            fit=width,
            fine=fine,
        )
        for at, one in enumerate(lines)
    )


def _fitted(words: str, size: float, width: float, bold: bool) -> tuple[str, float]:
    natural = text_width(words, size, bold)
    if natural <= width:
        return words, size
    if width >= natural * _SMALLEST_SHARE:
        return words, size * width / natural
    size *= _SMALLEST_SHARE
    words = words[: int(width / size * 5)]
    while words and text_width(f"{words}…", size, bold) > width:
        words = words[:-1]
    return f"{words.rstrip()}…", size
