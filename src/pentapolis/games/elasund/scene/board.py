"""The city as it stands: the harbour, and all that has been put on it."""

from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from pentapolis.core.content.values import Content
from pentapolis.drawing import pieces
from pentapolis.drawing.svg import Child, define, group, join, keyed, rect, svg, use
from pentapolis.drawing.theme import PAPER
from pentapolis.games.elasund import phases
from pentapolis.games.elasund.board import (
    CHURCH_SIDE,
    ROLLS,
    ROW_NAMES,
    corner_of,
    kind_of,
    number_of,
    owner_of,
)
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules.ship import PIRATES
from pentapolis.games.elasund.scene import harbour
from pentapolis.games.elasund.scene.art import buildings, tokens, walls
from pentapolis.games.elasund.scene.art import church as church_art
from pentapolis.games.elasund.scene.art.buildings import SQUARE, Face
from pentapolis.games.elasund.scene.geography import (
    HEIGHT,
    NEXT_WALL,
    NORTH,
    WEST,
    Geography,
    permit_key,
    supply_key,
    tile_key,
)
from pentapolis.games.elasund.setup import CHURCH, FIRST_BUILDING, FOUNDATION, Setup
from pentapolis.games.elasund.words import say
from pentapolis.kit import sets
from pentapolis.kit.scenes import SceneBuilder
from pentapolis.kit.sets import NONE

_CHURCH = "elasund-church"
_PRODUCT_ICONS = {"": "", "gold": "coin", "influence": "card"}


def pirates_are_in(city: City) -> bool:
    rolled = city.last_roll != NONE and sum(ROLLS[city.last_roll]) == PIRATES
    return rolled and city.phase != phases.RAID


class Board:
    def __init__(self, setup: Setup, content: Content) -> None:
        self.setup = setup
        self.land = Geography(setup.columns)
        self.scenery = join(define(_CHURCH, church_art.whole()), harbour.scenery(setup))
        self.faces = {
            kind: Face(
                row.text("picture"),
                row.number("columns"),
                row.number("rows"),
                _PRODUCT_ICONS[row.text("produces")],
                row.number("cubes"),
                bool(row.text("ability")),
            )
            for kind, row in enumerate(content["buildings"], start=FIRST_BUILDING)
        }
        self._latest: tuple[object, Markup] = (None, Markup())
        # Most pieces are where they were a move ago.
        self._tile = lru_cache(maxsize=4096)(self._draw_tile)
        self._wall = lru_cache(maxsize=4096)(self._draw_wall)
        self._trader = lru_cache(maxsize=2048)(self._draw_trader)
        self._permit = lru_cache(maxsize=4096)(self._draw_permit)

    def picture(self, *layers: Child) -> Markup:
        return svg(self.land.width, HEIGHT, self.scenery, layers)

    def draw(self, city: City, names: Sequence[str]) -> Markup:
        """Every viewer sees the same board, and they are served one after the other."""
        parts = (city.tiles, city.permit_on, city.walls, city.trade, city.trade_cubes)
        markers = (city.church_corner, city.ship, city.last_roll, pirates_are_in(city))
        shown = (*map(list, parts), markers, list(names))
        latest = self._latest
        if latest[0] != shown:
            latest = self._latest = (shown, self._draw(city, names))
        return latest[1]

    def _draw(self, city: City, names: Sequence[str]) -> Markup:
        # Like beside like compresses far better.
        tiles = sorted(city.standing_tiles(), key=kind_of)
        walls = [(space, wall) for space, wall in enumerate(city.walls) if wall != NONE]
        permits = [(at, permit) for at, permit in enumerate(city.permit_on) if permit != NONE]
        return self.picture(
            group(
                city.ship != NONE and self.band(city.ship, pirates_are_in(city)),
                city.church_corner != NONE and self.church_plan(city.church_corner, 0.3),
                pointer_events="none",
            ),
            *(
                self._tile(
                    tile, city.church_corner * (kind_of(tile) == CHURCH), names[owner_of(tile)]
                )
                for tile in tiles
            ),
            *(self._permit(at, permit, names[owner_of(permit)]) for at, permit in permits),
            *(self._wall(space, wall, names[owner_of(wall)]) for space, wall in walls),
            map(self._trader, range(len(names)), names, city.trade, city.trade_cubes),
            self._ship(city),
            self._dice(city),
        )

    def band(self, row: int, pirates: bool) -> Markup:
        """A light along the ship's row."""
        colour = "#5a1a2a" if pirates else "#fff3b0"
        width = self.land.east - WEST + 2
        top = NORTH + row * SQUARE
        return rect(
            WEST - 1,
            top,
            width,
            SQUARE,
            8,
            fill=colour,
            fill_opacity=0.3 if pirates else 0.45,
            stroke=colour,
        )

    def church_plan(self, corner: int, opacity: float) -> Markup:
        side = CHURCH_SIDE * SQUARE
        return group(
            use(_CHURCH, opacity=opacity),
            rect(0, 0, side, side, fill="none", stroke=PAPER, stroke_width=3, stroke_dasharray="7"),
            at=self.land.corner(corner),
        )

    def _draw_tile(self, tile: int, church_corner: int, owner: str) -> Markup:
        kind, seat, corner = kind_of(tile), owner_of(tile), corner_of(tile)
        building = self.setup.buildings[kind]
        name = {FOUNDATION: "foundation-on", CHURCH: "church-on"}.get(kind, "tile-on")
        if kind == FOUNDATION:
            art = church_art.foundation()
        elif kind == CHURCH:
            row, column = divmod(int(corner) - church_corner, self.land.columns)
            art = church_art.piece(row * CHURCH_SIDE + column, seat, use(_CHURCH))
        else:
            windmills = self.setup.windmills_under(building, corner)
            badge = group(
                tokens.trade_badge(windmills), at=(13, self.faces[kind].height * SQUARE - 15)
            )
            art = join(buildings.tile(self.faces[kind], seat), windmills > 0 and badge)
        return keyed(
            tile_key(tile),
            art,
            name=say(name, who=owner, card=building.name, square=self.setup.square_names[corner]),
            at=self.land.corner(corner),
            note=supply_key(CHURCH if kind == FOUNDATION else kind),
            outline=buildings.outline(building.width, building.height),
            source=supply_key(kind),
        )

    def _draw_permit(self, square: int, permit: int, owner: str) -> Markup:
        seat, value = owner_of(permit), number_of(permit)
        windmills = self.setup.windmills[square]
        return keyed(
            permit_key(seat, value),
            tokens.permit(seat, value),
            windmills > 0 and group(tokens.trade_badge(windmills), at=(-18, 19)),
            name=say("permit-on", who=owner, value=value, square=self.setup.square_names[square]),
            at=self.land.centre(square),
            note="permit",
            outline=rect(-28, -28, 56, 56, 7),
        )

    def _draw_wall(self, space: int, wall: int, owner: str) -> Markup:
        seat, number = owner_of(wall), number_of(wall)
        tower = self.setup.wall_towers[number] > 0
        return keyed(
            f"wall-{seat}-{number}",
            walls.wall(self.land.is_upright(space), tower, seat),
            name=say("someones-tower" if tower else "someones-wall", who=owner),
            at=self.land.wall_space(space),
            note="wall",
            source=NEXT_WALL,
        )

    def _draw_trader(self, seat: int, who: str, trade: int, cubes: int) -> Markup:
        last = harbour.last_trade_spot(self.setup)
        across, down = seat % 2 * 14, seat // 2 * 17 - (8 if self.setup.players > 2 else 0)
        x, y = self.land.trade_spot(trade, last)
        name, at = say("someones-trade", who=who, trade=trade), (x - 35 + across, y + down)
        drawn = [
            keyed(f"trader-{seat}", pieces.pawn(seat, size=23), name=name, at=at, note="trade")
        ]
        for step in sets.members(cubes):
            points = self.setup.trade_steps[step]
            x, y = self.land.trade_spot(points, last)
            name, at = (
                say("someones-trade-cube", who=who, trade=points),
                (x + 22 + across, y + down),
            )
            cube = pieces.cube(seat, size=17)
            drawn.append(keyed(f"trade-cube-{seat}-{step}", cube, name=name, at=at, note="trade"))
        return join(drawn)

    def _ship(self, city: City) -> Markup:
        if city.ship == NONE:
            return keyed("ship", tokens.ship(), name=say("ship-at-sea"), at=(52, HEIGHT - 42))
        name = say("ship-at-row", row=ROW_NAMES[city.ship])
        return keyed(
            "ship", tokens.ship(pirates_are_in(city)), name=name, at=self.land.berth(city.ship)
        )

    def _dice(self, city: City) -> Markup:
        if city.last_roll == NONE:
            return Markup()
        low, high = ROLLS[city.last_roll]
        return keyed(
            "dice",
            join(pieces.die(low, -19, 0, 34), pieces.die(high, 19, 0, 34)),
            name=say("dice-show", low=low, high=high),
            at=(self.land.east + 91, NORTH + 10),
        )


At = SceneBuilder[City, Board]
