"""The three decks. A `Set` of one deck's cards holds their numbers."""

from typing import Final, final

from mypy_extensions import i64

from pentapolis.games.micro_architects.components.patterns import ONCE, Pattern
from pentapolis.kit.effects.abilities import Ability
from pentapolis.kit.effects.parts import Condition

GOALS: Final = 0
REQUIREMENTS: Final = 1
SERVICES: Final = 2
DECKS: Final = 3

DECK_NAMES: Final = ("goals", "requirements", "services")
SOURCES: Final = ("goals", "landmarks", "services")
"""What the points from each deck are said to be for."""


@final
class Clause:
    """Points for each thing that a pattern counts, in the owner's city or in all the others."""

    def __init__(
        self, points: i64, pattern: Pattern, of_rivals: bool, condition: Condition | None
    ) -> None:
        self.points = points
        self.pattern = pattern
        self.of_rivals = of_rivals
        self.condition = condition
        self.is_plain = not of_rivals and condition is None


@final
class Card:
    def __init__(
        self, deck: i64, number: i64, name: str, clauses: list[Clause], abilities: list[Ability]
    ) -> None:
        self.deck = deck
        self.number = number
        self.name = name
        self.clauses = clauses
        """A requirement has one, and a service with abilities may have none."""
        self.pattern = clauses[0].pattern if clauses else Pattern(ONCE, [], 0, "", [])
        """Of its first clause, as are the `points`."""
        self.points: i64 = clauses[0].points if clauses else i64(0)
        self.abilities = abilities
        self.key = f"{DECK_NAMES[deck][:-1]}{number}"
        """Its place in events and scenes."""


@final
class Use:
    """One option of an ability that its owner uses by choice."""

    def __init__(self, card: Card, ability: Ability, option: i64, text: str) -> None:
        self.card = card
        self.ability = ability
        self.option = option
        self.text = text


def uses_of(card: Card) -> list[Use]:
    uses: list[Use] = []
    for ability in card.abilities:
        for option in range(0 if ability.moment else len(ability.options)):
            text = f"option {len(uses) + 1} of {card.name}" if uses else f"use {card.name}"
            uses.append(Use(card, ability, option, text))
    return uses
