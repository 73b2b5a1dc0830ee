"""What stays the same during a game, what can be done, and what is on the table."""

from dataclasses import dataclass

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.kit.fields import given, private, public
from pentapolis.kit.position import Position
from pentapolis.kit.sets import Set
from pentapolis.kit.shapes import Name, Row, seats
from pentapolis.kit.verbs import Vocabulary

SIDE = 4
PLOT_NAMES = [f"{column}{row}" for row in "1234" for column in "ABCD"]
PLOTS = len(PLOT_NAMES)


@dataclass(frozen=True)
class Setup:
    """Each list goes by the kind of building."""

    players: int
    names: list[str]
    copies: list[int]
    points: list[int]
    likes: list[int | None]


class Verbs(Vocabulary):
    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self.draw = self.verb("draw {}", setup.names)
        self.build = self.verb("build {} {}", setup.names, PLOT_NAMES)


class Village(Position):
    setup: Setup = given()
    verbs: Verbs = given()
    plots: vec[i64] = public(lambda setup: Row(Name(setup.names), PLOTS))
    hands: vec[i64] = private(lambda setup: Name(setup.names), at="hand")
    points: vec[i64] = public(at="points.*")
    to_draw: Set = public(seats)
