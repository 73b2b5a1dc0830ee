"""The scores beside the players' names, and the verdict."""

from typing import Final

from pentapolis.core.scene import Good, Standing
from pentapolis.core.state import OVER
from pentapolis.drawing.icons import small
from pentapolis.games.empirebuilder.rules.cards import CUBES
from pentapolis.games.empirebuilder.scene import art
from pentapolis.games.empirebuilder.scene.sight import Sight

_ICONS: Final = {cube.capitalize(): small(art.goods(cube)) for cube in CUBES} | {
    "Missions in hand": small("scroll")
}


def standing(sight: Sight, seat: int) -> Standing:
    state, empire = sight.state, sight.state.empires[seat]
    counts = (empire.wood, empire.stone, empire.gold, empire.hand_size)
    tag = "Passed" if empire.passed else "Starts" if seat == state.starter else ""
    return Standing(
        empire.points(),
        [Good(name, icon, n) for (name, icon), n in zip(_ICONS.items(), counts, strict=True)],
        [tag] if tag and state.player != OVER else [],
        [
            ("Private missions", empire.private_points),
            ("Public missions", empire.public_points),
            ("Underlings", empire.underling_points),
        ],
    )


def verdict(sight: Sight) -> str:
    if sight.state.player != OVER:
        return ""
    ranks = [(e.points(), e.building_value(), e.cubes()) for e in sight.state.empires]
    best, second = sorted(ranks, reverse=True)[:2]
    words = f"Round {sight.setup.last_round} was the last."
    if best[0] > second[0]:
        return words
    if best[1] > second[1]:
        return f"{words} Building value broke the tie, {best[1]} to {second[1]}."
    if best[2] > second[2]:
        return f"{words} Building value was level too, so cubes decided, {best[2]} to {second[2]}."
    return f"{words} Points, building value and cubes are all level, so the win is shared."
