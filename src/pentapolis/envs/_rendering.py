"""Shows an environment to a person, as one seat sees it."""

import io

import numpy as np
from numpy.typing import NDArray

from pentapolis.core.errors import missing_extra, unknown
from pentapolis.core.state import State
from pentapolis.drawing.still import still_svg
from pentapolis.drawing.terminal import as_text

RENDER_MODES = ["ansi", "human", "rgb_array"]

Rendering = str | NDArray[np.uint8] | None


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise unknown("render mode", mode, RENDER_MODES)
    return mode


def render(state: State, seat: int, mode: str | None) -> Rendering:
    if mode == "rgb_array":
        return _image(state, seat)
    if mode == "ansi":
        return as_text(state.game, state.view(seat))
    if mode == "human":
        print(as_text(state.game, state.view(seat)))
    return None


def _image(state: State, seat: int) -> NDArray[np.uint8]:
    try:
        from PIL import Image

        from pentapolis.drawing.converting import to_png
    except ImportError as error:
        raise missing_extra("rl", error.name or "vl_convert") from error
    game = state.game
    svg = still_svg(game.scene(state.view(seat)), game.about.seat_names[: game.players])
    return np.array(Image.open(io.BytesIO(to_png(svg))).convert("RGB"))
