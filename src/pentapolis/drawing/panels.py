"""The HTML of side and hand panels, which the table lays out to suit the screen."""

from markupsafe import Markup

from pentapolis.drawing.svg import Child, join, rect, tag
from pentapolis.drawing.theme import INK, NEUTRAL, ink_on

_ROW, _ITEMS = Markup('<div class="kit-row">'), Markup('<div class="kit-items">')
_ROW_END = Markup("</div></div>")


def row(*items: Child, title: str = "") -> Markup:
    """Items, choices or chips. They wrap on a desktop, and scroll sideways on a phone."""
    heading = bool(title) and tag("div", title, class_="kit-title")
    return join(_ROW, heading, _ITEMS, items, _ROW_END)


def item(
    key: str | None,
    picture: Markup,
    *,
    name: str,
    caption: str = "",
    note: str | None = None,
    spent: bool = False,
    source: str | None = None,
) -> Markup:
    """A card, tile or token: a stand-alone SVG, which its note shows enlarged.

    A `spent` one is greyed. `name`, `note` and `source` are as for `svg.keyed`.
    """
    return tag(
        "div",
        picture,
        bool(caption) and tag("span", caption, class_="kit-caption"),
        class_="kit-item kit-spent" if spent else "kit-item",
        data_key=key,
        data_name=name,
        data_note=note,
        data_source=source,
    )


def plaque(
    key: str | None,
    title: str,
    words: str,
    picture: Markup | None = None,
    *,
    colour: str = NEUTRAL,
    corner: str = "",
    caption: str = "",
    note: str | None = None,
    spent: bool = False,
    source: str | None = None,
) -> Markup:
    """A card that must be read where it lies. Its words are the page's own, and never shrink.

    `picture` is a stand-alone SVG about 56 px across, and `corner` a price or points. About 60
    letters of `words` fit a phone's strip. The rest is as for `item`.
    """
    ground = tag(
        "svg", rect(0, 0, 1, 1, fill=colour), viewBox="0 0 1 1", preserveAspectRatio="none"
    )
    band = tag(
        "div",
        ground,
        bool(corner) and tag("b", corner),
        tag("strong", title),
        class_="kit-band on-light" if ink_on(colour) == INK else "kit-band",
    )
    return tag(
        "div",
        picture,
        band,
        tag("p", words),
        bool(caption) and tag("span", caption, class_="kit-caption"),
        class_="kit-item kit-plaque kit-spent" if spent else "kit-item kit-plaque",
        data_key=key,
        data_name=": ".join(filter(None, (title, caption))),
        data_note=note,
        data_source=source,
    )


def choice(
    key: str, label: str, icon: Markup | None = None, *, detail: str = "", note: str | None = None
) -> Markup:
    """A button for a step that has no place on the board."""
    return tag(
        "div",
        icon,
        tag("span", tag("strong", label), bool(detail) and tag("small", detail)),
        class_="kit-choice",
        data_key=key,
        data_name=f"{label}: {detail}" if detail else label,
        data_note=note,
    )


def chip(icon: Markup | None, words: str | int, *, name: str, note: str | None = None) -> Markup:
    """A small SVG with a count or a word."""
    return tag(
        "div", icon, tag("span", str(words)), class_="kit-chip", data_name=name, data_note=note
    )


def remark(
    *words: Child, key: str | None = None, name: str | None = None, note: str | None = None
) -> Markup:
    """A line of quiet text, in which small SVGs may stand."""
    return tag("p", words, class_="kit-remark", data_key=key, data_name=name, data_note=note)
