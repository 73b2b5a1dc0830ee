"""The text of every action, by number."""

from pentapolis.games.micro_architects.names import KIND_WORDS, SPACE_NAMES
from pentapolis.games.micro_architects.rules.setup import Setup


def action_texts(setup: Setup) -> list[str]:
    """In the order that `rules.actions` and `Setup` lay down."""
    space_verbs = ("overhaul", "relocate", "place", "swap")
    return [
        "end turn",
        "demand",
        "decline",
        *(f"{verb} {kind}" for verb in ("draw", "take", "backup") for kind in KIND_WORDS),
        *(f"{verb} {space}" for verb in space_verbs for space in SPACE_NAMES),
        *(f"buy {card.name}" for card in setup.services),
        *(f"choose {card.name}" for card in setup.requirements),
        *(f"deal goal {card.name}" for card in setup.goals),
        *(f"deal requirement {card.name}" for card in setup.requirements),
        *(f"deal service {card.name}" for card in setup.services),
    ]
