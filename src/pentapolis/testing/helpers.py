"""Lets a rule test read like an example in a rulebook."""

from pentapolis.core.freezing import freeze
from pentapolis.core.state import State


def play(state: State, *texts: str) -> None:
    """Take actions by their texts, chance's too."""
    for text in texts:
        state.apply(state.parse_action(text))


def legal_texts(state: State, start: str = "") -> list[str]:
    """The legal actions that begin with `start`. It looks afresh, in case a test set a field."""
    texts = map(state.action_text, state.copy().legal_actions())
    return [text for text in texts if text.startswith(start)]


def same_position(one: State, other: State) -> bool:
    """Whether two states agree in every field, secrets included."""
    return bool(freeze(one, caches=False) == freeze(other, caches=False))
