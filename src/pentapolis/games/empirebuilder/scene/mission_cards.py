"""Mission cards, each with a generated picture of one set."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Final

from markupsafe import Markup

from pentapolis.drawing.cards import card
from pentapolis.drawing.geometry import Hexes, bounds, hexagon
from pentapolis.drawing.svg import Point, group, join, line, svg
from pentapolis.drawing.theme import MUTED, PAPER
from pentapolis.games.empirebuilder.board import SHAPES, Spot, spots_around
from pentapolis.games.empirebuilder.components.missions import ALL, Mission, Pattern
from pentapolis.games.empirebuilder.scene import art
from pentapolis.games.empirebuilder.scene.mission_words import mission_words
from pentapolis.games.empirebuilder.words import say

DECK_COLOURS: Final = ("#1f6f5c", "#8a2438", "#3d7a3a", "#6a7420", "#35609e", "#5b4a9c", "#a04a28")

_ZIGZAG: Final = [(0, 1), (1, 0), (1, 1), (2, 1)]
_RIVAL: Final = "#5b5270"
_GAP: Final = 16.0
_WINDOW: Final = (110, 78)


@dataclass
class _Example:
    """The buildings of one grouping, and whatever it must stand beside."""

    members: list[Spot]
    cities: int
    terrains: dict[Spot, tuple[str, ...]] = field(default_factory=dict)
    neighbours: dict[Spot, str] = field(default_factory=dict)

    def surround(self, thing: str, members: list[Spot]) -> None:
        """Add as few of the thing as will touch all these members."""
        while members:
            free = [
                spot
                for member in members
                for spot in spots_around(member)
                if spot not in self.members and spot not in self.neighbours
            ]
            if not free:
                return
            spot = max(free, key=lambda spot: (free.count(spot), spot[1] in (0, 1)))
            self.neighbours[spot] = thing
            members = [member for member in members if member not in spots_around(spot)]


def mission_card(mission: Mission) -> Markup:
    return card(
        say.name(mission.name),
        mission_words(mission.patterns),
        mission_picture(mission.patterns),
        colour=DECK_COLOURS[mission.deck],
        footer=say(f"deck-{mission.deck}"),
        art_height=_WINDOW[1] + 2,
    )


def mission_diagram(patterns: Iterable[Pattern]) -> Markup:
    """The picture alone, to stand beside the words in a tray."""
    width, height = _WINDOW
    return svg(
        width, height, mission_picture(patterns), origin=(-width / 2, -height / 2), scale=0.5
    )


def mission_picture(patterns: Iterable[Pattern]) -> Markup:
    """Centred on its origin. Separated groupings stand in a row or a column, as fits best."""
    examples = [_example(pattern) for pattern in patterns for _ in range(pattern.copies)]
    return max((_laid_out(examples, axis) for axis in (0, 1)), key=lambda laid: laid[0])[1]


def _laid_out(examples: list[_Example], axis: int) -> tuple[float, Markup]:
    """The scale and the picture, with a dashed line between each two groupings."""

    def point(along: float, across: float) -> Point:
        return (across, along) if axis else (along, across)

    drawn: list[Markup] = []
    length, breadth = -_GAP, 0.0
    for example in examples:
        box = bounds(map(_centre, (*example.members, *example.neighbours)), art.RADIUS)
        if drawn:
            ends = point(length + _GAP / 2, -55), point(length + _GAP / 2, 55)
            drawn.append(line(*ends, stroke=MUTED, stroke_width=3, stroke_dasharray="6 9"))
        corner = point(length + _GAP - box[axis], -box[1 - axis] - box[3 - axis] / 2)
        drawn.append(group(_draw(example), at=corner))
        length += _GAP + box[2 + axis]
        breadth = max(breadth, box[3 - axis])
    scale = min(0.72, _WINDOW[axis] / length, _WINDOW[1 - axis] / breadth)
    return scale, group(drawn, at=point(-length * scale / 2, 0), scale=scale)


def _example(pattern: Pattern) -> _Example:
    on_land = sum(max(need.least, 0) for need in pattern.needs if need.kind == "on")
    count = min(pattern.largest, max(pattern.smallest, on_land))
    curled = any(need.kind != "on" and need.least in (ALL, 3, 4) for need in pattern.needs)
    loose = SHAPES["line"] if count < 3 else SHAPES["arc"] if curled else _ZIGZAG
    members = SHAPES.get(pattern.shape, loose)[:count]
    example = _Example(members, max(pattern.cities, pattern.value - count))
    unassigned = members[:]
    for need in pattern.needs:
        least = count if need.least == ALL else need.least
        if need.kind == "on":
            spots = members if need.least == ALL else unassigned[:least]
            example.terrains.update(dict.fromkeys(spots, need.terrains))
            unassigned = [spot for spot in unassigned if spot not in spots]
        elif need.kind == "beside":
            example.surround(need.terrains[0], members[:least])
        elif need.kind != "city":
            example.surround(need.kind, members[-least:])
    for member in (members[0], members[-1], *members[1:-1])[: pattern.citadels]:
        example.surround("citadel", [member])
    return example


def _draw(example: _Example) -> Markup:
    plain = hexagon(art.RADIUS - 1, fill=PAPER, stroke=MUTED, stroke_width=2)
    drawn = []
    for spot, thing in example.neighbours.items():
        if thing.startswith("rival"):
            piece = (art.city if thing == "rival city" else art.settlement)(None, _RIVAL)
            drawn.append(group(piece, at=_centre(spot), scale=1.15))
        else:
            drawn.append(group(art.swatch(thing), at=_centre(spot), scale=0.92))
    for at, spot in enumerate(example.members):
        is_city = at >= len(example.members) - example.cities
        piece = art.city(None) if is_city else art.settlement(None)
        terrains = example.terrains.get(spot, ())
        ground = [
            group(art.swatch(name), scale=1 - 0.3 * layer) for layer, name in enumerate(terrains)
        ]
        shown = group(piece, at=(7, 10), scale=0.75) if terrains else piece
        drawn.append(group(ground or plain, shown, at=_centre(spot)))
    return join(drawn)


def _centre(spot: Spot) -> tuple[float, float]:
    return Hexes(art.RADIUS).axial(*spot)
