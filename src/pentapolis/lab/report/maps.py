"""Heat maps: where things happen, marked on the game's own drawing of its board."""

import math
from dataclasses import dataclass

from markupsafe import Markup

from pentapolis.core.scene import BoardMap
from pentapolis.lab import wording
from pentapolis.lab.estimates import Amount
from pentapolis.lab.keys import PLACE
from pentapolis.lab.measuring.sums import Figures
from pentapolis.lab.report.charts import Line

_MOST_MAPS = 4
_SPOT = Markup(
    '<circle cx="{x:.1f}" cy="{y:.1f}" r="{r:.1f}" fill="{fill}" fill-opacity=".88" stroke="#fff" '
    'stroke-width="{edge:.2f}"><title>{title}</title></circle>'
)

Spots = dict[tuple[float, float], Line]
"""For each point of a board, how often a game has an event there."""


@dataclass(frozen=True)
class HeatMap:
    title: str
    svg: Markup
    lines: list[Line]
    """The busiest place first."""


def heat_maps(figures: Figures, board: BoardMap | None) -> list[HeatMap]:
    """A map for each of the kinds of event that most favour some places over others."""
    if board is None:
        return []
    by_kind: dict[str, Spots] = {}
    for kind, place in PLACE.among(figures):
        if (point := board.places.get(place)) is not None:
            spots = by_kind.setdefault(kind, {})
            line = Line(place, PLACE(kind, place), figures[PLACE(kind, place)])
            spots[point] = _together(spots[point], line) if point in spots else line
    kinds = [kind for kind, spots in by_kind.items() if len(spots) > 1]
    kinds.sort(key=lambda kind: -_unevenness(by_kind[kind]))
    return [_heat_map(kind, by_kind[kind], board) for kind in kinds[:_MOST_MAPS]]


def _together(one: Line, other: Line) -> Line:
    """Places that share a point, as on players' own boards, are added up, errors and all."""
    a, b = one.estimate, other.estimate
    both = Amount(a.value + b.value, a.error + b.error, a.games)
    return Line(f"{one.label} + {other.label}", one.key, both)


def _unevenness(spots: Spots) -> float:
    """How many of a game's events would have to move for all places to be alike."""
    counts = [line.estimate for line in spots.values()]
    mean = sum(count.value for count in counts) / len(counts)
    return sum(max(abs(count.value - mean) - count.error, 0) for count in counts)


def _heat_map(kind: str, spots: Spots, board: BoardMap) -> HeatMap:
    gaps = sorted(min(math.dist(one, other) for other in spots if other != one) for one in spots)
    radius = 0.4 * gaps[len(gaps) // 2]
    ranked = sorted(spots.items(), key=lambda spot: -spot[1].estimate.value)
    lines = [line for _, line in ranked]
    marks = []
    for (x, y), (place, key, count) in ranked:
        heat = count.value / lines[0].estimate.value
        title = f"{place}: {count.value:.2f} a game ({wording.span(key, count)})"
        size = radius * max(math.sqrt(heat), 0.15)
        marks.append(_SPOT.format(x=x, y=y, r=size, fill=_hue(heat), edge=radius / 14, title=title))
    opening, _, _ = str(board.svg).rpartition("</svg>")
    svg = Markup(opening) + Markup().join(marks) + Markup("</svg>")  # the artist has escaped it
    return HeatMap(kind.replace("_", " ").capitalize(), svg, lines)


def _hue(heat: float) -> str:
    cool, hot = (255, 214, 102), (176, 16, 48)
    return "#" + "".join(f"{round(a + (b - a) * heat):02x}" for a, b in zip(cool, hot, strict=True))
