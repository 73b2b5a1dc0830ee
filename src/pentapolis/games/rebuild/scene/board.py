"""The city as it stands: stocks, threats, dice, leaders and the deal on offer."""

import math
from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from pentapolis.drawing import icons, pieces
from pentapolis.drawing.lettering import headline, text
from pentapolis.drawing.svg import Child, Point, group, join, keyed, noted, path, rect, svg
from pentapolis.drawing.theme import GOLD, INK, PAPER, seat_colour
from pentapolis.games.rebuild import phases
from pentapolis.games.rebuild.board import CAMP, KINDS, legs_of
from pentapolis.games.rebuild.components.tokens import BOXED
from pentapolis.games.rebuild.components.zones import Face
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.scene import captions, parts
from pentapolis.games.rebuild.scene.scenery import (
    CORNER_WIDTH,
    TILE_HEIGHT,
    TILE_WIDTH,
    Layout,
    scenery,
)
from pentapolis.games.rebuild.setup import Setup
from pentapolis.games.rebuild.words import say
from pentapolis.kit import heaps, sets
from pentapolis.kit.scenes import SceneBuilder

_TALLEST_PILE = 3
_OUTLINE = rect(0, 0, TILE_WIDTH, TILE_HEIGHT, 14)


class Board:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.layout = Layout(setup)
        self.scenery = scenery(setup, self.layout)
        # Few of these change from one move to the next.
        self._zone = lru_cache(maxsize=4096)(self._draw_zone)
        self._die = lru_cache(maxsize=1024)(self._draw_die)
        self._supply = lru_cache(maxsize=256)(self._draw_supply)
        self._leader = lru_cache(maxsize=1024)(self._draw_leader)
        self._signpost = lru_cache(maxsize=256)(self._draw_signpost)

    def picture(self, *children: Child) -> Markup:
        return svg(self.layout.width, self.layout.height, self.scenery, children)

    def draw(self, city: City, names: Sequence[str]) -> Markup:
        return self.picture(
            self._signpost(say("board-round", round=city.round), city.phase),
            (self._supply(kind, heaps.count(city.supply, kind)) for kind in range(KINDS)),
            self._supply(KINDS, self.setup.victory_tokens - city.victory_tokens_held()),
            (self._zone(zone, stock) for zone, stock in enumerate(city.stock)),
            self._dice(city),
            self._leaders(city, names),
            self._offer(city),
        )

    def blank(self) -> Markup:
        """The board as it is printed."""
        return self.picture(self._draw_signpost(say("board-any-round"), phases.SET_UP))

    def ghost(self, city: City, zone: int) -> Markup:
        """The acting leader, as it would stand in the zone."""
        seat = city.turn
        pawn = parts.leader(seat, city.survivors[seat], _pawn_size(zone))
        return group(pawn, at=self._leader_spot(city, seat, zone))

    def _leader_spot(self, city: City, seat: int, zone: int) -> Point:
        if zone != CAMP:
            return self.layout.spot(zone, 28, 112)
        return self.layout.spot(CAMP, 104 + 50 * (seat - (city.setup.players - 1) / 2), 134)

    def _draw_zone(self, zone: int, stock: int) -> Markup:
        shown = self.setup.zones[zone]
        name = say("zone-with", zone=shown.name, goods=self.setup.named(stock))
        target = keyed(shown.key, name=name, at=self.layout.tiles[zone], outline=_OUTLINE)
        shelf = heaps.tally(self.setup.but_threats(stock))
        threats = heaps.tally(self.setup.threats_in(stock))
        pitch = min(54, (TILE_WIDTH - 8) / max(len(shelf), 1))
        left = TILE_WIDTH / 2 - pitch * (len(shelf) - 1) / 2 - 2
        return join(
            target,
            (self._pile(zone, *pile, left + pitch * at, 169, 38) for at, pile in enumerate(shelf)),
            (self._pile(zone, *pile, 196 - 36 * at, 74, 44) for at, pile in enumerate(threats)),
        )

    def _pile(self, zone: int, kind: int, number: int, x: float, y: float, size: int) -> Markup:
        x, y = self.layout.spot(zone, x, y)
        height, token = min(number, _TALLEST_PILE), self.setup.tokens[kind]
        return join(
            (
                keyed(
                    f"{token.key}-{zone}-{level}",
                    parts.token(token, size=size),
                    name=say("tokens", item=token.name, count=number),
                    at=(x, y - 4 * level),
                    note=token.key,
                    source=f"supply-{token.key}",
                )
                for level in range(height)
            ),
            number > 1 and noted(token.key, parts.count_badge(x + 14, y + 8, number)),
        )

    def _draw_supply(self, kind: int, number: int) -> Markup:
        word = "victory" if kind == KINDS else BOXED[kind].name
        left, top = self.layout.stores[kind // 4]
        art = parts.victory_token(size=33) if kind == KINDS else parts.token(BOXED[kind], size=33)
        return keyed(
            f"supply-{word}",
            group(art, opacity=None if number else 0.4),
            text(44, 1, number, 24, fill=PAPER, bold=True, steady=True),
            name=say("in-supply", token=word, count=number),
            at=(left + 30, top + 50 + 39 * (kind % 4)),
            note=word,
        )

    def _draw_signpost(self, title: str, phase: int) -> Markup:
        middle = CORNER_WIDTH / 2
        return noted(
            "phases",
            headline(middle, 17, title, 20, fill="#e3d3ae", fit=92, fine=True),
            phase >= phases.MOVEMENT
            and rect(4, 9 + 22 * phase, CORNER_WIDTH - 8, 23, 7, fill=GOLD),
            (
                text(
                    middle,
                    21 + 22 * each,
                    say(f"phase-{phases.NAMES[each]}.title"),
                    19,
                    fill=INK if each == phase else "#e3d3ae",
                    bold=each == phase,
                    fit=CORNER_WIDTH - 10,
                    fine=True,
                )
                for each in range(phases.MOVEMENT, len(phases.NAMES))
            ),
            at=self.layout.signpost,
        )

    def _dice(self, city: City) -> Markup:
        """They wait in the tray until they are rolled, and then lie in the zones that they show."""
        shown = [
            die.faces[max(face, 0)] for die, face in zip(self.setup.dice, city.faces, strict=True)
        ]
        drawn = []
        for die, face in enumerate(shown):
            if city.phase <= phases.ROLL:
                at = self.layout.sockets[die]
            else:
                together = [other for other, each in enumerate(shown) if each.zone == face.zone]
                pitch = min(41, 104 / max(len(together) - 1, 1))
                at = self.layout.spot(face.zone, 199 - pitch * together.index(die), 123)
            drawn.append(self._die(die, face, at))
        return join(drawn)

    def _draw_die(self, die: int, face: Face, at: Point) -> Markup:
        name = captions.die(self.setup, die, face)
        return keyed(f"die-{die + 1}", parts.die(face, 38), name=name, at=at, note="dice")

    def _leaders(self, city: City, names: Sequence[str]) -> Markup:
        return join(
            self._leader(
                seat,
                names[seat],
                zone,
                self._leader_spot(city, seat, zone),
                city.survivors[seat],
                city.allies[seat],
                seat == city.token_holder,
            )
            for seat, zone in enumerate(city.zone_of)
        )

    def _draw_leader(
        self, seat: int, name: str, zone: int, at: Point, survivors: int, allies: int, first: bool
    ) -> Markup:
        size = _pawn_size(zone)
        flags = (
            _flag(ally, 19 * n - 14, -size * 0.75) for n, ally in enumerate(sets.members(allies))
        )
        where = say("leader-at", who=name, zone=self.setup.zones[zone].name)
        beside = at[0] + size * 0.36, at[1] - size * 0.42
        return join(
            keyed(f"leader-{seat}", flags, parts.leader(seat, survivors, size), name=where, at=at),
            first
            and keyed("turn-token", parts.turn_token(size=25), name=say("turn-token"), at=beside),
        )

    def _offer(self, city: City) -> Markup:
        centres = [self.layout.centre(zone) for zone in city.zone_of]
        arrows = [
            _arrow(self.setup, giver, centres[giver], centres[taker], goods)
            for (giver, taker), goods in legs_of(city.offer).items()
        ]
        if not arrows:
            return Markup()
        return noted("deal", (arrow for arrow, _ in arrows), (label for _, label in arrows))


At = SceneBuilder[City, Board]


def _pawn_size(zone: int) -> int:
    return 44 if zone == CAMP else 62


def _flag(ally: int, x: float, y: float) -> Markup:
    return icons.icon("flag", x, y, 24, seat_colour(ally).fill)


@lru_cache(maxsize=256)
def _arrow(setup: Setup, giver: int, start: Point, end: Point, goods: int) -> tuple[Markup, Markup]:
    """An arrow that bends to its left, so that a swap's two stay apart, and its load of goods."""
    length = math.dist(start, end)
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    colour = seat_colour(giver)
    shaft = f"M30-16Q{length / 2:.0f}-64 {length - 46:.0f}-22"
    head = group(path("M-4-15L22 0-4 15z"), at=(length - 46, -22), rotate=22)
    arrow = group(
        group(path(shaft, fill="none", stroke_width=14), head, stroke=PAPER, stroke_width=5),
        path(shaft, fill="none", stroke=colour.fill, stroke_width=9),
        group(head, fill=colour.fill),
        at=start,
        rotate=math.degrees(angle),
    )
    load = heaps.tally(goods)
    along, aside = length * 0.44, 42
    label = group(
        rect(
            -21 * len(load) - 3,
            -23,
            42 * len(load) + 6,
            48,
            24,
            fill=PAPER,
            stroke=colour.fill,
            stroke_width=4,
        ),
        (
            group(
                parts.token(setup.tokens[kind], size=35),
                number > 1 and parts.fine(pieces.pill(12, 12, number, 16)),
                at=(42 * at - 21 * (len(load) - 1), -1),
            )
            for at, (kind, number) in enumerate(load)
        ),
        at=(
            start[0] + along * math.cos(angle) + aside * math.sin(angle),
            start[1] + along * math.sin(angle) - aside * math.cos(angle),
        ),
    )
    return arrow, label
