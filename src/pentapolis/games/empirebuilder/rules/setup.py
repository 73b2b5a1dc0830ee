"""All that is fixed for one set-up: the map, the cards, the rounds and the action numbers."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.empirebuilder.rules.actions import verb_sizes
from pentapolis.games.empirebuilder.rules.board import Board
from pentapolis.games.empirebuilder.rules.cards import (
    CUBES,
    DECKS,
    PUBLIC_DECKS,
    Cubes,
    Mission,
    Step,
    Underling,
)
from pentapolis.games.empirebuilder.rules.hexes import bit

NONE: Final = -1


@final
class Round:
    def __init__(self, age: str, private: bool, public: i64, points: i64, cubes: Cubes) -> None:
        self.age = age
        self.private = private
        self.public = public
        """The public deck whose mission is scored after it, or `NONE`."""
        self.points = points
        self.cubes = cubes
        self.deck: i64 = 0


@final
class Setup:
    def __init__(
        self,
        players: i64,
        board: Board,
        underlings: list[Underling],
        missions: list[Mission],
        tiles: dict[str, Cubes],
        rounds: list[Round],
        numbers: dict[str, int],
    ) -> None:
        self.players = players
        self.board = board
        self.underlings = underlings
        self.missions = missions
        self.tile_names = list(tiles)
        self.tiles = list(tiles.values())
        self.rounds = rounds
        self.last_round: i64 = len(rounds)

        self.council: i64 = numbers["council"]
        self.market_row: i64 = numbers["market row"]
        self.first_settlements: i64 = numbers["first settlements"]
        self.geometry_points: i64 = numbers["geometry points"]
        self.geometry_cubes: i64 = numbers["geometry cubes"]
        self.cube_prices = vec[i64]([numbers[f"{cube} price"] for cube in CUBES])

        self.basics = _of_age(underlings, "basic")
        self.builders = _of_age(underlings, "builder")
        for each in rounds:
            each.deck = _of_age(underlings, each.age)
        self.decks = vec[i64]([0] * len(DECKS))
        self.private_missions: i64 = 0
        for index, mission in enumerate(missions):
            self.decks[mission.deck] |= bit(index)
            if mission.deck >= PUBLIC_DECKS:
                self.private_missions |= bit(index)

        self.steps: list[Step] = []
        self.openings: list[Step] = []
        """The first step of every option of every underling."""
        owners: list[int] = []
        for index, underling in enumerate(underlings):
            underling.first_option = len(owners)
            for option in underling.options:
                _number(option, self.steps)
                self.openings.append(option[0])
                owners.append(index)
            underling.end_option = len(owners)
            _number(underling.on_buy, self.steps)
        self.option_owners = vec[i64](owners)

        verbs: list[int] = []
        starts: list[int] = []
        hexes = len(board.names)
        for count in verb_sizes(len(owners), len(underlings), len(tiles), hexes, len(missions)):
            starts.append(len(verbs))
            verbs += [len(starts) - 1] * count
        self.verbs = vec[i64](verbs)
        self.verb_starts = vec[i64](starts)

    def action(self, verb: i64, target: i64 = 0) -> i64:
        return self.verb_starts[verb] + target

    def target(self, action: i64) -> i64:
        """The option, underling, tile, cube, hex or mission that an action names."""
        return action - self.verb_starts[self.verbs[action]]

    def round(self, number: i64) -> Round:
        return self.rounds[number - 1]


def _of_age(underlings: list[Underling], age: str) -> i64:
    cards: i64 = 0
    for index, underling in enumerate(underlings):
        if underling.age == age:
            cards |= bit(index)
    return cards


def _number(run: list[Step], steps: list[Step]) -> None:
    for step in run:
        step.number = len(steps)
        steps.append(step)
        step.following = NONE if step is run[-1] else len(steps)
