"""The panels beside the map. Each keeps its things in the order of the content's rows."""

from collections.abc import Iterator

from markupsafe import Markup

from pentapolis.core.scene import Panel
from pentapolis.core.state import OVER
from pentapolis.drawing.panels import remark, row
from pentapolis.drawing.svg import join
from pentapolis.games.empirebuilder import phases
from pentapolis.games.empirebuilder.scene.attempts import nearest_attempt
from pentapolis.games.empirebuilder.scene.missions import due, foothold, outlines, prospects
from pentapolis.games.empirebuilder.scene.pictures import At
from pentapolis.games.empirebuilder.words import say
from pentapolis.kit import cardsets
from pentapolis.kit.cardsets import Cards
from pentapolis.kit.sets import NONE


def all_panels(at: At) -> Iterator[Panel]:
    world = at.position
    yield Panel("map", say("map"), "board", at.art.island.draw(world, at.names))
    if not world.round:
        yield Panel("builders", say("builders"), "side", row(_for_hire(at, world.top_row)))
        tiles = row(map(at.art.tile_item, cardsets.members(world.tiles)))
        yield Panel(
            "tiles", say("tiles"), "side", tiles if world.tiles else remark(say("no-tiles"))
        )
    if at.seat is not None:
        yield Panel("missions", say("missions"), "hand", _missions(at, at.seat))
        # Beside the missions, under the map, its cards would have to shrink.
        yield Panel("council", say("council"), "side", _council(at, at.seat))
    yield Panel("public", say("public"), "side", _public(at))
    if world.round:
        yield Panel("market", say("market"), "side", _market(at))
        overview = join(at.art.tracker(world.round), _rivals(at))
        yield Panel("overview", say("overview"), "side", overview)


def _council(at: At, seat: int) -> Markup:
    world, own = at.position, at.position.empires[seat]
    choosing = at.legal and world.phase in (phases.COUNCIL, phases.CALLING)
    spent = (0 if choosing else own.active) if own.passed else own.used
    seated = [
        at.art.underling(i, spent=cardsets.has(spent, i)) for i in cardsets.members(own.active)
    ]
    hired = world.hired if world.turn == seat else NONE
    bench = [at.art.benched(index) for index in cardsets.members(own.inactive) if index != hired]
    return join(
        hired != NONE and row(at.art.underling(hired), title=say("just-hired")),
        row(seated, title=say("at-work") if bench or hired != NONE else ""),
        bool(bench) and row(bench, title=say("bench")),
    )


def _missions(at: At, seat: int) -> Markup:
    """At the end, the finished ones are shown too."""
    world, own = at.position, at.position.empires[seat]
    shown = []
    for index in cardsets.members(own.missions()):
        made = prospects(world, seat)[index].sets
        attempt = None if made else nearest_attempt(foothold(world, seat), index)
        steps, face_up = attempt.steps if attempt else 0, cardsets.has(own.face_up, index)
        caption = say("mission-caption", sets=made, steps=steps, face_up=face_up)
        shown.append(at.art.mission(index, caption))
    if world.player == OVER:
        shown += [at.art.mission(i, say("scored-twice")) for i in cardsets.members(own.finished)]
    return row(shown) if shown else remark(say("no-missions"))


def _public(at: At) -> Markup:
    world, shown = at.position, []
    for index in cardsets.members(world.public_missions):
        caption = say("due", rounds=due(world, index))
        if at.seat is not None:
            made = prospects(world, at.seat)[index].sets
            caption = say("due.with-sets", rounds=due(world, index), sets=made)
        shown.append(at.art.mission(index, caption))
    return row(shown)


def _for_hire(at: At, underlings: Cards) -> list[Markup]:
    return [at.art.underling(index, priced=True) for index in cardsets.members(underlings)]


def _market(at: At) -> Markup:
    world = at.position
    rows = {say("top-row"): world.top_row, say("bottom-row"): world.bottom_row}
    return join(
        at.art.cube_row(at.can(world.verbs.choose)),
        (row(_for_hire(at, cards), title=title) for title, cards in rows.items() if cards),
    )


def _rivals(at: At) -> Iterator[Markup]:
    world = at.position
    for seat, empire in enumerate(world.empires):
        if seat != at.seat:
            council = [
                at.art.medallion(index, empire.passed or cardsets.has(empire.used, index), False)
                for index in cardsets.members(empire.active)
            ]
            bench = [at.art.medallion(i, True, True) for i in cardsets.members(empire.inactive)]
            missions = [
                at.art.mission(index, say("sets", sets=len(outlines(foothold(world, seat), index))))
                for index in cardsets.members(empire.face_up)
            ]
            yield row(council, bench, missions, title=at.names[seat])
