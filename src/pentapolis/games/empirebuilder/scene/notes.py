"""What each thing on the table says when it is tapped."""

from functools import cache

from pentapolis.core.scene import Note
from pentapolis.core.state import OVER
from pentapolis.games.empirebuilder.board import LAND, TERRAINS
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.components.cubes import CUBE_NAMES
from pentapolis.games.empirebuilder.components.missions import Mission
from pentapolis.games.empirebuilder.scene.attempts import nearest_attempt, what_it_lacks
from pentapolis.games.empirebuilder.scene.keys import mission_key, tile_key, underling_key
from pentapolis.games.empirebuilder.scene.mission_words import mission_words
from pentapolis.games.empirebuilder.scene.missions import outlines
from pentapolis.games.empirebuilder.scene.pictures import At
from pentapolis.games.empirebuilder.scene.tracker import round_words
from pentapolis.games.empirebuilder.scene.underling_cards import underling_words
from pentapolis.games.empirebuilder.setup import Setup
from pentapolis.games.empirebuilder.words import say
from pentapolis.kit import sets
from pentapolis.kit.scenes import sentences


class Notes:
    def __init__(self, setup: Setup) -> None:
        self._mission = cache(lambda index: _mission_rules(setup, setup.missions[index]))
        self._underling = cache(lambda index: underling_words(setup.underlings[index]))
        self._fixed = _fixed_notes(setup)

    def all(self, at: At) -> dict[str, Note]:
        world, notes = at.position, dict(self._fixed)
        underlings = world.market()
        for seat, empire in enumerate(world.empires):
            underlings = sets.either(underlings, empire.underlings())
            notes[f"settlement-{seat}"] = Note(*say.titled("note-settlement", who=at.names[seat]))
            notes[f"city-{seat}"] = Note(*say.titled("note-city", who=at.names[seat]))
            for index in sets.members(empire.missions()):
                notes[mission_key(index)] = self._note(at, index, seat)
        if world.player == OVER and at.seat is not None:
            for index in sets.members(world.empires[at.seat].finished):
                name = world.setup.mission_names[index]
                notes[mission_key(index)] = Note(say.name(name), self._mission(index))
        for index in sets.members(world.public_missions):
            notes[mission_key(index)] = self._note(at, index, at.seat)
        for index in sets.members(underlings):
            name = world.setup.underling_names[index]
            notes[underling_key(index)] = Note(say.name(name), self._underling(index))
        return notes

    def _note(self, at: At, index: int, seat: int | None) -> Note:
        world, mission = at.position, at.position.setup.missions[index]
        words, made = [self._mission(index)], () if seat is None else outlines(world, seat, index)
        if seat is not None and seat != at.seat:
            words.append(say("rivals-sets", who=at.names[seat], sets=len(made)))
        elif seat is not None:
            words += [say("your-sets", sets=len(made)), what_it_lacks(world, seat, index)]
            if not made and (attempt := nearest_attempt(world, seat, index)):
                made = (tuple(world.setup.board.names[place] for place in attempt.hexes),)
        if sets.has(world.public_missions, index):
            words += [
                say("rivals-public-sets", who=name, sets=world.survey(other).count_sets(mission))
                for other, name in enumerate(at.names)
                if other != seat
            ]
        return Note(say.name(mission.name), sentences(*words), made)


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
