"""What a move would do to a city's points, in words and as a badge."""

from pentapolis.core.wording import counted
from pentapolis.games.micro_architects.rules.actions import CHOOSING
from pentapolis.games.micro_architects.rules.scoring import forecast
from pentapolis.games.micro_architects.rules.setup import GOALS
from pentapolis.games.micro_architects.rules.state import CityState
from pentapolis.games.micro_architects.scene.sides import goal_round


class Previews:
    """Hundreds of moves have only dozens of effects between them, so each is worded once."""

    def __init__(self, state: CityState) -> None:
        self.state = state
        self.seat = state.turn
        self.boats = state.boats[state.turn]
        self.before = forecast(state, state.turn)
        self.labels = {
            (GOALS, card): f"{state.setup.goals[card].name} (round {due})"
            for slot, card in enumerate(state.goals)
            if (due := goal_round(state, slot)) > state.round
        }
        self._known: dict[tuple[int, ...], tuple[str, str]] = {}

    def describe(self, after: CityState) -> tuple[str, str]:
        """The preview and the badge for the move that leads to `after`."""
        entries = forecast(after, self.seat)
        boat, choosing = after.boats[self.seat] != self.boats, after.step == CHOOSING
        effect = (boat, choosing, *entries)
        known = self._known.get(effect)
        if known is None:
            known = self._known[effect] = self._put_in_words(entries, boat, choosing)
        return known

    def _put_in_words(self, entries: list[int], boat: bool, choosing: bool) -> tuple[str, str]:
        changes = self._changes(entries)
        told = ", ".join([f"{self._label(card)} {_signed(by)}" for card, by in changes.items()])
        total = sum(changes.values())
        if changes and max(changes.values()) < 0:
            # Most swaps are like this, and listing their losses would swell the scene.
            told = f"It loses {counted(-total, 'point')}"
        sentences = [f"{told}." if told else "No card's points change yet."]
        if boat:
            sentences.append("It fills the block, which earns a boat.")
        if choosing:
            sentences.append("Then choose the landmark's requirement.")
        return " ".join(sentences), _signed(total) if total else ""

    def _changes(self, entries: list[int]) -> dict[tuple[int, int], int]:
        changes: dict[tuple[int, int], int] = {}
        for sign, numbers in ((1, entries), (-1, self.before)):
            for deck, card, points in zip(numbers[::3], numbers[1::3], numbers[2::3], strict=True):
                changes[deck, card] = changes.get((deck, card), 0) + sign * points
        return {card: by for card, by in changes.items() if by}

    def _label(self, card: tuple[int, int]) -> str:
        return self.labels.get(card) or self.state.setup.decks[card[0]][card[1]].name


def _signed(points: int) -> str:
    return f"+{points}" if points > 0 else f"−{-points}"
