"""One stand-alone picture set inside another."""

import re

from markupsafe import Markup

from pentapolis.core.errors import BadArgument, quoted
from pentapolis.drawing.svg import number

_ROOT = re.compile(r"\s*<svg\b([^>]*)>")
_VIEW_BOX = re.compile(r'\bviewBox="([^"]+)"')
_PLACEMENT = re.compile(r'\s(?:x|y|width|height)="[^"]*"')


def size_of(picture: str) -> tuple[float, float]:
    """Its width and height, in its own units."""
    box = _VIEW_BOX.search(_root(picture)[1])
    if not box:
        raise BadArgument(f"A picture needs a viewBox: {quoted(str(picture))}.")
    _, _, width, height = map(float, box[1].replace(",", " ").split())
    return width, height


def nested(picture: str, x: float, y: float, width: float, height: float) -> Markup:
    """The picture, as large as fits in the middle of a box."""
    root = _root(picture)
    box = f'x="{number(x)}" y="{number(y)}" width="{number(width)}" height="{number(height)}"'
    return Markup(f"<svg {box}{_PLACEMENT.sub('', root[1])}>{str(picture)[root.end() :]}")


def _root(picture: str) -> re.Match[str]:
    root = _ROOT.match(picture)
    if not root:
        raise BadArgument(f"This is not a stand-alone SVG: {quoted(str(picture))}.")
    return root
