"""What a move would do to a city's points, in words and as a badge."""

from pentapolis.games.micro_architects.components.cards import Card
from pentapolis.games.micro_architects.phases import CHOOSING
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.rules.scoring import forecast
from pentapolis.games.micro_architects.words import say
from pentapolis.kit.scenes import sentences


class Previews:
    """Hundreds of moves have only dozens of effects between them, so each is worded once."""

    def __init__(self, position: Cities) -> None:
        setup = position.setup
        self.seat = position.turn
        self.boats = position.boats[self.seat]
        self.before = forecast(position, self.seat)
        self.later_goals = {
            setup.goals[card]: due
            for slot, card in enumerate(position.goals)
            if (due := setup.round_of_goal(slot)) > position.round
        }
        self._known: dict[object, tuple[str, str]] = {}

    def describe(self, after: Cities) -> tuple[str, str]:
        """The preview and the badge for the move that leads to `after`."""
        points = forecast(after, self.seat)
        boat, choosing = after.boats[self.seat] != self.boats, after.phase == CHOOSING
        effect = (boat, choosing, *points, *points.values())
        if effect not in self._known:
            self._known[effect] = self._put_in_words(points, boat, choosing)
        return self._known[effect]

    def _put_in_words(self, points: dict[Card, int], boat: bool, choosing: bool) -> tuple[str, str]:
        changes = {
            card: change
            for card in points | self.before
            if (change := points.get(card, 0) - self.before.get(card, 0))
        }
        total = sum(changes.values())
        if not changes:
            told = say("no-card-changes")
        elif max(changes.values()) < 0:
            told = say("would-lose", points=-total)
        else:
            cards = [
                {"card": card.name, "round": self.later_goals.get(card, 0), "change": _signed(by)}
                for card, by in changes.items()
            ]
            told = say("cards-change", cards=cards)
        words = sentences(told, boat and say("would-earn-boat"), choosing and say("would-choose"))
        return words, _signed(total) if total else ""


def _signed(points: int) -> str:
    return f"+{points}" if points > 0 else f"−{-points}"
