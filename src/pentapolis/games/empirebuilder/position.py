"""Everything on the table."""

from typing import final

from mypy_extensions import i64

from pentapolis.games.empirebuilder import phases
from pentapolis.games.empirebuilder.actions import Verbs
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.components.cubes import Cubes
from pentapolis.games.empirebuilder.components.survey import Survey
from pentapolis.games.empirebuilder.components.underlings import Step
from pentapolis.games.empirebuilder.setup import Setup
from pentapolis.kit import cardsets, cells, seats
from pentapolis.kit.cardsets import Cards
from pentapolis.kit.cells import Cells
from pentapolis.kit.fields import cache, derived, given, parts, private, public
from pentapolis.kit.position import Part, Position
from pentapolis.kit.shapes import FLAG, CardList, Name, Places, Shape, seat


def _underlings(setup: Setup) -> Shape:
    return CardList(setup.underling_names)


def _missions(setup: Setup) -> Shape:
    return CardList(setup.mission_names)


def _hexes(setup: Setup) -> Shape:
    return Places(setup.board.names)


@final
class Empire(Part):
    private_points: i64 = public(at="points.private")
    public_points: i64 = public(at="points.public")
    underling_points: i64 = public(at="points.underlings")
    head_start: i64 = derived()
    wood: i64 = public()
    stone: i64 = public()
    gold: i64 = public()
    has_tile: bool = public(FLAG)

    settlements: Cells = public(_hexes)
    cities: Cells = public(_hexes)
    reach: Cells = derived(_hexes)
    """The hexes beside its buildings."""

    active: Cards = public(_underlings)
    inactive: Cards = public(_underlings)
    used: Cards = public(_underlings)
    exchanged: Cards = public(_underlings)
    triggered: Cards = public(_underlings)
    """Those whose "once a round" has worked."""
    passed: bool = public(FLAG)

    hand: Cards = private(_missions)
    hand_size: i64 = public()
    face_up: Cards = public(_missions)
    finished: Cards = public(_missions)

    def points(self) -> i64:
        return self.head_start + self.private_points + self.public_points + self.underling_points

    def held(self) -> Cubes:
        return self.wood, self.stone, self.gold

    def gain(self, gift: Cubes) -> None:
        self.wood, self.stone, self.gold = cubes.plus(self.held(), gift)

    def pay(self, cost: Cubes) -> None:
        self.wood, self.stone, self.gold = cubes.minus(self.held(), cost)

    def buildings(self) -> Cells:
        return cells.either(self.settlements, self.cities)

    def building_value(self) -> i64:
        return cells.size(self.settlements) + 2 * cells.size(self.cities)

    def underlings(self) -> Cards:
        return cardsets.either(self.active, self.inactive)

    def unused(self) -> Cards:
        return cardsets.without(self.active, self.used)

    def missions(self) -> Cards:
        """Those that it can still score."""
        return cardsets.either(self.hand, self.face_up)

    def shown(self) -> Cards:
        return cardsets.either(self.face_up, self.finished)


@final
class World(Position):
    setup: Setup = given()
    verbs: Verbs = given()

    phase: i64 = public(Name(phases.NAMES), start=phases.DEALING)
    turn: i64 = public(seat, start=0)
    """Whose turn it is, even while chance deals to them."""
    starter: i64 = public(seat, start=0)
    public_missions: Cards = public(_missions)
    tiles: Cards = public(lambda setup: CardList(setup.tile_names))
    top_row: Cards = public(_underlings)
    bottom_row: Cards = public(_underlings)
    offered: Cards = public(_underlings)
    """The underlings that have left the Ages' decks."""
    empires: list[Empire] = parts(Empire)
    empty_land: Cells = derived(_hexes)

    coins: i64 = public(at="pending.coins")
    hired: i64 = public(lambda setup: Name(setup.underling_names), at="pending.hired")
    step: i64 = public(lambda setup: Name(setup.step_names), at="pending.step")
    paid: bool = public(FLAG, at="pending.paid")
    left: i64 = public(at="pending.left")
    """The moves, draws or cubes still to come."""
    lifted: i64 = public(lambda setup: Name(setup.board.names), at="pending.lifted")
    moved: Cells = public(_hexes, at="pending.moved")

    _survey: Survey | None = cache()

    def acting(self) -> Empire:
        return self.empires[self.turn]

    def after(self, earlier: i64) -> i64:
        return seats.after(earlier, 1, self.setup.players)

    def market(self) -> Cards:
        return cardsets.either(self.top_row, self.bottom_row)

    def current_step(self) -> Step:
        return self.setup.steps[self.step]

    def derive(self) -> None:
        """Work out the derived fields from the buildings and the setup."""
        self.empty_land = self.setup.board.land
        for owner, empire in enumerate(self.empires):
            empire.head_start = self.setup.head_starts[owner]
            self.empty_land = cells.without(self.empty_land, empire.buildings())
            empire.reach = self.setup.board.beside(empire.buildings())

    def survey(self, owner: i64) -> Survey:
        """The seat's buildings, ready to be scored. The next call reuses it."""
        survey = self._survey
        if survey is None:
            survey = self._survey = Survey(self.setup.board)
        self.show_to(survey, owner)
        return survey

    def show_to(self, survey: Survey, owner: i64) -> None:
        by_rival = rival_cities = cells.nowhere()
        for other in range(self.setup.players):
            if other != owner:
                by_rival = cells.either(by_rival, self.empires[other].reach)
                rival_cities = cells.either(rival_cities, self.empires[other].cities)
        survey.by_rival = by_rival
        survey.by_rival_city = self.setup.board.beside(rival_cities)
        survey.suppose(self.empires[owner].buildings(), self.empires[owner].cities)
