"""The colours and type that all games share."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Final

INK: Final = "#2b2620"
MUTED: Final = "#62594c"
PAPER: Final = "#fbf5e6"
PARCHMENT: Final = "#efe2c2"
WHITE: Final = "#ffffff"
GOLD: Final = "#f0b93a"
DANGER: Final = "#b3261e"
NEUTRAL: Final = "#8b8375"

# Faces that share Helvetica's widths, which `lettering` relies on to fit and wrap text.
SANS: Final = "Helvetica,Arial,Liberation Sans,sans-serif"
SERIF: Final = "Georgia,Liberation Serif,serif"


@dataclass(frozen=True)
class SeatColour:
    name: str
    fill: str
    dark: str
    """For outlines, and for text on paper."""
    light: str
    """For tinted ground."""
    ink: str
    """For text and marks on `fill`."""
    mark: str
    """The name of the seat's shape."""
    mark_path: str
    """That shape, within a radius of about 10."""


SEATS: Final = (
    SeatColour(
        "Red", "#c93a32", "#7d1f1a", "#f6cfc8", WHITE, "circle",
        "M-8.5 0a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0-17 0z",
    ),
    SeatColour(
        "Blue", "#2a69c4", "#173d77", "#c9dcf6", WHITE, "square", "M-7.5-7.5h15v15h-15z"
    ),
    SeatColour(
        "Green", "#237f47", "#134b29", "#c8e8cf", WHITE, "triangle", "M0-10L9.8 7H-9.8z"
    ),
    SeatColour(
        "Yellow", "#f2c230", "#755608", "#fbedb9", INK, "diamond", "M0-10.5L9 0 0 10.5-9 0z"
    ),
)  # fmt: skip


def seat_colour(seat: int) -> SeatColour:
    return SEATS[seat % len(SEATS)]


def _channels(colour: str) -> tuple[int, ...]:
    digits = colour[1:] if len(colour) == 7 else "".join(digit * 2 for digit in colour[1:])
    return tuple(bytes.fromhex(digits))


@lru_cache(maxsize=2048)
def mix(colour: str, other: str, share: float) -> str:
    """A `#rgb` or `#rrggbb` colour with that share of another stirred in."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def lighter(colour: str, share: float = 0.3) -> str:
    return mix(colour, "#fffdf5", share)


def darker(colour: str, share: float = 0.3) -> str:
    return mix(colour, "#1a1020", share)


def contrast(colour: str, other: str) -> float:
    """The WCAG ratio. Text needs 4.5."""
    low, high = sorted((_luminance(colour), _luminance(other)))
    return (high + 0.05) / (low + 0.05)


@lru_cache(maxsize=512)
def ink_on(colour: str) -> str:
    """The text colour that reads best on a fill."""
    return WHITE if contrast(colour, WHITE) >= contrast(colour, INK) else INK


def _luminance(colour: str) -> float:
    shares = [channel / 255 for channel in _channels(colour)]
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
