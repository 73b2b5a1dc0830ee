"""How the designs look and read: as badges on pieces, and as cards."""

from collections.abc import Iterator

from markupsafe import Markup

from pentapolis.core.language import cache_by_language
from pentapolis.core.scene import Note, Panel
from pentapolis.drawing import panels
from pentapolis.drawing.icons import icon
from pentapolis.drawing.svg import circle, group, join, svg
from pentapolis.drawing.theme import INK, PAPER
from pentapolis.games.lineage.position import Land
from pentapolis.games.lineage.scene import pieces
from pentapolis.games.lineage.scene.viewing import At, storeys
from pentapolis.games.lineage.setup import BOOST_NAMES, NO_LIMIT, Setup
from pentapolis.games.lineage.words import say
from pentapolis.kit.scenes import sentences, worded
from pentapolis.kit.sets import NONE

COLOURS = {False: "#33415e", True: "#5b3fa8"}
"""By whether the design is a drone's."""


def roundel(setup: Setup, design: int) -> Markup:
    rim = circle(0, 0, 14, fill=PAPER, stroke=INK, stroke_width=1.5)
    return join(rim, icon(setup.designs[design].picture, size=21))


def badge(setup: Setup, design: int) -> Markup:
    if design == NONE:
        return Markup()
    if setup.designs[design].is_drone:  # clear of the badge of an expansion that it hovers over
        return group(roundel(setup, design), at=(14, -9), scale=0.8)
    return group(roundel(setup, design), at=(-16, -16))


def called(setup: Setup, design: int, name: str) -> str:
    return name if design == NONE else f"{name} ({setup.designs[design].name})"


def piece(setup: Setup, seat: int, index: int) -> Markup:
    design = setup.designs[index]
    art = pieces.drone(seat) if design.is_drone else pieces.tower(seat, storeys(setup, design.cost))
    return join(art, badge(setup, index))


def abilities(setup: Setup, design: int) -> str:
    return "" if design == NONE else worded(say, setup.designs[design].abilities)


def terms(setup: Setup, index: int) -> str:
    """What it is and costs, and how many a player may have."""
    design = setup.designs[index]
    return sentences(
        say("design-drone" if design.is_drone else "design-expansion"),
        design.cost != 0 and say("design-cost", pile=setup.by_name(design.cost)),
        design.limit != NO_LIMIT and say("design-limit", count=design.limit),
    )


def notes(setup: Setup) -> Iterator[tuple[str, Note]]:
    for index, design in enumerate(setup.designs):
        text = sentences(abilities(setup, index), terms(setup, index))
        yield f"design-{index}", Note(design.name, text)


def _picture(setup: Setup, seat: int, index: int) -> Markup:
    return svg(60, 66, piece(setup, seat, index), origin=(-32, -36))


def choice(setup: Setup, seat: int, index: int) -> Markup:
    """For the hand, which has no room for its words."""
    key, name = f"design-{index}", setup.designs[index].name
    return panels.item(key, _picture(setup, seat, index), name=name, caption=name, note=key)


@cache_by_language(256)
def _card(setup: Setup, seat: int, index: int) -> Markup:
    design = setup.designs[index]
    return panels.plaque(
        None,
        design.name,
        abilities(setup, index),
        _picture(setup, seat, index),
        colour=COLOURS[design.is_drone],
        caption=say("pile", pile=setup.by_name(design.cost)) if design.cost else "",
        note=f"design-{index}",
    )


def panel(at: At) -> Iterator[Panel]:
    """On show from the start, since they decide what is worth collecting."""
    setup = at.position.setup
    if cards := [_card(setup, at.position.turn, index) for index in range(len(setup.designs))]:
        yield Panel("designs", say("panel-designs"), "side", panels.row(*cards))


def boosts(land: Land, seat: int) -> list[str]:
    """Such as "+2 range", for each that awaits its roll."""
    held = ((name, land.boost(seat, boost)) for boost, name in enumerate(BOOST_NAMES))
    return [
        ("+" if count > 0 else "−") + say(f"noun-{name}", count=abs(count))
        for name, count in held
        if count
    ]
