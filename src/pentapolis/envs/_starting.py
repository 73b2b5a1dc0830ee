"""The position that `reset(options={"state": state})` starts from."""

from collections.abc import Mapping
from typing import Any

from pentapolis.core.errors import BadArgument, quoted
from pentapolis.core.game import Game
from pentapolis.core.state import OVER, State


def starting_state(game: Game, options: Mapping[str, Any] | None) -> State | None:
    """A copy of the state, if one is given. Other options are left to wrappers and checkers."""
    state = (options or {}).get("state")
    if state is None:
        return None
    if not isinstance(state, State):
        raise BadArgument(
            f"The state to start from must be a State, not {quoted(state)}. "
            "game.sample(view, rng) makes one from a view."
        )
    if differs := set_up_difference(state.game, game):
        raise BadArgument(f"The state is not of this environment's game: it has {differs}.")
    if state.player == OVER:
        raise BadArgument("The state to start from is of a game that is over.")
    return state.copy()


def set_up_difference(game: Game, wanted: Game) -> str:
    """What sets `game` apart, or "" if its actions and observations mean the same."""
    if game is wanted:
        return ""
    if game.id != wanted.id:
        return f"the game {game.id}, not {wanted.id}"
    if game.players != wanted.players:
        return f"{game.players} players, not {wanted.players}"
    if game.rules != wanted.rules:
        return f"rules version {game.rules}, not {wanted.rules}"
    if game.options != wanted.options:
        return f"the options {dict(game.options)}, not {dict(wanted.options)}"
    return "" if game.content.as_json() == wanted.content.as_json() else "other content"
