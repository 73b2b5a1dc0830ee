"""The promises of the table that a game does not keep yet. Mending one makes its test say so."""

import pytest

SHORTFALLS = {
}


def expect_shortfall(request, game_id, promise):
    if promise in SHORTFALLS.get(game_id, ()):
        request.applymarker(pytest.mark.xfail(strict=True, raises=AssertionError))
