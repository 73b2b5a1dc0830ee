"""Elements and shapes.

Keywords become attributes (`stroke_width=2` is `stroke-width="2"`), and one that is `None` is left
out. A child is `Markup`, text to escape, a list or generator of children, or `None` or `False`.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import TypeAlias

from markupsafe import Markup, escape

from pentapolis.drawing.theme import SANS

Child: TypeAlias = "str | bool | Iterable[Child] | None"
Attribute: TypeAlias = str | float | None
Point: TypeAlias = tuple[float, float]

NOTHING = Markup()

# Markup's own constructor costs three times as much, and a scene makes thousands.
_markup: Callable[[str], Markup] = partial(str.__new__, Markup)


def number(value: float) -> str:
    """Short, and exact to two decimal places."""
    return str(value) if type(value) is int else f"{round(value, 2) or 0:g}"


def join(*children: Child) -> Markup:
    return _between("", children, "")


def tag(element: str, /, *children: Child, **attributes: Attribute) -> Markup:
    """Any SVG or HTML element."""
    return _between(f"<{element}{_attributes(attributes)}>", children, f"</{element}>")


def svg(
    width: float, height: float, *children: Child, origin: Point = (0, 0), scale: float = 1
) -> Markup:
    """A stand-alone picture whose top-left corner is `origin`, shown at `scale` pixels a unit."""
    return tag(
        "svg",
        children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=" ".join(map(number, (*origin, width, height))),
        width=width * scale,
        height=height * scale,
        font_family=SANS,
        stroke_linejoin="round",
        stroke_linecap="round",
    )


def group(
    *children: Child,
    at: Point | None = None,
    scale: float = 1,
    rotate: float = 0,
    **attributes: Attribute,
) -> Markup:
    """Children turned and scaled about their own origin, which is then moved to `at`."""
    steps = f"translate({number(at[0])} {number(at[1])})" if at else ""
    if rotate:
        steps += f"rotate({number(rotate)})"
    if scale != 1:
        steps += f"scale({scale:.4g})"
    transform = f' transform="{steps}"' if steps else ""
    return _between(f"<g{transform}{_attributes(attributes)}>", children, "</g>")


def keyed(
    key: str,
    *children: Child,
    name: str,
    at: Point | None = None,
    note: str | None = None,
    outline: Markup | None = None,
    source: str | None = None,
) -> Markup:
    """A thing that can be tapped, lit or marked, and that glides when it is drawn somewhere new.

    `name` is what a screen reader says. `note` names a note that it shares with others. `outline`
    is a shape with no fill or stroke that takes its taps and its light, in place of its bounding
    box; with no children that makes an unseen target. When new, it flies in from the key `source`.
    """
    edge = f'<g data-outline="" fill="none" pointer-events="all">{outline}</g>' if outline else ""
    return group(
        children,
        _markup(edge),
        at=at,
        data_key=key,
        data_name=name,
        data_note=note,
        data_source=source,
    )


def noted(note: str, *children: Child, at: Point | None = None) -> Markup:
    """Scenery that only explains itself when tapped. Any number may share a note."""
    return group(children, at=at, data_note=note)


def rect(
    x: float, y: float, width: float, height: float, rx: float = 0, **attributes: Attribute
) -> Markup:
    corner = f' rx="{number(rx)}"' if rx else ""
    return _markup(
        f'<rect x="{number(x)}" y="{number(y)}" width="{number(width)}" height="{number(height)}"'
        f"{corner}{_attributes(attributes)}/>"
    )


def circle(x: float, y: float, radius: float, **attributes: Attribute) -> Markup:
    return _markup(
        f'<circle cx="{number(x)}" cy="{number(y)}" r="{number(radius)}"{_attributes(attributes)}/>'
    )


def ellipse(x: float, y: float, rx: float, ry: float, **attributes: Attribute) -> Markup:
    return _markup(f"<ellipse{_attributes(dict(attributes, cx=x, cy=y, rx=rx, ry=ry))}/>")


def path(d: str, **attributes: Attribute) -> Markup:
    return _markup(f'<path d="{escape(d)}"{_attributes(attributes)}/>')


def polygon(points: Iterable[Point], **attributes: Attribute) -> Markup:
    return _markup(f'<path d="M{_points(points)}z"{_attributes(attributes)}/>')


def line(*points: Point, **attributes: Attribute) -> Markup:
    """Straight strokes through the points."""
    return _markup(f'<path d="M{_points(points)}" fill="none"{_attributes(attributes)}/>')


def gradient(name: str, *colours: str, across: bool = False, radial: bool = False) -> Markup:
    """Defines the fill `url(#name)`, top to bottom unless told otherwise.

    Names are shared by the whole page: begin them with the game's and the panel's.
    """
    last = max(len(colours) - 1, 1)
    stops = [tag("stop", offset=at / last, stop_color=colour) for at, colour in enumerate(colours)]
    if radial:
        return tag("radialGradient", stops, id=name)
    return tag("linearGradient", stops, id=name, x2=int(across), y2=int(not across))


def define(name: str, *children: Child) -> Markup:
    """Art that `use` repeats cheaply in the same picture. Name it as a gradient is named."""
    return tag("defs", tag("g", children, id=name))


def use(name: str, x: float = 0, y: float = 0, **attributes: Attribute) -> Markup:
    return _markup(f"<use{_attributes(dict(attributes, href=f'#{name}', x=x, y=y))}/>")


def _points(points: Iterable[Point]) -> str:
    return " ".join([f"{number(x)} {number(y)}" for x, y in points])


def _between(opening: str, children: Iterable[Child], closing: str) -> Markup:
    """A board runs to 100 kB, so its parts are joined once however deeply they are listed."""
    parts = [opening]
    _gather(children, parts)
    parts.append(closing)
    return _markup("".join(parts))


def _gather(children: Iterable[Child], parts: list[str]) -> None:
    for child in children:
        if type(child) is Markup:
            parts.append(child)
        elif child and child is not True:
            if isinstance(child, str):
                parts.append(escape(child))
            else:
                _gather(child, parts)


def _attributes(attributes: dict[str, Attribute]) -> str:
    return "".join(map(_attribute, attributes, attributes.values()))


@lru_cache(maxsize=8192, typed=True)
def _attribute(keyword: str, value: Attribute) -> str:
    if value is None:
        return ""
    if keyword == "style":
        raise ValueError("The table's security policy forbids `style`: use attributes.")
    if not isinstance(value, str):
        value = number(value)
    elif '"' in value or "&" in value or "<" in value or ">" in value:
        value = escape(str(value))
    return f' {keyword.rstrip("_").replace("_", "-")}="{value}"'
