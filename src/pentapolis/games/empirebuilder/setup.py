"""All that stays the same during a game: the map, the cards and the rounds."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from pentapolis.games.empirebuilder.board import Board
from pentapolis.games.empirebuilder.components.cubes import CUBE_NAMES, Cubes
from pentapolis.games.empirebuilder.components.missions import DECKS, PUBLIC_DECKS, Mission
from pentapolis.games.empirebuilder.components.underlings import Step, Underling
from pentapolis.kit import cardsets
from pentapolis.kit.cardsets import Cards
from pentapolis.kit.effects.abilities import Watchers
from pentapolis.kit.sets import NONE


@final
class Round:
    def __init__(self, age: str, private: bool, public: i64, points: i64, gift: Cubes) -> None:
        self.age = age
        self.private = private
        self.public = public
        """The public deck whose mission is scored after it, or NONE."""
        self.points = points
        self.gift = gift
        """The points and the cubes for each set."""
        self.deck: Cards = 0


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
        self.head_starts: list[int] = [0] * players
        self.board = board
        self.underlings = vec[Underling](underlings)
        self.underling_names = [underling.name for underling in underlings]
        self.watchers = Watchers([underling.triggered for underling in underlings])
        triggered = [ability for underling in underlings for ability in underling.triggered]
        self.has_discounts = any(ability.is_discount for ability in triggered)
        self.has_limits = any(ability.once for ability in triggered)
        self.missions = vec[Mission](missions)
        self.mission_names = [mission.name for mission in missions]
        self.tiles = list(tiles.values())
        self.tile_names = list(tiles)
        self.rounds = vec[Round](rounds)
        self.last_round: i64 = len(rounds)

        self.council: i64 = numbers["council"]
        self.market_row: i64 = numbers["market row"]
        self.first_settlements: i64 = numbers["first settlements"]
        self.geometry_points: i64 = numbers["geometry points"]
        self.geometry_cubes: i64 = numbers["geometry cubes"]
        self.cube_prices = vec[i64]([numbers[f"{cube} price"] for cube in CUBE_NAMES])

        self.basics = _of_age(underlings, "basic")
        self.builders = _of_age(underlings, "builder")
        for each in rounds:
            each.deck = _of_age(underlings, each.age)
        self.decks: list[Cards] = [0] * len(DECKS)
        self.private_missions: Cards = 0
        for index, mission in enumerate(missions):
            self.decks[mission.deck] = cardsets.adding(self.decks[mission.deck], index)
            if mission.deck >= PUBLIC_DECKS:
                self.private_missions = cardsets.adding(self.private_missions, index)

        self.steps = vec[Step]()
        self.step_names: list[str] = []
        self.openings = vec[Step]()
        """The first step of every option of every underling."""
        self.option_owners = vec[i64]()
        self.option_names: list[str] = []
        for index, underling in enumerate(underlings):
            self._number_options(underling, index)

    def round(self, number: i64) -> Round:
        return self.rounds[number - 1]

    def _number_options(self, underling: Underling, owner: i64) -> None:
        underling.first_option, underling.first_step = len(self.openings), len(self.steps)
        for number, run in enumerate(underling.options):
            name = f"{underling.name} #{number + 1}"
            self._number_steps(run, name)
            self.openings = append(self.openings, run[0])
            self.option_owners = append(self.option_owners, owner)
            self.option_names.append(name if len(underling.options) > 1 else underling.name)
        underling.end_option = len(self.openings)
        self._number_steps(underling.on_buy, f"{underling.name} #on buy")
        underling.end_step = len(self.steps)
        for at in range(underling.first_step, underling.end_step):
            self.steps[at].card = underling.name

    def _number_steps(self, run: list[Step], name: str) -> None:
        for number, step in enumerate(run):
            step.number = len(self.steps)
            step.following = NONE if step is run[-1] else step.number + 1
            self.steps = append(self.steps, step)
            self.step_names.append(f"{name}, step {number + 1}")


def _of_age(underlings: list[Underling], age: str) -> Cards:
    return cardsets.gathered([index for index, each in enumerate(underlings) if each.age == age])
