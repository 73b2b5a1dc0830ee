"""What each thing on the table says when it is tapped."""

from functools import cache, lru_cache

from pentapolis.core.language import cache_by_language
from pentapolis.core.scene import Note
from pentapolis.core.state import OVER
from pentapolis.games.empirebuilder.board import LAND, TERRAINS
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.components.cubes import CUBE_NAMES
from pentapolis.games.empirebuilder.components.missions import Mission
from pentapolis.games.empirebuilder.components.underlings import Underling
from pentapolis.games.empirebuilder.scene.attempts import nearest_attempt, what_it_lacks
from pentapolis.games.empirebuilder.scene.keys import mission_key, tile_key, underling_key
from pentapolis.games.empirebuilder.scene.mission_words import mission_words
from pentapolis.games.empirebuilder.scene.missions import Foothold, foothold, outlines
from pentapolis.games.empirebuilder.scene.pictures import At
from pentapolis.games.empirebuilder.scene.tracker import round_words
from pentapolis.games.empirebuilder.scene.underling_cards import underling_words
from pentapolis.games.empirebuilder.setup import Setup
from pentapolis.games.empirebuilder.words import say
from pentapolis.kit import cardsets
from pentapolis.kit.scenes import sentences


class Notes:
    def __init__(self, setup: Setup) -> None:
        self._mission = cache(lambda index: _mission_rules(setup, setup.missions[index]))
        self._underling = cache(lambda index: _underling(setup.underlings[index]))
        self._own = lru_cache(maxsize=4096)(self._own_mission)
        self._fixed = _fixed_notes(setup)

    def all(self, at: At) -> dict[str, Note]:
        world, notes = at.position, dict(self._fixed)
        underlings = world.market()
        for seat, empire in enumerate(world.empires):
            underlings = cardsets.either(underlings, empire.underlings())
            notes |= _buildings(seat, at.names[seat])
            for index in cardsets.members(empire.missions()):
                notes[mission_key(index)] = self._note(at, index, seat)
        if world.player == OVER and at.seat is not None:
            for index in cardsets.members(world.empires[at.seat].finished):
                name = world.setup.mission_names[index]
                notes[mission_key(index)] = Note(say.name(name), self._mission(index))
        for index in cardsets.members(world.public_missions):
            notes[mission_key(index)] = self._note(at, index, at.seat)
        for index in cardsets.members(underlings):
            notes[underling_key(index)] = self._underling(index)
        return notes

    def _note(self, at: At, index: int, seat: int | None) -> Note:
        world = at.position
        if seat is not None and seat == at.seat:
            note = self._own(foothold(world, seat), index)
        else:
            note = Note(say.name(world.setup.mission_names[index]), self._mission(index))
            if seat is not None:
                note.marks = outlines(foothold(world, seat), index)
                note.text += " " + say("rivals-sets", who=at.names[seat], sets=len(note.marks))
        if not cardsets.has(world.public_missions, index):
            return note
        rivals = (
            say("rivals-public-sets", who=name, sets=len(outlines(foothold(world, other), index)))
            for other, name in enumerate(at.names)
            if other != seat
        )
        return Note(note.title, sentences(note.text, *rivals), note.marks)

    def _own_mission(self, hold: Foothold, index: int) -> Note:
        made = outlines(hold, index)
        words = self._mission(index), say("your-sets", sets=len(made)), what_it_lacks(hold, index)
        if not made and (attempt := nearest_attempt(hold, index)):
            made = (tuple(hold.setup.board.names[place] for place in attempt.hexes),)
        return Note(say.name(hold.setup.mission_names[index]), sentences(*words), made)


@cache_by_language(2048)
def _buildings(seat: int, who: str) -> dict[str, Note]:
    kinds = "settlement", "city"
    return {f"{kind}-{seat}": Note(*say.titled(f"note-{kind}", who=who)) for kind in kinds}


def _underling(underling: Underling) -> Note:
    return Note(
        say.name(underling.name),
        sentences(underling_words(underling), bool(underling.triggered) and say("note-triggers")),
    )


def _mission_rules(setup: Setup, mission: Mission) -> str:
    shapes = dict.fromkeys(pattern.shape for pattern in mission.patterns if pattern.largest > 1)
    return sentences(
        mission_words(mission.patterns),
        *(say(f"shape-{shape}.meaning") for shape in shapes),
        any(pattern.value for pattern in mission.patterns) and say("meaning-of-value"),
        mission.groupings > 1 and say("meaning-of-separated"),
        mission.is_geometry
        and say("geometry-bonus", points=setup.geometry_points, count=setup.geometry_cubes),
    )


def _fixed_notes(setup: Setup) -> dict[str, Note]:
    notes = {}
    for name in TERRAINS:
        words = say("note-land" if name in LAND else f"note-{name}")
        notes[name] = Note(say(f"terrain-{name}.title"), words)
    for name, price in zip(CUBE_NAMES, setup.cube_prices, strict=True):
        notes[name] = Note(say(f"cube-{name}.title"), say("note-cube", coins=price))
    for index, name in enumerate(setup.tile_names):
        gift = cubes.by_name(setup.tiles[index])
        notes[tile_key(index)] = Note(say.name(name), say("note-tile", cubes=gift))
    for number, each in enumerate(setup.rounds, start=1):
        notes[f"round-{number}"] = Note(say("round", round=number), round_words(each))
    return notes
