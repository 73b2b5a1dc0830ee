"""The fonts that we ship, and the installed ones that may fill in for other scripts."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

from fontTools.ttLib import TTCollection, TTFont

FOLDER: Final = Path(__file__).with_name("fonts")

# The converter looks in these too.
_SYSTEM_FOLDERS: Final = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "$HOME/.local/share/fonts", "$HOME/.fonts"),
    *("/System/Library/Fonts", "/Library/Fonts", "$HOME/Library/Fonts"),
    *("$SYSTEMROOT/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"),
)
_COLLECTIONS: Final = (".ttc", ".otc")
_COLOUR_TABLES: Final = ("CBDT", "COLR", "sbix", "SVG ")


class Face(NamedTuple):
    family: str
    weight: int
    widths: Mapping[str, float]
    """Of each character that it has, in ems."""


@cache
def shipped(name: str, bold: bool = False) -> Face:
    """Sans or Serif, which have a bold, or Signs or Emoji."""
    with TTFont(FOLDER / f"{name}-{'Bold' if bold else 'Regular'}.ttf", lazy=True) as font:
        return _face(font)


@cache
def installed() -> list[Face]:
    """One upright face of each family that a PDF can hold, sans-serif ones first."""
    faces: dict[str, Face] = {}
    for file in _font_files():
        with suppress(Exception), file.open("rb") as stream:  # a broken font is just not used
            several = file.suffix.lower() in _COLLECTIONS
            for font in TTCollection(stream, lazy=True) if several else [TTFont(stream, lazy=True)]:
                if _is_usable(font):
                    face = _face(font)
                    rival = faces.get(face.family, face)
                    faces[face.family] = min(face, rival, key=lambda each: abs(each.weight - 400))
    return sorted(faces.values(), key=lambda face: "Sans" not in face.family)


def _font_files() -> Iterator[Path]:
    for folder in _SYSTEM_FOLDERS:
        for file in sorted(Path(os.path.expandvars(folder)).rglob("*")):
            if file.suffix.lower() in (".ttf", ".otf", *_COLLECTIONS):
                yield file


def _is_usable(font: TTFont) -> bool:
    """A family that starts with a dot is hidden, as is macOS's font of boxes."""
    return (
        ("glyf" in font or "CFF " in font)
        and not any(table in font for table in _COLOUR_TABLES)
        and not font["post"].italicAngle
        and 300 <= font["OS/2"].usWeightClass <= 500
        and not _family(font).startswith(".")
    )


def _family(font: TTFont) -> str:
    return str(font["name"].getDebugName(16) or font["name"].getDebugName(1))


def _face(font: TTFont) -> Face:
    advances, em = font["hmtx"].metrics, font["head"].unitsPerEm
    widths = {chr(code): advances[glyph][0] / em for code, glyph in font.getBestCmap().items()}
    return Face(_family(font), font["OS/2"].usWeightClass, widths)
