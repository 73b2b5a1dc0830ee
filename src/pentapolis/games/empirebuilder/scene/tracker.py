"""The round tracker: each round's Age, what a set pays, and what is scored after it."""

from typing import Final

from markupsafe import Markup

from pentapolis.drawing.icons import icon
from pentapolis.drawing.lettering import headline, text
from pentapolis.drawing.svg import circle, group, join, keyed, noted, rect, svg
from pentapolis.drawing.theme import GOLD, PAPER, PARCHMENT, darker
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.scene import art
from pentapolis.games.empirebuilder.scene.mission_cards import DECK_COLOURS
from pentapolis.games.empirebuilder.setup import Round, Setup
from pentapolis.games.empirebuilder.words import say
from pentapolis.kit.scenes import sentences
from pentapolis.kit.sets import NONE

_PITCH: Final = 44
TRACKER_HEIGHT: Final = 98


def tracker_width(setup: Setup) -> int:
    return _PITCH * setup.last_round + 6


def tracker(setup: Setup, now: int) -> Markup:
    width = tracker_width(setup)
    marker = rect(1, 2, _PITCH - 2, TRACKER_HEIGHT - 4, 7, fill="none", stroke=GOLD, stroke_width=4)
    return svg(
        width,
        TRACKER_HEIGHT,
        rect(0, 0, width, TRACKER_HEIGHT, 9, fill="#6b4527"),
        (
            noted(f"round-{n}", _column(each, n, n < now), at=(3 + _PITCH * (n - 1), 0))
            for n, each in enumerate(setup.rounds, start=1)
        ),
        now > 0
        and keyed(
            "round-marker",
            marker,
            name=say("round", round=now),
            at=(3 + _PITCH * (now - 1), 0),
            note=f"round-{now}",
        ),
    )


def round_words(each: Round) -> str:
    age = say("round-age", age=each.age)
    if each.public != NONE:
        scored = say("round-scores-public", private=each.private, deck=each.public)
    elif each.private:
        scored = say("round-scores-private")
    else:
        return sentences(age, say("round-scores-nothing"))
    pays = say("round-pays", points=each.points, cubes=cubes.by_name(each.gift))
    return sentences(age, scored, pays)


def _column(each: Round, number: int, past: bool) -> Markup:
    middle = _PITCH / 2
    gift = cubes.by_name(each.gift).items()
    signs = [icon("scroll", size=17)] if each.private else []
    if each.public != NONE:
        seal = circle(0, 0, 9, fill=DECK_COLOURS[each.public], stroke=PAPER)
        signs.append(join(seal, icon(("tree", "crown")[each.public], size=12, colour=PAPER)))
    return join(
        rect(
            2,
            4,
            _PITCH - 4,
            TRACKER_HEIGHT - 8,
            5,
            fill=darker(PARCHMENT, 0.2) if past else PARCHMENT,
        ),
        headline(middle, 16, number, 17),
        text(middle, 30, say("age", age=each.age), 11, fit=38, fine=True),
        (
            group(sign, at=(middle + 19 * (at - (len(signs) - 1) / 2), 47))
            for at, sign in enumerate(signs)
        ),
        bool(signs)
        and (
            text(middle - 8, 66, each.points, 17, bold=True, fit=19),
            icon("star", middle + 9, 66, 14),
            (
                group(
                    art.goods(cube, n if n > 1 else None),
                    at=(middle + 12.5 * (at - (len(gift) - 1) / 2), 83),
                    scale=0.55,
                )
                for at, (cube, n) in enumerate(gift)
            ),
        ),
    )
