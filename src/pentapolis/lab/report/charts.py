"""Figures as charts. Altair draws them, as plain SVG in the colours of the page's style sheet."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import altair as alt
import vl_convert
from markupsafe import Markup

from pentapolis.lab import wording
from pentapolis.lab.estimates import Estimate, Rate
from pentapolis.lab.keys import LENGTH, Key

_WIDTH = 380  # narrow enough to be read on a phone
_MOST_COLUMNS = 24
_ENDS = 4
_INK, _MUTED, _LINE = "var(--ink)", "var(--muted)", "var(--line)"


class Line(NamedTuple):
    label: str
    key: Key
    estimate: Estimate


@dataclass(frozen=True)
class Bars:
    """A bar for each line, on a scale that holds 0, `scale` and every interval."""

    title: str
    lines: Sequence[Line]
    flagged: frozenset[Key] = frozenset()
    scale: Sequence[float] = ()
    mark: float | None = None
    """Where a stroke shows the fair share."""
    note: str = ""

    def drawn(self) -> list[int]:
        """Which lines get a bar. Of a long chart, the two ends and the findings."""
        count = len(self.lines)
        return [
            at
            for at, line in enumerate(self.lines)
            if count <= 3 * _ENDS or not _ENDS <= at < count - _ENDS or line.key in self.flagged
        ]

    def svg(self) -> Markup:
        rows: list[dict[str, Any]] = []
        last = -1
        for at in self.drawn():
            if at > last + 1:
                rows.append({"row": len(rows), "gap": f"… {at - last - 1} more"})
            rows.append({"row": len(rows), **self._bar(self.lines[at])})
            last = at
        ends = [0, *self.scale, *(end for line in self.lines for end in line.estimate.interval)]
        return _rendered(
            _bars_spec(wording.is_share(self.lines[0].key)),
            rows,
            domain=[min(ends), max(ends) if max(ends) > min(ends) else 1],
        )

    def _bar(self, line: Line) -> dict[str, Any]:
        label, key, estimate = line
        flagged = key in self.flagged
        return {
            "label": "◆ " * flagged + label[:1].upper() + label[1:],
            "amount": wording.amount(key, estimate.value),
            "span": wording.span(key, estimate),
            "fill": f"var(--{'flag' if flagged else 'bar-below' if estimate.value < 0 else 'bar'})",
            "mark": self.mark,
            **_numbers(estimate),
        }


class Histogram(Bars):
    """A column for each line."""

    @classmethod
    def of_rounds(cls, rounds: Sequence[int]) -> "Histogram":
        first, last = min(rounds), max(rounds)
        step = math.ceil((last - first + 1) / _MOST_COLUMNS)
        counts = Counter(each - (each - first) % step for each in rounds)
        lines = [
            Line(
                f"{at if step == 1 else f'{at} to {at + step - 1}'} rounds",
                LENGTH(at),
                Rate.of(counts[at], len(rounds)),
            )
            for at in range(first, last + 1, step)
        ]
        return cls("Share of the games, by number of rounds", lines)

    def drawn(self) -> list[int]:
        return list(range(len(self.lines)))

    def svg(self) -> Markup:
        rows = [{"rounds": key.of[0], **_numbers(estimate)} for _, key, estimate in self.lines]
        return _rendered(_columns_spec(), rows)


def _numbers(estimate: Estimate) -> dict[str, float]:
    low, high = estimate.interval
    return {"value": estimate.value, "low": low, "high": high}


def _rendered(spec: dict[str, Any], rows: list[dict[str, Any]], **params: object) -> Markup:
    """Altair is slow to build a chart, so each kind is built once, and given its data here."""
    given = [{"name": name, "value": value} for name, value in params.items()]
    whole = {**spec, "datasets": {"rows": rows}, "params": given}
    return Markup(vl_convert.vegalite_to_svg(whole, allowed_base_urls=[]))  # Vega escapes text


@cache
def _bars_spec(is_share: bool) -> dict[str, Any]:
    rows = alt.Chart().encode(y=alt.Y("row:O", axis=None))
    bars = rows.transform_filter("isValid(datum.value)")
    axis = alt.Axis(format="~%" if is_share else "~r", title=None, tickCount=5, grid=False)
    scale = alt.Scale(domain=alt.ExprRef("domain"), nice=False)

    def x(field: str) -> alt.X:
        return alt.X(f"{field}:Q", scale=scale, axis=axis, stack=None)

    def text(of: alt.Chart, field: str, at: int, **style: Any) -> Any:
        return of.mark_text(**{"dy": -10, "align": "right", **style}).encode(
            x=alt.value(at), text=f"{field}:N"
        )

    gaps = rows.transform_filter("isValid(datum.gap)")
    return _finished(
        alt.Step(46),
        bars.mark_bar(size=14, yOffset=9, cornerRadius=3).encode(
            x("value"), fill=alt.Fill("fill:N", scale=None)
        ),
        bars.mark_rule(yOffset=9, color=_INK, strokeWidth=1.5).encode(x("low"), x2="high:Q"),
        bars.mark_circle(yOffset=9, color=_INK, size=40, opacity=1).encode(x("value")),
        bars.transform_filter("isValid(datum.mark)")
        .mark_tick(yOffset=9, size=20, thickness=2, color="var(--accent)", opacity=1)
        .encode(x("mark")),
        text(bars, "label", 0, align="left", limit=200),
        text(bars, "amount", _WIDTH - 118, fontWeight="bold"),
        text(bars, "span", _WIDTH, fontSize=12.5, color=_MUTED),
        text(gaps, "gap", 0, align="left", dy=0, color=_MUTED),
    )


@cache
def _columns_spec() -> dict[str, Any]:
    across = alt.Axis(title=None, labelAngle=0, labelOverlap=True, labelSeparation=6)
    columns = alt.Chart().encode(x=alt.X("rounds:O", axis=across))
    up = alt.Axis(format="~%", title=None, tickCount=4)
    return _finished(
        170,
        columns.mark_bar(color="var(--bar)", cornerRadius=2).encode(y=alt.Y("value:Q", axis=up)),
        columns.mark_rule(color=_INK, strokeWidth=1.5).encode(y="low:Q", y2="high:Q"),
    )


def _finished(height: int | alt.Step, *layers: alt.Chart) -> dict[str, Any]:
    chart = (
        alt.LayerChart(layer=layers, data=alt.NamedData("rows"), width=_WIDTH, height=height)
        .configure(font="Arial, Liberation Sans, sans-serif", background="transparent", aria=False)
        .configure_view(stroke=None)
        .configure_text(color=_INK, fontSize=14)
        .configure_axis(labelColor=_MUTED, labelFontSize=12.5, labelFlush=True)
        .configure_axisBottom(domainColor=_LINE, tickColor=_LINE)
        .configure_axisLeft(domain=False, ticks=False, gridColor=_LINE)
    )
    spec: dict[str, Any] = chart.to_dict(validate=False)
    return spec
