"""The map, drawn as an island."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Final

from markupsafe import Markup

from pentapolis.drawing.geometry import Hexes, bounds, hexagon
from pentapolis.drawing.icons import icon
from pentapolis.drawing.lettering import text
from pentapolis.drawing.pieces import board_frame
from pentapolis.drawing.svg import Child, circle, define, group, join, keyed, path, svg, use
from pentapolis.drawing.theme import GOLD, PAPER, darker, ink_on, lighter
from pentapolis.games.empirebuilder.board import TERRAINS, Board
from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.scene import art
from pentapolis.games.empirebuilder.words import say
from pentapolis.kit import cells

_MARGIN: Final = 48
_LIFTED: Final = "lifted"
"""The key of a settlement that is being moved. The next new one flies from there."""
_OUTLINE: Final = hexagon(art.RADIUS - 2)


class Island:
    def __init__(self, board: Board) -> None:
        self.board = board
        spots = [Hexes(art.RADIUS).axial(q, r) for q, r in board.spots]
        left, top, self.width, self.height = bounds(spots, _MARGIN)
        self.centres = [(round(x - left, 1), round(y - top, 1)) for x, y in spots]
        self._hexes = group(map(self._hex, range(len(spots))))
        self._sea = join(self._draw_sea(), self._draw_coordinates())
        self._piece = lru_cache(maxsize=8192)(self._draw_piece)
        self._with = lru_cache(maxsize=4)(self.empty)  # every seat sees the same
        self.ghost = cache(self._draw_ghost)

    def empty(self, *extras: Child) -> Markup:
        return svg(self.width, self.height, _definitions(), self._sea, self._hexes, extras)

    def draw(self, world: World, names: Sequence[str]) -> Markup:
        pieces = (
            self._piece(
                place, seat, cells.has(empire.cities, place), place == world.lifted, names[seat]
            )
            for seat, empire in enumerate(world.empires)
            for place in cells.members(empire.buildings())
        )
        return self._with(*pieces)

    def _draw_ghost(self, place: int, seat: int, city: bool) -> Markup:
        return use(_piece_name(seat, city), *self.centres[place])

    def _hex(self, place: int) -> Markup:
        name, terrain = self.board.names[place], self.board.terrains[place]
        q, r = self.board.spots[place]
        label = text(0, 21.5, name, 7, fill=ink_on(art.GROUND[terrain]), bold=True, fine=True)
        return keyed(
            name,
            use(f"eb-{terrain}-{(q + r * r // 2) % 2}"),
            terrain != "citadel" and label,
            name=say("hex", place=name, terrain=terrain),
            at=self.centres[place],
            note=terrain,
            outline=_OUTLINE,
        )

    def _draw_piece(self, place: int, seat: int, city: bool, lifted: bool, owner: str) -> Markup:
        kind, name = "city" if city else "settlement", self.board.names[place]
        x, y = self.centres[place]
        standing = f"{kind}-{name}"
        return keyed(
            _LIFTED if lifted else standing,
            use(_piece_name(seat, city), opacity=0.6 if lifted else None),
            name=say(f"{kind}-on", who=owner, place=name),
            at=(x, y - 9 if lifted else y),
            note=f"{kind}-{seat}",
            source=None if city else standing if lifted else _LIFTED,
        )

    def _draw_coordinates(self) -> Markup:
        """A column zigzags, so its letter stands between the hexes of odd and of even rows."""
        spots: dict[str, tuple[float, float]] = {}
        for name, (x, y) in zip(self.board.names, self.centres, strict=True):
            zigzag = art.RADIUS * 0.433 * (1 if int(name[1:]) % 2 else -1)
            spots |= {name[0]: (x + zigzag, 9), name[1:]: (10, y)}
        return join(
            text(x, y, label, 11, fill=PAPER, bold=True, steady=True)
            for label, (x, y) in spots.items()
        )

    def _draw_sea(self) -> Markup:
        shore = "".join(
            f"M{x:g} {y:g}h0"
            for place, (x, y) in enumerate(self.centres)
            if cells.size(self.board.around(place)) < 6
        )
        right, bottom = self.width - 36, self.height - 36
        waves = "".join(
            f"M{x:g} {y:g}q4-4 8 0t8 0"
            for x, y in (
                (24, 66),
                (58, 24),
                (right - 8, 30),
                (right, bottom - 34),
                (22, bottom + 8),
            )
        )
        rose = "M0-19L4-4 19 0 4 4 0 19-4 4-19 0-4-4z"
        return group(
            board_frame(self.width, self.height, art.SEA, "#7a5230"),
            path(waves, fill="none", stroke=lighter(art.SEA, 0.4), stroke_width=1.5),
            group(
                circle(0, 0, 12, fill="none", stroke=PAPER, opacity=0.6),
                path(rose, fill=GOLD, stroke=darker(GOLD, 0.5), stroke_width=0.8),
                at=(36, 36),
            ),
            icon("boat", right, bottom, 30),
            path(shore, stroke=lighter(art.SEA, 0.22), stroke_width=77),
            path(shore, stroke="#e9d9a8", stroke_width=66),
        )


def _piece_name(seat: int, city: bool) -> str:
    return f"eb-{'city' if city else 'settlement'}-{seat}"


@cache
def _definitions() -> Markup:
    return group(
        (define(f"eb-{name}-{n}", art.tile(name, n)) for name in TERRAINS for n in (0, 1)),
        join(
            (
                define(_piece_name(seat, False), group(art.settlement(seat), at=(0, -1))),
                define(_piece_name(seat, True), group(art.city(seat), at=(0, -1))),
            )
            for seat in range(4)
        ),
    )
