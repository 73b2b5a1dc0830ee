"""The text of every action. Records store these, so they never change."""

import re

from pentapolis.games.elasund.rules.actions import ROLLS, dice_of
from pentapolis.games.elasund.rules.cards import GOOD_NAMES
from pentapolis.games.elasund.rules.church import PIECE_NAMES
from pentapolis.games.elasund.rules.setup import FIRST_BUILDING, HUT, ROW_NAMES, Setup

COLOURS = GOOD_NAMES[1:]
WALL_ENDS = ("north", "south", "east from north", "east from south")


def slug(name: str) -> str:
    """A building's name as one word: "Count's estate" is `counts-estate`."""
    return "-".join(re.findall(r"\w+", re.sub("['’]", "", name.casefold())))


def action_texts(setup: Setup) -> list[str]:
    """In the order of `rules/actions.py`."""
    values, squares = range(setup.permits), setup.square_names
    return [
        *(f"roll {low} {high}" for low, high in map(dice_of, range(ROLLS))),
        *(f"draw {colour}" for colour in COLOURS),
        *(f"lose {colour}" for colour in COLOURS),
        *(f"loot {good}" for good in GOOD_NAMES),
        *(f"peek {piece}" for piece in PIECE_NAMES),
        *(f"turn up {piece}" for piece in PIECE_NAMES),
        *(f"sail {row}" for row in ROW_NAMES),
        *(f"give up {good}" for good in GOOD_NAMES),
        *(f"lay {piece}" for piece in PIECE_NAMES),
        "end turn",
        "take gold",
        *(f"build wall {end}" for end in WALL_ENDS),
        "build church",
        *(f"pay {colour} for any row" for colour in COLOURS),
        *(f"pay {colour} to change a permit" for colour in COLOURS),
        "pay one of each",
        *(f"permit {value} {square}" for value in values for square in squares),
        *(f"move permit {value} {square}" for value in values for square in squares),
        *(f"upgrade permit {low} to {high}" for high in values for low in range(high)),
        *(
            f"{'place' if building.supply == HUT else 'build'} {name} {square}"
            for building in setup.buildings[FIRST_BUILDING:]
            for name in [slug(building.name)]
            for square in squares
        ),
        *(f"pay {colour} to replace" for colour in COLOURS),
    ]
