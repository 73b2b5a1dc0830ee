"""The printed mat on which a council sits."""

from typing import Final

from markupsafe import Markup

from pentapolis.drawing.svg import join, path, rect
from pentapolis.drawing.theme import darker, seat_colour
from pentapolis.games.empirebuilder.scene.underling_cards import DOWN, HEIGHT, UP, WIDTH
from pentapolis.games.empirebuilder.setup import Setup

_SLOT: Final = WIDTH + 8
_SLIDE: Final = 12
MAT_HEIGHT: Final = HEIGHT + 2 * _SLIDE + 6


def seat_on_mat(slot: int, shift: int) -> tuple[int, int]:
    """A card's top-left corner. `shift` is -1 for up and 1 for down."""
    return 8 + slot * _SLOT, 3 + _SLIDE * (1 + shift)


def mat_width(setup: Setup) -> int:
    return setup.council * _SLOT + 8


def mat(setup: Setup, seat: int) -> Markup:
    """Underlings slide up onto the green when they are used, and down onto the yellow for coins."""
    width, colour = mat_width(setup), seat_colour(seat)
    middles = [8 + slot * _SLOT + WIDTH // 2 for slot in range(setup.council)]
    return join(
        rect(0, 0, width, MAT_HEIGHT, 10, fill=colour.dark),
        rect(4, 3, width - 8, MAT_HEIGHT / 2, 7, fill=darker(UP, 0.2)),
        rect(4, MAT_HEIGHT / 2 - 3, width - 8, MAT_HEIGHT / 2, 7, fill=darker(DOWN, 0.1)),
        rect(4, 28, width - 8, MAT_HEIGHT - 56, fill=colour.dark),
        path("".join(f"M{x - 7} 13l7-8 7 8z" for x in middles), fill="#2f7a35"),
        path("".join(f"M{x - 7} {MAT_HEIGHT - 13}l7 8 7-8z" for x in middles), fill="#8a6500"),
    )
