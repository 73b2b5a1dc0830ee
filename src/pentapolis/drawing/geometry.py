"""Where the cells of square and hexagonal boards are."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from markupsafe import Markup

from pentapolis.drawing.svg import Attribute, Point, polygon, rect

_ROOT_3 = math.sqrt(3)


def ring(count: int, radius: float, centre: Point = (0, 0), turn: float = 0) -> list[Point]:
    """Points spaced evenly clockwise round a circle, the first `turn` degrees past the top."""
    angles = (math.radians(turn + 360 * at / count) for at in range(count))
    return [(centre[0] + radius * math.sin(a), centre[1] - radius * math.cos(a)) for a in angles]


def hexagon(radius: float, flat: bool = False, **attributes: Attribute) -> Markup:
    """Round the origin, with a point at the top unless it is `flat`."""
    return polygon(ring(6, radius, turn=30 if flat else 0), **attributes)


def bounds(points: Iterable[Point], margin: float = 0) -> tuple[float, float, float, float]:
    """The left, top, width and height of a box round the points."""
    xs, ys = zip(*points, strict=True)
    left, top = min(xs) - margin, min(ys) - margin
    return left, top, max(xs) + margin - left, max(ys) + margin - top


@dataclass(frozen=True)
class Squares:
    size: float
    origin: Point = (0, 0)
    gap: float = 0

    def corner(self, column: float, row: float) -> Point:
        pitch = self.size + self.gap
        return self.origin[0] + column * pitch, self.origin[1] + row * pitch

    def centre(self, column: float, row: float) -> Point:
        x, y = self.corner(column, row)
        return x + self.size / 2, y + self.size / 2

    def span(self, cells: int) -> float:
        return cells * (self.size + self.gap) - self.gap

    def box(
        self,
        column: int,
        row: int,
        columns: int = 1,
        rows: int = 1,
        rx: float = 0,
        **attributes: Attribute,
    ) -> Markup:
        x, y = self.corner(column, row)
        return rect(x, y, self.span(columns), self.span(rows), rx, **attributes)


@dataclass(frozen=True)
class Hexes:
    """Hexagons with a point at the top. `origin` is the centre of the first."""

    radius: float
    origin: Point = (0, 0)

    def centre(self, column: int, row: int) -> Point:
        """Odd rows stand half a hex to the right."""
        return self.axial(column - row // 2, row)

    def axial(self, q: int, r: int) -> Point:
        return (
            self.origin[0] + self.radius * _ROOT_3 * (q + r / 2),
            self.origin[1] + self.radius * 1.5 * r,
        )
