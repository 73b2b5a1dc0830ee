"""A scene as a picture that needs no client: for notebooks, reports and environments."""

from collections.abc import Sequence
from typing import Final

from markupsafe import Markup

from pentapolis.core.scene import Scene, Standing
from pentapolis.drawing.lettering import text, text_width
from pentapolis.drawing.nesting import nested, size_of
from pentapolis.drawing.pieces import seat_badge
from pentapolis.drawing.svg import group, join, rect, svg, tag
from pentapolis.drawing.theme import INK, MUTED, PAPER, PARCHMENT, SANS, seat_colour

_WIDTH: Final = 960
_HEIGHT: Final = 720
_GAP: Final = 12
_SEAT_HEIGHT: Final = 58
_BOARDS_TOP: Final = 124
_TITLE_HEIGHT: Final = 20

_STYLE: Final = Markup(f"""
.pentapolis {{ max-width: {_WIDTH}px; background: {PARCHMENT}; color: {INK}; font: 13px {SANS} }}
.pentapolis svg {{ max-width: 100%; height: auto; vertical-align: middle }}
.pentapolis details {{ padding: 6px {_GAP}px }}
.pentapolis summary {{ font-weight: bold; cursor: pointer }}
.pentapolis .kit-items {{ display: flex; flex-wrap: wrap; gap: 6px; margin: 4px 0 8px }}
.pentapolis .kit-caption, .pentapolis small {{ display: block; text-align: center }}
.pentapolis .kit-plaque {{ width: 160px; padding: 4px; background: {PAPER} }}
.pentapolis .kit-band svg {{ display: none }}
.pentapolis .kit-spent {{ opacity: .55 }}
.pentapolis :is(.kit-choice, .kit-chip) {{
  display: flex; gap: 6px; align-items: center; padding: 4px 8px; background: {PAPER} }}
""")


def still_svg(scene: Scene, names: Sequence[str]) -> Markup:
    """The prompt, the standings and every board, 960 by 720."""
    seat_width = (_WIDTH - _GAP) / len(scene.standings) - _GAP
    seats = (
        group(
            _standing(seat, names[seat], standing, seat_width),
            at=(_GAP + seat * (seat_width + _GAP), 54),
        )
        for seat, standing in enumerate(scene.standings)
    )
    return svg(
        _WIDTH,
        _HEIGHT,
        rect(0, 0, _WIDTH, _HEIGHT, fill=PARCHMENT),
        text(_GAP, 28, scene.verdict or scene.prompt, 19, anchor="start", bold=True, fit=690),
        text(_WIDTH - _GAP, 28, scene.progress, 15, anchor="end", fill=MUTED, fit=230),
        seats,
        _boards(scene),
    )


def still_html(scene: Scene, names: Sequence[str]) -> Markup:
    """That picture and the other panels, as a fragment with its own styles."""
    panels = (
        tag(
            "details",
            tag("summary", panel.title),
            Markup(panel.markup),
            open="" if panel.place == "hand" else None,
        )
        for panel in scene.panels
        if panel.place != "board"
    )
    return tag("div", tag("style", _STYLE), still_svg(scene, names), panels, class_="pentapolis")


def _standing(seat: int, name: str, standing: Standing, width: float) -> Markup:
    goods, x = [], 12.0
    for good in standing.goods:
        count = str(good.count)
        goods += [nested(good.icon, x, 33, 18, 18), text(x + 20, 42, count, 13, anchor="start")]
        x += 28 + text_width(count, 13)
    return join(
        rect(
            0, 0, width, _SEAT_HEIGHT, 9, fill=PAPER, stroke=seat_colour(seat).fill, stroke_width=2
        ),
        seat_badge(seat, 21, 18, 20),
        text(36, 18, name, 15, anchor="start", bold=True, fit=width - 90),
        text(width - 10, 20, standing.score, 22, anchor="end", bold=True),
        goods,
    )


def _boards(scene: Scene) -> Markup:
    """In the grid that shows them largest."""
    boards = [panel for panel in scene.panels if panel.place == "board"]
    if not boards:
        return Markup()
    sizes = [size_of(panel.markup) for panel in boards]
    title = _TITLE_HEIGHT if len(boards) > 1 else 0

    def cell(columns: int) -> tuple[float, float]:
        rows = -(-len(boards) // columns)
        return (_WIDTH - _GAP) / columns - _GAP, (_HEIGHT - _BOARDS_TOP) / rows - _GAP - title

    def area(columns: int) -> float:
        across, down = cell(columns)
        return sum(min(across / w, down / h) ** 2 * w * h for w, h in sizes)

    columns = max(range(1, len(boards) + 1), key=area)
    width, height = cell(columns)
    drawn = []
    for at, panel in enumerate(boards):
        x = _GAP + at % columns * (width + _GAP)
        y = _BOARDS_TOP + at // columns * (height + _GAP + title)
        if title:
            drawn.append(text(x + width / 2, y + 9, panel.title, 14, bold=True, fit=width))
        drawn.append(nested(panel.markup, x, y + title, width, height))
    return join(drawn)
