"""The round tracker: each round's Age, what a set pays, and what is scored after it."""

from functools import lru_cache
from typing import Final

from markupsafe import Markup

from pentapolis.core.wording import counted
from pentapolis.drawing.icons import icon
from pentapolis.drawing.lettering import text
from pentapolis.drawing.svg import circle, group, join, keyed, noted, rect, svg
from pentapolis.drawing.theme import GOLD, PAPER, PARCHMENT, darker
from pentapolis.games.empirebuilder.rules.cards import CUBES, DECKS
from pentapolis.games.empirebuilder.rules.setup import NONE, Round, Setup
from pentapolis.games.empirebuilder.scene import art
from pentapolis.games.empirebuilder.scene.mission_cards import DECK_COLOURS

_PITCH: Final = 44
HEIGHT: Final = 98


def tracker_width(setup: Setup) -> int:
    return _PITCH * setup.last_round + 6


@lru_cache(maxsize=128)
def tracker(setup: Setup, now: int) -> Markup:
    width = tracker_width(setup)
    marker = rect(1, 2, _PITCH - 2, HEIGHT - 4, 7, fill="none", stroke=GOLD, stroke_width=4)
    return svg(
        width,
        HEIGHT,
        rect(0, 0, width, HEIGHT, 9, fill="#6b4527"),
        (
            noted(f"round-{n}", _column(each, n, n < now), at=(3 + _PITCH * (n - 1), 0))
            for n, each in enumerate(setup.rounds, start=1)
        ),
        now > 0
        and keyed(
            "round-marker",
            marker,
            name=f"Round {now}",
            at=(3 + _PITCH * (now - 1), 0),
            note=f"round-{now}",
        ),
    )


def round_words(each: Round) -> str:
    scored = ["one private mission each"] if each.private else []
    scored += [f"the {DECKS[each.public]} mission"] if each.public != NONE else []
    if not scored:
        return f"The market is stocked from Age {each.age}. Nothing is scored after this round."
    cubes = f" and {each.cubes.text()}" if each.cubes.total else ", and no cubes"
    return (
        f"The market is stocked from Age {each.age}. Scored after it: {', then '.join(scored)}. "
        f"Each set pays {counted(each.points, 'point')}{cubes}."
    )


def _column(each: Round, number: int, past: bool) -> Markup:
    middle = _PITCH / 2
    cubes = [(cube, n) for cube, n in zip(CUBES, each.cubes.counts(), strict=True) if n]
    signs = [icon("scroll", size=17)] if each.private else []
    if each.public != NONE:
        seal = circle(0, 0, 9, fill=DECK_COLOURS[each.public], stroke=PAPER)
        signs.append(join(seal, icon(("tree", "crown")[each.public], size=12, colour=PAPER)))
    return join(
        rect(2, 4, _PITCH - 4, HEIGHT - 8, 5, fill=darker(PARCHMENT, 0.2) if past else PARCHMENT),
        text(middle, 16, number, 17, bold=True, serif=True),
        text(middle, 30, f"Age {each.age}", 9),
        (
            group(sign, at=(middle + 19 * (at - (len(signs) - 1) / 2), 47))
            for at, sign in enumerate(signs)
        ),
        bool(signs)
        and (
            text(middle - 7, 67, each.points, 13, bold=True, fit=14),
            icon("star", middle + 7, 66, 14),
            (
                group(
                    art.goods(cube, n if n > 1 else None),
                    at=(middle + 12.5 * (at - (len(cubes) - 1) / 2), 83),
                    scale=0.55,
                )
                for at, (cube, n) in enumerate(cubes)
            ),
        ),
    )
