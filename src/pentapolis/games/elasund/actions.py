"""Every kind of action. Records store these texts, so they never change."""

from typing import final

from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.elasund.board import (
    COLOUR_NAMES,
    GOOD_NAMES,
    PIECE_NAMES,
    RED,
    ROLLS,
    ROW_NAMES,
    WALL_ENDS,
)
from pentapolis.games.elasund.setup import FIRST_BUILDING, HUT, Setup
from pentapolis.kit.verbs import Vocabulary


@final
class Verbs(Vocabulary):
    def __init__(self, setup: Setup) -> None:
        super().__init__()
        values, squares = list(range(setup.permits)), setup.square_names
        raises = [(low, high) for high in values for low in range(high)]
        tiles = [
            f"{'place' if building.supply == HUT else 'build'} {building.slug}"
            for building in setup.buildings[FIRST_BUILDING:]
        ]
        # Chance
        self.roll = self.verb_on_pairs("roll {} {}", ROLLS)
        self.draw = self.verb("draw {}", COLOUR_NAMES, start=RED)
        self.lose = self.verb("lose {}", COLOUR_NAMES, start=RED)
        self.loot = self.verb("loot {}", GOOD_NAMES)
        self.peek = self.verb("peek {}", PIECE_NAMES)
        self.turn_up = self.verb("turn up {}", PIECE_NAMES)
        # The seats
        self.sail = self.verb("sail {}", ROW_NAMES)
        self.give_up = self.verb("give up {}", GOOD_NAMES)
        self.lay = self.verb("lay {}", PIECE_NAMES)
        self.end_turn = self.verb("end turn")
        self.take_gold = self.verb("take gold")
        self.build_wall = self.verb("build wall {}", WALL_ENDS)
        self.build_church = self.verb("build church")
        self.pay_for_any_row = self.verb("pay {} for any row", COLOUR_NAMES, start=RED)
        self.pay_to_change = self.verb("pay {} to change a permit", COLOUR_NAMES, start=RED)
        self.pay_one_of_each = self.verb("pay one of each")
        self.place_permit = self.verb("permit {} {}", values, squares)
        self.move_permit = self.verb("move permit {} {}", values, squares)
        self.upgrade_permit = self.verb_on_pairs("upgrade permit {} to {}", raises)
        self.build = self.verb("{} {}", tiles, squares, start=FIRST_BUILDING)
        self.pay_to_replace = self.verb("pay {} to replace", COLOUR_NAMES, start=RED)
        # Only with buildings that have abilities
        self.use = self.verb("use {}", _uses(setup))
        self.decline = self.verb("decline", [""] * setup.has_abilities)

        self.dice = Actions()
        """The dice never change, so every game shares one list of them."""
        for roll, weight in enumerate(setup.roll_weights):
            self.dice.add_chance(self.roll.on(roll), weight)

    def upgrade(self, low: i64, high: i64) -> i64:
        return self.upgrade_permit.on(high * (high - 1) // 2 + low)


def _uses(setup: Setup) -> list[str]:
    """A building's second use and any after it are numbered: `use exchange, 2`."""
    slugs = [building.slug for building, _, _ in setup.uses]
    earlier = [slugs[:at].count(slug) for at, slug in enumerate(slugs)]
    return [f"{slug}, {n + 1}" if n else slug for slug, n in zip(slugs, earlier, strict=True)]
