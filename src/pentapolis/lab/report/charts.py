"""Lays figures out as charts. Positions are percentages, so a chart fits any screen."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from pentapolis.core.scene import BoardMap
from pentapolis.lab import wording
from pentapolis.lab.intervals import Estimate
from pentapolis.lab.keys import below, key
from pentapolis.lab.measuring.sums import Figures

_MOST_COLUMNS = 24
_MOST_MAPS = 4
_ENDS = 4
_SPOT = Markup(
    '<circle cx="{x:.1f}" cy="{y:.1f}" r="{r:.1f}" fill="{fill}" fill-opacity=".88" stroke="#fff" '
    'stroke-width="{edge:.2f}"><title>{title}</title></circle>'
)


@dataclass(frozen=True)
class Bar:
    label: str
    value: str
    interval: str
    games: int
    at: float
    low: float
    high: float
    flagged: bool


@dataclass(frozen=True)
class Bars:
    title: str
    bars: Sequence[Bar]
    zero: float
    mark: float | None = None
    """Where a dashed line shows the fair share."""
    note: str = ""

    def digest(self) -> list[Bar]:
        """Of a long chart, the two ends and the findings."""
        ends = {*self.bars[:_ENDS], *self.bars[-_ENDS:]}
        if len(self.bars) <= 3 * _ENDS:
            return list(self.bars)
        return [bar for bar in self.bars if bar.flagged or bar in ends]


@dataclass(frozen=True)
class Column:
    label: str
    title: str
    height: float
    low: float
    high: float


@dataclass(frozen=True)
class HeatMap:
    title: str
    svg: Markup
    busiest: Bars


Spots = dict[tuple[float, float], tuple[str, Estimate]]
"""For each point of a board: what it is called, and how often a game has an event there."""
Line = tuple[str, str, Estimate]
"""A label, the figure's name and its estimate."""


def bars(
    title: str,
    lines: Sequence[Line],
    flagged: frozenset[str] = frozenset(),
    mark: float | None = None,
    most: float = 0,
    least: float = 0,
    note: str = "",
) -> Bars:
    """A bar for each line, on a scale that holds `least`, 0, `most` and every interval."""
    ends = [
        0,
        least,
        most,
        mark or 0,
        *(end for *_, estimate in lines for end in estimate.interval),
    ]
    left, width = min(ends), (max(ends) - min(ends)) or 1

    def place(value: float) -> float:
        return round(1 + 98 * (value - left) / width, 2)

    drawn = [
        Bar(
            label,
            wording.amount(name, estimate.value),
            wording.span(name, estimate),
            estimate.games,
            place(estimate.value),
            place(estimate.interval[0]),
            place(estimate.interval[1]),
            name in flagged,
        )
        for label, name, estimate in lines
    ]
    return Bars(title, drawn, place(0), None if mark is None else place(mark), note)


def histogram(counts: Mapping[int, int]) -> list[Column]:
    """Games by their number of rounds, in at most `_MOST_COLUMNS` equal bins."""
    games = sum(counts.values())
    step = math.ceil((max(counts) - min(counts) + 1) / _MOST_COLUMNS)
    starts = range(min(counts), max(counts) + 1, step)
    shares = [sum(counts.get(at + i, 0) for i in range(step)) / games for at in starts]
    rates = [Estimate(share, 0, games, is_rate=True) for share in shares]
    top = max(rate.interval[1] for rate in rates) / 100
    every = math.ceil(len(starts) / 9)
    return [
        Column(
            "" if index % every else str(at),
            f"{at if step == 1 else f'{at} to {at + step - 1}'} rounds: {rate.value:.1%} "
            f"({wording.span('length', rate)})",
            *(round(value / top, 2) for value in (rate.value, *rate.interval)),
        )
        for index, (at, rate) in enumerate(zip(starts, rates, strict=True))
    ]


def heat_maps(figures: Figures, board: BoardMap | None) -> list[HeatMap]:
    """A map for each of the kinds of event that most favour some places over others."""
    if board is None:
        return []
    by_kind = {kind: _by_point(figures, kind, board) for kind in below(figures, "place")}
    kinds = [kind for kind, counts in by_kind.items() if len(counts) > 1]
    kinds.sort(key=lambda kind: -_unevenness(by_kind[kind]))
    return [_heat_map(kind, by_kind[kind], board) for kind in kinds[:_MOST_MAPS]]


def _by_point(figures: Figures, kind: str, board: BoardMap) -> Spots:
    """Places that share a point, as on players' own boards, are added up, errors and all."""
    spots: Spots = {}
    for place in below(figures, "place", kind):
        if (point := board.places.get(place)) is not None:
            count = figures[key("place", kind, place)]
            if point in spots:
                name, other = spots[point]
                place = f"{name} + {place}"
                count = Estimate(count.value + other.value, count.error + other.error, count.games)
            spots[point] = place, count
    return spots


def _unevenness(spots: Spots) -> float:
    """How many of a game's events would have to move for all places to be alike."""
    mean = sum(count.value for _, count in spots.values()) / len(spots)
    return sum(max(abs(count.value - mean) - count.error, 0) for _, count in spots.values())


def _heat_map(kind: str, spots: Spots, board: BoardMap) -> HeatMap:
    gaps = sorted(min(math.dist(one, other) for other in spots if other != one) for one in spots)
    radius = 0.4 * gaps[len(gaps) // 2]
    ranked = sorted(spots.items(), key=lambda spot: -spot[1][1].value)
    lines = [(place, "place", count) for _, (place, count) in ranked]
    marks = []
    for (x, y), (place, count) in ranked:
        heat = count.value / lines[0][2].value
        title = f"{place}: {count.value:.2f} a game ({wording.span('place', count)})"
        size = radius * max(math.sqrt(heat), 0.15)
        marks.append(_SPOT.format(x=x, y=y, r=size, fill=_hue(heat), edge=radius / 14, title=title))
    opening, _, _ = str(board.svg).rpartition("</svg>")
    svg = Markup(opening) + Markup().join(marks) + Markup("</svg>")  # the artist has escaped it
    return HeatMap(kind.replace("_", " ").capitalize(), svg, bars("Times a game", lines))


def _hue(heat: float) -> str:
    cool, hot = (255, 214, 102), (176, 16, 48)
    return "#" + "".join(f"{round(a + (b - a) * heat):02x}" for a, b in zip(cool, hot, strict=True))
