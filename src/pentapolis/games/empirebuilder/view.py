"""What a seat sees, in words, and the way back to a state."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pentapolis.games.empirebuilder.rules import phases
from pentapolis.games.empirebuilder.rules.dealing import pile_size
from pentapolis.games.empirebuilder.rules.empire import Empire
from pentapolis.games.empirebuilder.rules.hexes import Hexes, bits_of, either, gathered, listed
from pentapolis.games.empirebuilder.rules.setup import NONE, Setup
from pentapolis.games.empirebuilder.rules.state import EmpireState


class _Names:
    """The names of one table's rows, or of the hexes."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._numbers = {name: number for number, name in enumerate(names)}

    def name(self, number: int) -> str | None:
        return None if number == NONE else self._names[number]

    def number(self, name: str | None) -> int:
        return NONE if name is None else self._numbers[name]

    def of_cards(self, cards: int) -> list[str]:
        return [self._names[number] for number in bits_of(cards)]

    def cards(self, names: Iterable[str]) -> int:
        return sum({1 << self._numbers[name] for name in names})

    def of_hexes(self, hexes: Hexes) -> list[str]:
        return [self._names[place] for place in listed(hexes)]

    def hexes(self, names: Iterable[str]) -> Hexes:
        return gathered([self._numbers[name] for name in names])


class Views:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._underlings = _Names([underling.name for underling in setup.underlings])
        self._missions = _Names([mission.name for mission in setup.missions])
        self._tiles = _Names(setup.tile_names)
        self._places = _Names(setup.board.names)
        steps = [""] * len(setup.steps)
        for underling in setup.underlings:
            runs = {str(number): run for number, run in enumerate(underling.options, start=1)}
            for label, run in {**runs, "on buy": underling.on_buy}.items():
                for number, step in enumerate(run, start=1):
                    steps[step.number] = f"{underling.name} #{label}, step {number}"
        self._steps = _Names(steps)

    def write(self, state: EmpireState, viewer: int) -> dict[str, Any]:
        underlings = self._underlings.of_cards
        return {
            "phase": phases.NAMES[state.phase],
            "turn": state.seat,
            "starter": state.starter,
            "public_missions": self._missions.of_cards(state.public),
            "mission_pile": pile_size(state),
            "tiles": self._tiles.of_cards(state.tiles),
            "top_row": underlings(state.top_row),
            "bottom_row": underlings(state.bottom_row),
            "offered": underlings(state.offered),
            "empires": [
                self._write_empire(empire, seat == viewer)
                for seat, empire in enumerate(state.empires)
            ],
            "pending": {
                "coins": state.coins,
                "hired": self._underlings.name(state.hired),
                "step": self._steps.name(state.step),
                "paid": state.paid,
                "left": state.left,
                "lifted": self._places.name(state.lifted),
                "moved": self._places.of_hexes(state.moved),
            },
        }

    def read(self, view: Mapping[str, Any], state: EmpireState) -> EmpireState:
        underlings = self._underlings.cards
        state.phase = phases.NAMES.index(view["phase"])
        seats = range(self._setup.players)
        state.seat, state.starter = seats.index(view["turn"]), seats.index(view["starter"])
        state.public = self._missions.cards(view["public_missions"])
        state.tiles = self._tiles.cards(view["tiles"])
        state.top_row = underlings(view["top_row"])
        state.bottom_row = underlings(view["bottom_row"])
        state.offered = underlings(view["offered"])
        for empire, seen in zip(state.empires, view["empires"], strict=True):
            self._read_empire(seen, empire)
            state.occupied = either(state.occupied, empire.buildings)
        pending = view["pending"]
        state.coins, state.paid, state.left = pending["coins"], pending["paid"], pending["left"]
        state.hired = self._underlings.number(pending["hired"])
        state.step = self._steps.number(pending["step"])
        state.lifted = self._places.number(pending["lifted"])
        state.moved = self._places.hexes(pending["moved"])
        return state

    def _write_empire(self, empire: Empire, is_own: bool) -> dict[str, Any]:
        underlings, missions = self._underlings.of_cards, self._missions.of_cards
        return {
            "points": {
                "private": empire.private_points,
                "public": empire.public_points,
                "underlings": empire.underling_points,
            },
            "wood": empire.wood,
            "stone": empire.stone,
            "gold": empire.gold,
            "has_tile": empire.has_tile,
            "settlements": self._places.of_hexes(empire.settlements()),
            "cities": self._places.of_hexes(empire.cities),
            "active": underlings(empire.active),
            "inactive": underlings(empire.inactive()),
            "used": underlings(empire.used),
            "exchanged": underlings(empire.exchanged),
            "passed": empire.passed,
            "hand": missions(empire.hand) if is_own else None,
            "hand_size": empire.hand_size,
            "face_up": missions(empire.face_up),
            "finished": missions(empire.finished),
        }

    def _read_empire(self, seen: Mapping[str, Any], empire: Empire) -> None:
        underlings, missions = self._underlings.cards, self._missions.cards
        empire.private_points = seen["points"]["private"]
        empire.public_points = seen["points"]["public"]
        empire.underling_points = seen["points"]["underlings"]
        empire.wood, empire.stone, empire.gold = seen["wood"], seen["stone"], seen["gold"]
        empire.has_tile, empire.passed = seen["has_tile"], seen["passed"]
        empire.cities = self._places.hexes(seen["cities"])
        empire.buildings = either(empire.cities, self._places.hexes(seen["settlements"]))
        empire.reach = self._setup.board.beside(empire.buildings)
        empire.active = underlings(seen["active"])
        empire.underlings = empire.active | underlings(seen["inactive"])
        empire.used, empire.exchanged = underlings(seen["used"]), underlings(seen["exchanged"])
        empire.hand, empire.hand_size = missions(seen["hand"] or ()), seen["hand_size"]
        empire.face_up, empire.finished = missions(seen["face_up"]), missions(seen["finished"])
