"""A face for every underling, made from its name and its trade."""

import zlib
from functools import lru_cache
from typing import Final

from markupsafe import Markup

from pentapolis.drawing.svg import circle, join, path
from pentapolis.drawing.theme import GOLD, INK, darker

_SKINS: Final = ("#f6d2b0", "#e6b48a", "#c98c5e", "#9c6440", "#f1c6a0")
_HAIRS: Final = ("#3a2a20", "#7a4a24", "#c9903c", "#d8d4cc", "#a8442a")
_CLOTHES: Final = ("#7b4fa0", "#2f7f86", "#b5562e", "#4a6fb0", "#5d8438", "#a23b5a", "#8a6a3a")
_HAIRCUTS: Final = (
    "M-9-4a9 9.5 0 0 1 18 0v4h-18z",
    "M-9.5-4a9.5 10 0 0 1 19 0l2 13h-23z",
    "M-9-4a9 9.5 0 0 1 18 0q5 5 1 9h-20q-4-4 1-9z",
)
_BEARDS: Final = ("", "", "M-7.6 0q2 2 7.6 1.4Q5.6 2 7.6 0 7 10 0 11-7 10-7.6 0z", "")
_HATS: Final = {
    "gain": "M-14-6.5q14-4 28 0L7-10q-1-7-7-7t-7 7z",
    "gain-any": "M-10-5q-1-11 9-12l13-3-4 7q3 3 2 8-10-5-20 0z",
    "gain-points": "M-8-7l-2-10 5.5 4L0-19l4.5 6 5.5-4-2 10q-8-2-16 0z",
    "build": "M-9-7q0-9 9-9t9 8l5 2z",
    "upgrade": "M-8-7v-4q-7-2-2-6 10-3 21 0 4 4-3 6v4q-8-2-16 0z",
    "move": "M-13-6L1-18 13-7Q0-9-13-6zM4-14l9-6-4 9z",
    "draw": "M-9-7L1-21 9-7Q0-9-9-7z",
}


@lru_cache(maxsize=256)
def portrait(name: str, effect: str) -> Markup:
    """A bust about 40 square, centred on its origin. The hat tells what it does."""
    lot = zlib.crc32(name.encode())
    skin, hair, clothes = _SKINS[lot % 5], _HAIRS[lot // 5 % 5], _CLOTHES[lot // 25 % 7]
    haircut = lot // 175 % 3
    beard = _BEARDS[lot // 525 % 4] if haircut != 1 else ""
    hat = {"gain": "#d9b35c", "gain-points": GOLD}.get(effect, darker(clothes, 0.15))
    return join(
        path(_HAIRCUTS[haircut], fill=hair),
        path("M-17 20q0-11 11-13H6q11 2 11 13z", fill=clothes, stroke=darker(clothes, 0.45)),
        path("M-4 4h8v4l-4 5-4-5z", fill=darker(skin, 0.14)),
        circle(0, -2, 8, fill=skin),
        bool(beard) and path(beard, fill=hair),
        path("M-3-2.6v.6M3-2.6v.6", stroke=INK, stroke_width=1.6),
        path("M-2.2 2.6q2.2 1.8 4.4 0", fill="none", stroke=darker(skin, 0.6), stroke_width=0.9),
        path(
            _HATS.get(effect, _HATS["gain-any"]),
            fill=hat,
            stroke=darker(hat, 0.5),
            stroke_width=0.8,
        ),
    )
