"""What is drawn once for a set-up, in one language, and kept."""

from functools import cache, lru_cache, partial

from markupsafe import Markup

from pentapolis.drawing.lettering import headline
from pentapolis.drawing.panels import item, plaque, row
from pentapolis.drawing.pieces import raised
from pentapolis.drawing.svg import group, rect, svg
from pentapolis.drawing.theme import PARCHMENT
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.components.cubes import CUBE_NAMES
from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.scene import art
from pentapolis.games.empirebuilder.scene.island import Island
from pentapolis.games.empirebuilder.scene.keys import (
    bench_key,
    cube_key,
    mission_key,
    tile_key,
    underling_key,
)
from pentapolis.games.empirebuilder.scene.mission_cards import DECK_COLOURS, mission_diagram
from pentapolis.games.empirebuilder.scene.mission_words import mission_words
from pentapolis.games.empirebuilder.scene.tracker import tracker
from pentapolis.games.empirebuilder.scene.underling_cards import coin, medallion, tray_card
from pentapolis.games.empirebuilder.setup import Setup
from pentapolis.games.empirebuilder.words import say
from pentapolis.kit.scenes import SceneBuilder


class Pictures:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.island = Island(setup.board)
        self.tracker = cache(partial(tracker, setup))
        self.mission = lru_cache(maxsize=512)(self._mission)
        self.underling = cache(self._underling)
        self.benched = cache(self._benched)
        self.medallion = cache(self._medallion)
        self.tile_item = cache(self._tile_item)
        self.cube_row = cache(self._cube_row)
        self._diagram = cache(lambda index: mission_diagram(setup.missions[index].patterns))

    def tile(self, index: int) -> Markup:
        name, gift = say.name(self.setup.tile_names[index]), cubes.by_name(self.setup.tiles[index])
        return svg(
            80,
            62,
            raised(rect(1, 1, 77, 56, 7), PARCHMENT),
            headline(39.5, 12, name, 11, fit=74, fine=True),
            (
                group(art.goods(*each), at=(39 + 24 * (at - (len(gift) - 1) / 2), 37), scale=1.1)
                for at, each in enumerate(gift.items())
            ),
        )

    def _tile_item(self, index: int) -> Markup:
        return item(tile_key(index), self.tile(index), name=say.name(self.setup.tile_names[index]))

    def _mission(self, index: int, caption: str) -> Markup:
        mission = self.setup.missions[index]
        words, colour = mission_words(mission.patterns), DECK_COLOURS[mission.deck]
        picture = self._diagram(index)
        return plaque(
            mission_key(index),
            say.name(mission.name),
            words,
            picture,
            colour=colour,
            caption=caption,
        )

    def _underling(self, index: int, spent: bool = False, priced: bool = False) -> Markup:
        underling = self.setup.underlings[index]
        name = say("spent", card=underling.name) if spent else say.name(underling.name)
        picture = tray_card(underling, priced)
        return item(underling_key(index), picture, name=name, spent=spent, source=bench_key(index))

    def _benched(self, index: int) -> Markup:
        underling, key = self.setup.underlings[index], underling_key(index)
        picture = tray_card(underling, False)
        return item(bench_key(index), picture, name=say.name(underling.name), note=key, source=key)

    def _medallion(self, index: int, spent: bool, benched: bool) -> Markup:
        underling = self.setup.underlings[index]
        caption, note = say("bench") if benched else "", underling_key(index)
        picture = medallion(underling)
        return item(
            None, picture, name=say.name(underling.name), caption=caption, note=note, spent=spent
        )

    def _cube_row(self, free: bool) -> Markup:
        """Narrow, so that a phone shows underlings beside them."""
        shown = []
        for index, cube in enumerate(CUBE_NAMES):
            price = not free and group(coin(self.setup.cube_prices[index]), at=(17, 47))
            picture = svg(34, 60, group(art.goods(cube), at=(17, 18), scale=1.4), price)
            shown.append(item(cube_key(index), picture, name=say(f"cube-{cube}.title"), note=cube))
        return row(shown, title=say("cubes-title"))


At = SceneBuilder[World, Pictures]
