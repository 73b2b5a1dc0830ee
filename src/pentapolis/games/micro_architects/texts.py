"""The text of every action, by number."""

from pentapolis.games.micro_architects.names import KIND_WORDS, SPACE_NAMES
from pentapolis.games.micro_architects.rules.setup import Setup


def action_texts(setup: Setup) -> list[str]:
    """In the order that `rules.actions` and `Setup` lay down."""
    spaces = SPACE_NAMES
    return [
        "end turn",
        "demand",
        "decline",
        *(f"draw {kind}" for kind in KIND_WORDS),
        *(f"build {kind} {space}" for kind in KIND_WORDS for space in spaces),
        *(f"backup {kind} {space}" for kind in KIND_WORDS for space in spaces),
        *(f"overhaul {early} {late}" for at, late in enumerate(spaces) for early in spaces[:at]),
        *(f"relocate {start} {end}" for start in spaces for end in spaces if end != start),
        *(f"buy {card.name}" for card in setup.services),
        *(f"choose {card.name}" for card in setup.requirements),
        *(f"deal goal {card.name}" for card in setup.goals),
        *(f"deal requirement {card.name}" for card in setup.requirements),
        *(f"deal service {card.name}" for card in setup.services),
    ]
