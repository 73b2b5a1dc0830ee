"""A state as one seat sees it, for a notebook to show."""

from dataclasses import dataclass, field

from pentapolis.core.errors import BadArgument, quoted
from pentapolis.core.state import State


@dataclass(frozen=True)
class Drawing:
    html: str = field(repr=False)
    """A fragment that loads nothing."""

    def _repr_html_(self) -> str:
        return self.html


def draw(state: State, seat: int | None = None) -> Drawing:
    """The table as it looks to this seat now, its own hand included. `None` is a spectator."""
    from pentapolis.drawing.still import still_html  # slow, and `import pentapolis` comes here

    if not isinstance(state, State):
        raise BadArgument(f"Only a state can be drawn, not {quoted(state)}.")
    game = state.game
    names = game.about.seat_names[: game.players]
    return Drawing(str(still_html(game.scene(state.view(seat)), names)))
