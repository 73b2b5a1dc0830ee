"""What must hold in every position, for tests."""

from collections.abc import Iterator

from pentapolis.games.empirebuilder import phases
from pentapolis.games.empirebuilder.components.missions import PUBLIC_DECKS
from pentapolis.games.empirebuilder.position import World
from pentapolis.kit import cardsets, cells


def faults(world: World) -> Iterator[str]:
    setup, empires = world.setup, world.empires
    hexes = [world.empty_land, *(kind for e in empires for kind in (e.settlements, e.cities))]
    if sorted(p for each in hexes for p in cells.members(each)) != cells.members(setup.board.land):
        yield "buildings do not stand one to a hex of land"
    held = (pile for empire in empires for pile in (empire.hand, empire.face_up, empire.finished))
    if cardsets.overlap([world.public_missions, *held]):
        yield "a mission is in two places"
    hired = (cardsets.without(empire.underlings(), setup.basics) for empire in empires)
    places = [world.top_row, world.bottom_row, *hired]
    in_play = cardsets.either(world.offered, setup.builders)
    if cardsets.overlap(places) or not all(cardsets.within(place, in_play) for place in places):
        yield "an underling is in two places"
    for seat in range(setup.players):
        yield from (f"seat {seat} {fault}" for fault in _empire_faults(world, seat))


def _empire_faults(world: World, seat: int) -> Iterator[str]:
    setup, empire = world.setup, world.empires[seat]
    if min(empire.held()) < 0:
        yield "owes cubes"
    if empire.reach != setup.board.beside(empire.buildings()):
        yield "has a stale reach"
    if empire.hand_size != cardsets.size(empire.hand):
        yield "has a hand of the wrong size"
    had, decks = cardsets.either(empire.hand, empire.shown()), list(setup.decks)[PUBLIC_DECKS:]
    if world.phase != phases.DEALING and not all(cardsets.meet(had, deck) for deck in decks):
        yield "lacks a mission of some deck"
    council = setup.council - (world.phase == phases.CALLING and seat == world.turn)
    if world.round and cardsets.size(empire.active) != council:
        yield "has a council of the wrong size"
    if cardsets.meet(empire.active, empire.inactive) or not cardsets.within(
        empire.used, empire.active
    ):
        yield "uses an underling that is not on the council"
