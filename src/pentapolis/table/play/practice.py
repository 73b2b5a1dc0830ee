"""Alone against bots, a person may go back to their last move. The game is then practice."""

from pentapolis.core.match import Match
from pentapolis.core.moves import move_made
from pentapolis.core.state import State
from pentapolis.table.entry import Entry


def can_rewind(entry: Entry, match: Match, seat: int) -> bool:
    """Only where an ordinary undo cannot help, which leaves the game as it was."""
    if not entry.is_solo or match.can_undo(seat):
        return False
    return any(step.player == seat for step in match.history)


def rewound(match: Match, seat: int) -> Match:
    """The match just before the seat's last move that was a choice."""
    actions = [step.action for step in match.history]
    state = match.game.new_state()
    own: dict[int, State] = {}
    for at, step in enumerate(match.history):
        if step.player == seat:
            own[at] = state.copy()
        state.advance(step.action)
    choices = [at for at, state in own.items() if len(state.legal_actions()) > 1]
    earlier = Match(match.game)
    for action in actions[: _start_of_move(max(choices, default=max(own)), own, actions)]:
        earlier.dictate(action)
    return earlier


def _start_of_move(within: int, own: dict[int, State], actions: list[int]) -> int:
    """The history keeps actions, and one move at the table may be several."""
    start = within
    while start - 1 in own:
        start -= 1
    while True:
        state = own[start]
        _, length = move_made(state.game.scene(state.view(state.player)), actions[start:])
        if start + length > within:
            return start
        start += length
