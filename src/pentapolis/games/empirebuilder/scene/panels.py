"""The panels beside the map: council, missions, rounds, and the market with rivals’ councils."""

from collections.abc import Iterator

from markupsafe import Markup

from pentapolis.core.scene import Panel
from pentapolis.drawing.panels import item, remark, row
from pentapolis.drawing.svg import join, svg
from pentapolis.games.empirebuilder import phases
from pentapolis.games.empirebuilder.scene import mats
from pentapolis.games.empirebuilder.scene.keys import tile_key
from pentapolis.games.empirebuilder.scene.missions import due, prospects
from pentapolis.games.empirebuilder.scene.pictures import At
from pentapolis.games.empirebuilder.words import say
from pentapolis.kit import sets
from pentapolis.kit.sets import NONE


def all_panels(at: At) -> Iterator[Panel]:
    yield Panel("map", say("map"), "board", at.art.island.draw(at.position, at.names))
    if at.seat is not None:
        yield Panel("council", say("council"), "hand", _council(at, at.seat))
        yield Panel("missions", say("missions"), "hand", _missions(at, at.seat))
    yield Panel("rounds", say("rounds"), "side", _rounds(at))
    yield Panel("market", say("market"), "side", join(_market(at), _rivals(at)))


def _council(at: At, seat: int) -> Markup:
    world, own = at.position, at.position.empires[seat]
    picking = own.passed and at.legal and world.phase in (phases.COUNCIL, phases.CALLING)
    seated = [
        at.art.seated(
            index, slot, 0 if picking else -1 if sets.has(own.used, index) else +own.passed
        )
        for slot, index in enumerate(sets.members(own.active))
    ]
    mat = mats.mat(world.setup, seat)
    hired = world.hired if world.turn == seat else NONE
    waiting = [index for index in sets.members(own.inactive) if index != hired]
    bench = [at.art.underling(index, 0.72 if len(waiting) < 3 else 0.56) for index in waiting]
    return join(
        hired != NONE and row(at.art.underling(hired, 0.8), title=say("just-hired")),
        svg(mats.mat_width(world.setup), mats.MAT_HEIGHT, mat, seated, scale=0.78),
        bool(bench) and row(bench, title=say("bench")),
    )


def _missions(at: At, seat: int) -> Markup:
    own, outlook = at.position.empires[seat], prospects(at.position, seat)
    held = [
        at.art.mission(index, outlook[index].sets, caption, 0.72)
        for pile, caption in ((own.hand, say("secret")), (own.face_up, say("once-more")))
        for index in sets.members(pile)
    ]
    return row(held) if held else remark(say("no-missions"))


def _rounds(at: At) -> Markup:
    world, shown = at.position, []
    for index in sets.members(world.public_missions):
        made = None if at.seat is None else prospects(world, at.seat)[index].sets
        shown.append(at.art.mission(index, made, say("due", rounds=due(world, index)), 0.72))
    return join(at.art.tracker(world.round), row(shown))


def _market(at: At) -> Markup:
    world = at.position
    top = [at.art.underling(index, 0.7) for index in sets.members(world.top_row)]
    if not world.round:
        tiles = [
            item(tile_key(index), at.art.tile(index), name=world.setup.tile_names[index])
            for index in sets.members(world.tiles)
        ]
        return join(row(top, title=say("builders")), bool(tiles) and row(tiles, title=say("tiles")))
    bottom = [at.art.underling(index, 0.7) for index in sets.members(world.bottom_row)]
    rows = [
        bool(top) and row(top, title=say("top-row")),
        bool(bottom) and row(bottom, title=say("bottom-row")),
    ]
    free = at.can(world.verbs.choose)
    return join(at.art.cube_choices(free), rows) if free else join(rows, at.art.cube_choices(free))


def _rivals(at: At) -> Iterator[Markup]:
    world = at.position
    for seat, empire in enumerate(world.empires):
        if seat != at.seat:
            survey = world.survey(seat)
            missions = [
                at.art.mission(index, survey.count_sets(world.setup.missions[index]), "", 0.45)
                for index in sets.members(empire.face_up)
            ]
            council = [
                at.art.medallion(index, empire.passed or sets.has(empire.used, index), False)
                for index in sets.members(empire.active)
            ]
            bench = [at.art.medallion(i, True, True) for i in sets.members(empire.inactive)]
            yield row(missions, council, bench, title=say("rivals-council", who=at.names[seat]))
