"""Small pictures of goods and ideas."""

from functools import lru_cache
from typing import Final

from markupsafe import Markup

from pentapolis.core.errors import BadArgument
from pentapolis.drawing.svg import group, path, svg
from pentapolis.drawing.theme import darker, lighter


def _disc(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius:g} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0z"


# A colour, then layers in a box from -12 to 12. A layer is "body", "light" or "dark" (fills
# derived from the colour), "line" (a dark stroke), or an outlined fill of its own.
_ICONS: Final[dict[str, tuple[str, *tuple[tuple[str, str], ...]]]] = {
    "coin": (
        "#f0b93a",
        ("body", _disc(0, 0, 10.5)),
        ("light", _disc(0, 0, 7.5)),
        ("dark", "M0-5.5L1.6-1.6 5.5 0 1.6 1.6 0 5.5-1.6 1.6-5.5 0-1.6-1.6z"),
    ),
    "star": (
        "#f5c132",
        ("body", "M0-11L3.3-3.9 11-3 5.3 2.4 6.8 10 0 6.2-6.8 10-5.3 2.4-11-3-3.3-3.9z"),
        ("light", "M0-9.4V0L-9.3-2.6-2.9-3.3z"),
    ),
    "wood": (
        "#9a6234",
        ("body", "M-8 1L3-6c5-2 9 4 5 7L-3 9z"),
        ("body", "M-9-5L1-11c4-1 7 4 4 6L-5 2z"),
        ("#e9c48c", _disc(-7, -1.5, 3.8)),
        ("body", "M0 4L7-1c4-1 6 4 3 6L5 10z"),
        ("#e9c48c", _disc(-5.5, 6, 4.2)),
        ("#e9c48c", _disc(2.5, 7, 3.8)),
        ("line", _disc(-5.5, 6, 1.2) + _disc(2.5, 7, 1) + _disc(-7, -1.5, 1)),
    ),
    "stone": (
        "#9aa0a8",
        ("body", "M-11 4L-7-6 2-9 9-3 11 6 4 9.5-7 9z"),
        ("light", "M-6.6-5.5L1.9-8.3 8-3 0 0z"),
        ("dark", "M0 0L8.6-2.7 10.4 5.7 3.8 9z"),
    ),
    "gold": (
        "#f0b93a",
        ("body", "M-11 3L-8-3 4-8 9-5 11 1-4 9z"),
        ("light", "M-7.4-2.7L4-7.4 8.2-4.9-3.6 1z"),
        ("dark", "M-7.7-2.4L-3.6 1-4.2 8.2-10.3 2.9z"),
    ),
    "wheat": (
        "#e5b340",
        ("line", "M0 11V-4"),
        ("body", "M0 8C-5 8-8 5-8 1-3 1 0 4 0 8 0 4 3 1 8 1 8 5 5 8 0 8z"),
        ("body", "M0 2C-5 2-7-1-7-5-3-5 0-2 0 2 0-2 3-5 7-5 7-1 5 2 0 2z"),
        ("body", "M0-3C-4-6-3-9 0-11.5 3-9 4-6 0-3z"),
    ),
    "water": (
        "#3f9be0",
        ("body", "M0-11C3-6 8-2 8 3A8 8 0 0 1-8 3C-8-2-3-6 0-11z"),
        ("light", "M-5.5 2C-5.5 6-3 8 0 8.5-2.5 6.5-3.5 5-3.5 1z"),
    ),
    "tree": (
        "#3f9450",
        ("#8a5a30", "M-2 5h4v6h-4z"),
        ("body", "M0-11.5L6-4H3.5L8 1.5H5L10 7H-10L-5 1.5H-8L-3.5-4H-6z"),
        ("dark", "M0-10.5L5-4.5H2.5L7 1H4L9 6.5H0z"),
    ),
    "gem": (
        "#a070d8",
        ("body", "M-6-8H6L11-2 0 10.5-11-2z"),
        ("light", "M-5.7-7.4H0L-4-2H-10zM0-7.4L4-2H-4z"),
        ("dark", "M4-2H10.2L0 9.6z"),
    ),
    "food": (
        "#d9483b",
        ("body", "M0-5C6-9 11-4 9 3 7 10 3 11 0 9.5-3 11-7 10-9 3-11-4-6-9 0-5z"),
        ("#5aa843", "M0-6C0-10 3-12 7-11 6-7 3-6 0-6z"),
        ("light", "M-7 0C-7-3-5-5-3-4-5-2-5 0-5.5 2z"),
    ),
    "brick": (
        "#c0683f",
        ("body", "M-11 1h11v8h-11zM0 1h11v8H0zM-5.5-7h11v8h-11z"),
        ("light", "M-10 2h9v2h-9zM1 2h9v2H1zM-4.5-6h9v2h-9z"),
    ),
    "gear": (
        "#6f9bb0",
        (
            "body",
            "M-2-11h4l.7 3 1.5.6 2.6-1.6 2.4 2.6-1.7 2.4.6 1.4 2.9.6v4l-3 .7-.6 1.5 1.6 2.6"
            "-2.6 2.4-2.4-1.7-1.4.6-.6 2.9h-4l-.7-3-1.5-.6-2.6 1.6-2.4-2.6 1.7-2.4-.6-1.4-2.9-.6"
            "v-4l3-.7.6-1.5-1.6-2.6 2.6-2.4 2.4 1.7 1.4-.6z",
        ),
        ("#fbf5e6", _disc(0, 0, 3.4)),
    ),
    "person": (
        "#d98a4a",
        ("body", "M-9 10.5C-9 3-5 0 0 0S9 3 9 10.5z"),
        ("#f3d3ae", _disc(0, -5.5, 5)),
    ),
    "house": (
        "#c8553d",
        ("#f4e6c6", "M-8-1H8V10H-8z"),
        ("body", "M-11.5 0L0-10.5 11.5 0z"),
        ("dark", "M-2 3h4v7h-4z"),
    ),
    "tower": (
        "#aaa394",
        ("body", "M-8-10.5h4v3h2v-3h4v3h2v-3h4V-4L6-2 7 10.5H-7L-6-2-8-4z"),
        ("dark", "M-2.5 10V5a2.5 2.5 0 0 1 5 0v5zM-1-3h2v3h-2z"),
    ),
    "mountain": (
        "#8c8f9c",
        ("body", "M-11.5 9L-3-9 2 0 5-4 11.5 9z"),
        ("#ffffff", "M-3-9L.5-2.7-2-4-3.5-1.5-6-2.7z"),
    ),
    "card": (
        "#7a5fb5",
        ("body", "M-6-11H6q2 0 2 2V9q0 2-2 2H-6q-2 0-2-2V-9q0-2 2-2z"),
        ("light", "M0-6.5L4.5 0 0 6.5-4.5 0z"),
    ),
    "scroll": (
        "#ecd9a8",
        ("body", "M-7-10H8q3 0 3 4H7V7q0 3-3 3H-8q-3 0-3-4h4z"),
        ("line", "M-4-5H4M-4-1H4M-4 3H1"),
    ),
    "boat": (
        "#a2643a",
        ("#fbf5e6", "M1-11C6-7 8-2 8 2H1zM-1-7V2H-8z"),
        ("body", "M-11 4H11L7 10H-7z"),
    ),
    "hammer": (
        "#8e98a3",
        ("#b57a42", "M1-4L4-1-7 10.5-10 7.5z"),
        ("body", "M-3-7L1-11 11.5-1 7 3.5z"),
    ),
    "flag": (
        "#c93a32",
        ("body", "M-7-10C-2-12 3-7 10-9V1C3 3-2-2-7 0z"),
        ("#8a5a30", "M-8.5-11h2v22h-2z"),
    ),
    "skull": (
        "#eee8da",
        ("body", "M-5 10V6C-13 2-10-10.5 0-10.5S13 2 5 6v4z"),
        ("#2b2620", _disc(-4, -1, 2.3) + _disc(4, -1, 2.3) + "M0 2.5l1 2h-2z"),
        ("line", "M-1.7 10V7.5M1.7 10V7.5"),
    ),
    "shield": (
        "#4f7fc0",
        ("body", "M0-11L9-8C10 2 6 8 0 11-6 8-10 2-9-8z"),
        ("light", "M0-9V9C-5 6-8 1-7.2-6.6z"),
    ),
    "crown": (
        "#f0b93a",
        ("body", "M-9 8L-11-6-5-1 0-9 5-1 11-6 9 8z"),
        ("dark", "M-9 4.5H9L8.5 7.5H-8.5z"),
    ),
    "hourglass": (
        "#e5b340",
        ("#e3f1f6", "M-6-9H6C6-3 2-2 1.5 0 2 2 6 3 6 9H-6C-6 3-2 2-1.5 0-2-2-6-3-6-9z"),
        ("body", "M-5 9L0 4 5 9zM-3-4H3L0-1z"),
        ("#8a5a30", "M-8-11H8v2.5H-8zM-8 8.5H8V11H-8z"),
    ),
    "bolt": ("#f5c132", ("body", "M3-11.5L-8 2H-1L-3 11.5 8-3H1z")),
    "medicine": (
        "#f6f1e7",
        ("#8a8f96", "M-4.5-10h9v5h-9z"),
        ("body", "M-10.5-6h21v16h-21z"),
        ("#c93a32", "M-2-3.5h4V0h3.5v4H2v3.5h-4V4h-3.5V0H-2z"),
    ),
    "fuel": (
        "#d2542e",
        ("#4a4f55", "M3-8l4-3.5 2.5 3-4 3.5z"),
        ("body", "M-9-9H2L9-3V11H-9z"),
        ("line", "M-6.5-6H0M-5-1L5 8M5-1L-5 8"),
    ),
    "flame": (
        "#f07a22",
        (
            "body",
            "M0-11.5C2-5 9-3 9 3.5S4 11 0 11-9 9-9 3.5C-9 0-7-2-5-5-4-3-3-2-2-2-3-6-2-9 0-11.5z",
        ),
        ("light", "M0 0C2 3 4.5 4 4.5 7S2 10 0 10-4.5 9.5-4.5 7-1 3 0 0z"),
    ),
    "germ": (
        "#9ccb4a",
        ("body", "M-1.5-11.5h3v23h-3zM-11.5-1.5h23v3h-23zM-9-7l2-2L9 7 7 9zM7-9l2 2L-7 9-9 7z"),
        ("body", _disc(0, 0, 7.5)),
        ("dark", _disc(-2.5, -2, 2) + _disc(3, 2.5, 1.6)),
    ),
    "paw": (
        "#e2c49a",
        ("body", "M0 0C4 0 8 5 7 8.5S2 9 0 9-6 12-7 8.5-4 0 0 0z"),
        (
            "body",
            _disc(-8.5, -1, 2.8) + _disc(-3.4, -7, 3) + _disc(3.4, -7, 3) + _disc(8.5, -1, 2.8),
        ),
    ),
    "lock": (
        "#d0a447",
        ("#b9bec5", "M-6.5-1V-4.500a6.5 6.5 0 0 1 13 0V-1h-3V-4.500a3.5 3.5 0 0 0-7 0V-1z"),
        ("body", "M-8.5-1h17v11.5h-17z"),
        ("line", "M0 3v4"),
    ),
    "arrow": ("#f4e6c6", ("body", "M-10-3.5H1V-9L11 0 1 9V3.5H-10z")),
    "swap": (
        "#5fae9b",
        ("body", "M-9-7H3V-11L10.5-5 3 1V-3H-9z"),
        ("body", "M9 3H-3V-1L-10.5 5-3 11V7H9z"),
    ),
    "plus": ("#3f9450", ("body", "M-3-10H3V-3H10V3H3V10H-3V3H-10V-3H-3z")),
    "check": ("#3f9450", ("body", "M-11 1L-7-3-3 1.5 7-9 11-5-3 9.5z")),
    "cross": ("#c93a32", ("body", "M-6-10L0-4 6-10 10-6 4 0 10 6 6 10 0 4-6 10-10 6-4 0-10-6z")),
}

NAMES: Final = tuple(_ICONS)


@lru_cache(maxsize=4096, typed=True)
def icon(
    name: str, x: float = 0, y: float = 0, size: float = 24, colour: str | None = None
) -> Markup:
    """Centred on `x`, `y`, in its own colour unless given another."""
    if name not in _ICONS:
        raise BadArgument(f"There is no icon {name!r}. The kit has {', '.join(NAMES)}.")
    own, *layers = _ICONS[name]
    fill = colour or own
    paints: dict[str, dict[str, str]] = {
        "body": {"fill": fill},
        "light": {"fill": lighter(fill, 0.45), "stroke": "none"},
        "dark": {"fill": darker(fill, 0.25), "stroke": "none"},
        "line": {"fill": "none"},
    }
    shapes = (path(d, **paints.get(paint, {"fill": paint})) for paint, d in layers)
    return group(shapes, at=(x, y), scale=size / 24, stroke=darker(fill, 0.6))


@lru_cache(maxsize=1024, typed=True)
def small(art: str, pixels: float = 20, colour: str | None = None) -> Markup:
    """A stand-alone SVG for a `Good`, a chip or a choice.

    `art` is an icon's name, or any drawing 24 across that is centred on its origin.
    """
    drawn = art if isinstance(art, Markup) else icon(art, colour=colour)
    return svg(26, 26, drawn, origin=(-13, -13), scale=pixels / 26)
