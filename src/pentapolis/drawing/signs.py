"""An ability as a row of icons, from the signs that its parts name."""

from collections.abc import Callable, Iterable, Sequence

from markupsafe import Markup

from pentapolis.core.messages import Catalogue
from pentapolis.drawing.lettering import text, text_width
from pentapolis.drawing.svg import group, path
from pentapolis.drawing.theme import INK

Icon = tuple[Markup, float]
"""A picture about 22 high that is centred on its origin, and the width that it takes in a row."""


def word(words: str) -> Icon:
    return text(0, 0, words, 14, bold=True), text_width(words, 14, bold=True) + 4


def icons(
    signs: Iterable[tuple[str, int]], say: Catalogue, draw: Callable[[str, int], list[Icon]]
) -> list[Icon]:
    """Each sign as the game will `draw` it, or else as its message `sign-NAME`, or as it is."""
    return [icon for sign in signs for icon in draw(*sign) or _lettered(*sign, say)]


def _lettered(name: str, number: int, say: Catalogue) -> list[Icon]:
    if name == "→":
        return [(path("M-4 0h7M0-4l4 4-4 4", fill="none", stroke=INK, stroke_width=2), 13)]
    if say.has(f"sign-{name}"):
        return [word(say(f"sign-{name}", count=number))]
    return [word(f"{number} {name}" if number else name)]


def row_width(row: Sequence[Icon]) -> float:
    return sum(width for _, width in row)


def icon_row(row: Sequence[Icon], x: float, y: float, room: float, largest: float) -> Markup:
    """Centred on the point, at the `largest` scale or as much less as fits the `room`."""
    left, placed = -row_width(row) / 2, []
    for picture, width in row:
        placed.append(group(picture, at=(left + width / 2, 0)))
        left += width
    return group(placed, at=(x, y), scale=min(largest, room / row_width(row)))
