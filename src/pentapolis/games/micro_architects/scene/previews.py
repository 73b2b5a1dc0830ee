"""What a move would do to a city's points, found by playing it on a copy."""

from pentapolis.games.micro_architects.rules import selection
from pentapolis.games.micro_architects.rules.actions import CHOOSING
from pentapolis.games.micro_architects.rules.scoring import forecast
from pentapolis.games.micro_architects.rules.setup import GOALS
from pentapolis.games.micro_architects.rules.state import CityState
from pentapolis.games.micro_architects.scene.sides import goal_round

Points = tuple[tuple[tuple[int, int], int], ...]


class Previews:
    """Tries moves without the steps that follow them, so that no round is scored on the way."""

    def __init__(self, state: CityState) -> None:
        self.state = state
        self.before = forecast(state, state.turn)
        self.labels = {
            (GOALS, card): f"{state.setup.goals[card].name} (round {due})"
            for slot, card in enumerate(state.goals)
            if (due := goal_round(state, slot)) > state.round
        }
        self._known: dict[tuple[Points, bool, bool], tuple[str, str]] = {}

    def after_move(self, step: int, selected: int, space: int) -> CityState:
        after = self.state.copy()
        selection.select(after, step, selected)
        selection.complete(after, space)
        return after

    def describe(self, after: CityState) -> tuple[str, str]:
        """The preview and the badge."""
        seat = self.state.turn
        points = tuple(forecast(after, seat).items())
        facts = points, after.boats[seat] != self.state.boats[seat], after.step == CHOOSING
        if facts not in self._known:
            self._known[facts] = self._put_in_words(*facts)
        return self._known[facts]

    def _put_in_words(self, points: Points, boat: bool, choosing: bool) -> tuple[str, str]:
        after = dict(points)
        changes = {
            card: change
            for card in self.before | after
            if (change := after.get(card, 0) - self.before.get(card, 0))
        }
        told = ", ".join(
            f"{self._label(card)} {_signed(change)}" for card, change in changes.items()
        )
        sentences = [f"{told}." if told else "No card's points change yet."]
        if boat:
            sentences.append("It fills the block, which earns a boat.")
        if choosing:
            sentences.append("Then choose the landmark's requirement.")
        total = sum(changes.values())
        return " ".join(sentences), _signed(total) if total else ""

    def _label(self, card: tuple[int, int]) -> str:
        return self.labels.get(card) or self.state.setup.decks[card[0]][card[1]].name


def _signed(points: int) -> str:
    return f"+{points}" if points > 0 else f"−{-points}"
