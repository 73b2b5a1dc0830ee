"""Readies a picture for PDF or PNG, with its text in fonts that are known to have each character.

Left alone, the converter takes whatever is installed, drops or boxes what that lacks, and can
crash on a line that needs two fonts. So each run of one font is named and placed here.
"""

import math
import re
import unicodedata
from functools import cache
from itertools import groupby
from typing import Final
from xml.etree import ElementTree

import vl_convert

from pentapolis.core.errors import BadArgument, quoted
from pentapolis.drawing.svg import number
from pentapolis.drawing.theme import SERIF
from pentapolis.drawing.typefaces import FOLDER, Face, installed, shipped

_TEXT: Final = re.compile(r"<text\b.*?</text>", re.DOTALL)
_FAMILY: Final = re.compile(r'(<[^<>]* font-family=")([^"]*)')
_JOINERS: Final = "\u200c\u200d\ufe0e\ufe0f"
# What is drawn as one: a flag, or a character with its skin tone, keycap or joined partners.
_CLUSTER: Final = re.compile(
    "[\U0001f1e6-\U0001f1ff]{2}|.(?:[\u200c\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff]|\u200d.?)*",
    re.DOTALL,
)
_ANCHORS: Final = {"middle": 0.5, "end": 1}


def to_png(picture: str) -> bytes:
    _register()
    return vl_convert.svg_to_png(typeset(picture))


def typeset(picture: str) -> str:
    named = _FAMILY.sub(
        lambda found: f"{found[1]}Pentapolis {'Serif' if found[2] == SERIF else 'Sans'}",
        str(picture),
    )
    return _TEXT.sub(lambda found: _in_runs(found[0]), named)


@cache
def _register() -> None:
    vl_convert.register_font_directory(str(FOLDER))


def _in_runs(line: str) -> str:
    """A `<text>` as `lettering.text` writes it. One that was cut is set whole, and smaller."""
    if line.isascii() and "data-whole" not in line:
        return line
    element = ElementTree.fromstring(line)
    words = element.get("data-whole") or "".join(element.itertext())
    serif = element.get("font-family", "").endswith("Serif")
    own = shipped("Serif" if serif else "Sans", element.get("font-weight") == "bold")
    room = float(element.get("data-fit", math.inf))
    if room == math.inf and all(char in own.widths for char in words):
        return line
    runs = _runs(words, own)
    width = sum(ems for _, _, ems in runs)
    size = min(float(element.get("font-size", 16)), room / (width or 1))
    x = float(element.get("x", 0)) - _ANCHORS.get(element.get("text-anchor", ""), 0) * width * size
    settings = {**element.attrib, "text-anchor": "start", "font-size": number(size)}
    placed = ElementTree.Element("text", settings)
    for face, run, ems in runs:
        font = {"font-family": f"'{face.family}'", "font-weight": str(round(face.weight, -2))}
        ElementTree.SubElement(placed, "tspan", font, x=number(x)).text = run
        x += ems * size
    return ElementTree.tostring(placed, "unicode")


def _runs(words: str, own: Face) -> list[tuple[Face, str, float]]:
    """Each stretch of one face, with its width in ems."""
    emoji = shipped("Emoji")
    clusters: list[tuple[Face, str]] = []
    for cluster in _CLUSTER.findall(words):
        before = clusters[-1][0] if clusters else emoji
        # A space stays with the word before it, or a right-to-left phrase would fall apart.
        stays = cluster == " " and before is not emoji and " " in before.widths
        clusters.append((before if stays else _face_for(cluster, own, words), cluster))
    runs = []
    for face, pairs in groupby(clusters, key=lambda pair: pair[0]):
        run = [cluster for _, cluster in pairs]
        wide = [each[0] for each in run] if face is emoji else "".join(run)
        runs.append((face, "".join(run), sum(face.widths.get(char, 0) for char in wide)))
    return runs


def _face_for(cluster: str, own: Face, words: str) -> Face:
    chars = [char for char in cluster if char not in _JOINERS]

    def has(face: Face) -> bool:
        return all(char in face.widths for char in chars)

    if ours := next(filter(has, (own, shipped("Emoji"), shipped("Signs"), shipped("Sans"))), None):
        return ours
    if theirs := list(filter(has, installed())):
        return max(theirs, key=lambda face: sum(char in face.widths for char in words))
    names = ", ".join(f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip() for char in chars)
    raise BadArgument(
        f"No font here can draw {cluster} ({names}) in {quoted(words)}. Install one that has it "
        "and is not in colour, such as Noto Sans for its script, or change the text."
    )
