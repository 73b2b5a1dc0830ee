"""All that stays the same during a game. A *kind* is a row of the table `resources`, from 0."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.kit import piles
from pentapolis.kit.effects.abilities import Ability, Watchers
from pentapolis.kit.piles import Pile

MOST_KINDS: Final = 6
MOST_PIPS: Final = 12
TOKENS_OF_A_KIND: Final = 8
"""In the Present: four on each of its two squares."""
TALLEST: Final = 4
MOST_DRONES: Final = 16
NO_LIMIT: Final = 99

# The boosts. Each waits for its owner's next roll of that kind, or for defence the rival's.
BUILDS: Final = 0
RANGE: Final = 1
ATTACK: Final = 2
DEFENCE: Final = 3
LOOT: Final = 4
BOOST_NAMES: Final = ("build", "range", "attack", "defence", "loot")
BOOSTS: Final = 5
MOST_BOOST: Final = 18


@final
class Design:
    """An expansion or a drone of a designer's own. An expansion's cost is its stack."""

    def __init__(self, name: str, is_drone: bool, cost: Pile, limit: i64, picture: str) -> None:
        self.name = name
        self.is_drone = is_drone
        self.cost = cost
        self.limit = limit
        self.picture = picture
        self.abilities: list[Ability] = []


@final
class Setup:
    def __init__(self, names: list[str], numbers: dict[str, int], rules: int) -> None:
        self.rules: i64 = rules
        self.players: i64 = 2
        self.names = names
        self.kinds: i64 = len(names)
        self.pictures: tuple[str, ...] = ()
        self.extraction = vec[i64]()
        self.stacks = vec[i64]()
        """Every pile that an expansion may be built from."""
        self.designs: list[Design] = []
        """Those of expansions, and then those of drones."""
        self.watchers = Watchers([])

        self.walk_die: i64 = numbers["walk die"]
        self.present_rounds: i64 = numbers["present rounds"]
        self.multiplier: i64 = numbers["stockpile multiplier"]
        self.build_die: i64 = numbers["build die"]
        self.expansion_tokens: i64 = numbers["expansion tokens"]
        self.expansion_types: i64 = numbers["expansion types"]
        self.expansions_per_drone: i64 = numbers["expansions per drone"]
        self.flight_die: i64 = numbers["flight die"]
        self.cells_per_pip: i64 = numbers["cells per pip"]
        self.attack_die: i64 = numbers["attack die"]
        self.steal_roll: i64 = numbers["steal roll"]
        self.raze_roll: i64 = numbers["raze roll"]
        self.first_trip_stacks: i64 = numbers["first trip stacks"]
        self.later_trip_stacks: i64 = numbers["later trip stacks"]
        self.time_stack_tokens: i64 = numbers["time stack tokens"]
        self.added_tokens: i64 = numbers["added tokens"]
        self.removed_tokens: i64 = numbers["removed tokens"]
        self.future_rounds: i64 = numbers["future rounds"]

    def most_of_a_kind(self) -> i64:
        """All that can be collected, and what both players gain by adding it to the Past."""
        return TOKENS_OF_A_KIND * self.multiplier + 2 * self.added_tokens

    def supply_of_a_kind(self) -> i64:
        """Abilities bring no more into play, which keeps it within `piles.MOST_TO_COVER`."""
        return max(i64(99), TOKENS_OF_A_KIND * self.multiplier)

    def by_name(self, pile: Pile) -> dict[str, int]:
        counts: dict[str, int] = {}
        for kind in range(self.kinds):
            if piles.count(pile, kind) > 0:
                counts[self.names[kind]] = piles.count(pile, kind)
        return counts
