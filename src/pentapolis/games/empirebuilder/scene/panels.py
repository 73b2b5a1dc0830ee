"""The panels beside the map: council, missions, rounds, and the market with rivals’ councils."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Final

from markupsafe import Markup

from pentapolis.core.scene import Panel
from pentapolis.core.wording import counted
from pentapolis.drawing import cards
from pentapolis.drawing.icons import small
from pentapolis.drawing.lettering import text
from pentapolis.drawing.panels import choice, item, remark, row
from pentapolis.drawing.pieces import pill, raised
from pentapolis.drawing.svg import group, join, keyed, noted, path, rect, svg
from pentapolis.drawing.theme import MUTED, PARCHMENT, darker, seat_colour
from pentapolis.games.empirebuilder.rules import phases
from pentapolis.games.empirebuilder.rules.cards import CUBES
from pentapolis.games.empirebuilder.rules.empire import Empire
from pentapolis.games.empirebuilder.rules.hexes import bits_of
from pentapolis.games.empirebuilder.rules.setup import NONE, Setup
from pentapolis.games.empirebuilder.scene import art
from pentapolis.games.empirebuilder.scene.sight import (
    Sight,
    cube_key,
    mission_key,
    tile_key,
    underling_key,
)
from pentapolis.games.empirebuilder.scene.tracker import tracker
from pentapolis.games.empirebuilder.scene.underling_cards import (
    DOWN,
    HEIGHT,
    UP,
    WIDTH,
    medallion,
    underling_card,
    underling_picture,
)

TILE: Final = (84, 60)
_SLOT: Final = WIDTH + 8
_SLIDE: Final = 12
MAT_HEIGHT: Final = HEIGHT + 2 * _SLIDE + 6


class Panels:
    def __init__(self, setup: Setup, mission_faces: Sequence[Markup]) -> None:
        self._setup = setup
        self._faces = mission_faces
        self._mission = lru_cache(maxsize=512)(self._draw_mission)
        self._underling = cache(self._draw_underling)
        self._medallion = cache(self._draw_medallion)
        self._seated = cache(self._draw_seated)

    def all(self, sight: Sight) -> list[Panel]:
        panels = []
        if sight.own is not None:
            panels += [
                Panel("council", "Council", "hand", self._council(sight, sight.own)),
                Panel("missions", "Missions", "hand", self._missions(sight, sight.own)),
            ]
        return [
            *panels,
            Panel("rounds", "Rounds", "side", self._rounds(sight)),
            Panel("market", "Market", "side", join(self._market(sight), self._rivals(sight))),
        ]

    def _council(self, sight: Sight, own: Empire) -> Markup:
        seat = sight.seat or 0
        picking = sight.legal and sight.state.phase in (phases.COUNCIL, phases.CALLING)
        seated = []
        for slot, index in enumerate(bits_of(own.active)):
            if own.passed and picking:
                shift = 0
            else:
                shift = -1 if own.used >> index & 1 else int(own.passed)
            seated.append(self._seated(index, slot, shift))
        width = mat_width(self._setup)
        council = svg(width, MAT_HEIGHT, mat(self._setup, seat), seated, scale=0.78)
        hired = sight.state.hired if sight.state.seat == seat else NONE
        waiting = [index for index in bits_of(own.inactive()) if index != hired]
        bench = [self._underling(index, 0.72 if len(waiting) < 3 else 0.56) for index in waiting]
        return join(
            hired != NONE and row(self._underling(hired, 0.8), title="Just hired"),
            council,
            bool(bench) and row(bench, title="Bench"),
        )

    def _missions(self, sight: Sight, own: Empire) -> Markup:
        held = [
            self._mission(index, sight.prospects[index].sets, caption, 0.72)
            for pile, caption in ((own.hand, "Secret"), (own.face_up, "Once more"))
            for index in bits_of(pile)
        ]
        return row(held) if held else remark("You have no private missions.")

    def _rounds(self, sight: Sight) -> Markup:
        shown = []
        for index in bits_of(sight.state.public):
            sets = sight.prospects[index].sets if sight.prospects else None
            shown.append(self._mission(index, sets, sight.due(index).capitalize() or "Done", 0.72))
        return join(tracker(self._setup, sight.state.round), row(shown))

    def _market(self, sight: Sight) -> Markup:
        state, setup = sight.state, self._setup
        top = [self._underling(index, 0.7) for index in bits_of(state.top_row)]
        if not state.round:
            tiles = [
                item(tile_key(index), resource_tile(setup, index), name=setup.tile_names[index])
                for index in bits_of(state.tiles)
            ]
            return join(row(top, title="Builders"), bool(tiles) and row(tiles, title="Tiles"))
        bottom = [self._underling(index, 0.7) for index in bits_of(state.bottom_row)]
        free = state.phase == phases.CHOOSING and bool(sight.legal)
        rows = [
            bool(top) and row(top, title="New this round"),
            bool(bottom) and row(bottom, title="Last chance"),
        ]
        cubes = _cube_choices(setup, free)
        return join(cubes, rows) if free else join(rows, cubes)

    def _rivals(self, sight: Sight) -> Markup:
        rows = []
        for seat, empire in enumerate(sight.state.empires):
            if seat != sight.seat:
                survey = sight.state.survey(seat)
                missions = [
                    self._mission(index, survey.count_sets(self._setup.missions[index]), "", 0.45)
                    for index in bits_of(empire.face_up)
                ]
                council = [
                    self._medallion(index, empire.passed or bool(empire.used >> index & 1), False)
                    for index in bits_of(empire.active)
                ]
                bench = [self._medallion(i, True, True) for i in bits_of(empire.inactive())]
                rows.append(row(missions, council, bench, title=f"{sight.names[seat]}’s council"))
        return join(rows)

    def _draw_mission(self, index: int, sets: int | None, caption: str, scale: float) -> Markup:
        name, count = self._setup.missions[index].name, None
        if sets is not None:
            count = pill(97, 103, counted(sets, "set"), 13, "#1d6b34" if sets else MUTED)
            name += f", {counted(sets, 'set')}"
        picture = cards.card_picture(join(self._faces[index], count), scale)
        return item(mission_key(index), picture, name=name, caption=caption)

    def _draw_underling(self, index: int, scale: float) -> Markup:
        underling = self._setup.underlings[index]
        return item(underling_key(index), underling_picture(underling, scale), name=underling.name)

    def _draw_medallion(self, index: int, spent: bool, benched: bool) -> Markup:
        underling = self._setup.underlings[index]
        caption = "Bench" if benched else ""
        note = underling_key(index)
        picture = medallion(underling)
        return item(None, picture, name=underling.name, caption=caption, note=note, spent=spent)

    def _draw_seated(self, index: int, slot: int, shift: int) -> Markup:
        underling = self._setup.underlings[index]
        return keyed(
            underling_key(index),
            underling_card(underling),
            shift != 0 and rect(0, 0, WIDTH, HEIGHT, 8, fill="#1a1020", opacity=0.3),
            name=underling.name + ("", ", gave coins", ", used")[shift],
            at=seat_on_mat(slot, shift),
            outline=rect(0, 0, WIDTH, HEIGHT, 8),
        )


def seat_on_mat(slot: int, shift: int) -> tuple[int, int]:
    """A card's top-left corner. `shift` is -1 for up and 1 for down."""
    return 8 + slot * _SLOT, 3 + _SLIDE * (1 + shift)


def mat_width(setup: Setup) -> int:
    return setup.council * _SLOT + 8


@lru_cache(maxsize=64)
def mat(setup: Setup, seat: int) -> Markup:
    """Underlings slide up onto the green when they are used, and down onto the yellow for coins."""
    width, colour = mat_width(setup), seat_colour(seat)
    middles = [8 + slot * _SLOT + WIDTH // 2 for slot in range(setup.council)]
    return noted(
        "mat",
        rect(0, 0, width, MAT_HEIGHT, 10, fill=colour.dark),
        rect(4, 3, width - 8, MAT_HEIGHT / 2, 7, fill=darker(UP, 0.2)),
        rect(4, MAT_HEIGHT / 2 - 3, width - 8, MAT_HEIGHT / 2, 7, fill=darker(DOWN, 0.1)),
        rect(4, 28, width - 8, MAT_HEIGHT - 56, fill=colour.dark),
        path("".join(f"M{x - 7} 13l7-8 7 8z" for x in middles), fill="#2f7a35"),
        path("".join(f"M{x - 7} {MAT_HEIGHT - 13}l7 8 7-8z" for x in middles), fill="#8a6500"),
    )


@lru_cache(maxsize=64)
def resource_tile(setup: Setup, index: int) -> Markup:
    width, height = TILE
    counts = zip(CUBES, setup.tiles[index].counts(), strict=True)
    cubes = [art.goods(cube, count) for cube, count in counts if count]
    return svg(
        width,
        height,
        raised(rect(1, 1, width - 4, height - 6, 7), PARCHMENT),
        text(width / 2 - 1, 12, setup.tile_names[index], 11, bold=True, serif=True, fit=width - 10),
        (
            group(cube, at=(width / 2 - 1 + 24 * (at - (len(cubes) - 1) / 2), 36), scale=1.1)
            for at, cube in enumerate(cubes)
        ),
        scale=0.87,
    )


@lru_cache(maxsize=64)
def _cube_choices(setup: Setup, free: bool) -> Markup:
    return row(
        choice(
            cube_key(index),
            cube.capitalize(),
            small(art.goods(cube), 24),
            detail="Free" if free else counted(setup.cube_prices[index], "coin"),
            note=cube,
        )
        for index, cube in enumerate(CUBES)
    )
