"""What each thing on the table says when it is tapped."""

from typing import Final

from pentapolis.core.scene import Note
from pentapolis.core.wording import counted
from pentapolis.games.empirebuilder.advisor.prospect import FAR
from pentapolis.games.empirebuilder.phrases.mission_words import GLOSSARY, mission_words
from pentapolis.games.empirebuilder.phrases.missions import Pattern
from pentapolis.games.empirebuilder.rules.board import LAND
from pentapolis.games.empirebuilder.rules.cards import CUBES
from pentapolis.games.empirebuilder.rules.hexes import bits_of
from pentapolis.games.empirebuilder.rules.setup import Setup
from pentapolis.games.empirebuilder.scene.sight import Sight, mission_key, tile_key, underling_key
from pentapolis.games.empirebuilder.scene.tracker import round_words
from pentapolis.games.empirebuilder.scene.underling_cards import underling_words

SEPARATED: Final = "Separated means that no chain of your buildings links them."


class Notes:
    def __init__(self, setup: Setup, patterns: list[list[Pattern]]) -> None:
        self._missions = [
            _mission_words(setup, index, written) for index, written in enumerate(patterns)
        ]
        self._underlings = [Note(each.name, underling_words(each)) for each in setup.underlings]
        self._fixed = _fixed_notes(setup)

    def all(self, sight: Sight) -> dict[str, Note]:
        state, notes = sight.state, dict(self._fixed)
        underlings = state.top_row | state.bottom_row
        for seat, empire in enumerate(state.empires):
            underlings |= empire.underlings
            name = sight.names[seat]
            notes[f"settlement-{seat}"] = Note(
                f"{name}’s settlement", "It has value 1. It can be upgraded to a city, or moved."
            )
            notes[f"city-{seat}"] = Note(f"{name}’s city", "It has value 2, and never moves.")
            for index in bits_of(empire.hand | empire.face_up):
                notes[mission_key(index)] = self._mission(sight, index, seat)
        for index in bits_of(state.public):
            notes[mission_key(index)] = self._mission(sight, index, sight.seat)
        return notes | {underling_key(i): self._underlings[i] for i in bits_of(underlings)}

    def _mission(self, sight: Sight, index: int, seat: int | None) -> Note:
        mission, words = sight.setup.missions[index], self._missions[index]
        sets = () if seat is None else sight.sets(seat, index)
        if seat is not None and seat != sight.seat:
            words += f" {sight.names[seat]} has {counted(len(sets), 'set')}."
        elif seat is not None:
            words += f" You have {counted(len(sets), 'set')}"
            steps = sight.prospects[index].steps
            words += f"; another takes about {counted(steps, 'step')}." if 0 < steps < FAR else "."
        if sight.state.public >> index & 1:
            words += "".join(
                f" {name} has {sight.state.survey(other).count_sets(mission)}."
                for other, name in enumerate(sight.names)
                if other != seat
            )
        return Note(mission.name, words, sets)


def _mission_words(setup: Setup, index: int, patterns: list[Pattern]) -> str:
    mission = setup.missions[index]
    words = [mission_words(patterns), *dict.fromkeys(GLOSSARY.get(p.shape) for p in patterns)]
    if any(pattern.value for pattern in patterns):
        words.append("A settlement has value 1 and a city 2.")
    if mission.groupings > 1:
        words.append(SEPARATED)
    if mission.is_geometry:
        points, cubes = setup.geometry_points, setup.geometry_cubes
        words.append(
            f"Each set pays {counted(points, 'point')} and {counted(cubes, 'cube')} extra."
        )
    return " ".join(filter(None, words))


def _fixed_notes(setup: Setup) -> dict[str, Note]:
    land = "It holds one building. Geography missions and some Builders care about terrain."
    notes = {name: Note(name.capitalize(), land) for name in LAND}
    notes["lake"] = Note("Lake", "Nobody builds here, but some missions want buildings beside it.")
    notes["citadel"] = Note(
        "Citadel",
        "It belongs to nobody and links nothing. Anyone may build beside it, which is how to "
        "start a separate grouping.",
    )
    notes["mat"] = Note(
        "Your council",
        "An underling moves up when you use its green ability. When you pass, all the unused "
        "ones move down and give their coins.",
    )
    for cube, price in zip(CUBES, setup.cube_prices, strict=True):
        words = (
            f"It pays for abilities. When you pass you may buy one for {counted(price, 'coin')}."
        )
        notes[cube] = Note(cube.capitalize(), words)
    for index, name in enumerate(setup.tile_names):
        notes[tile_key(index)] = Note(name, f"Start with {setup.tiles[index].text() or 'nothing'}.")
    for number, each in enumerate(setup.rounds, start=1):
        notes[f"round-{number}"] = Note(f"Round {number}", round_words(each))
    return notes
