"""What is drawn once for a set-up, in one language, and kept."""

from functools import cache, lru_cache, partial

from markupsafe import Markup

from pentapolis.drawing import cards
from pentapolis.drawing.icons import small
from pentapolis.drawing.lettering import text
from pentapolis.drawing.panels import choice, item, row
from pentapolis.drawing.pieces import pill, raised
from pentapolis.drawing.svg import group, join, keyed, rect, svg
from pentapolis.drawing.theme import MUTED, PARCHMENT
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.components.cubes import CUBE_NAMES
from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.scene import art, mats
from pentapolis.games.empirebuilder.scene.island import Island
from pentapolis.games.empirebuilder.scene.keys import cube_key, mission_key, underling_key
from pentapolis.games.empirebuilder.scene.mission_cards import mission_card
from pentapolis.games.empirebuilder.scene.tracker import tracker
from pentapolis.games.empirebuilder.scene.underling_cards import (
    HEIGHT,
    WIDTH,
    medallion,
    underling_card,
)
from pentapolis.games.empirebuilder.setup import Setup
from pentapolis.games.empirebuilder.words import say
from pentapolis.kit.scenes import SceneBuilder


class Pictures:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.island = Island(setup.board)
        self.mission_faces = list(map(mission_card, setup.missions))
        self.underling_face = cache(lambda index: underling_card(setup.underlings[index]))
        self.tracker = cache(partial(tracker, setup))
        self.mission = lru_cache(maxsize=512)(self._mission)
        self.underling = cache(self._underling)
        self.medallion = cache(self._medallion)
        self.seated = cache(self._seated)
        self.tile = cache(self._tile)
        self.cube_choices = cache(self._cube_choices)

    def underling_picture(self, index: int, scale: float) -> Markup:
        return svg(WIDTH, HEIGHT, self.underling_face(index), scale=scale)

    def _mission(self, index: int, made: int | None, caption: str, scale: float) -> Markup:
        name, count = self.setup.mission_names[index], None
        if made is not None:
            count = pill(97, 103, say("sets", sets=made), 13, "#1d6b34" if made else MUTED)
            name = say("mission-with-sets", card=name, sets=made)
        picture = cards.card_picture(join(self.mission_faces[index], count), scale)
        return item(mission_key(index), picture, name=name, caption=caption)

    def _underling(self, index: int, scale: float) -> Markup:
        name = self.setup.underling_names[index]
        return item(underling_key(index), self.underling_picture(index, scale), name=name)

    def _medallion(self, index: int, spent: bool, benched: bool) -> Markup:
        underling = self.setup.underlings[index]
        caption, note = say("bench") if benched else "", underling_key(index)
        picture = medallion(underling)
        return item(None, picture, name=underling.name, caption=caption, note=note, spent=spent)

    def _seated(self, index: int, slot: int, shift: int) -> Markup:
        return keyed(
            underling_key(index),
            self.underling_face(index),
            shift != 0 and rect(0, 0, WIDTH, HEIGHT, 8, fill="#1a1020", opacity=0.3),
            name=say("seated", card=self.setup.underling_names[index], shift=shift),
            at=mats.seat_on_mat(slot, shift),
            outline=rect(0, 0, WIDTH, HEIGHT, 8),
        )

    def _tile(self, index: int) -> Markup:
        name, gift = self.setup.tile_names[index], cubes.by_name(self.setup.tiles[index])
        return svg(
            84,
            60,
            raised(rect(1, 1, 80, 54, 7), PARCHMENT),
            text(41, 12, name, 11, bold=True, serif=True, fit=74),
            (
                group(art.goods(*each), at=(41 + 24 * (at - (len(gift) - 1) / 2), 36), scale=1.1)
                for at, each in enumerate(gift.items())
            ),
            scale=0.87,
        )

    def _cube_choices(self, free: bool) -> Markup:
        return row(
            choice(
                cube_key(index),
                say(f"cube-{cube}.title"),
                small(art.goods(cube), 24),
                detail=say("free") if free else say("coins", coins=self.setup.cube_prices[index]),
                note=cube,
            )
            for index, cube in enumerate(CUBE_NAMES)
        )


At = SceneBuilder[World, Pictures]
